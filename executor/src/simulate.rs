//! `remnant simulate`: how often the bot wins one realm, and when it dies.

use crate::{Options, Outcome, items, link::LinkOptions, window};
use remnant_game::{Failure, data::DataSource, host::Host};
use remnant_net::SimulatedParty;
use remnant_rules::{
    bot::{self, RunEnding, Sample, Summary, Trial},
    content::{Content, Severity, WeaponClass, did_you_mean},
    level::Blueprint,
    units::ItemLevel,
};
use std::{collections::BTreeMap, sync::Arc};

/// Deaths are counted in spans of this many seconds.
const SPAN: u32 = 10;

#[derive(clap::Args)]
pub struct Simulate {
    /// A realm's or a room's scene, or an era's id for its first realm
    realm: String,
    /// The level of the hero, their gear and the realm
    #[arg(long, value_parser = items::level)]
    level: ItemLevel,
    /// How many times to play, each with the next seed
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    seeds: u32,
    /// The seed of the first run
    #[arg(long, value_name = "S", default_value_t = 1)]
    first_seed: u64,
    /// How many bots play together
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = crate::party_size)]
    party: usize,
    /// How the bot plays
    #[arg(long, default_value = "full")]
    style: Style,
    /// Fight with this class of weapon, in place of the starting one
    #[arg(long)]
    weapon: Option<Weapon>,
    /// A loadout or a build for every hero to wear
    #[arg(long, value_name = "ID", conflicts_with = "weapon")]
    loadout: Option<String>,
    /// A Vow to take at the altar
    #[arg(long, value_name = "ID")]
    vow: Option<String>,
    /// Play a character's first realm, in only the starting gear
    #[arg(long)]
    newcomer: bool,
    #[command(flatten)]
    link: LinkOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    /// With everything that a player has, and a person's reactions
    Full,
    /// Moving, dodging and drinking as usual, but making only light attacks
    Basic,
    /// Standing still, and making only light attacks
    Still,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Weapon {
    OneHand,
    TwoHand,
    Ranged,
}

impl Simulate {
    pub fn run(self, options: &Options) -> Outcome {
        let data = options.data()?;
        let content = Arc::new(data.content()?);
        let scene = self.scene(&data, &content)?;
        let realm = &survey(&data, &content, [scene.as_str()])?[0];
        let failure = |error: bot::SimulationError| Failure(error.to_string());
        let mut sample = Sample::new(self.first_seed, self.party);
        (sample.loadout, sample.is_basic) = (self.loadout.clone(), matches!(self.style, Style::Basic));
        sample.vow.clone_from(&self.vow);
        let measured = match self.link.conditions() {
            None => bot::simulate_sample(&content, realm, self.trial(), &sample),
            Some(link) => bot::simulate_seated(&content, realm, (self.trial(), &sample), &mut |seed| {
                Box::new(SimulatedParty::new(&content, link, seed))
            }),
        };
        let measured = measured.map_err(failure)?;
        let (summary, damage_shares) = (measured.summary, shares(measured.damage_dealt));
        let basic = content.enemies().first().map_or("", |kind| &kind.id);
        let time_to_kill = bot::time_to_kill(&content, basic, self.trial()).map_err(failure)?;
        let json = serde_json::json!({
            "realm": scene,
            "level": self.level,
            "seeds": self.seeds,
            "first_seed": self.first_seed,
            "party": self.party,
            "wins": summary.count(RunEnding::Won),
            "win_rate": summary.count(RunEnding::Won) as f64 / f64::from(self.seeds),
            "death_seconds": summary.death_seconds(),
            "death_places": Vec::from_iter(measured.deaths.iter().map(|at| [at.x, at.z])),
            "time_to_kill": time_to_kill,
            "damage_taken": measured.damage_taken,
            "damage_shares": damage_shares,
            "runs": summary.runs,
        });
        let party = if self.party > 1 { format!(", for a party of {}", self.party) } else { String::new() };
        let mut lines = vec![format!("{scene} at level {}{party}", self.level.get())];
        lines.extend(describe(&summary));
        lines.push(format!(
            "A hero took {:.0} damage, and dealt theirs by {}.",
            measured.damage_taken,
            chief_sources(&damage_shares)
        ));
        lines.extend(time_to_kill.map(|seconds| format!("Light attacks kill a {basic} in {seconds:.2} s.")));
        options.print(json, lines.join("\n"));
        Ok(true)
    }

    fn scene(&self, data: &DataSource, content: &Content) -> Result<String, Failure> {
        if let Some(era) = content.era(&self.realm) {
            return era.realms.first().cloned().ok_or_else(|| Failure(format!("the era `{}` has no realm", era.id)));
        }
        let scene = window::scene_in(data, &self.realm);
        if data.is_file(&scene) {
            return Ok(scene);
        }
        let known = content.eras().iter().flat_map(|era| std::iter::once(&era.id).chain(&era.realms));
        let fix = did_you_mean(&self.realm, known.map(String::as_str));
        crate::output::wrong_call(format!("there is no realm or era `{}`; {fix}", self.realm))
    }

    fn trial(&self) -> Trial {
        let style = match self.style {
            Style::Full | Style::Basic => bot::Style::Full,
            Style::Still => bot::Style::Still,
        };
        let weapon = self.weapon.map(|weapon| match weapon {
            Weapon::OneHand => WeaponClass::OneHand,
            Weapon::TwoHand => WeaponClass::TwoHand,
            Weapon::Ranged => WeaponClass::Ranged,
        });
        Trial { style, weapon, newcomer: self.newcomer, ..Trial::new(self.level, self.seeds) }
    }
}

/// Figures for a realm with a missing wave would pass for real ones, so one with a problem is refused.
pub fn survey<'a>(
    data: &DataSource,
    content: &Content,
    scenes: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<Blueprint>, Failure> {
    let host = Host::new(data);
    let mut library = host.library(data);
    let surveyed = scenes.into_iter().map(|scene| {
        let survey = library.survey(scene).map_err(|cause| Failure::of(format!("cannot open {scene}"), cause))?;
        match survey.problems(content).into_iter().find(|it| it.severity == Severity::Error) {
            Some(problem) => Err(Failure::of("cannot simulate a realm with a problem", problem)),
            None => Ok(survey.blueprint()),
        }
    });
    surveyed.collect()
}

pub fn shares(mut amounts: BTreeMap<String, f32>) -> BTreeMap<String, f32> {
    amounts.retain(|_, amount| *amount > 0.0);
    let total: f32 = amounts.values().sum();
    amounts.into_iter().map(|(source, amount)| (source, amount / total)).collect()
}

pub fn chief_sources(shares: &BTreeMap<String, f32>) -> String {
    let mut shares = Vec::from_iter(shares);
    shares.sort_by(|a, b| b.1.total_cmp(a.1));
    Vec::from_iter(shares.iter().take(4).map(|&(source, share)| format!("{source} {:.0}%", share * 100.0))).join(", ")
}

fn describe(summary: &Summary) -> Vec<String> {
    let [won, died, stalled] =
        [RunEnding::Won, RunEnding::Died, RunEnding::Stalled].map(|ending| summary.count(ending));
    let (runs, percent) = (summary.runs.len(), summary.win_rate() * 100.0);
    let mut lines =
        vec![format!("Won {won} of {runs} holds ({percent:.0}%). Died in {died}, and ran out of time in {stalled}.")];
    let mean = |of: fn(&bot::Run) -> f32| {
        summary.runs.iter().filter(|run| run.ending == RunEnding::Won).map(of).sum::<f32>() / won as f32
    };
    if won > 0 {
        lines.push(format!(
            "On average a win took {:.0} s, {:.0} kills and {:.1} flasks, and health fell to {:.0}%.",
            mean(|run| run.seconds),
            mean(|run| run.kills as f32),
            mean(|run| run.flasks as f32),
            mean(|run| run.lowest_health * 100.0),
        ));
    }
    let spans: Vec<_> = summary.death_seconds().into_iter().map(|seconds| seconds as u32 / SPAN).collect();
    if let (Some(&first), Some(&last)) = (spans.first(), spans.last()) {
        lines.push("Deaths, by time into the hold:".into());
        lines.extend((first..=last).map(|span| {
            let deaths = spans.iter().filter(|&&it| it == span).count();
            let bar = "#".repeat((deaths * 50).div_ceil(runs));
            format!("{:>5}-{:<3} s {deaths:>5} {bar}", span * SPAN, (span + 1) * SPAN).trim_end().into()
        }));
    }
    lines
}
