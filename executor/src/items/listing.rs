//! `remnant content`, for people.

use super::table;
use remnant_rules::content::{Base, Content, Era, Modifier};
use std::io::{self, Write};

pub fn print(content: &Content, out: &mut dyn Write) -> io::Result<()> {
    let mut bases: Vec<&Base> = content.bases().iter().collect();
    bases.sort_by_key(|base| (base.remnant, base.slot));
    let rows = bases.into_iter().map(|base| base_row(content, base)).collect();
    table::print(out, [&format!("{} bases", content.bases().len()), "name", "slot", "drops in era", "tags"], rows)?;

    let mut modifiers: Vec<&Modifier> = content.modifiers().iter().collect();
    modifiers.sort_by_key(|modifier| modifier.kind);
    let heading = format!("{} modifiers", modifiers.len());
    writeln!(out)?;
    table::print(out, [&heading, "name", "kind", "pool", "levels"], modifiers.into_iter().map(modifier_row).collect())?;

    let powers = content.powers().iter().filter(|power| content.modifier(&power.id).is_none());
    let powers = Vec::from_iter(powers.map(|it| [it.id.clone(), it.name.clone(), <&str>::from(&it.kind).into()]));
    writeln!(out)?;
    table::print(out, [&format!("{} other powers", powers.len()), "name", "kind"], powers)?;

    let era_row = |era: &Era| [era.id.clone(), era.name.clone(), era.pool.clone(), era.realms.join(", ")];
    let heading = format!("{} eras", content.eras().len());
    writeln!(out)?;
    table::print(out, [&heading, "name", "pool", "realms"], content.eras().iter().map(era_row).collect())?;

    let enemies = content.enemies().iter().map(|enemy| [enemy.id.clone(), enemy.name.clone()]).collect();
    writeln!(out)?;
    table::print(out, [&format!("{} enemies", content.enemies().len()), "name"], enemies)
}

fn base_row(content: &Content, base: &Base) -> [String; 5] {
    let eras: Vec<&str> = content.drops_in_eras(&base.id).into_iter().map(|era| era.id.as_str()).collect();
    let slot = base.slot.map_or("-", Into::into);
    [base.id.clone(), base.name.clone(), slot.into(), eras.join(", "), base.tags.join(" ")]
}

fn modifier_row(modifier: &Modifier) -> [String; 5] {
    let levels = match (modifier.min_level, modifier.max_level) {
        (..=1, 0) => "all".into(),
        (least, 0) => format!("from {least}"),
        (least, most) => format!("{least} to {most}"),
    };
    [modifier.id.clone(), modifier.name.clone(), <&str>::from(modifier.kind).into(), modifier.pool.clone(), levels]
}
