//! An account of a run, dungeon by dungeon, for judging the game's pace and difficulty.

use super::remnants::is_sealed;
use crate::{
    character::Character,
    client::Client,
    event::{Event, LevelEvent},
    units::{ItemLevel, ItemUid, LevelId, Ticks},
};
use serde::Serialize;
use std::collections::BTreeSet;

/// What one player has done since they joined.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chronicle {
    pub first_awakening_seconds: Option<f32>,
    pub eras_won: BTreeSet<String>,
    /// Each kind of goal that a stage has been won with.
    pub goals_won: BTreeSet<&'static str>,
    /// The scenes of the realms entered.
    pub realms_seen: BTreeSet<String>,
    pub visits: Vec<Visit>,
    #[serde(skip)]
    joined: u64,
    #[serde(skip)]
    now: Option<Stay>,
    /// The Remnants that have been worn, and have not woken.
    #[serde(skip)]
    worn_unwoken: BTreeSet<ItemUid>,
}

/// One trip to a dungeon, with any realm that was entered from it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Visit {
    pub name: String,
    pub level: ItemLevel,
    /// On entering.
    pub hero_level: ItemLevel,
    pub seconds: f32,
    pub kills: u32,
    pub gold: u64,
    pub flasks: u32,
    pub cleared: bool,
    /// In the dungeon itself.
    pub died: bool,
    /// `None` if no hold was started.
    pub realm_won: Option<bool>,
    /// The ids of those that it had.
    pub happenings: Vec<String>,
    /// From its waking to its fall.
    pub boss_seconds: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Stay {
    level: LevelId,
    since: u64,
    boss_woke: u64,
}

impl Chronicle {
    /// How many Remnants the player has ever worn while they were sealed. Each that has woken was.
    pub fn remnants_worn(&self, character: &Character) -> usize {
        character.awakened_remnants() + self.worn_unwoken.len()
    }

    /// To be given every event that the client has seen.
    pub fn note_seen(&mut self, client: &Client, event: &Event) {
        let (me, now) = (client.me(), client.snapshot().tick);
        let is_in = |level| client.level().id == level;
        let seconds_since = |tick: u64| Ticks(now.saturating_sub(tick) as u32).seconds();
        if *event == (Event::PlayerJoined { player: me }) {
            self.joined = now.saturating_sub(1);
        }
        match *event {
            Event::PlayerJoined { player } | Event::ItemMoved { player, .. } | Event::DesireAdvanced { player, .. }
                if player == me =>
            {
                let worn = client.belongings().worn.values();
                self.worn_unwoken.extend(worn.filter(|worn| is_sealed(&worn.item)).map(|worn| worn.uid));
            }
            Event::ItemAwakened { player, item } if player == me => {
                self.worn_unwoken.remove(&item);
                self.first_awakening_seconds.get_or_insert(seconds_since(self.joined));
            }
            Event::HoldSucceeded { level } if is_in(level) => {
                self.eras_won.extend(client.spec().hold.as_ref().map(|altar| altar.era.clone()));
            }
            Event::Level { level, news: LevelEvent::StageWon { stage } } if is_in(level) => {
                self.goals_won.insert(client.logic().stages[stage].goal.name());
            }
            Event::RealmEntered { player, .. } if player == me => {
                self.realms_seen.insert(client.spec().scene.clone());
            }
            Event::DungeonEntered { player, level } if player == me => {
                self.now = Visit::begin(client).map(|visit| {
                    self.visits.push(visit);
                    Stay { level, since: now, boss_woke: 0 }
                });
            }
            _ => {}
        }
        let (Some(stay), Some(visit)) = (&mut self.now, self.visits.last_mut()) else { return };
        visit.seconds = seconds_since(stay.since);
        match *event {
            Event::EnemyDied { ref credited, .. } => visit.kills += u32::from(credited.contains(&me)),
            Event::GoldTaken { player, amount, .. } if player == me => visit.gold += amount,
            Event::FlaskDrunk { player, .. } if player == me => visit.flasks += 1,
            Event::HoldStarted { level } if is_in(level) => visit.realm_won = Some(false),
            Event::HoldSucceeded { level } if is_in(level) => visit.realm_won = Some(true),
            Event::BossRoared { level, phase: 0, .. } if level == stay.level => stay.boss_woke = now,
            Event::BossFell { level, .. } if level == stay.level => {
                visit.boss_seconds = Some(seconds_since(stay.boss_woke))
            }
            Event::HeroDied { player } if player == me => visit.died |= is_in(stay.level),
            Event::NodeCleared { player, .. } if player == me => visit.cleared = true,
            Event::DungeonLeft { player } if player == me => self.now = None,
            _ => {}
        }
    }
}

impl Visit {
    fn begin(client: &Client) -> Option<Self> {
        let place = client.content().atlas().expedition(client.level().destination.as_ref()?)?;
        Some(Self {
            name: place.name.into(),
            level: place.level,
            hero_level: client.hero().hero_level,
            seconds: 0.0,
            kills: 0,
            gold: 0,
            flasks: 0,
            cleared: false,
            died: false,
            realm_won: None,
            happenings: client.logic().set_pieces.iter().filter_map(|it| it.happening.clone()).collect(),
            boss_seconds: None,
        })
    }
}
