//! Which deeds a fact amounts to, for the Desires that ask for them.

use super::{Arena, Fact};
use crate::{
    actor::{Enemy, Lineage},
    content::{Means, Status, Task, Trigger},
    item,
    units::{ItemUid, Ticks},
};

/// A kill counts as unhurt this long after the last wound, and as swift this soon after the last kill.
const UNHURT: Ticks = Ticks(10 * 60);
const SWIFT: Ticks = Ticks(60);

impl Arena<'_> {
    /// Nothing that is done to an enemy counts unless killing it would pay, so that no Desire can be farmed.
    pub(super) fn note_deeds(&mut self, hero: usize, fact: &Fact) {
        let Some(foe) = self.foe(fact.foe).filter(|foe| foe.allegiance.pays() && !foe.is_dummy()) else { return };
        let tasks: &[Task] = match fact.trigger {
            Trigger::DodgeThrough => &[Task::DodgeThrough],
            Trigger::Block => &[Task::Block],
            Trigger::PerfectDodge | Trigger::PerfectBlock => &[Task::Perfect],
            Trigger::Stagger if foe.is_elite() => &[Task::Stagger, Task::StaggerElite],
            Trigger::Stagger => &[Task::Stagger],
            _ => &[],
        };
        tasks.iter().for_each(|&task| self.do_deed(hero, task));
    }

    /// Whatever it fulfils waits for the tick's kills, since powers may be in the middle of acting.
    pub fn do_deed(&mut self, hero: usize, task: Task) {
        let fulfilled = self.feed_desires(hero, |tag| Task::from_tag(tag) == Some(task));
        let waiting = &mut self.heroes[hero].fulfilled;
        waiting.retain(|item| !fulfilled.contains(item));
        waiting.extend(fulfilled);
    }

    /// `lineage` is that of the killing blow, if it was this hero's. Gives the items whose Desire is fulfilled.
    pub(super) fn count_kill(&mut self, hero: usize, victim: &Enemy, lineage: Lineage, health: f32) -> Vec<ItemUid> {
        let by = |means| lineage.source.is_some_and(|source| self.is_by(source, &means));
        let since = &self.heroes[hero].since;
        let done = [
            (Task::KillElite, victim.is_elite()),
            (Task::KillByHeavy, by(Means::Heavy)),
            (Task::KillBySkill, by(Means::Skill)),
            (Task::KillUnhurt, since.being_hurt >= UNHURT),
            (Task::KillSwiftly, since.killing.is_some_and(|it| it <= SWIFT)),
        ];
        let bleeding = victim.body.stacks(Status::Bleed) > 0;
        self.feed_desires(hero, |tag| {
            item::kill_meets_desire(tag, bleeding, health)
                || Task::from_tag(tag).is_some_and(|it| done.contains(&(it, true)))
        })
    }
}
