//! The authoring faults of a level's logic. It is played through on paper: whatever can be reached sets off what it
//! can, which may open more.

use super::{
    Blueprint, CELL, Goal, SpawnSource, SpawnTrigger, StageSpec, TriggerAction, TriggerCause, TriggerSpec, along,
};
use crate::{
    content::{Content, Delivery, Place, Problem, did_you_mean},
    ground::Regions,
    math::{Circle, Vec2},
    units::Ticks,
};

/// How far the level can be played.
struct Walkthrough<'a> {
    level: &'a Blueprint,
    reach: f32,
    regions: Regions,
    /// The one that heroes come into. `None` in a scene with no ground, where everything counts as reached.
    home: Option<u32>,
    stages_met: usize,
    fired: Vec<bool>,
}

impl<'a> Walkthrough<'a> {
    fn of(level: &'a Blueprint, content: &Content) -> Self {
        let (reach, fired) = (content.balance().interact_range, vec![false; level.logic.triggers.len()]);
        let mut walk = Self { level, reach, regions: Regions::default(), home: None, stages_met: 0, fired };
        let origin = level.start.or_else(|| level.room.as_ref()?.threshold());
        loop {
            let gates = level.logic.gates.iter().enumerate();
            let shut = gates.filter(|&(index, gate)| gate.starts_shut && !walk.does(&TriggerAction::Open(index)));
            walk.regions = level.ground.without(shut.map(|(_, gate)| gate.span)).regions();
            walk.home = origin.and_then(|origin| walk.regions.at(origin.at));
            let fired: Vec<_> = level.logic.triggers.iter().map(|trigger| walk.can_fire(trigger)).collect();
            let next = level.logic.stages.get(walk.stages_met).filter(|_| walk.has_begun(walk.stages_met));
            let meets = next.is_some_and(|stage| walk.can_meet(&stage.goal));
            if fired == walk.fired && !meets {
                return walk;
            }
            (walk.fired, walk.stages_met) = (fired, walk.stages_met + usize::from(meets));
        }
    }

    fn does(&self, action: &TriggerAction) -> bool {
        self.level
            .logic
            .triggers
            .iter()
            .zip(&self.fired)
            .any(|(trigger, &fired)| fired && trigger.actions.contains(action))
    }

    fn reaches(&self, centre: Vec2, radius: f32) -> bool {
        self.home.is_none() || self.regions.touches(self.home, Circle { centre, radius: radius.max(CELL) })
    }

    fn has_begun(&self, stage: usize) -> bool {
        let can_start = self.level.hold.as_ref().is_some_and(|altar| self.reaches(altar.ring.centre, self.reach));
        can_start && stage <= self.stages_met && stage < self.level.logic.stages.len()
    }

    fn can_meet(&self, goal: &Goal) -> bool {
        match goal {
            Goal::Hunt { spawner } => self.reaches_spawner(*spawner),
            Goal::Escort { .. } => self.share_reached(goal) >= 1.0,
            _ => goal.rings(0.0).iter().all(|ring| self.reaches(ring.centre, ring.radius)),
        }
    }

    /// How much of a goal can be done.
    fn share_reached(&self, goal: &Goal) -> f32 {
        const STEPS: u32 = 200;
        match goal {
            Goal::Escort { path, .. } => {
                let is_reached = |&step: &u32| self.reaches(along(path, step as f32 / STEPS as f32), CELL * 1.5);
                (0..=STEPS).take_while(is_reached).last().map_or(0.0, |step| step as f32 / STEPS as f32)
            }
            Goal::Hunt { spawner } => f32::from(self.reaches_spawner(*spawner)),
            _ => {
                let rings = goal.rings(0.0);
                rings.iter().filter(|it| self.reaches(it.centre, it.radius)).count() as f32 / rings.len().max(1) as f32
            }
        }
    }

    fn reaches_spawner(&self, spawner: usize) -> bool {
        self.level.spawners.get(spawner).is_some_and(|it| self.reaches(it.area.centre, it.area.radius))
    }

    fn can_be_cleared(&self, source: SpawnSource) -> bool {
        let is_called = self.does(&TriggerAction::Spawn(source));
        let SpawnSource::Spawner(spawner) = source else { return true };
        let mut begun = self.level.logic.stages.iter().enumerate().filter(|&(stage, _)| self.has_begun(stage));
        let is_ambient = self.level.spawners.get(spawner).is_some_and(|it| it.trigger != SpawnTrigger::Wave);
        self.reaches_spawner(spawner) && (is_called || is_ambient || begun.any(|(_, it)| self.level.calls(it, spawner)))
    }

    fn can_fire(&self, trigger: &TriggerSpec) -> bool {
        let stages = &self.level.logic.stages;
        match trigger.cause {
            TriggerCause::Enter(radius) => self.reaches(trigger.at, radius),
            TriggerCause::Use(_) => self.reaches(trigger.at, self.reach),
            TriggerCause::Struck(radius) => self.reaches(trigger.at, radius + self.reach),
            TriggerCause::StageStarts(stage) => self.has_begun(stage),
            TriggerCause::StageEnds(stage) => stage < self.stages_met,
            TriggerCause::Progress(stage, share) => {
                self.has_begun(stage) && self.share_reached(&stages[stage].goal) >= share
            }
            TriggerCause::WaveFires(stage, wave) => self.has_begun(stage) && wave < stages[stage].schedule.waves.len(),
            TriggerCause::Cleared(ref sources) => {
                !sources.is_empty() && sources.iter().all(|&it| self.can_be_cleared(it))
            }
            TriggerCause::BossPhase(_) | TriggerCause::BossFalls | TriggerCause::EraWon(_) => true,
        }
    }
}

impl Blueprint {
    fn calls(&self, stage: &StageSpec, spawner: usize) -> bool {
        let in_a_wave = |spawner| stage.schedule.waves.iter().any(|wave| wave.spawners.contains(&spawner));
        stage.goal == Goal::Hunt { spawner }
            || in_a_wave(spawner)
            || self.logic.alternatives.iter().any(|&(first, second)| second == spawner && in_a_wave(first))
    }

    pub(super) fn is_called(&self, spawner: usize) -> bool {
        self.logic.stages.iter().any(|stage| self.calls(stage, spawner))
            || self.logic.actions().any(|it| *it == TriggerAction::Spawn(SpawnSource::Spawner(spawner)))
    }

    pub(super) fn logic_problems(&self, content: &Content) -> Vec<Problem> {
        let (mut problems, walk) = (Vec::new(), Walkthrough::of(self, content));
        let mut report = |node: &str, message: String, fix: &str| {
            problems.push(Problem::error(&self.scene, Place::Node(node.into()), message, fix));
        };
        for (index, gate) in self.logic.gates.iter().enumerate() {
            if (gate.starts_shut || walk.does(&TriggerAction::Shut(index))) && !walk.does(&TriggerAction::Open(index)) {
                report(&gate.node, "this gate never opens".into(), "open it from a trigger that can fire");
            }
        }
        for (trigger, &fired) in self.logic.triggers.iter().zip(&walk.fired) {
            if let Some((why, fix)) = self.hindrance(content, trigger, fired) {
                report(&trigger.node, format!("this trigger cannot fire: {why}"), &fix);
            } else if trigger.actions.contains(&TriggerAction::SealRoom) && !walk.does(&TriggerAction::UnsealRoom) {
                report(
                    &trigger.node,
                    "the room that it seals never opens".into(),
                    "unseal it from a trigger that can fire",
                );
            } else if trigger.lends() && !matches!(trigger.cause, TriggerCause::Use(_)) {
                report(&trigger.node, "it lends, and nobody uses it".into(), "make its cause Use");
            }
        }
        // Where there is no ground under it at all, the altar has a problem of its own.
        let altar = self.hold.as_ref().filter(|it| self.ground.standing_room(it.ring.centre, walk.reach).is_some());
        match (altar, self.logic.stages.get(walk.stages_met)) {
            (Some(altar), _) if !walk.has_begun(0) => {
                report(
                    &altar.node,
                    "a shut gate keeps heroes from it".into(),
                    "open that gate from a trigger before it",
                );
            }
            (Some(_), Some(stage)) => {
                let fix = "move all of it onto ground that heroes can walk to, or open the gate that is in the way";
                report(&stage.node, "this goal cannot be reached".into(), fix);
            }
            _ => {}
        }
        self.logic.stages.iter().for_each(|stage| self.stage_problems(content, stage, &mut report));
        problems
    }

    /// Why a trigger cannot fire, and the fix.
    fn hindrance(&self, content: &Content, trigger: &TriggerSpec, fired: bool) -> Option<(String, String)> {
        let kinds = self.spawners.iter().map(|it| &it.enemy).chain(self.boss.iter().map(|it| &it.enemy));
        let phases = kinds.filter_map(|id| Some(content.enemy(id)?.boss.as_ref()?.phases.len())).max();
        // A set piece has no boss of its own, and answers that of its dungeon.
        let lacks = |phase| self.ground.cells().next().is_some() && phases.is_none_or(|phases| phase >= phases);
        let (why, fix) = match &trigger.cause {
            TriggerCause::EraWon(era) if content.era(era).is_none() => {
                let fix = did_you_mean(era, content.eras().iter().map(|it| it.id.as_str()));
                return Some((format!("there is no era `{era}`"), fix));
            }
            &TriggerCause::BossPhase(phase) if lacks(phase) => ("no boss here has that phase", "phases count from 0"),
            TriggerCause::BossFalls if lacks(0) => ("there is no boss here", "add one, or change its cause"),
            _ if fired => return None,
            TriggerCause::Cleared(_) => {
                ("its enemies never come, or cannot be reached", "name spawners that something fires")
            }
            TriggerCause::Enter(_) | TriggerCause::Use(_) | TriggerCause::Struck(_) => {
                ("no hero can get to it", "move it onto the floor, or open the gate that is in the way")
            }
            _ => ("its stage never gets that far", "name a stage and a wave of the encounter, or mend that stage"),
        };
        Some((why.into(), fix.into()))
    }

    fn stage_problems(&self, content: &Content, stage: &StageSpec, report: &mut impl FnMut(&str, String, &str)) {
        let (node, goal, waves) = (&stage.node, &stage.goal, &stage.schedule);
        if let Some(ring) = goal.rings(0.0).iter().find(|ring| ring.radius < 1.0) {
            report(
                node,
                format!("a leash radius of {} leaves no room to stand", ring.radius),
                "set it to several metres",
            );
        }
        let champion = if let Goal::Hunt { spawner } = goal { self.spawners.get(*spawner) } else { None };
        let blasts = |id| content.enemy(id).is_some_and(|it| it.dummy || it.attack.delivery == Delivery::Blast);
        match goal {
            _ if goal.parts() == 0 => report(node, "this goal has no places".into(), "put a node under it for each"),
            Goal::Escort { path, .. } if path.len() < 2 => {
                report(node, "its path has no length".into(), "put a node under it for each point")
            }
            Goal::Feed { kills: 0, .. } => report(node, "it is met with no kills".into(), "set `kills` above 0"),
            Goal::Feed { .. } if waves.waves.is_empty() => {
                report(node, "nothing comes to be killed".into(), "give it waves")
            }
            Goal::Hunt { .. } if champion.is_some_and(|it| it.count != 1 || blasts(&it.enemy)) => {
                report(
                    node,
                    "its champion is not one enemy that must be killed".into(),
                    "give that spawner a count of 1, and a kind that fights",
                );
            }
            _ => {}
        }
        if stage.limit.is_some_and(|limit| goal.is_timed() && limit <= goal.length()) {
            let fix = format!("allow more than {} s", goal.length().seconds());
            report(node, "its time limit is too short for it ever to be met".into(), &fix);
        }
        for wave in waves.waves.iter().filter(|wave| matches!(goal, Goal::Hold { target, .. } if wave.at >= *target)) {
            let message = format!("the wave at {} s comes after the hold can be won", wave.at.seconds());
            report(&waves.node, message, &format!("move it before {} s", goal.length().seconds()));
        }
        if !waves.waves.is_empty() && waves.repeat_every == Ticks::ZERO {
            report(&waves.node, "the last wave repeats with no interval".into(), "set the repeat seconds above 0");
        }
    }
}
