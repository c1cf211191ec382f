//! Checks that the numbers of `balance.ron`, each in its range, also make sense together.

use crate::content::read::{Draft, Report, Site};
use crate::content::{Special, Swing};

pub fn check(draft: &Draft, report: &mut Report) {
    let Some(balance) = &draft.balance else { return };
    let site = balance.site;
    for (field, swings, class) in [
        ("one_hand", &balance.one_hand, &balance.classes.one_hand),
        ("two_hand", &balance.two_hand, &balance.classes.two_hand),
        ("ranged", &balance.ranged, &balance.classes.ranged),
    ] {
        chain(swings, field, site.field(field), report);
        let site = site.field("classes").field(field);
        special(&class.heavy, site.field("heavy"), report);
        special(&class.skill, site.field("skill"), report);
    }
    let dodge = &balance.dodge;
    if dodge.safe_seconds > dodge.seconds {
        let message = format!("`safe_seconds` is {}, but the dodge ends after {} s", dodge.safe_seconds, dodge.seconds);
        report.warn(site.field("dodge").field("safe_seconds"), message, "lower it, or raise the dodge's `seconds`");
    }
    if !balance.combat.menace.is_sorted_by(|a, b| a.0 < b.0) {
        let site = site.field("combat").field("menace");
        report.error(site, "the levels of `menace` do not rise", "list each once, lowest first");
    }
}

fn chain(swings: &[Swing], field: &str, site: Site, report: &mut Report) {
    if swings.is_empty() {
        report.error(site, format!("`{field}` has no swings"), "give it at least one");
    } else if swings.iter().all(|swing| swing.power == 0.0) {
        report.error(site, format!("no swing of `{field}` deals damage"), "give one a `power` above 0");
    }
}

fn special(special: &Special, site: Site, report: &mut Report) {
    if special.swing.arc_degrees == 0.0 && special.arrows == 0 {
        let message = "this attack has no arc and no arrows, so it hits nothing";
        report.warn(site.field("arrows"), message, "give it `arrows`, or give its swing `arc_degrees`");
    }
}
