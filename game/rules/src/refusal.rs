//! Why a command was not carried out.

use crate::content::Content;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum_macros::IntoStaticStr, strum_macros::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    NoSuchPlayer,
    AlreadyJoined,
    BadNumber,
    InTransition,
    Dead,
    InCombat,
    OutOfReach,
    RealmOccupied,
    NotYetOpen,
    BossLives,
    NoSuchItem,
    DoesNotFit,
    BagFull,
    StashFull,
    StashIsInCamp,
    NotInCamp,
    TooLittleGold,
    Forgotten,
    NotAnAffix,
    NoRoomForAffix,
    LastAffix,
    NoAffixFits,
    NoPoints,
    SkillNotKnown,
    MemoryNotOffered,
    /// Slots, and a Memory that has been taken, can be changed only there.
    ChosenAnewInCamp,
    Locked,
    NothingToSell,
    PartyFull,
    /// Another call to travel has not been answered yet.
    CallUnderWay,
    NoCall,
    /// The camp is made anew only while nobody else needs the old one.
    CampInUse,
    AlreadyThere,
    NoWayBack,
    /// The hold could not roll a reward, for this reason.
    NoReward(String),
    BadCheat(String),
    Corrupted,
    TooFewShards,
    NoSuchEra,
    NotARemnant,
    StillSealed,
    DesireUnmet,
    NoDesire,
    EchoWaiting,
    NotOffered,
    TrialUnderWay,
    HighestRank,
    HighestLevel,
    BestTier,
    NoSuchDifficulty,
    TooMuchTalk,
}

impl Refusal {
    /// The sentence that a player reads.
    pub fn text(&self, content: &Content) -> String {
        let cause = match self {
            Self::NoReward(cause) | Self::BadCheat(cause) => cause.as_str(),
            _ => "",
        };
        content.phrase(&format!("refusal.{}", <&str>::from(self)), &[("cause", &cause)])
    }
}
