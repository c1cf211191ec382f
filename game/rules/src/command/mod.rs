//! Everything that can change the world: players' commands, and the host's news.

mod camp;

pub use crate::{
    actor::Intent,
    character::SKILL_SLOTS,
    talk::{LONGEST_LINE, is_plain},
};
pub use camp::{Order, Request, Storage, Work};

use crate::{
    belongings::Slot,
    character::{Character, Destination},
    content::{Attribute, Content, ContentFiles},
    item::Item,
    level::{Blueprint, LevelSpec},
    math::{Circle, Vec2},
    save::Save,
    units::{ActorId, ContainerId, ItemLevel, ItemUid, PlayerId},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Input {
    Command(PlayerId, Command),
    Cheat(PlayerId, Cheat),
    /// A character with no streams of their own. Their items are numbered anew.
    Join(PlayerId, Box<Character>),
    /// A player comes, or comes back, with their own save. They arrive in camp.
    Connect(PlayerId, Box<Save>),
    /// The player quit or lost their connection.
    Disconnect(PlayerId),
    /// The scene that the view asked for has been surveyed.
    LevelLoaded(Box<LevelSpec>),
    /// So has every room in the folder that the view asked for.
    RoomsLoaded {
        folder: String,
        rooms: Vec<LevelSpec>,
    },
    /// The same as either of those, with each scene's logic. With rooms come the content's set pieces.
    ScenesLoaded {
        wanted: String,
        scenes: Vec<Blueprint>,
    },
    LevelFailed {
        scene: String,
        cause: String,
    },
    ReloadContent(ContentFiles),
    /// The game is paused: this tick carries out its other inputs, and no level runs. A party's runs all the same.
    Paused,
}

/// No roll comes near this, and a few numbers beyond it would multiply to infinity.
const LARGEST_ROLL: f32 = 1e9;

impl Input {
    /// The player behind an input with a number that cannot be worked with. Such an input changes nothing.
    pub(crate) fn bad_number_from(&self) -> Option<PlayerId> {
        let measurable = |vector: Vec2| vector.length().is_finite();
        let rollable = |item: &Item| {
            let offered = item.remnant().into_iter().flat_map(|remnant| remnant.echoes_offered());
            let mut numbers = item.all_mods().chain(offered).filter_map(|rolled| rolled.value).chain(item.quality);
            numbers.all(|number| number.abs() <= LARGEST_ROLL)
        };
        let is_rollable = |it: &Character| it.belongings.all().all(|(_, owned)| rollable(&owned.item));
        let (player, sound) = match self {
            Self::Command(player, Command::Act(it)) => (player, it.is_sound()),
            Self::Command(player, Command::Ping(to)) | Self::Cheat(player, Cheat::Teleport(to)) => {
                (player, measurable(*to))
            }
            Self::Cheat(player, Cheat::Damage { amount, .. }) => (player, amount.is_finite() && *amount >= 0.0),
            Self::Cheat(player, Cheat::Spawn { area, .. }) => (player, area.is_finite()),
            Self::Cheat(player, Cheat::Receive(item)) => (player, rollable(item)),
            Self::Join(player, joiner) => (player, is_rollable(joiner)),
            Self::Connect(player, save) => (player, is_rollable(&save.character)),
            _ => return None,
        };
        (!sound).then_some(*player)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Holds until the next one.
    Act(Intent),
    /// Presses the key of a slot of the bar, counted from 0. The intent aims it.
    UseSkill(usize),
    /// Puts the skill or Rite of this id in a slot. Only in camp.
    SlotSkill {
        slot: usize,
        skill: String,
    },
    /// Takes the Memory of this id. To take it in place of another, only in camp.
    ChooseMemory(String),
    /// Plays on the difficulty of this id. Only in camp.
    ChooseDifficulty(String),
    Interact(Target),
    /// With no slot named, an empty one is preferred.
    Equip {
        item: ItemUid,
        slot: Option<Slot>,
    },
    Unequip(ItemUid),
    Drop(ItemUid),
    /// From the bag to the stash.
    Store(ItemUid),
    /// From the stash or its overflow to the bag.
    Retrieve(ItemUid),
    Camp(Request),
    SpendPoint(Attribute),
    /// Every point that has not been spent.
    SpendAllPoints(Attribute),
    /// Takes back every attribute point. Only in camp.
    ResetPoints,
    /// Calls everyone in camp to set out for a dungeon.
    Embark(Destination),
    /// Leaves a realm for the place of its portal, or a dungeon for the camp. In camp, rests until it is made anew.
    /// A hero who is down gives up, and dies.
    ReturnToCamp,
    /// This player can see the place that a transition leads to.
    Ready,
    /// Goes with the call to travel that is under way, without waiting for it to run out.
    AcceptCall,
    /// Stays behind. From the caller, it calls the journey off.
    DeclineCall,
    /// Goes to where this player is.
    Follow(PlayerId),
    /// From the camp to the spot in the dungeon that this player left by `ReturnToCamp`.
    GoBack,
    /// A line of chat for the whole party.
    Say(String),
    /// Marks a spot for everyone in the level.
    Ping(Vec2),
}

/// Something in the player's level that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// An index into the level's portals.
    Portal(usize),
    /// The altar of an encounter.
    Hold,
    Container(ContainerId),
    /// This and those below are indices into the level's spec.
    Chest(usize),
    Exit(usize),
    Station(usize),
    /// An index into the level's logic.
    Trigger(usize),
    /// These two are indices into what the level offers.
    Vow(usize),
    Door(usize),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Usable {
    pub target: Target,
    pub at: Vec2,
    /// It is a Remnant on the ground.
    pub is_precious: bool,
}

impl Usable {
    pub fn is_in_reach(&self, from: Vec2, content: &Content) -> bool {
        self.at.distance(from) <= content.balance().interact_range
    }

    /// The nearest thing in reach. A reward comes before the ordinary loot that may lie round it.
    pub fn choose(all: impl Iterator<Item = Self>, from: Vec2, content: &Content) -> Option<Target> {
        let nearer = |a: &Self, b: &Self| a.at.distance(from).total_cmp(&b.at.distance(from));
        let in_reach = all.filter(|it| it.is_in_reach(from, content));
        in_reach.min_by(|a, b| b.is_precious.cmp(&a.is_precious).then(nearer(a, b))).map(|it| it.target)
    }
}

/// For the console, playtests and tests. They are recorded like any other input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cheat {
    /// Rolls a base, or a Remnant of an era, into the bag.
    Give {
        id: String,
        level: ItemLevel,
        seed: u64,
    },
    /// Puts this very item in the bag.
    Receive(Box<Item>),
    Teleport(Vec2),
    /// Takes health from an actor in the player's level, past all defences. Unless `credited`, it is a hazard's doing.
    Damage {
        target: ActorId,
        amount: f32,
        credited: bool,
    },
    Spawn {
        enemy: String,
        count: u32,
        area: Circle,
    },
    /// Makes the Vow of this id the one that the altar offers, and takes it.
    Vow(String),
    Invulnerable(bool),
    Experience(u64),
    /// Sets out for a dungeon, even one that is not yet open.
    Embark(Destination),
    /// Starts the level's encounter at a stage, or just before one of its waves, with every hero at its goal.
    SkipTo {
        stage: usize,
        wave: Option<usize>,
    },
}
