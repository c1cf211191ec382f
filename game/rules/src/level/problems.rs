//! The authoring faults that can be seen in a level's spec.

use super::{Blueprint, CELL, HoldSpec, LevelSpec, Role, SpawnTrigger, TriggerAction, TriggerSpec};
use crate::{
    content::{Content, Place, Problem, did_you_mean},
    units::Ticks,
};

/// Long enough to read the warning and walk to the reward.
const SHORTEST_CLOSING: Ticks = Ticks(180);

impl LevelSpec {
    /// The one fault that keeps players out of a level.
    pub fn landing_problem(&self) -> Option<Problem> {
        let (message, fix) = match self.start {
            None => ("the level has no player start", "add a node with the PlayerStart script"),
            Some(start) if !self.ground.is_walkable(start.at) => {
                ("the player start is not on walkable ground", "move it onto a floor collider, a metre from any wall")
            }
            Some(_) => return None,
        };
        Some(Problem::error(&self.scene, Place::File, message, fix))
    }

    /// Those of a level with no logic but its hold.
    pub fn problems(&self, content: &Content) -> Vec<Problem> {
        Blueprint::from(self.clone()).problems(content)
    }
}

impl Blueprint {
    /// Whether it is one of the scenes that dungeons set down in their rooms, which have no ground of their own.
    pub fn is_a_set_piece(&self, content: &Content) -> bool {
        content.set_piece_scenes().contains(&&self.scene)
    }

    pub fn problems(&self, content: &Content) -> Vec<Problem> {
        let is_a_set_piece = self.is_a_set_piece(content);
        let is_landed_in = self.room.as_ref().map_or(!is_a_set_piece, |room| room.role == Role::Start);
        let mut problems: Vec<_> = self.landing_problem().into_iter().filter(|_| is_landed_in).collect();
        // With nowhere to land there is no ground, and everything else would be reported as cut off.
        let has_ground = self.ground.cells().next().is_some();
        problems.extend(self.room_problems(content).into_iter().filter(|_| !is_a_set_piece));
        problems.extend(self.logic_problems(content));
        let mut report = |node: &str, message: String, fix: &str| {
            problems.push(Problem::error(&self.scene, Place::Node(node.into()), message, fix));
        };
        let portals = self.portals.iter().map(|it| (&it.node, it.offset.into_iter().flatten().all(f32::is_finite)));
        let spawners = self.spawners.iter().map(|it| (&it.node, it.area.radius.is_finite()));
        let rings = self.hold.iter().map(|it| (&it.node, it.ring.radius.is_finite()));
        let hazards = self.hazards.iter().map(|it| (&it.node, it.area.radius.is_finite()));
        for (node, _) in portals.chain(spawners).chain(rings).chain(hazards).filter(|&(_, finite)| !finite) {
            report(node, "its offset or radius is not a finite number".into(), "give it in metres");
        }
        let reach = content.balance().interact_range;
        let used = self.portals.iter().map(|portal| (&portal.node, portal.pose.at, reach));
        let used = used.chain(self.hold.iter().map(|hold| (&hold.node, hold.ring.centre, reach)));
        let used = used.chain(self.chests.iter().map(|chest| (&chest.node, chest.pose.at, reach)));
        let used = used.chain(self.exits.iter().map(|exit| (&exit.node, exit.at, reach)));
        let used = used.chain(self.stations.iter().map(|station| (&station.node, station.at, reach)));
        let areas = self.spawners.iter().map(|it| (&it.node, it.area.centre, it.area.radius.max(CELL)));
        let areas = areas.chain(self.packs.iter().map(|it| (&it.node, it.area.centre, it.area.radius.max(CELL))));
        let areas = areas.chain(self.boss.iter().map(|it| (&it.node, it.pose.at, CELL)));
        let origin = if self.start.is_some() { "the player start" } else { "the room's first door" };
        for (node, at, within) in used.chain(areas) {
            if has_ground && self.ground.standing_room(at, within).is_none() {
                let message = format!("no path leads between it and {origin}");
                report(node, message, "move it onto the floor, or open a way at least a metre wide");
            }
        }
        for (index, spawner) in self.spawners.iter().enumerate() {
            if content.enemy(&spawner.enemy).is_none() {
                let fix = did_you_mean(&spawner.enemy, content.enemies().iter().map(|kind| kind.id.as_str()));
                report(&spawner.node, format!("there is no enemy kind `{}`", spawner.enemy), &fix);
            }
            if let Some(elite) = spawner.elite.as_ref().filter(|&id| content.elite(id).is_none()) {
                let fix = did_you_mean(elite, content.elites().iter().map(|elite| elite.id.as_str()));
                report(&spawner.node, format!("there is no elite modifier `{elite}`"), &fix);
            }
            if spawner.trigger == SpawnTrigger::Wave && !self.is_called(index) {
                report(
                    &spawner.node,
                    "no wave calls this spawner".into(),
                    "add it to a wave or a trigger, or make it ambient",
                );
            }
        }
        for hazard in &self.hazards {
            if content.hazard_index(&hazard.kind).is_none() {
                let fix = did_you_mean(&hazard.kind, content.hazards().iter().map(|kind| kind.id.as_str()));
                report(&hazard.node, format!("there is no hazard kind `{}`", hazard.kind), &fix);
            }
            if has_ground && self.ground.standing_room(hazard.area.centre, hazard.area.radius).is_none() {
                report(&hazard.node, "the hazard covers no walkable ground".into(), "move it, or widen its radius");
            }
        }
        let seals = |trigger: &&TriggerSpec| trigger.actions.contains(&TriggerAction::SealRoom);
        for trigger in self.logic.triggers.iter().filter(seals).filter(|_| self.room.is_none() && !is_a_set_piece) {
            report(&trigger.node, "it seals a room, and this scene is none".into(), "shut a gate of its own");
        }
        if let Some(hold) = &self.hold {
            hold.report_problems(content, report);
        }
        problems
    }
}

impl HoldSpec {
    fn report_problems(&self, content: &Content, mut report: impl FnMut(&str, String, &str)) {
        match (content.reward_pool(&self.era, self.reward_pool.as_deref()), content.era(&self.era)) {
            (Err(error), _) => report(&self.node, error.to_string(), "name an era, or a pool that can be rolled"),
            (Ok(_), None) => {
                let fix = did_you_mean(&self.era, content.eras().iter().map(|era| era.id.as_str()));
                report(&self.node, format!("there is no era `{}`", self.era), &fix);
            }
            (Ok(_), Some(_)) => {}
        }
        if self.closing < SHORTEST_CLOSING {
            let message = format!("{} closing seconds is too short to take the reward", self.closing.seconds());
            report(&self.node, message, &format!("allow at least {}", SHORTEST_CLOSING.seconds()));
        }
    }
}
