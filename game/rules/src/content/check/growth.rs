//! Checks `growth.ron`.

use super::combat::{HANDFUL, all_within};
use super::common::{LARGEST, POSITIVE, SHARE, within};
use crate::content::read::{Draft, Report};

pub fn check(draft: &Draft, report: &mut Report) {
    let Some(growth) = &draft.growth else { return };
    let site = growth.site;
    within(report, site, "experience_per_level", growth.experience_per_level as f32, 1.0..=LARGEST);
    within(report, site, "points_per_level", growth.points_per_level as f32, 0.0..=HANDFUL);
    within(report, site, "elite_worth", growth.elite_worth as f32, 1.0..=HANDFUL);
    all_within(report, site, SHARE, &[("gold_chance", growth.gold_chance), ("gold_variance", growth.gold_variance)]);
    within(report, site, "gold_reach", growth.gold_reach, POSITIVE);
    for (field, hoard) in [("chest", growth.chest), ("rich_chest", growth.rich_chest), ("boss", growth.boss)] {
        let site = site.field(field);
        all_within(report, site, 0.0..=HANDFUL, &[("items", hoard.items as f32), ("piles", hoard.piles as f32)]);
        within(report, site, "gold", hoard.gold as f32, 1.0..=LARGEST);
    }
}
