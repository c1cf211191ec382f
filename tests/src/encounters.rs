//! A player's moves in an encounter, and questions about a level's gates and triggers.

use crate::Run;
use remnant_rules::{
    level::Goal,
    math::Vec2,
    snapshot::{HoldView, StageSnapshot},
};

/// About ten minutes of play, in frames.
const STAGE_LIMIT: u32 = 3000;

impl Run {
    /// The stage that is running.
    pub fn stage(&self) -> Option<StageSnapshot> {
        self.client().level().stage.clone()
    }

    /// Its goal.
    #[track_caller]
    pub fn goal(&self) -> Goal {
        self.client().logic().stages[self.stage().expect("a stage should be running").index].goal.clone()
    }

    /// Wakes the altar, whatever its goals.
    #[track_caller]
    pub fn start_encounter(&mut self) {
        self.start_hold();
    }

    /// Does what the running stage asks, by teleport and by cheat, until it has been won.
    #[track_caller]
    pub fn win_stage(&mut self) {
        let (goal, index) = (self.goal(), self.stage().map(|stage| stage.index));
        let mut before = None;
        for _ in 0..STAGE_LIMIT {
            let Some(stage) = self.stage().filter(|stage| Some(stage.index) == index) else { break };
            match (stage.rings.iter().find(|ring| !ring.is_full()), stage.champion) {
                (Some(ring), _) if matches!(goal, Goal::Feed { .. }) => self.kill_at(ring.area.centre),
                (Some(ring), _) if !ring.is_manned => self.stand_near(ring.area.centre),
                (None, Some(champion)) => self.kill(champion),
                // A gate may be waiting for them to die.
                _ if before.replace(stage.progress) == Some(stage.progress) && !self.level().enemies.is_empty() => {
                    self.kill(self.level().enemies[0].id)
                }
                // Several ticks to a frame, since only the outcome is looked at.
                _ => self.frame(0.2),
            }
        }
        let is_won = matches!(self.level().hold, Some(HoldView::Closing { .. }));
        assert!(is_won || self.stage().map(|stage| stage.index) > index, "the stage was not won\n{}", self.report());
    }

    /// Starts the encounter if it is waiting, and wins each of its stages.
    #[track_caller]
    pub fn win_encounter(&mut self) {
        if self.level().hold == Some(HoldView::Waiting) {
            self.start_encounter();
        }
        while self.stage().is_some() {
            self.win_stage();
        }
    }

    /// Spawns an enemy at a point and kills it there.
    #[track_caller]
    pub fn kill_at(&mut self, at: Vec2) {
        let enemy = self.spawn("husk", at);
        self.kill(enemy);
    }

    /// Teleports to the open ground that is nearest a point.
    #[track_caller]
    pub fn stand_near(&mut self, at: Vec2) {
        let room = self.client().ground().standing_room(at, 6.0).expect("there should be ground near it");
        self.teleport(room.x, room.z);
    }

    /// Uses one of the altar's stones, and gives its Vow's id.
    #[track_caller]
    pub fn take_vow(&mut self, index: usize) -> String {
        let offer = self.client().level().logic.vows.get(index).cloned().expect("that Vow should be on offer");
        self.use_what_is_at(offer.at);
        assert_eq!(self.client().level().logic.vow_taken, Some(index));
        offer.powers[0].clone()
    }

    #[track_caller]
    fn trigger_named(&self, name: &str) -> usize {
        let found = self.client().logic().triggers.iter().position(|trigger| trigger.node == name);
        found.unwrap_or_else(|| panic!("there is no trigger `{name}`"))
    }

    /// Goes to the trigger of this name, and uses it.
    #[track_caller]
    pub fn use_trigger(&mut self, name: &str) {
        self.use_what_is_at(self.client().logic().triggers[self.trigger_named(name)].at);
    }

    #[track_caller]
    pub fn has_fired(&self, trigger: &str) -> bool {
        self.client().level().logic.fired[self.trigger_named(trigger)]
    }

    #[track_caller]
    pub fn is_shut(&self, gate: &str) -> bool {
        let client = self.client();
        let found = client.logic().gates.iter().position(|it| it.node == gate);
        client.level().logic.gates[found.unwrap_or_else(|| panic!("there is no gate `{gate}`"))]
    }
}
