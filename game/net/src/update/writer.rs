//! The host's side of one guest's updates.

use super::{
    Baseline, Changes, Events, LevelMessage, PARTS, Part, UpdateMessage,
    character::{write, write_character},
    enemies::{EnemyChanges, Row},
};
use crate::{
    channels::{Channel, Channels},
    commands::Receipt,
    limits::{MOST_LASTING_EVENTS, MOST_PASSING_EVENTS, MOST_UNACKNOWLEDGED},
    packing::{compress, to_binary},
};
use remnant_rules::{
    client::Client,
    level::Blueprint,
    units::{LevelId, PlayerId},
    world::World,
};
use std::{collections::VecDeque, mem::take, sync::Arc};

pub(crate) struct UpdateWriter {
    /// As of the last update, and `parts` are written from it.
    client: Client,
    parts: [Arc<[u8]>; PARTS],
    last_number: u64,
    acknowledged: Baseline,
    /// Each with how many lasting events there had been by then.
    in_flight: VecDeque<(Baseline, u64)>,
    events: Events,
    lasting: u64,
    passing: usize,
    levels_sent: Vec<LevelId>,
}

impl UpdateWriter {
    pub fn begin(world: &World, player: PlayerId) -> Option<Self> {
        let (client, mut parts) = (world.client(player)?, <[Arc<[u8]>; PARTS]>::default());
        write_character(&mut parts, client.character(), None);
        write(&mut parts, Part::Loot, &client.level().containers, None);
        let (last_number, acknowledged, in_flight, events, lasting, passing, levels_sent) = Default::default();
        Some(Self { client, parts, last_number, acknowledged, in_flight, events, lasting, passing, levels_sent })
    }

    /// To be called after every tick. In a great fight, the others' flashes are the first to be left out.
    pub fn note_events(&mut self, world: &World) {
        let me = self.client.me();
        for seen in world.seen_by(me) {
            let room = if seen.by == Some(me) { MOST_PASSING_EVENTS } else { MOST_PASSING_EVENTS * 2 / 3 };
            if !seen.is_passing_for(self.client.hero()) {
                self.events.push((Some(self.lasting), seen.clone()));
                self.lasting += 1;
            } else if self.passing < room {
                self.events.push((None, seen.clone()));
                self.passing += 1;
            }
        }
    }

    /// The guest has acknowledged nothing for too long.
    pub fn is_overwhelmed(&self) -> bool {
        self.events.len() > MOST_LASTING_EVENTS
    }

    pub fn acknowledge(&mut self, number: u64) {
        let Some(place) = self.in_flight.iter().position(|(sent, _)| sent.number == number) else { return };
        let Some((baseline, told)) = self.in_flight.drain(..=place).next_back() else { return };
        self.events.retain(|(number, _)| number.is_none_or(|number| number >= told));
        self.acknowledged = baseline;
    }

    /// Gives the update's length in bytes.
    pub fn send(&mut self, world: &World, receipt: Receipt, channels: &mut Channels) -> usize {
        let now = self.catch_up(world);
        self.send_levels(channels);
        let (before, events) = (&self.acknowledged, take(&mut self.events));
        let changes = Changes { enemies: EnemyChanges::between(&before.enemies, &now.enemies), events };
        let differs = |part: &usize| now.parts[*part] != before.parts[*part];
        let part = |part| Some(part).filter(differs).map(|part| compress(&now.parts[part], &before.parts[part]));
        let message = to_binary(&UpdateMessage {
            number: now.number,
            baseline: before.number,
            receipt,
            parts: std::array::from_fn(part),
            changes: compress(&to_binary(&changes), &[]),
        });
        (self.events, self.passing) = (changes.events, 0);
        self.events.retain(|(number, _)| number.is_some());
        self.in_flight.push_back((now, self.lasting));
        self.in_flight.drain(..self.in_flight.len().saturating_sub(MOST_UNACKNOWLEDGED));
        let length = message.len();
        channels.send(Channel::Stream, message);
        length
    }

    fn catch_up(&mut self, world: &World) -> Baseline {
        let (character, me) = (self.client.shared_character(), self.client.me());
        let earlier = world.update_client(&mut self.client);
        if !Arc::ptr_eq(&character, &self.client.shared_character()) {
            write_character(&mut self.parts, self.client.character(), Some(&character));
        }
        let mut snapshot = self.client.snapshot().clone();
        snapshot.events.clear();
        write(&mut self.parts, Part::Loot, take(&mut snapshot.level.containers), Some(earlier.level.containers));
        write(&mut self.parts, Part::SaveExtras, world.save_extras(me), None);
        let mut enemies: Vec<_> = take(&mut snapshot.level.enemies).into_iter().map(Row::of).collect();
        enemies.sort_by_key(Row::id);
        self.parts[Part::Snapshot as usize] = to_binary(&(snapshot, world.prediction_data(me))).into();
        self.last_number += 1;
        Baseline { number: self.last_number, parts: self.parts.clone(), enemies }
    }

    fn send_levels(&mut self, channels: &mut Channels) {
        let named: Vec<_> = self.client.snapshot().instances.iter().map(|instance| instance.id).collect();
        for &id in named.iter().filter(|id| !self.levels_sent.contains(id)) {
            let Some((spec, logic)) = self.client.spec_of(id).zip(self.client.logic_of(id)) else { continue };
            let message =
                LevelMessage { id, since: self.last_number, blueprint: Blueprint::new(spec.clone(), logic.clone()) };
            channels.send(Channel::Levels, compress(&to_binary(&message), &[]));
        }
        self.levels_sent = named;
    }
}
