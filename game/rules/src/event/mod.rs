//! What happened in a tick, for one-off effects. Lasting looks come from the snapshot.

mod camp;
mod level;
mod log;
mod power;

pub use crate::{
    actor::{Attack, DamageSource},
    refusal::Refusal,
};
pub use camp::CampEvent;
pub use level::{LevelEvent, RunEvent};
pub use log::AttributedEvent;
pub use power::{PowerEvent, Trace};

pub(crate) use log::{Audience, EventLog};

use crate::{
    character::Destination,
    content::{Attribute, DamageType, EruptionLook},
    level::Station,
    math::{Circle, Pose, Shape, Vec2},
    units::{ActorId, ContainerId, ItemLevel, ItemUid, LevelId, PlayerId},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum_macros::IntoStaticStr, strum_macros::VariantNames)]
#[non_exhaustive]
pub enum Event {
    Refused {
        player: PlayerId,
        why: Refusal,
    },
    PlayerJoined {
        player: PlayerId,
    },
    PlayerLeft {
        player: PlayerId,
    },
    /// `words` are plain text.
    Said {
        player: PlayerId,
        words: String,
    },
    Pinged {
        player: PlayerId,
        level: LevelId,
        at: Vec2,
    },
    ContentReloaded,
    ContentKept {
        problems: Vec<String>,
    },
    /// An authoring fault that play has worked round. The host logs it as an error.
    Fault {
        message: String,
    },

    /// The others in the level have a moment to decline.
    TravelCalled {
        player: PlayerId,
        level: LevelId,
    },
    /// This and the other news of travel come once for each who travels.
    TransitionStarted {
        player: PlayerId,
    },
    /// They were not ready in time, and are back where they stood. They can follow.
    LeftBehind {
        player: PlayerId,
    },
    /// The player stays where they stood, and the portal is not spent.
    TravelFailed {
        player: PlayerId,
        scene: String,
        cause: String,
    },
    RealmEntered {
        player: PlayerId,
        host: LevelId,
        portal: usize,
    },
    RealmLeft {
        player: PlayerId,
        success: bool,
    },
    CampRenewed,
    DungeonEntered {
        player: PlayerId,
        level: LevelId,
    },
    DungeonLeft {
        player: PlayerId,
    },
    /// The exit was used, or the boss killed.
    NodeCleared {
        player: PlayerId,
        destination: Destination,
    },
    /// Once for a character, on coming back to camp from the last boss.
    EndingReached {
        player: PlayerId,
    },
    StationUsed {
        player: PlayerId,
        station: Station,
    },
    ChestOpened {
        level: LevelId,
        chest: usize,
    },

    /// A stage, a goal, a trigger, a gate or an enemy's mechanic did something.
    Level {
        level: LevelId,
        news: LevelEvent,
    },
    Run {
        player: PlayerId,
        news: RunEvent,
    },
    /// This and the two like it are of an encounter, whatever its goals.
    HoldStarted {
        level: LevelId,
    },
    WaveFired {
        level: LevelId,
        wave: usize,
        repeated: bool,
    },
    SpawnerFired {
        level: LevelId,
        spawner: usize,
    },
    HoldSucceeded {
        level: LevelId,
    },
    HoldFailed {
        level: LevelId,
    },

    Swung {
        level: LevelId,
        pose: Pose,
        reach: f32,
        arc_degrees: f32,
        attack: Attack,
    },
    /// Once for an attack, however many arrows it has.
    Loosed {
        level: LevelId,
        pose: Pose,
        attack: Attack,
    },
    FlaskDrunk {
        player: PlayerId,
        healed: f32,
    },
    /// An enemy began an attack or a summoning. Here and below, `kind` is an index into the content's enemies.
    EnemyWoundUp {
        level: LevelId,
        kind: usize,
        at: Vec2,
        heavy: bool,
    },
    /// A wind-up ended: the blow landed, or the shot or charge set off.
    EnemyStruck {
        level: LevelId,
        kind: usize,
        /// Which of its kind's attacks, for [`crate::content::EnemyKind::attack_at`].
        attack: usize,
        area: Shape,
    },
    /// A sleeping pack saw a hero or was hurt. `at` is the member that raised the alarm.
    PackWoken {
        level: LevelId,
        at: Vec2,
    },
    /// A boss woke, which is phase 0, or began a later phase.
    BossRoared {
        level: LevelId,
        kind: usize,
        at: Vec2,
        phase: usize,
    },
    /// It follows that boss's `EnemyDied`.
    BossFell {
        level: LevelId,
        kind: usize,
        at: Vec2,
    },
    /// The warning of an eruption ran out.
    Erupted {
        level: LevelId,
        area: Shape,
        look: EruptionLook,
    },
    EnemySummoned {
        level: LevelId,
        kind: usize,
        at: Vec2,
    },
    /// `hazard` is an index into the spec's hazards.
    HazardWarned {
        level: LevelId,
        hazard: usize,
        area: Shape,
    },
    HazardFired {
        level: LevelId,
        hazard: usize,
        area: Shape,
    },
    PoiseBroken {
        level: LevelId,
        victim: ActorId,
        at: Vec2,
    },
    Hit(Hit),
    /// An Echo or proc affix acted, over an area or on one spot.
    AbilityFired {
        player: PlayerId,
        level: LevelId,
        modifier: String,
        area: Circle,
        element: Option<DamageType>,
    },
    /// Any power acted, or a hero timed a defence well.
    Power {
        player: PlayerId,
        level: LevelId,
        news: PowerEvent,
    },
    EnemyDied {
        level: LevelId,
        enemy: ActorId,
        kind: usize,
        pose: Pose,
        credited: Vec<PlayerId>,
    },
    EnemyVanished {
        level: LevelId,
        at: Vec2,
    },
    /// They are out of health, with an ally alive to raise them.
    HeroDowned {
        player: PlayerId,
    },
    HeroRaised {
        player: PlayerId,
    },
    HeroDied {
        player: PlayerId,
    },

    LevelGained {
        player: PlayerId,
        hero_level: ItemLevel,
    },
    PointSpent {
        player: PlayerId,
        attribute: Attribute,
    },
    /// A skill was put in a slot, or a Memory or a difficulty taken.
    PowerChosen {
        player: PlayerId,
    },
    PointsReset {
        player: PlayerId,
    },
    /// An enemy or a chest at `from` threw an item, or gold if there is no `container`.
    LootDropped {
        level: LevelId,
        from: Vec2,
        at: Vec2,
        container: Option<ContainerId>,
    },
    GoldTaken {
        player: PlayerId,
        level: LevelId,
        at: Vec2,
        amount: u64,
    },

    Camp {
        player: PlayerId,
        news: CampEvent,
    },
    ItemTaken {
        player: PlayerId,
        item: ItemUid,
    },
    ItemMoved {
        player: PlayerId,
        item: ItemUid,
    },
    DesireAdvanced {
        player: PlayerId,
        item: ItemUid,
        progress: u32,
        target: u32,
    },
    ItemAwakened {
        player: PlayerId,
        item: ItemUid,
    },
    /// A deepened Remnant has reached rank 2 or 3.
    RankReached {
        player: PlayerId,
        item: ItemUid,
        rank: u8,
    },
    /// A Remnant that would have been lost waits in the stash's overflow.
    RemnantKept {
        player: PlayerId,
        item: ItemUid,
    },
    /// A Remnant was left in its container, and went with the realm.
    RemnantForfeited {
        player: PlayerId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub level: LevelId,
    pub victim: ActorId,
    pub at: Vec2,
    pub amount: f32,
    /// The type that made up most of it.
    pub damage_type: DamageType,
    pub origin: Origin,
    pub critical: bool,
    pub blocked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Origin {
    /// A light attack, a heavy attack, a skill, or an enemy's attack.
    Strike,
    Proc,
    Ailment,
    Hazard,
}
