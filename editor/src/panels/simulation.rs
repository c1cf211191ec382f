//! The bot's runs in the open level, and what they show beside the aims.

use crate::{
    form::{Form, Gauge, Tone},
    job::Job,
    project::stem,
    scene::Workspace,
};
use remnant_game::Failure;
use remnant_rules::{
    bot::{self, RunEnding, Sample, Style, Summary, Trial},
    content::Severity,
    level::Blueprint,
    math::Vec2,
};

use remnant_scaffold::quoted;

/// Of a realm's runs, the shares that the bot should win, and the most that standing still should.
const AIM: (f32, f32) = (0.70, 0.95);
const STILL_AIM: f32 = 0.30;
/// How far a kept test lets the share of wins stray.
const LEEWAY: f32 = 0.15;
const MOST_STILL_RUNS: u32 = 10;
/// Deaths are counted in spans of this many seconds.
const SPAN: u32 = 10;

pub struct Simulation {
    pub level: Blueprint,
    /// Who played, in words.
    players: String,
    trial: Trial,
    sample: Sample,
    job: Job<Outcome>,
}

struct Outcome {
    moving: Summary,
    still: Summary,
    deaths: Vec<Vec2>,
}

impl Simulation {
    pub fn start(workspace: &Workspace, trial: Trial, sample: Sample) -> Result<Self, Failure> {
        let (reading, content) =
            (workspace.reading.as_ref().ok_or_else(crate::scene::no_scene)?, workspace.project.sound_content()?);
        // Figures for a realm with a missing wave would pass for real ones.
        if let Some(problem) = reading.survey.problems(&content).iter().find(|it| it.severity == Severity::Error) {
            return Err(Failure::of("Cannot simulate a level with an error", &problem.message));
        }
        let gear = sample.loadout.as_ref().map_or(String::new(), |loadout| format!(", wearing {loadout}"));
        let party = if sample.party > 1 { format!(", as a party of {}", sample.party) } else { String::new() };
        let (level, players) = (reading.survey.blueprint(), format!("at level {}{gear}{party}", trial.level.get()));
        let (played, still_runs) = (level.clone(), trial.seeds.min(MOST_STILL_RUNS));
        let kept = sample.clone();
        let job = Job::start(trial.seeds + still_runs, move |step| {
            let play = |style, runs: u32| {
                let (mut summary, mut deaths, mut sample) = (Summary { runs: Vec::new() }, Vec::new(), sample.clone());
                for _ in 0..runs {
                    let one = bot::simulate_sample(&content, &played, Trial { style, seeds: 1, ..trial }, &sample);
                    let one = one.map_err(|error| Failure(error.to_string()))?;
                    summary.runs.extend(one.summary.runs);
                    deaths.extend(one.deaths);
                    sample.first_seed += 1;
                    step();
                }
                Ok::<_, Failure>((summary, deaths))
            };
            let (moving, deaths) = play(Style::Full, trial.seeds)?;
            Ok(Outcome { moving, still: play(Style::Still, still_runs)?.0, deaths })
        });
        Ok(Self { level, players, trial, sample: kept, job })
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_busy()
    }

    /// Says whether it has got any further. When it ends, its deaths are marked on the level.
    pub fn poll(&mut self, workspace: &mut Workspace) -> bool {
        let has_moved = self.job.poll();
        let is_open = workspace.reading.as_ref().is_some_and(|it| it.survey.spec.scene == self.level.scene);
        if let Some(Ok(outcome)) = self.job.result.as_ref().filter(|_| has_moved && is_open) {
            workspace.deaths.clone_from(&outcome.deaths);
        }
        has_moved
    }

    /// The text of a scene test that expects what it found, if the bot won at all.
    pub fn as_a_test(&self) -> Option<String> {
        let rate =
            self.job.result.as_ref()?.as_ref().ok().map(|outcome| outcome.moving.win_rate()).filter(|&it| it > 0.0)?;
        let (Self { trial, sample, .. }, percent) = (self, |share: f32| share * 100.0);
        let (least, most) =
            (percent((rate - LEEWAY).max(rate / 2.0)).floor(), percent((rate + LEEWAY).min(1.0)).ceil());
        let fields = [
            format!("name: {}", quoted(&format!("The bot wins {} {}", stem(&self.level.scene), self.players))),
            format!("scene: {}", quoted(&self.level.scene)),
            format!("level: {}, seed: {}, party: {}", trial.level.get(), sample.first_seed, sample.party),
        ];
        let loadout = sample.loadout.iter().map(|loadout| format!("loadout: {}", quoted(loadout)));
        let steps = format!(
            "steps: [WinRate(runs: {}, at_least: {:?}, at_most: {:?})]",
            trial.seeds,
            least / 100.0,
            most / 100.0
        );
        Some(format!(
            "(\n{})\n",
            String::from_iter(fields.into_iter().chain(loadout).chain([steps]).map(|line| format!("    {line},\n")))
        ))
    }

    pub fn show(&self, form: &mut Form) {
        let Outcome { moving, still, .. } = match &self.job.result {
            None => return form.bar("The bot is playing...", (self.job.progress(), Tone::Good), ""),
            Some(Err(failure)) => return form.text(&failure.0, Tone::Error),
            Some(Ok(outcome)) => outcome,
        };
        let [won, died, stalled] = [RunEnding::Won, RunEnding::Died, RunEnding::Stalled].map(|it| moving.count(it));
        let (rate, is_a_realm) = (moving.win_rate(), self.level.hold.is_some());
        let verb = if is_a_realm { "Won" } else { "Cleared" };
        form.text(
            format!("{verb} {won} of {} ({:.0}%) {}.", moving.runs.len(), rate * 100.0, self.players),
            Tone::Heading,
        );
        if is_a_realm {
            let (words, tone) = match (rate < AIM.0, rate > AIM.1) {
                (true, _) => ("Harder than", Tone::Error),
                (_, true) => ("Easier than", Tone::Warning),
                _ => ("Within", Tone::Good),
            };
            let markers = [AIM.0, AIM.1].map(|share| (share, Tone::Plain.colour())).into();
            form.track("", Gauge { bars: vec![(rate, tone.colour())], markers, parts: 0 });
            form.text(format!("{words} the aim of {:.0} to {:.0}%.", AIM.0 * 100.0, AIM.1 * 100.0), tone);
        }
        let aim = if is_a_realm { format!(" The aim is under {:.0}%.", STILL_AIM * 100.0) } else { String::new() };
        let tone = if is_a_realm && still.win_rate() >= STILL_AIM { Tone::Warning } else { Tone::Plain };
        form.text(format!("Standing still won {} of {}.{aim}", still.count(RunEnding::Won), still.runs.len()), tone);
        let crosses = if died > 0 { " Red crosses mark where." } else { "" };
        form.text(format!("Ran out of time in {stalled}, and died in {died}.{crosses}"), Tone::Plain);
        let spans: Vec<_> = moving.death_seconds().into_iter().map(|seconds| seconds as u32 / SPAN).collect();
        for deaths in spans.chunk_by(|a, b| a == b) {
            let span = format!("died at {}-{} s", deaths[0] * SPAN, (deaths[0] + 1) * SPAN);
            form.bar(&span, (deaths.len() as f32 / died as f32, Tone::Error), &deaths.len().to_string());
        }
    }
}
