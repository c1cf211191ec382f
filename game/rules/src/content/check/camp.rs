//! Checks `camp.ron`.

use super::common::{NOT_NEGATIVE, POSITIVE, SHARE, within};
use crate::content::read::{Draft, Report};

/// All of it is in every save.
const MOST_WARES: f32 = 200.0;

pub fn check(draft: &Draft, report: &mut Report) {
    let Some(camp) = &draft.camp else { return };
    let (worth, vendor, bench) = (&camp.worth, &camp.vendor, &camp.bench);
    for (section, field, value, allowed) in [
        ("worth", "base", worth.base, POSITIVE),
        ("worth", "per_level", worth.per_level, NOT_NEGATIVE),
        ("worth", "per_affix", worth.per_affix, SHARE),
        ("worth", "per_tier", worth.per_tier, SHARE),
        ("worth", "remnant", worth.remnant, 1.0..=100.0),
        ("vendor", "stock", vendor.stock as f32, 0.0..=MOST_WARES),
        ("vendor", "levels_above", vendor.levels_above as f32, 0.0..=100.0),
        ("vendor", "renew_after_kills", vendor.renew_after_kills as f32, POSITIVE),
        ("vendor", "pays", vendor.pays, SHARE),
        ("vendor", "buy_back", vendor.buy_back as f32, 1.0..=MOST_WARES),
        ("bench", "reroll", bench.reroll, POSITIVE),
        ("bench", "temper", bench.temper, POSITIVE),
        ("bench", "add", bench.add, POSITIVE),
        ("bench", "remove", bench.remove, POSITIVE),
    ] {
        within(report, camp.site.field(section), field, value, allowed);
    }
}
