//! What each step of a written test does, or expects.

use super::format::{Spot, TestStep, WrittenTest};
use crate::{Run, Scenario};
use fyrox::graph::SceneGraph;
use remnant_rules::{
    belongings::Owned,
    bot::{self, RunEnding, Sample, Style, Trial},
    command::Cheat,
    content::{Severity, did_you_mean},
    event::{Event, LevelEvent},
    math::Vec2,
    units::Ticks,
};
use std::sync::Arc;
use strum::VariantNames;

const LONGEST_WAIT: f32 = 600.0;
/// In metres.
const ALTAR_REACH: f32 = 3.0;
const MOST_RUNS: u32 = 1000;

pub(super) struct StepPlayer<'a> {
    pub test: &'a WrittenTest,
    pub scenario: Scenario,
    /// It starts with the first step that needs it.
    pub run: Option<Run>,
}

fn expect(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

fn seconds(span: f32) -> Result<f32, String> {
    expect((0.0..=LONGEST_WAIT).contains(&span), || format!("a wait is from 0 to {LONGEST_WAIT} seconds"))
        .map(|()| span)
}

impl TestStep {
    pub fn is_an_expectation(&self) -> bool {
        use TestStep::*;
        let is_about_the_level = matches!(self, Reaches(_) | CannotReach(_) | IsShut(_) | IsOpen(_) | HasFired(_));
        let is_about_the_screen = matches!(self, Shows(_) | Hides(_) | Says(_));
        is_about_the_level
            || is_about_the_screen
            || matches!(self, Happens { .. } | Never(_) | Owns(_) | Lacks(_) | WinRate { .. })
    }
}

impl StepPlayer<'_> {
    pub fn take(&mut self, step: &TestStep) -> Result<(), String> {
        if let &TestStep::WinRate { runs, at_least, at_most, standing_still } = step {
            return self.win_rate(runs, (at_least, at_most), if standing_still { Style::Still } else { Style::Full });
        }
        let run = match &mut self.run {
            Some(run) => run,
            None => self.run.insert(self.scenario.clone().try_start().map_err(|failure| failure.0)?),
        };
        if step.is_an_expectation() { run.expect(step) } else { run.act(step) }?;
        run.session().faults().first().map_or(Ok(()), |fault| Err(format!("the game logged a fault: {fault}")))
    }

    fn win_rate(&self, runs: u32, (least, most): (f32, f32), style: Style) -> Result<(), String> {
        expect((1..=MOST_RUNS).contains(&runs), || format!("`runs` is from 1 to {MOST_RUNS}"))?;
        let can_fail = (least > 0.0 || most < 1.0) && (0.0..=most).contains(&least) && most <= 1.0;
        expect(can_fail, || "give `at_least` or `at_most` as a share between 0 and 1, such as 0.7".into())?;
        let content = Arc::new(self.scenario.data().content().map_err(|failure| failure.0)?);
        let survey = self.scenario.survey(&self.test.scene);
        if let Some(problem) = survey.problems(&content).into_iter().find(|it| it.severity == Severity::Error) {
            return Err(format!("the level has a problem: {problem}"));
        }
        let trial = Trial { style, ..Trial::new(self.test.level.unwrap_or(content.balance().camp_level), runs) };
        let mut sample = Sample::new(self.test.seed, self.test.party);
        sample.loadout.clone_from(&self.test.loadout);
        let summary =
            bot::simulate_sample(&content, &survey.blueprint(), trial, &sample).map_err(|it| it.to_string())?.summary;
        expect((least..=most).contains(&summary.win_rate()), || {
            let ends = summary
                .runs
                .iter()
                .map(|it| format!("\n  seed {}: {:?} after {:.0} s", it.seed, it.ending, it.seconds));
            let (won, ends) = (summary.count(RunEnding::Won), String::from_iter(ends.take(20)));
            format!("the bot won {won} of {runs}, and the share should be from {least} to {most}{ends}")
        })
    }
}

impl Run {
    fn spot(&self, spot: &Spot) -> Result<Vec2, String> {
        match spot {
            &Spot::At(x, z) => Ok(Vec2::new(x, z)),
            Spot::Altar => {
                let altar = self.spec().hold.as_ref().ok_or("the level has no altar")?.ring.centre;
                // The stone itself blocks.
                Ok(self.spec().ground.standing_room(altar, ALTAR_REACH).unwrap_or(altar))
            }
            Spot::Node(name) => {
                let (graph, root) = (&self.scene().graph, self.level_root());
                let names = || self.nodes_under(root).map(|node| node.name());
                let missing = || format!("the level has no node `{name}`; {}", did_you_mean(name, names()));
                let at = graph.find_by_name(root.handle(), name).ok_or_else(missing)?.1.global_position()
                    - root.global_position();
                Ok(Vec2::new(at.x, at.z))
            }
        }
    }

    /// Of this base, or a Remnant of this era.
    fn owned(&self, id: &str) -> Result<Option<&Owned>, String> {
        let content = self.content();
        let known =
            || content.bases().iter().map(|it| it.id.as_str()).chain(content.eras().iter().map(|it| it.id.as_str()));
        expect(known().any(|it| it == id), || {
            format!("there is no base or era `{id}`; {}", did_you_mean(id, known()))
        })?;
        let is_it = |it: &&Owned| it.item.base == id || it.item.remnant().is_some_and(|remnant| remnant.era == id);
        Ok(self.belongings().all().map(|(_, owned)| owned).filter(is_it).last())
    }

    fn count_of(&self, name: &str, with: &str) -> Result<usize, String> {
        let known = || Event::VARIANTS.iter().chain(LevelEvent::VARIANTS).copied();
        expect(known().any(|it| it == name), || {
            format!("there is no event `{name}`; {}", did_you_mean(name, known()))
        })?;
        let is_it = |event: &&Event| {
            let is_named = <&str>::from(*event) == name
                || matches!(event, Event::Level { news, .. } if <&str>::from(news) == name);
            is_named && (with.is_empty() || format!("{event:?}").contains(with))
        };
        Ok(self.events().filter(is_it).count())
    }

    fn act(&mut self, step: &TestStep) -> Result<(), String> {
        match step {
            TestStep::Wait(span) => self.wait(seconds(*span)?),
            TestStep::GoTo(spot) => self.stand_near(self.spot(spot)?),
            TestStep::Use(spot) => self.use_what_is_at(self.spot(spot)?),
            TestStep::Press(action) => self.press(*action),
            TestStep::Hold(action, span) => self.hold_down(*action, seconds(*span)?),
            TestStep::Click(widget) => self.click_on(widget),
            TestStep::Give(id) => _ = self.give(id),
            TestStep::Equip(id) => self.equip(self.owned(id)?.ok_or(format!("the hero has no `{id}`"))?.uid),
            TestStep::Spawn(enemy, spot) => _ = self.spawn(enemy, self.spot(spot)?),
            TestStep::KillAll => {
                for enemy in Vec::from_iter(self.level().enemies.iter().map(|it| it.id)) {
                    // One death may bring others.
                    self.level().enemies.iter().any(|it| it.id == enemy).then(|| self.kill(enemy));
                }
            }
            TestStep::Invulnerable(is_on) => self.cheat(Cheat::Invulnerable(*is_on)),
            TestStep::EnterPortal => self.enter_realm(),
            TestStep::StartEncounter => self.start_encounter(),
            TestStep::WinStage => self.win_stage(),
            TestStep::WinEncounter => self.win_encounter(),
            TestStep::TakeReward => _ = self.take_reward(),
            _ => unreachable!("it is an expectation"),
        }
        Ok(())
    }

    fn expect(&mut self, step: &TestStep) -> Result<(), String> {
        let reaches = |spot| Ok::<_, String>(self.client().ground().joins(self.hero().pose.at, self.spot(spot)?));
        match step {
            TestStep::Happens { event, with, times, within } => {
                expect(*times > 0, || "`times` is at least 1; `Never` expects none".into())?;
                for _ in 0..Ticks::from_seconds(seconds(*within)?).0 {
                    (self.count_of(event, with)? < *times).then(|| self.step());
                }
                let (count, with) = (
                    self.count_of(event, with)?,
                    if with.is_empty() { String::new() } else { format!(" with \"{with}\"") },
                );
                expect(count >= *times, || format!("expected {times} of `{event}`{with}, and there were {count}"))
            }
            TestStep::Never(event) => expect(self.count_of(event, "")? == 0, || format!("`{event}` has happened")),
            TestStep::Owns(id) => expect(self.owned(id)?.is_some(), || format!("the hero has no `{id}`")),
            TestStep::Lacks(id) => expect(self.owned(id)?.is_none(), || format!("the hero has a `{id}`")),
            TestStep::Shows(name) => expect(self.shows(name), || {
                format!("no widget `{name}` is shown, among: {}", self.widget_names().join(", "))
            }),
            TestStep::Hides(name) => expect(!self.shows(name), || format!("the widget `{name}` is shown")),
            TestStep::Says(words) => {
                let screen = self.screen_text();
                expect(screen.contains(words), || format!("the screen does not say \"{words}\". It says:\n{screen}"))
            }
            TestStep::Reaches(spot) => expect(reaches(spot)?, || "no path leads there from the hero".into()),
            TestStep::CannotReach(spot) => expect(!reaches(spot)?, || "a path leads there from the hero".into()),
            TestStep::IsShut(gate) => expect(self.is_shut(gate), || format!("the gate `{gate}` is open")),
            TestStep::IsOpen(gate) => expect(!self.is_shut(gate), || format!("the gate `{gate}` is shut")),
            TestStep::HasFired(name) => expect(self.has_fired(name), || format!("the trigger `{name}` has not fired")),
            _ => unreachable!("it is an action"),
        }
    }
}
