//! `remnant sweep`: how every build fares, and what every power adds.

use crate::{Options, Outcome, items, simulate};
use indicatif::ProgressBar;
use remnant_game::Failure;
use remnant_rules::{
    bot::{self, Trial},
    content::Content,
    level::Blueprint,
    units::ItemLevel,
};
use serde::Serialize;
use std::{collections::BTreeMap, sync::Arc};

/// A drill's seed only rolls its gear and places its enemies, so more than this add little but time.
const MOST_DRILLS: u32 = 18;

#[derive(clap::Args)]
pub struct Sweep {
    /// The level of the heroes, their gear and the realms
    #[arg(long, value_parser = items::level)]
    level: ItemLevel,
    /// How many holds each build plays. They are shared out among the realms
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    seeds: u32,
    /// The seed of the first run
    #[arg(long, value_name = "S", default_value_t = 1)]
    first_seed: u64,
    /// Measure only the builds and powers whose ids have this in them
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
}

#[derive(Serialize)]
struct BuildReport<'a> {
    id: &'a str,
    win_rate: f64,
    /// `None` if it cleared nothing.
    clear_seconds: Option<f32>,
    damage_shares: BTreeMap<String, f32>,
}

#[derive(Serialize)]
struct PowerReport<'a> {
    id: &'a str,
    kind: &'static str,
    gain: f32,
}

/// Each thread takes every so many, so that slow ones that stand together are shared out.
fn in_parallel<T: Sync, R: Send>(all: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (threads, work) = (std::thread::available_parallelism().map_or(1, usize::from), &work);
    std::thread::scope(|scope| {
        let share = |first| scope.spawn(move || Vec::from_iter(all.iter().skip(first).step_by(threads).map(work)));
        let shares: Vec<_> = (0..threads).map(share).collect();
        let mut shares: Vec<_> =
            shares.into_iter().map(|it| it.join().expect("it did not panic").into_iter()).collect();
        (0..all.len()).filter_map(|index| shares[index % threads].next()).collect()
    })
}

impl Sweep {
    pub fn run(self, options: &Options) -> Outcome {
        let data = options.data()?;
        let content = Arc::new(data.content()?);
        let scenes = content.eras().iter().flat_map(|era| &era.realms).map(String::as_str);
        let realms = simulate::survey(&data, &content, scenes)?;
        let builds =
            Vec::from_iter(content.builds().iter().map(|it| it.id.as_str()).filter(|id| id.contains(&self.only)));
        let powers =
            Vec::from_iter(bot::measurable_powers(&content).into_iter().filter(|(id, _)| id.contains(&self.only)));
        let progress = ProgressBar::new((builds.len() + powers.len()) as u64);
        let builds = in_parallel(&builds, |&id| self.build(&content, &realms, id).inspect(|_| progress.inc(1)));
        let powers = in_parallel(&powers, |&(id, kind)| {
            let seeds = (0..self.seeds.min(MOST_DRILLS)).map(|run| self.first_seed.wrapping_add(run.into()));
            let gain = bot::gain_of(&content, id, self.level, &Vec::from_iter(seeds)).inspect(|_| progress.inc(1));
            gain.map(|gain| PowerReport { id, kind, gain }).map_err(|error| Failure::of("cannot make a hero", error))
        });
        progress.finish_and_clear();
        let builds = builds.into_iter().collect::<Result<Vec<_>, _>>()?;
        let powers = powers.into_iter().collect::<Result<Vec<_>, _>>()?;
        let json = serde_json::json!({
            "level": self.level,
            "seeds": self.seeds,
            "first_seed": self.first_seed,
            "builds": builds,
            "powers": powers,
        });
        options.print(json, describe(&builds, &powers));
        Ok(true)
    }

    fn build<'a>(&self, content: &Arc<Content>, realms: &[Blueprint], id: &'a str) -> Result<BuildReport<'a>, Failure> {
        let failure = |error| Failure::of(format!("cannot measure the build `{id}`"), error);
        let trial = (Trial::new(self.level, self.seeds), self.first_seed);
        let result = bot::measure_build(content, id, realms, trial).map_err(failure)?;
        let (win_rate, clear_seconds) = (result.wins as f64 / f64::from(self.seeds), result.clear_seconds);
        Ok(BuildReport { id, win_rate, clear_seconds, damage_shares: simulate::shares(result.damage_dealt) })
    }
}

fn describe(builds: &[BuildReport], powers: &[PowerReport]) -> String {
    let mut lines = vec![format!("{:<14}{:>6}{:>9}  Damage", "Build", "Wins", "Clear")];
    lines.extend(builds.iter().map(|BuildReport { id, win_rate, clear_seconds, damage_shares }| {
        let clear = clear_seconds.map_or("never".into(), |seconds| format!("{seconds:.1} s"));
        format!("{id:<14}{:>5.0}%{clear:>9}  {}", win_rate * 100.0, simulate::chief_sources(damage_shares))
    }));
    lines.push(format!("\n{:<30}{:<11}{:>6}", "Power", "Kind", "Gain"));
    lines.extend(
        powers.iter().map(|PowerReport { id, kind, gain }| format!("{id:<30}{kind:<11}{:>+5.0}%", gain * 100.0)),
    );
    lines.join("\n")
}
