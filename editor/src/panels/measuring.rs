//! Measures a build or a power beside the others of its kind, with the code behind `remnant sweep`.

use crate::{
    form::{Form, REST, Tone},
    job::Job,
    scene::Workspace,
};
use remnant_game::Failure;
use remnant_rules::{
    bot::{self, DamageOutput, Trial},
    content::Content,
    units::ItemLevel,
};
use std::{collections::BTreeMap, sync::Arc};

const DRILL_SEEDS: [u64; 3] = [1, 2, 3];
/// Each build plays this many times in each era's first realm.
const RUNS_A_REALM: u32 = 2;
/// A figure is far outside the range when it is this many times the best of the others, or this share of the least.
const FAR: f32 = 1.5;
const SOURCES_SHOWN: usize = 6;

pub struct Measuring {
    pub level: ItemLevel,
    /// With what it is of, and the project's revision then.
    job: Option<(Job<Report>, String, u64)>,
}

struct Report {
    /// Such as "builds".
    peers: String,
    /// Each one's id, a figure of which more is stronger, and that in words. The strongest is first.
    ranking: Vec<(String, f32, String)>,
    output: DamageOutput,
}

impl Default for Measuring {
    fn default() -> Self {
        Self { level: ItemLevel::try_from(20).unwrap_or(ItemLevel::FIRST), job: None }
    }
}

fn unable(error: impl std::fmt::Display) -> Failure {
    Failure::of("Cannot measure it", error)
}

fn of_power(content: Arc<Content>, id: &str, level: ItemLevel) -> Result<Job<Report>, Failure> {
    let all = bot::measurable_powers(&content);
    let kind = all.iter().find(|it| it.0 == id).ok_or_else(|| Failure(format!("No drill can measure {id}.")))?.1;
    let (peers, id) = (Vec::from_iter(all.iter().filter(|it| it.1 == kind).map(|it| it.0.to_owned())), id.to_owned());
    Ok(Job::start(peers.len() as u32, move |step| {
        let measure = |peer: String| {
            let gain = bot::gain_of(&content, &peer, level, &DRILL_SEEDS).inspect(|_| step()).map_err(unable)?;
            // A Burden is the stronger the more that it costs.
            Ok((peer, if kind == "burden" { -gain } else { gain }, format!("{:+.0}%", gain * 100.0)))
        };
        let ranking = peers.into_iter().map(measure).collect::<Result<_, Failure>>()?;
        let output = bot::output_with_power(&content, &id, level, &DRILL_SEEDS).map_err(unable)?;
        Ok(Report::new(format!("powers of the kind {kind}"), ranking, output))
    }))
}

fn of_build(
    content: Arc<Content>,
    id: &str,
    level: ItemLevel,
    workspace: &mut Workspace,
) -> Result<Job<Report>, Failure> {
    let firsts = content.eras().iter().filter_map(|era| era.realms.first());
    let realms = firsts.map(|realm| Ok(workspace.project.library.survey(realm)?.blueprint()));
    let (realms, id) = (realms.collect::<Result<Vec<_>, Failure>>()?, id.to_owned());
    Ok(Job::start(content.builds().len() as u32, move |step| {
        let runs = RUNS_A_REALM * realms.len() as u32;
        let measure = |peer: &String| {
            let result = bot::measure_build(&content, peer, &realms, (Trial::new(level, runs), 1)).map_err(unable)?;
            step();
            let words = result.clear_seconds.map_or("never".into(), |it| format!("{it:.0} s, {}/{runs}", result.wins));
            Ok((peer.clone(), result.clear_seconds.map_or(0.0, f32::recip), words))
        };
        let ranking = content.builds().iter().map(|build| measure(&build.id)).collect::<Result<_, Failure>>()?;
        let output = bot::output_of_build(&content, &id, level, &DRILL_SEEDS).map_err(unable)?;
        Ok(Report::new("builds".into(), ranking, output))
    }))
}

impl Report {
    fn new(peers: String, mut ranking: Vec<(String, f32, String)>, output: DamageOutput) -> Self {
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self { peers, ranking, output }
    }

    fn verdict(&self, form: &mut Form, id: &str) {
        let Some(rank) = self.ranking.iter().position(|it| it.0 == id) else { return };
        let ((_, own, words), others) = (&self.ranking[rank], || self.ranking.iter().filter(|it| it.0 != id));
        form.text(format!("{words}: number {} of {} {}.", rank + 1, self.ranking.len(), self.peers), Tone::Heading);
        let Some((best, least)) = others().next().zip(others().next_back()) else { return };
        let range = format!("The others run from {} to {}.", least.2, best.2);
        match (*own > best.1 * FAR, *own < least.1 / FAR) {
            (true, _) => {
                form.text(format!("Far too strong: {:.1} times the best of them. {range}", own / best.1), Tone::Error)
            }
            (_, true) => form.text(format!("Far too weak. {range}"), Tone::Warning),
            _ => form.text(format!("Within their range, or near it. {range}"), Tone::Good),
        }
    }
}

fn sources(form: &mut Form, title: &str, amounts: &BTreeMap<String, f32>) {
    let (mut amounts, total) = (Vec::from_iter(amounts), amounts.values().sum::<f32>());
    amounts.sort_by(|a, b| b.1.total_cmp(a.1));
    form.text(format!("{title}: {total:.0} a second"), Tone::Plain);
    for (source, amount) in amounts.into_iter().take(SOURCES_SHOWN) {
        form.bar(source, (amount / total, Tone::Warning), &format!("{amount:.0}"));
    }
}

impl Measuring {
    pub fn poll(&mut self) -> bool {
        self.job.as_mut().is_some_and(|(job, ..)| job.poll())
    }

    pub fn is_busy(&self) -> bool {
        self.job.as_ref().is_some_and(|(job, ..)| job.is_busy())
    }

    fn start(&mut self, id: &str, workspace: &mut Workspace) -> Result<String, Failure> {
        let content = workspace.project.sound_content()?;
        let job = match content.builds().iter().any(|build| build.id == id) {
            true => of_build(content, id, self.level, workspace)?,
            false => of_power(content, id, self.level)?,
        };
        self.job = Some((job, id.into(), workspace.project.revision));
        Ok(format!("Measuring {id}."))
    }

    /// The button, and what it found in a line or two.
    pub fn show_verdict(&mut self, form: &mut Form, workspace: &mut Workspace, id: &str) {
        form.row(&[REST, 150.0], |form| {
            if form.button("Measure", "") && !self.is_busy() {
                let outcome = self.start(id, workspace);
                workspace.tell(outcome);
            }
            form.level(&mut self.level);
        });
        form.column(|form| {
            let Some((job, _, revision)) = self.job.as_ref().filter(|it| it.1 == id) else { return };
            match &job.result {
                None => form.bar("Measuring...", (job.progress(), Tone::Good), ""),
                Some(Err(failure)) => form.text(&failure.0, Tone::Error),
                Some(Ok(report)) => report.verdict(form, id),
            }
            if *revision != workspace.project.revision {
                form.text("The content has changed since.", Tone::Warning);
            }
        });
    }

    pub fn show_details(&self, form: &mut Form, id: &str) {
        let Some(Ok(report)) = self.job.as_ref().filter(|it| it.1 == id).and_then(|it| it.0.result.as_ref()) else {
            return;
        };
        sources(form, "On one target", &report.output.on_one);
        sources(form, "On a crowd of five", &report.output.on_a_crowd);
        let is_builds = report.peers == "builds";
        form.text(
            if is_builds { "Time to clear a realm's waves, and wins" } else { "Gain in the drill that suits it" },
            Tone::Plain,
        );
        let best = report.ranking.first().map_or(1.0, |it| it.1.max(f32::EPSILON));
        for (peer, figure, words) in &report.ranking {
            form.bar(peer, (figure / best, if peer == id { Tone::Heading } else { Tone::Muted }), words);
        }
    }
}
