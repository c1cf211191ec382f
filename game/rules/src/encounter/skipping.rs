//! Starting an encounter part of the way through, for a playtest.

use crate::{
    combat::Arena,
    level::{EncounterPhase, Goal, TriggerAction, TriggerCause, TriggerState},
    math::Circle,
    refusal::Refusal,
    units::{PlayerId, Ticks},
};

/// The wave comes this long after the heroes.
const BREATH: Ticks = Ticks(60);
/// Heroes are set down within this many metres of the goal.
const LANDING: f32 = 2.0;

impl Arena<'_> {
    /// Gates and hazards are as the earlier stages' triggers would have left them. Both indices count from 0.
    pub fn skip_to(&mut self, by: PlayerId, stage: usize, wave: Option<usize>) -> Result<(), Refusal> {
        let (spec, refused) = (self.level.spec.clone(), |why: String| Refusal::BadCheat(why));
        let wanted = spec.logic.stages.get(stage).ok_or_else(|| refused(format!("there is no stage {}", stage + 1)))?;
        let time_of = |wave: usize| {
            let found = wanted.schedule.waves.get(wave);
            found.map(|it| it.at).ok_or_else(|| refused(format!("stage {} has no wave {}", stage + 1, wave + 1)))
        };
        let at = wave.map(time_of).transpose()?.unwrap_or(Ticks::ZERO);
        if !matches!(self.level.encounter, EncounterPhase::Waiting) {
            return Err(refused("no altar is waiting here".into()));
        }
        self.start_encounter_at(by, stage)?;
        let elapsed = Ticks(at.0.saturating_sub(BREATH.0));
        let share = if wanted.goal.is_timed() { elapsed.seconds() / wanted.goal.length().seconds() } else { 0.0 };
        let done = (self.level.needed(&wanted.goal) as f32 * share.min(0.95)) as u32;
        if let EncounterPhase::Running(running) = &mut self.level.encounter {
            running.waves.skip_before(&wanted.schedule, at, elapsed);
            running.elapsed = elapsed;
            running.counts.fill(done);
        }
        self.pass_triggers(stage);
        let centre = match wanted.goal {
            Goal::Hunt { .. } => spec.hold.as_ref().map(|altar| altar.ring.centre),
            _ => self.level.rings().first().map(|ring| ring.centre),
        };
        let area = centre.map(|centre| Circle { centre, radius: LANDING });
        let places = area.map(|area| self.level.ground.scatter(area, self.heroes.len(), &mut self.streams.layout));
        self.heroes.iter_mut().zip(places.into_iter().flatten()).for_each(|(hero, at)| hero.body.pose.at = at);
        Ok(())
    }

    fn pass_triggers(&mut self, stage: usize) {
        let spec = self.level.spec.clone();
        let moment = |cause: &TriggerCause| match *cause {
            TriggerCause::StageStarts(earlier) => Some((earlier, 0)),
            TriggerCause::Progress(earlier, _) | TriggerCause::WaveFires(earlier, _) => Some((earlier, 1)),
            // That of the stage just before is about to fire by itself.
            TriggerCause::StageEnds(earlier) => (earlier + 1 < stage).then_some((earlier, 2)),
            _ => None,
        };
        let triggers = spec.logic.triggers.iter().enumerate();
        let mut passed = Vec::from_iter(triggers.filter_map(|(index, it)| Some((moment(&it.cause)?, index))));
        passed.sort_unstable();
        for (_, index) in passed.into_iter().filter(|&((earlier, _), _)| earlier < stage) {
            self.level.switches.triggers[index] = TriggerState::Fired;
            let trigger = &spec.logic.triggers[index];
            for action in &trigger.actions {
                use TriggerAction::{Open, Shut, Start, Stop};
                if matches!(action, Open(_) | Shut(_) | Start(_) | Stop(_)) {
                    self.carry_out(action, trigger.at);
                }
            }
        }
    }
}
