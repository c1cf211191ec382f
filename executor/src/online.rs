//! `remnant serve` and `remnant join`.

use crate::{
    Options, Outcome,
    autoplay::{Goal, Report, hash_text},
    output::{self, RecordingFile},
    window,
};
use remnant_game::{
    Failure, Launch,
    host::Host,
    session::{OnlineState, Pilot, Session, Setup, address_failure, listen_at},
    stage::{Library, Loading},
};
use remnant_net::{Key, Socket, resolve};
use remnant_rules::{content::Content, event::Event, units::TICK};
use serde_json::json;
use std::{
    collections::BTreeMap,
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

/// After a longer stall the game slows down, as it does in a window.
const MOST_CAUGHT_UP: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
pub struct Serve {
    /// A port, or one of this machine's addresses and a port; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS")]
    listen: String,
    /// What guests must give
    #[arg(long, value_name = "WORDS", value_parser = password)]
    password: String,
    /// End when the last player has left
    #[arg(long)]
    until_empty: bool,
    /// Seeds the dungeons and the fights, in place of chance
    #[arg(long)]
    seed: Option<u64>,
    /// Write a recording that `replay` can play, when the last player has left
    #[arg(long, value_name = "FILE", requires = "until_empty")]
    record: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Join {
    /// The host's name or address, with a port if it is not the usual one
    address: String,
    /// The words that the host gave
    #[arg(long, value_name = "WORDS", value_parser = password)]
    password: String,
    /// Let a bot play, with no window
    #[arg(long, requires_all = ["seed", "until"])]
    bot: bool,
    /// Seeds a new character. A saved one carries on with its own random streams
    #[arg(long, requires = "bot")]
    seed: Option<u64>,
    /// When the bot leaves
    #[arg(long, requires = "bot")]
    until: Option<Goal>,
}

fn password(written: &str) -> Result<String, String> {
    Key::from_password(written).map(|_| written.into()).ok_or("a password cannot be blank".into())
}

fn key(password: &str) -> Key {
    Key::from_password(password).expect("it was checked as it was parsed")
}

fn chance() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

/// Calls `tick` sixty times a second, for as long as it gives true.
fn in_real_time(mut tick: impl FnMut() -> bool) {
    let mut due = Instant::now();
    while tick() {
        let now = Instant::now();
        due = (due + Duration::from_secs_f32(TICK)).max(now - MOST_CAUGHT_UP);
        std::thread::sleep(due.saturating_duration_since(now));
    }
}

impl Serve {
    pub fn run(self, options: &Options) -> Outcome {
        let data = options.data()?;
        let content = Arc::new(data.content()?);
        let record = self.record.as_deref().map(RecordingFile::at).transpose()?;
        let (socket, host) = (listen_at(&self.listen, &content)?, Host::new(&data));
        let mut library = Library::new(data.clone(), host.engine.resource_manager.clone(), Loading::Background);
        let nobody = Setup::fresh(Pilot::Person, &content, self.seed.unwrap_or_else(chance))?;
        let mut session = Session::open(Setup { record: self.record.is_some(), ..nobody }, content, &mut library)?;
        session.serve(socket, &key(&self.password), &data)?;
        session.tick(&mut library);
        if let OnlineState::Hosting { address, .. } = session.online_state() {
            options.print(json!({"listening": address}), format!("Listening on {address}"));
        }
        let mut present = BTreeMap::new();
        in_real_time(|| {
            let mut has_emptied = false;
            for event in session.tick(&mut library) {
                match event {
                    Event::PlayerJoined { player } => {
                        let name = session.world().character(player).map_or("", |it| &it.name);
                        output::log(format!("{name} has joined."));
                        present.insert(player, name.to_owned());
                    }
                    Event::PlayerLeft { player } => {
                        output::log(format!("{} has left.", present.remove(&player).unwrap_or_default()));
                        has_emptied = true;
                    }
                    _ => {}
                }
            }
            !(self.until_empty && has_emptied && present.is_empty())
        });
        if let Some((file, recording)) = record.zip(session.recording()) {
            file.write(&recording.to_text());
            output::log(format!(
                "Recorded {} ticks, to state hash {}.",
                session.ticks(),
                hash_text(session.state_hash())
            ));
        }
        Ok(session.faults().is_empty())
    }
}

impl Join {
    /// A new character gets a number in their name, so that two who were made from one seed are not taken for one.
    fn setup(&self, options: &Options, pilot: Pilot, content: &Content) -> Result<Setup, Failure> {
        let (profile, seed) = (options.profile()?, self.seed.unwrap_or_else(chance));
        if profile.ids().is_ok_and(|ids| ids.is_empty()) {
            let name = content.phrase("party.wanderer", &[("number", &format!("{:05}", chance() % 100_000))]);
            return Setup::creating(pilot, &profile, &name, content, seed);
        }
        Setup::resuming(pilot, profile, content, seed)
    }

    pub fn run(self, options: &Options) -> Outcome {
        let data = options.data()?;
        let content = Arc::new(data.content()?);
        let addresses = resolve(&self.address).map_err(|error| address_failure(&error, &content))?;
        let Some(until) = self.until else {
            let setup = self.setup(options, Pilot::Person, &content)?;
            let launch = Launch { data, content, setup, loading: Loading::Background, shots: None };
            return window::visit(options, launch, self.address, self.password);
        };
        let (setup, host) = (self.setup(options, until.pilot(None), &content)?, Host::new(&data));
        let mut library = host.library(&data);
        let mut session = Session::open(setup, content, &mut library)?;
        let socket =
            Socket::dial(&addresses).map_err(|cause| Failure::of(format!("cannot call {}", self.address), cause))?;
        session.join(socket, &key(&self.password), &data)?;
        let began = Instant::now();
        in_real_time(|| {
            session.tick(&mut library);
            session.ending().is_none()
                && matches!(session.online_state(), OnlineState::Dialling | OnlineState::Visiting(_))
        });
        session.save()?;
        if let (OnlineState::Refused(why) | OnlineState::Dismissed(why), None) =
            (session.online_state(), session.ending())
        {
            return Err(Failure(why));
        }
        let (report, link) = (Report::of(&session), session.link().unwrap_or_default());
        let (mut json, seconds) = (json!(report), began.elapsed().as_secs_f64());
        json["seconds"] = seconds.into();
        (json["rtt_ms"], json["bytes_in"], json["bytes_out"]) =
            (link.round_trip_ms.into(), link.bytes_in.into(), link.bytes_out.into());
        let [inward, outward] = [link.bytes_in, link.bytes_out].map(|bytes| bytes as f64 / seconds / 1000.0);
        let traffic = format!(
            "The round trip was {:.0} ms. It received {inward:.1} KB a second, and sent {outward:.1}.",
            link.round_trip_ms
        );
        options.print(json, format!("{}\n{traffic}", report.describe(&until.name(None))));
        Ok(report.is_well())
    }
}
