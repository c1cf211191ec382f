//! `remnant autoplay`: a bot plays the real scenes through a player's commands.

use crate::{Options, Outcome, link::LinkOptions, output::RecordingFile, window};
use remnant_game::{
    Failure, Launch,
    data::DataSource,
    host::Host,
    session::{Ending, OnlineState, Pilot, Session, Setup},
    stage::Loading,
};
use remnant_net::{Conditions, Key, SimulatedNetwork, make_up_password};
use remnant_rules::{
    bot::{Chronicle, Visit, companion_seed},
    content::Content,
    save::{Character, Save},
    units::{PlayerId, TICKS_PER_SECOND},
};
use std::{path::PathBuf, sync::Arc};

const HOUR: u64 = 3600 * TICKS_PER_SECOND as u64;

#[derive(clap::Args)]
pub struct Autoplay {
    /// Seeds a new character. A saved one carries on with its own random streams
    #[arg(long)]
    seed: u64,
    /// When to stop
    #[arg(long)]
    until: Goal,
    /// Play on past the ending, until this depth of the descent is cleared
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    depth: Option<u32>,
    /// How many bots play together. The first is the profile's character, and the others are not saved
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = crate::party_size)]
    party: usize,
    /// Write a recording that `replay` can play
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play in a window, at the speed of real time
    #[arg(long, conflicts_with_all = ["lag", "loss"])]
    window: bool,
    /// Save pictures of the key moments here, and draw no other frame; opens a window
    #[arg(long, value_name = "DIR", conflicts_with_all = ["lag", "loss"])]
    shots: Option<PathBuf>,
    #[command(flatten)]
    link: LinkOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Goal {
    /// Each character has an awakened Remnant
    Awakened,
    /// The last boss has fallen
    Ending,
}

impl Goal {
    /// The bot gives up after some hours of game time.
    pub fn pilot(self, depth: Option<u32>) -> Pilot {
        match (self, depth) {
            (Self::Awakened, None) => Pilot::Bot { patience: HOUR },
            _ => {
                let depth = depth.unwrap_or(0);
                Pilot::Campaign { depth, patience: 4 * HOUR + u64::from(depth) * HOUR / 4 }
            }
        }
    }

    pub fn name(self, depth: Option<u32>) -> String {
        match (self, depth) {
            (_, Some(depth)) => format!("the end of depth {depth}"),
            (Self::Awakened, None) => "an awakening".into(),
            (Self::Ending, None) => "the ending".into(),
        }
    }
}

#[derive(serde::Serialize)]
pub struct Report {
    reached: bool,
    ticks: u64,
    kills: u64,
    deaths: u64,
    realms_won: u64,
    awakened: usize,
    remnants_worn: usize,
    echoes_seen: usize,
    hero_level: u32,
    party: usize,
    /// The first is the one that the keys above are about.
    heroes: Vec<HeroReport>,
    #[serde(flatten)]
    chronicle: Chronicle,
    state_hash: String,
    /// Errors that play carried on past. They are on standard error too.
    faults: Vec<String>,
}

#[derive(serde::Serialize)]
struct HeroReport {
    name: String,
    hero_level: u32,
    kills: u64,
    deaths: u64,
    realms_won: u64,
    awakened: usize,
    ended: bool,
}

impl HeroReport {
    fn of(character: &Character) -> Self {
        let Character { kills, deaths, realms_won, .. } = *character;
        let (name, hero_level) = (character.name.clone(), character.level.get());
        Self {
            name,
            hero_level,
            kills,
            deaths,
            realms_won,
            awakened: character.awakened_remnants(),
            ended: character.journey.ended,
        }
    }

    fn describe(&self) -> String {
        let Self { name, hero_level, kills, deaths, realms_won, awakened, .. } = self;
        format!(
            "{name}: level {hero_level}, kills {kills}, deaths {deaths}, realms won {realms_won}, Remnants awakened {awakened}."
        )
    }
}

pub fn hash_text(hash: u64) -> String {
    format!("{hash:016x}")
}

impl Autoplay {
    pub fn run(self, options: &Options) -> Outcome {
        let Self { seed, until, depth, party, record, window, shots, link } = self;
        let (data, record) = (options.data()?, record.as_deref().map(RecordingFile::at).transpose()?);
        let content = Arc::new(data.content()?);
        let setup = Setup::resuming(until.pilot(depth), options.profile()?, &content, seed)?;
        let setup = Setup { record: record.is_some(), ..setup };
        let companion = |player| {
            let unmade = |error| Failure::of("cannot make a hero", error);
            let mut save = setup.save.companion(&content, companion_seed(seed, PlayerId(player))).map_err(unmade)?;
            save.character.name = content.phrase("party.companion", &[("number", &(player + 1))]);
            Ok(save)
        };
        let companions = (1..party as u8).map(companion).collect::<Result<Vec<_>, Failure>>()?;
        let finish = move |session: &Session| {
            record.iter().zip(session.recording()).for_each(|(file, recording)| file.write(&recording.to_text()));
            Ok(Report::of(session))
        };
        let report = if let Some(conditions) = link.conditions() {
            let (host, guests) = play_as_guests(&data, content, (setup, companions), (conditions, seed))?;
            Report::of_guests(finish(&host)?, &guests)
        } else if window || shots.is_some() {
            window::open(
                options,
                Launch { data, content, setup, loading: Loading::Blocking, shots },
                companions,
                finish,
            )?
        } else {
            let host = Host::new(&data);
            let mut library = host.library(&data);
            let mut session = Session::open(setup, content, &mut library)?;
            companions.into_iter().for_each(|save| _ = session.add_companion(save));
            session.play_out(&mut library);
            finish(&session)?
        };
        options.print(serde_json::json!(report), report.describe(&until.name(depth)));
        Ok(report.is_well())
    }
}

/// Gives the host, which has no hero, and the guests. It ends when all have finished, or any has lost its link.
fn play_as_guests(
    data: &DataSource,
    content: Arc<Content>,
    (first, companions): (Setup, Vec<Save>),
    (conditions, seed): (Conditions, u64),
) -> Result<(Session, Vec<Session>), Failure> {
    let (engine, network) = (Host::new(data), SimulatedNetwork::new(conditions, seed));
    let key = Key::from_password(&make_up_password()).expect("a made-up password is not blank");
    let (mut library, mut guests, pilot, record) =
        (engine.library(data), Vec::new(), first.pilot.clone(), first.record);
    for setup in [first].into_iter().chain(companions.into_iter().map(|save| Setup::new(pilot.clone(), save))) {
        guests.push(Session::open(setup, content.clone(), &mut library)?);
    }
    let nobody = Setup { record, ..Setup::fresh(Pilot::Person, &content, seed)? };
    let mut host = Session::open(nobody, content, &mut library)?;
    host.serve(network.listen(), &key, data)?;
    guests.iter_mut().try_for_each(|guest| guest.join(network.dial(), &key, data))?;
    while guests.iter().any(|guest| guest.ending().is_none()) {
        network.tick();
        for session in guests.iter_mut().chain([&mut host]) {
            session.tick(&mut library);
            if let OnlineState::Refused(why) | OnlineState::Dismissed(why) = session.online_state() {
                return Err(Failure(why));
            }
        }
    }
    guests[0].save().map(|()| (host, guests))
}

fn clock(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

fn row(visit: &Visit) -> String {
    let Visit { name, level, hero_level, seconds, kills, gold, .. } = visit;
    let realm = visit.realm_won.map(|won| if won { "realm won" } else { "realm lost" });
    let outcome = [realm, visit.cleared.then_some("cleared"), visit.died.then_some("died")];
    let (outcome, time) = (Vec::from_iter(outcome.into_iter().flatten()).join(", "), clock(*seconds));
    format!("{name:<24}{:>6}{:>6}{time:>7}{kills:>7}{gold:>7}  {outcome}", level.get(), hero_level.get())
}

impl Report {
    /// The first guest's, with every hero, and with the state and the faults of the host's.
    fn of_guests(host: Self, guests: &[Session]) -> Self {
        let faults = guests.iter().flat_map(Session::faults).cloned();
        Self {
            reached: guests.iter().all(|guest| guest.ending() == Some(Ending::Reached)),
            heroes: guests.iter().flat_map(Session::party).map(HeroReport::of).collect(),
            state_hash: host.state_hash,
            faults: host.faults.into_iter().chain(faults).collect(),
            ..Self::of(&guests[0])
        }
    }

    pub fn is_well(&self) -> bool {
        self.reached && self.faults.is_empty()
    }

    pub fn describe(&self, goal: &str) -> String {
        let Self { reached, ticks, kills, deaths, realms_won, awakened, hero_level, chronicle, state_hash, .. } = self;
        let verdict = if *reached { "Reached" } else { "Did not reach" };
        let time = clock(*ticks as f32 / TICKS_PER_SECOND as f32);
        let mut lines = vec![
            format!("{verdict} {goal} in {time} of play ({ticks} ticks), at hero level {hero_level}."),
            format!("Kills {kills}, deaths {deaths}, realms won {realms_won}, Remnants awakened {awakened}."),
        ];
        lines.extend(self.heroes.iter().skip(1).map(HeroReport::describe));
        lines.extend(
            chronicle.first_awakening_seconds.map(|at| format!("This run's first awakening came at {}.", clock(at))),
        );
        if !chronicle.visits.is_empty() {
            lines.push(format!("{:<24} Level  Hero   Time  Kills   Gold", "Dungeon"));
            lines.extend(chronicle.visits.iter().map(|visit| row(visit).trim_end().into()));
        }
        lines.push(format!("State hash {state_hash}."));
        lines.join("\n")
    }

    pub fn of(session: &Session) -> Self {
        let character = session.client().character();
        Self {
            reached: session.ending() == Some(Ending::Reached),
            ticks: session.ticks(),
            kills: character.kills,
            deaths: character.deaths,
            realms_won: character.realms_won,
            awakened: session.awakened_remnants(),
            remnants_worn: session.chronicle().remnants_worn(character),
            echoes_seen: character.ledger.codex.echoes_found(),
            hero_level: character.level.get(),
            party: session.most_heroes(),
            heroes: session.party().map(HeroReport::of).collect(),
            chronicle: session.chronicle().clone(),
            state_hash: hash_text(session.state_hash()),
            faults: session.faults().to_vec(),
        }
    }
}
