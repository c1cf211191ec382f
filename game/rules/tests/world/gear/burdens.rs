//! Every Burden: hidden while sealed, felt as stated once awake, and gone with its item.

use super::{carriers::*, sparring::*};
use crate::harness::*;
use remnant_rules::content::{Effect, ModKind, Stat};

#[test]
fn no_burden_acts_while_sealed_or_after_it_is_taken_off() {
    for burden in of_kind(ModKind::Burden) {
        let item = carrier(burden, None).unwrap();
        let (bout, items) = (Bout::for_modifier(burden, item.slot), [item.with, item.without]);
        let sealed = items.each_ref().map(|item| bout.wearing(item));
        let taken_off = items.each_ref().map(|item| {
            bout.after(|game| {
                let remnant = game.wear(item.clone());
                feed(game, remnant);
                game.run(60);
                game.command(Command::Unequip(remnant));
            })
        });
        for [with, without] in [sealed, taken_off] {
            assert!(with > 0.0 && (with / without - 1.0).abs() < 1e-4, "{}: {with} against {without}", burden.id);
        }
    }
}

#[test]
fn every_burden_wakes_to_cost_what_it_states_and_at_its_mildest_a_tenth() {
    for burden in of_kind(ModKind::Burden) {
        let item = carrier(burden, None).unwrap();
        let (bout, share) = (Bout::for_modifier(burden, item.slot), item.value / 100.0);
        let [with, without] = [item.with, item.without].map(|item| {
            bout.after(|game| {
                let remnant = game.wear(item);
                feed(game, remnant);
            })
        });
        let Effect::Stat { target, .. } = burden.effect else { panic!("{} needs a test of its own", burden.id) };
        let stated = match target {
            // The bout lasts a minute.
            Stat::HealthRegenPercent => share * 60.0 * shipped().balance().hero.health / without,
            _ if bout.inverse => -share,
            _ => share,
        };
        // Blows land whole, which leaves a count of them a little off.
        let found = with / without - 1.0;
        assert!((found - stated).abs() < 0.02, "{}: {:?} changed by {found}, not {stated}", burden.id, bout.measure);
        let is_a_cost = matches!(bout.measure, Measure::DamageTaken | Measure::StaminaSpent);
        assert!(if is_a_cost { found } else { -found } >= 0.1, "{} is barely felt: {found}", burden.id);
    }
}
