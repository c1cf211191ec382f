//! The guest's side of its updates.

use super::{
    Baseline, Changes, Events, LevelMessage, Part, UpdateMessage,
    character::{read, read_character},
    enemies::Row,
};
use crate::{
    commands::Receipt,
    handshake::Dismissal,
    limits::{MOST_LEVELS, MOST_UNACKNOWLEDGED},
    packing::{decompress, from_binary},
};
use remnant_rules::{
    level::Blueprint,
    remote::{HostState, PredictionData, SaveExtras},
    save::Character,
    snapshot::{ContainerSnapshot, Snapshot},
    units::LevelId,
};
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

pub(crate) struct Update {
    pub state: HostState,
    pub save_extras: SaveExtras,
    pub receipt: Receipt,
}

pub(crate) struct UpdateReader {
    /// The one that the host last differed from, and then those since. It is never empty.
    baselines: VecDeque<Baseline>,
    /// What the last of those was read as.
    known: Option<(Arc<Character>, SaveExtras, Vec<ContainerSnapshot>)>,
    /// Each with the first update that names it.
    levels: BTreeMap<LevelId, (u64, Arc<Blueprint>)>,
    lasting_told: u64,
}

impl UpdateReader {
    pub fn new() -> Self {
        Self { baselines: [Baseline::default()].into(), known: None, levels: BTreeMap::new(), lasting_told: 0 }
    }

    fn latest(&self) -> &Baseline {
        &self.baselines[self.baselines.len() - 1]
    }

    /// The number to acknowledge.
    pub fn number(&self) -> Option<u64> {
        Some(self.latest().number).filter(|&number| number > 0)
    }

    pub fn read_level(&mut self, message: &[u8]) -> Result<(), Dismissal> {
        let level = decompress(message, &[]).and_then(|bytes| from_binary::<LevelMessage>(&bytes));
        let level = level.filter(|it| it.blueprint.is_sound() && self.levels.len() < MOST_LEVELS);
        let LevelMessage { id, since, blueprint } = level.ok_or(Dismissal::Garbled)?;
        self.levels.insert(id, (since, Arc::new(blueprint)));
        Ok(())
    }

    /// `None` for one that has been overtaken, or that names a level which is still on its way. Either is as if lost.
    pub fn read(&mut self, message: &[u8]) -> Result<Option<Update>, Dismissal> {
        let message: UpdateMessage = from_binary(message).ok_or(Dismissal::Garbled)?;
        let place = self.baselines.iter().position(|it| it.number == message.baseline);
        let Some(place) = place.filter(|_| message.number > self.latest().number) else { return Ok(None) };
        let (now, mut update, events) = self.unpack(message, &self.baselines[place]).ok_or(Dismissal::Garbled)?;
        let HostState { snapshot, levels, character, .. } = &mut update.state;
        if snapshot.instances.iter().any(|instance| !self.levels.contains_key(&instance.id)) {
            return Ok(None);
        }
        levels.extend(snapshot.instances.iter().map(|it| (it.id, self.levels[&it.id].1.clone())));
        self.levels.retain(|id, (since, _)| levels.contains_key(id) || *since > now.number);
        for (number, event) in events {
            if number.is_none_or(|number| number >= self.lasting_told) {
                self.lasting_told = number.map_or(self.lasting_told, |number| number.saturating_add(1));
                snapshot.events.push(event);
            }
        }
        self.known = Some((character.clone(), update.save_extras.clone(), snapshot.level.containers.clone()));
        self.baselines.drain(..place);
        self.baselines.push_back(now);
        if self.baselines.len() > 2 * MOST_UNACKNOWLEDGED {
            self.baselines.remove(1);
        }
        Ok(Some(update))
    }

    fn unpack(&self, message: UpdateMessage, before: &Baseline) -> Option<(Baseline, Update, Events)> {
        let mut parts = before.parts.clone();
        for (part, packed) in parts.iter_mut().zip(&message.parts) {
            if let Some(packed) = packed {
                *part = decompress(packed, part)?.into();
            }
        }
        let Changes { enemies, events } = from_binary(&decompress(&message.changes, &[])?)?;
        let now = Baseline { number: message.number, enemies: enemies.applied_to(&before.enemies)?, parts };
        let (mut snapshot, prediction_data): (Snapshot, Option<PredictionData>) =
            from_binary(&now.parts[Part::Snapshot as usize])?;
        let (parts, known) = ((&now.parts, &self.latest().parts), self.known.as_ref());
        snapshot.level.enemies = now.enemies.iter().map(Row::enemy).collect();
        snapshot.level.containers = read(parts, Part::Loot, known.map(|it| || it.2.clone()))?;
        let character = read_character(parts, known.map(|it| &it.0))?;
        let save_extras: SaveExtras = read(parts, Part::SaveExtras, known.map(|it| || it.1.clone()))?;
        // What is shown will be saved, and must not be something that cannot be.
        let is_known = known.is_some_and(|it| Arc::ptr_eq(&it.0, &character) && it.1 == save_extras);
        (is_known || save_extras.clone().with((*character).clone()).is_loadable()).then_some(())?;
        let state = HostState { snapshot, prediction_data: prediction_data?, character, levels: BTreeMap::new() };
        Some((now, Update { state, save_extras, receipt: message.receipt }, events))
    }
}
