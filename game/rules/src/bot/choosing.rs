//! How the bot fills its bar and takes its Memories.

use crate::{
    belongings::Slot,
    character::{Character, SKILL_SLOTS},
    command::Command,
    content::{Content, Means, Power, PowerKind, Requirement, SkillRole},
};

/// The order in which roles get a slot.
const ROLES: [SkillRole; 7] = {
    use SkillRole::*;
    [Signature, Defend, Rally, Storm, Burst, Control, Move]
};

/// Its Signature, a way to defend itself, its Rites, and then the class's other skills.
fn wanted_bar<'a>(content: &'a Content, character: &Character) -> Vec<&'a Power> {
    let learned = content.skills_of(character.weapon_class(content)).into_iter().filter(|it| it.0 <= character.level);
    let mut known: Vec<_> = character.rites(content).into_iter().chain(learned.map(|it| it.1)).collect();
    let role = |skill: &Power| ROLES.iter().position(|&role| skill.cast.as_ref().is_some_and(|it| it.role == role));
    let first_defence = known.iter().find(|skill| role(skill) == Some(1)).map(|skill| skill.id.clone());
    known.sort_by_key(|skill| match role(skill) {
        Some(0) => (0, None),
        _ if Some(&skill.id) == first_defence.as_ref() => (1, None),
        role if matches!(skill.kind, PowerKind::Rite { .. }) => (2, role),
        Some(1) => (4, None),
        role => (3, role),
    });
    known.truncate(SKILL_SLOTS);
    known
}

/// The next choice to make, or `None` when all are made. No command of it is refused.
pub(super) fn next_choice(content: &Content, character: &Character, in_camp: bool) -> Option<Command> {
    let (bar, wanted) = (character.skill_bar(content), wanted_bar(content, character));
    let misplaced = wanted.iter().enumerate().find(|&(slot, skill)| bar[slot].is_none_or(|it| it.id != skill.id));
    if let Some((slot, skill)) = misplaced.filter(|_| in_camp) {
        return Some(Command::SlotSkill { slot, skill: skill.id.clone() });
    }
    let level = *character.memories_owed(content).first()?;
    let mut offered = content.memories().remove(&level)?;
    let has_role = |role| wanted.iter().any(|skill| skill.cast.as_ref().is_some_and(|cast| cast.role == role));
    let has_a_use = |memory: &&Power| {
        let lacks_a_rite =
            character.rites(content).is_empty() && memory.requirements().any(|it| *it == Requirement::By(Means::Rite));
        memory.roles().into_iter().all(has_role) && !lacks_a_rite
    };
    if offered.iter().any(has_a_use) {
        offered.retain(has_a_use);
    }
    // Among those that suit it, its weapon decides, so that bots differ and no draw is needed.
    let quality = character.belongings.worn.get(&Slot::Weapon).and_then(|worn| worn.item.quality).unwrap_or(1.0);
    let whim = xxhash_rust::xxh3::xxh3_64_with_seed(&quality.to_le_bytes(), level.get().into());
    Some(Command::ChooseMemory(offered[(whim % offered.len() as u64) as usize].id.clone()))
}

/// For a hero who is made at some level, and has not been through the camp.
pub(super) fn make_all_choices(content: &Content, character: &mut Character) {
    while let Some(choice) = next_choice(content, character, true) {
        let made = match choice {
            Command::SlotSkill { slot, skill } => character.slot_skill(content, slot, &skill),
            Command::ChooseMemory(memory) => character.choose_memory(content, &memory, true),
            _ => return,
        };
        made.expect("it chooses only what is on offer");
    }
}
