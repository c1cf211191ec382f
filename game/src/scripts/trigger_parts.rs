//! A trigger's cause and actions as a designer edits them. Scenes store variants by their order, so new ones go last.

use super::prelude::*;
use remnant_rules::level::{MAX_EXTENT, SpawnSource, Spoil, TriggerAction, TriggerCause};
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7e10")]
#[non_exhaustive]
pub enum SceneCause {
    /// A prefab's. The engine pairs an instance's fields with its prefab's whatever their variants, so it has none.
    #[default]
    Unset,
    /// A hero comes within this many metres.
    Enter {
        radius: f32,
    },
    /// A hero uses it.
    Use {
        prompt: String,
    },
    /// A blow, a shot or a dodge comes within this many metres.
    Struck {
        radius: f32,
    },
    /// `stage` is a node with a goal's script, or the hold.
    StageStarts {
        stage: Handle<Node>,
    },
    StageEnds {
        stage: Handle<Node>,
    },
    /// The stage's goal is this share of the way to being met, from 0 to 1.
    Progress {
        stage: Handle<Node>,
        share: f32,
    },
    /// Waves count from 1, in the order of their list.
    WaveFires {
        stage: Handle<Node>,
        wave: u32,
    },
    /// Each of these spawners or packs has fired, and none of their enemies is left.
    Cleared {
        spawners: Vec<Handle<Node>>,
    },
    /// A boss begins this phase. It wakes into phase 0.
    BossPhase {
        phase: u32,
    },
    BossFalls,
    /// A hero in the level has won a realm of this era.
    EraWon {
        #[reflect(tag = "era")]
        era: String,
    },
}

/// One of a trigger's actions.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7e11")]
#[non_exhaustive]
pub enum SceneAction {
    /// Shows a line of text.
    Say {
        words: String,
    },
    /// Fires a spawner, or calls one of a room's packs, which then does not sleep there.
    Spawn {
        spawner: Handle<Node>,
    },
    Open {
        gate: Handle<Node>,
    },
    /// It stays shut for as long as every hero is on the trigger's side of it.
    Shut {
        gate: Handle<Node>,
    },
    /// Shuts every door of the room.
    SealRoom,
    UnsealRoom,
    /// A hazard that any trigger starts or sets off is quiet until then.
    Start {
        hazard: Handle<Node>,
    },
    Stop {
        hazard: Handle<Node>,
    },
    /// The hazard strikes once.
    SetOff {
        hazard: Handle<Node>,
    },
    /// A file in art/sounds, without its ending.
    Play {
        #[reflect(tag = "sound")]
        sound: String,
    },
    SpillCoins,
    /// Throws out a chest's loot for each hero.
    SpillChest,
    SpillRichChest,
    /// Lends whoever uses the trigger an Echo and a Burden, until they leave the level.
    Lend,
}

impl Default for SceneAction {
    fn default() -> Self {
        Self::Say { words: String::new() }
    }
}

impl Surveyor<'_> {
    /// The index of what a trigger names among its `kind`, or `None` after reporting that it is not one.
    fn index_of(
        &mut self,
        trigger: Handle<Node>,
        named: Handle<Node>,
        all: &[Handle<Node>],
        kind: &str,
    ) -> Option<usize> {
        let index = all.iter().position(|&known| known == named);
        if index.is_none() {
            self.report(trigger, format!("it names something that is not {kind}"), "choose one in the Inspector");
        }
        index
    }

    fn source(&mut self, trigger: Handle<Node>, named: Handle<Node>) -> Option<SpawnSource> {
        let cast = self.cast;
        let pack = cast.packs.iter().position(|&pack| pack == named).map(SpawnSource::Pack);
        pack.or_else(|| self.index_of(trigger, named, &cast.spawners, "a spawner or a pack").map(SpawnSource::Spawner))
    }
}

impl SceneCause {
    pub(super) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> Option<TriggerCause> {
        let stages = &level.logic.stages;
        let mut index = |stage| level.index_of(node, stage, stages, "a stage of the encounter");
        Some(match *self {
            Self::Unset => {
                level.report(node, "it has no cause", "choose one in the Inspector");
                return None;
            }
            Self::StageStarts { stage } => TriggerCause::StageStarts(index(stage)?),
            Self::StageEnds { stage } => TriggerCause::StageEnds(index(stage)?),
            Self::Progress { stage, share } => {
                TriggerCause::Progress(index(stage)?, level.amount(node, "share", share, 1.0))
            }
            Self::WaveFires { stage, wave } => TriggerCause::WaveFires(index(stage)?, (wave as usize).wrapping_sub(1)),
            Self::Enter { radius } => TriggerCause::Enter(level.amount(node, "radius", radius, MAX_EXTENT)),
            Self::Use { ref prompt } => TriggerCause::Use(prompt.trim().into()),
            Self::Struck { radius } => TriggerCause::Struck(level.amount(node, "radius", radius, MAX_EXTENT)),
            Self::Cleared { ref spawners } => {
                TriggerCause::Cleared(spawners.iter().map(|&it| level.source(node, it)).collect::<Option<_>>()?)
            }
            Self::BossPhase { phase } => TriggerCause::BossPhase(phase as usize),
            Self::BossFalls => TriggerCause::BossFalls,
            Self::EraWon { ref era } => TriggerCause::EraWon(era.trim().into()),
        })
    }
}

impl SceneAction {
    /// `None` for one that does nothing.
    pub(super) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> Option<TriggerAction> {
        let (gates, hazards) = (&level.logic.gates, &level.cast.hazards);
        Some(match *self {
            Self::Say { ref words } => TriggerAction::Say(named(words)?.into()),
            Self::Spawn { spawner } => TriggerAction::Spawn(level.source(node, spawner)?),
            Self::Open { gate } => TriggerAction::Open(level.index_of(node, gate, gates, "a gate")?),
            Self::Shut { gate } => TriggerAction::Shut(level.index_of(node, gate, gates, "a gate")?),
            Self::SealRoom => TriggerAction::SealRoom,
            Self::UnsealRoom => TriggerAction::UnsealRoom,
            Self::Start { hazard } => TriggerAction::Start(level.index_of(node, hazard, hazards, "a hazard")?),
            Self::Stop { hazard } => TriggerAction::Stop(level.index_of(node, hazard, hazards, "a hazard")?),
            Self::SetOff { hazard } => TriggerAction::SetOff(level.index_of(node, hazard, hazards, "a hazard")?),
            Self::Play { ref sound } => TriggerAction::Play(named(sound)?.into()),
            Self::SpillCoins => TriggerAction::Spill(Spoil::Coins),
            Self::SpillChest => TriggerAction::Spill(Spoil::Chest),
            Self::SpillRichChest => TriggerAction::Spill(Spoil::RichChest),
            Self::Lend => TriggerAction::Lend,
        })
    }
}
