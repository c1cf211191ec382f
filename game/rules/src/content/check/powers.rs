//! Checks that each power can be granted, does something, and names only what exists.

use super::common;
use crate::content::power::{Means, Passive, Power, PowerEffect, PowerKind, Requirement, Spent, stand_in};
use crate::content::read::{Draft, Entry, Report, Site};
use crate::content::{Effect, ModKind, Scope};

pub fn check(draft: &Draft, report: &mut Report) {
    common::ids(report, "power", draft.powers.iter().map(|power| (&power.id, power.site)));
    for power in &draft.powers {
        let files = [("icon", &power.icon), ("model", &power.model)];
        for (field, path) in files.into_iter().filter_map(|(field, path)| Some((field, path.as_ref()?))) {
            report.names_file(power.site.field(field), field, path);
        }
        super::combat::sound(report, power.site.field("sound"), power.sound.as_deref());
        granter(draft, power, report);
        words(draft, power, report);
        behaviour(draft, power, report);
    }
}

fn modifier_of_kind(draft: &Draft, report: &mut Report, site: Site, id: &String, kind: ModKind) {
    common::modifiers_of_kind(draft, report, site, std::slice::from_ref(id), kind);
}

fn granter(draft: &Draft, power: &Entry<Power>, report: &mut Report) {
    let site = power.site.field("kind");
    let is_cast = matches!(power.kind, PowerKind::Skill { .. } | PowerKind::Rite { .. });
    if is_cast != power.cast.is_some() {
        report.error(site, "a Skill or a Rite has a `cast`, and nothing else does", "change its kind, or its `cast`");
    }
    match (&power.kind, draft.modifier(&power.id)) {
        (kind, Some(modifier)) if *kind != Power::of_modifier(modifier).kind => {
            let message = format!("`{}` is also a modifier, of kind {:?}", power.id, modifier.kind);
            report.error(site, message, "give it that modifier's kind, or an id of its own");
        }
        (PowerKind::Affix, None) => {
            report.dangling(site, "modifier", &power.id, draft.modifiers.iter().map(|it| it.id.as_str()));
        }
        (PowerKind::Rite { base }, _) if !draft.base(base).is_some_and(|base| base.remnant) => {
            let known = draft.bases.iter().filter(|it| it.remnant).map(|it| it.id.as_str());
            report.dangling(site, "Remnant base", base, known);
        }
        (PowerKind::Resonance { echoes: (first, second) }, _) => {
            [first, second].into_iter().for_each(|id| modifier_of_kind(draft, report, site, id, ModKind::Echo));
        }
        (PowerKind::Boon { burden }, _) => modifier_of_kind(draft, report, site, burden, ModKind::Burden),
        _ => {}
    }
    let is_sole = matches!(power.kind, PowerKind::Rite { .. } | PowerKind::Boon { .. });
    if let Some(first) = draft.powers.iter().find(|it| is_sole && it.kind == power.kind).filter(|it| it.id != power.id)
    {
        report.error(site, format!("`{}` is already that one", first.id), "give this one that id, to replace it");
    }
}

fn words(draft: &Draft, power: &Entry<Power>, report: &mut Report) {
    // Its numbers are in the balance, whose own fault is the one to report.
    let is_unfilled = power.effects().iter().any(|it| matches!(it, PowerEffect::WeaponSkill { numbers: None }));
    // A modifier with an effect of its own has its own words too.
    let is_described = draft.modifier(&power.id).is_some_and(|modifier| modifier.effect != stand_in());
    if is_unfilled || is_described && power.text.is_empty() {
        return;
    }
    if power.kind != PowerKind::Affix {
        common::written(report, power.site, "name", &power.name);
    }
    common::written(report, power.site, "text", &power.text);
    let arguments = power.arguments(str::to_owned);
    let (site, known) = (power.site.field("text"), Vec::from_iter(arguments.iter().map(|it| it.0.as_str())));
    common::template(report, site, &power.text, &known);
    let mut outside_placeholders = power.text.split(['{', '}']).step_by(2);
    if outside_placeholders.any(|words| words.contains(|letter: char| letter.is_ascii_digit())) {
        let fix = format!("use a placeholder: {}", known.join(", "));
        report.warn(site, "a number written into this text will not follow the power's own", fix);
    }
}

fn behaviour(draft: &Draft, power: &Entry<Power>, report: &mut Report) {
    let (site, effects) = (power.site, power.effects());
    let modifier = draft.modifier(&power.id).filter(|modifier| modifier.effect != stand_in());
    if !power.acts() && modifier.is_none() && !matches!(power.kind, PowerKind::Mark { .. } | PowerKind::Difficulty) {
        report.error(site, format!("`{}` does nothing", power.id), "give it `rules` or `passives`");
    }
    let asked = power.requirements().filter_map(|it| if let Requirement::FoeMarked(id) = it { Some(id) } else { None });
    let marks = || draft.powers.iter().filter(|it| matches!(it.kind, PowerKind::Mark { .. })).map(|it| it.id.as_str());
    for id in effects.iter().filter_map(|effect| effect.hit()?.mark.as_ref()).chain(asked) {
        if !marks().any(|known| known == id) {
            report.dangling(site, "mark", id, marks());
        }
    }
    let abilities = || draft.modifiers.iter().filter(|it| matches!(it.effect, Effect::Ability(_))).map(|it| &it.id);
    let powers = || draft.powers.iter().map(|it| &it.id).chain(abilities()).map(String::as_str);
    let named =
        power.requirements().filter_map(|it| if let Requirement::By(Means::Power(id)) = it { Some(id) } else { None });
    for id in named.chain(&power.measured_with).filter(|id| !powers().any(|known| known == *id)) {
        report.dangling(site, "power", id, powers());
    }
    let uses_buff =
        effects.iter().any(|it| matches!(it, PowerEffect::Buff | PowerEffect::Spend { what: Spent::Buff, .. }));
    if uses_buff != power.buff.is_some() {
        report.error(site.field("buff"), "a `buff` and the effect `Buff` go together", "write both, or neither");
    }
    if effects.iter().any(|it| matches!(it, PowerEffect::WeaponSkill { numbers: None })) && draft.balance.is_some() {
        report.error(site, "`WeaponSkill` belongs straight in the cast of a Skill", "use a `Burst` or `Missiles` here");
    }
    let stacked = power.buff.iter().flat_map(|buff| &buff.passives);
    if stacked.clone().any(|it| !matches!(it, Passive::Stat { .. } | Passive::Raise { .. })) {
        report.error(site.field("buff"), "only a `Stat` or a `Raise` can stack", "move the rest to `passives`");
    }
    for passive in power.passives.iter().chain(stacked) {
        if let Passive::Stat { target, .. } = passive
            && !target.scopes().contains(&Scope::Global)
        {
            report.error(site, format!("{target:?} belongs to a weapon, and no power changes it"), common::LOCAL_FIX);
        }
    }
}
