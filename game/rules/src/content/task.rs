//! The deeds that a Desire can ask for. Items keep the tag, so that one from another release still loads.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Any,
    Bleeding,
    LowHealth,
    KillElite,
    KillByHeavy,
    KillBySkill,
    /// A kill when nothing has hurt the wearer for a while.
    KillUnhurt,
    /// A kill just after another.
    KillSwiftly,
    DodgeThrough,
    Block,
    /// A perfect dodge or block.
    Perfect,
    Stagger,
    StaggerElite,
    OpenChest,
    /// A node is cleared, with no drink since setting out.
    ClearDry,
}

impl Task {
    pub const TAGS: [(&str, Self); 15] = [
        ("Desire.Kill.Any", Self::Any),
        ("Desire.Kill.Bleeding", Self::Bleeding),
        ("Desire.Kill.LowHealth", Self::LowHealth),
        ("Desire.Kill.Elite", Self::KillElite),
        ("Desire.Kill.Heavy", Self::KillByHeavy),
        ("Desire.Kill.Skill", Self::KillBySkill),
        ("Desire.Kill.Unhurt", Self::KillUnhurt),
        ("Desire.Kill.Swift", Self::KillSwiftly),
        ("Desire.Dodge.Through", Self::DodgeThrough),
        ("Desire.Block.Any", Self::Block),
        ("Desire.Perfect.Any", Self::Perfect),
        ("Desire.Stagger.Any", Self::Stagger),
        ("Desire.Stagger.Elite", Self::StaggerElite),
        ("Desire.Chest.Open", Self::OpenChest),
        ("Desire.Clear.NoFlask", Self::ClearDry),
    ];

    pub fn from_tag(tag: &str) -> Option<Self> {
        if tag.is_empty() { Some(Self::Any) } else { Self::TAGS.iter().find(|row| row.0 == tag).map(|row| row.1) }
    }

    /// The key of the words for a Desire that its pool has none for.
    pub fn key(self) -> &'static str {
        match self {
            Self::Any => "item.task.any",
            Self::Bleeding => "item.task.bleeding",
            Self::LowHealth => "item.task.low_health",
            Self::KillElite => "task.kill_elite",
            Self::KillByHeavy => "task.kill_by_heavy",
            Self::KillBySkill => "task.kill_by_skill",
            Self::KillUnhurt => "task.kill_unhurt",
            Self::KillSwiftly => "task.kill_swiftly",
            Self::DodgeThrough => "task.dodge_through",
            Self::Block => "task.block",
            Self::Perfect => "task.perfect",
            Self::Stagger => "task.stagger",
            Self::StaggerElite => "task.stagger_elite",
            Self::OpenChest => "task.open_chest",
            Self::ClearDry => "task.clear_dry",
        }
    }
}

/// The tag of every deed that a Desire can ask for.
pub fn desire_tasks() -> impl Iterator<Item = &'static str> {
    Task::TAGS.into_iter().map(|(tag, _)| tag)
}
