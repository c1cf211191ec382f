//! The moments between two snapshots, for frames that are drawn between ticks.

use super::{Doing, HazardPhase, LevelSnapshot, Snapshot};
use crate::math::{Pose, Vec2};

/// Whatever goes farther than the first of these in a tick, in metres, or the second in several, was set down there,
/// and is not seen on the way.
const LONGEST_STRIDE: (f32, f32) = (2.0, 4.0);

/// How much of the way back to the earlier snapshot a value is taken, and the longest stride since then.
#[derive(Clone, Copy)]
struct Back(f32, f32);

impl Back {
    fn number(self, now: &mut f32, earlier: f32) {
        *now += (earlier - *now) * self.0;
    }

    /// One that fell has begun again.
    fn progress(self, now: &mut f32, earlier: f32) {
        self.number(now, earlier.min(*now));
    }

    /// Facings are left alone, since figures swing round to them in their own time.
    fn pose(self, now: &mut Pose, earlier: Pose) {
        let way: Vec2 = earlier.at - now.at;
        if way.length() <= self.1 {
            now.at += way * self.0;
        }
    }

    fn doing(self, now: &mut Doing, earlier: Doing) {
        use Doing::*;
        match (now, earlier) {
            (Swinging { through: now, .. }, Swinging { through: earlier, .. })
            | (Heavy(now), Heavy(earlier))
            | (Skill(now), Skill(earlier))
            | (Drinking(now), Drinking(earlier))
            | (Dodging(now), Dodging(earlier))
            | (WindingUp(now), WindingUp(earlier))
            | (Charging(now), Charging(earlier))
            | (Recovering(now), Recovering(earlier))
            | (Staggered(now), Staggered(earlier))
            | (Roaring(now), Roaring(earlier)) => self.progress(now, earlier),
            _ => {}
        }
    }

    fn phase(self, now: &mut HazardPhase, earlier: HazardPhase) {
        use HazardPhase::*;
        if let (Warning(now), Warning(earlier)) | (Active(now), Active(earlier)) = (now, earlier) {
            self.progress(now, earlier);
        }
    }

    fn level(self, now: &mut LevelSnapshot, earlier: &LevelSnapshot) {
        if let Some((now, earlier)) = now.stage.as_mut().zip(earlier.stage.as_ref()).filter(|(a, b)| a.index == b.index)
        {
            for (now, earlier) in now.rings.iter_mut().zip(&earlier.rings) {
                now.area.centre += (earlier.area.centre - now.area.centre) * self.0;
            }
        }
        for (now, earlier) in pairs(&mut now.heroes, &earlier.heroes, |it| it.actor) {
            self.pose(&mut now.pose, earlier.pose);
            self.doing(&mut now.doing, earlier.doing);
        }
        for (now, earlier) in pairs(&mut now.enemies, &earlier.enemies, |it| it.id) {
            self.pose(&mut now.pose, earlier.pose);
            self.doing(&mut now.doing, earlier.doing);
        }
        for (now, earlier) in pairs(&mut now.arrows, &earlier.arrows, |it| it.id) {
            self.pose(&mut now.pose, earlier.pose);
        }
        for (now, earlier) in pairs(&mut now.constructs, &earlier.constructs, |it| it.id) {
            self.pose(&mut now.pose, earlier.pose);
            self.number(&mut now.left.now, earlier.left.now);
        }
        for (now, earlier) in pairs(&mut now.shots, &earlier.shots, |it| it.lane) {
            self.pose(&mut now.pose, earlier.pose);
        }
        for (now, earlier) in pairs(&mut now.hazards, &earlier.hazards, |it| (it.hazard, it.shape)) {
            self.phase(&mut now.phase, earlier.phase);
        }
        for (now, earlier) in pairs(&mut now.eruptions, &earlier.eruptions, |it| (it.shape, it.warning)) {
            self.phase(&mut now.phase, earlier.phase);
        }
        for (now, earlier) in pairs(&mut now.arrivals, &earlier.arrivals, |it| it.at) {
            self.progress(&mut now.through, earlier.through);
        }
    }
}

/// Each thing with its earlier self, if it had one. Lists keep their order, so a search starts where the last ended.
fn pairs<'a, T, K: PartialEq>(
    now: &'a mut [T],
    mut earlier: &'a [T],
    key: impl Fn(&T) -> K,
) -> impl Iterator<Item = (&'a mut T, &'a T)> {
    now.iter_mut().filter_map(move |now| {
        let wanted = key(now);
        let (found, rest) = earlier[earlier.iter().position(|it| key(it) == wanted)?..].split_first()?;
        earlier = rest;
        Some((now, found))
    })
}

impl Snapshot {
    /// Takes all that moves back toward the snapshot before: to where it was at 0, and not at all at 1.
    pub(crate) fn blend_from(&mut self, earlier: &Self, through: f32) {
        let stride = if self.tick.saturating_sub(earlier.tick) > 2 { LONGEST_STRIDE.1 } else { LONGEST_STRIDE.0 };
        let back = Back(1.0 - through.clamp(0.0, 1.0), stride);
        if let Some((now, earlier)) = self.transition.as_mut().zip(earlier.transition.as_ref()) {
            back.number(&mut now.cover, earlier.cover);
        }
        if self.level.id == earlier.level.id {
            back.pose(&mut self.hero.pose, earlier.hero.pose);
            back.doing(&mut self.hero.doing, earlier.hero.doing);
            back.level(&mut self.level, &earlier.level);
        }
    }
}
