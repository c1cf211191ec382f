//! `scaffold look`: takes pictures of a scene or a dungeon in the real game, drawing no other frames.

use fyrox::{
    dpi::PhysicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use remnant_game::{
    Failure, Game, Launch, Play,
    data::{CAMP, DataSource, data_path},
    session::{Pilot, Setup},
    stage::Loading,
};
use remnant_rules::{
    command::{Cheat, Input},
    dungeon::Destination,
    math::{Circle, Vec2},
    units::{TICK, Ticks},
    world::FIRST_PLAYER,
};
use std::{cell::Cell, path::PathBuf, rc::Rc, sync::Arc};

/// For the camera to arrive, and hazes to fill the air.
const SETTLE: u32 = 75;
/// Of a realm that the bot plays.
const PLAYED_LEVEL: u32 = 20;
const FILM_RATE: f32 = 15.0;

#[derive(clap::Args)]
pub struct Look {
    /// A scene under the data folder, or the id of a node of the world map
    place: String,
    /// The folder for the pictures, 1.png and onward
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A point to stand at. With none: the middle of each room, or else the player start
    #[arg(long, value_name = "X,Z", value_parser = point, allow_hyphen_values = true)]
    at: Vec<Vec2>,
    /// Notches of the mouse wheel; below 0 is farther out
    #[arg(long, default_value_t = 0.0, allow_hyphen_values = true)]
    zoom: f32,
    /// An enemy kind to put beside the hero
    #[arg(long, value_name = "KIND")]
    spawn: Vec<String>,
    /// Lets a geared bot play, and takes a picture at each of these seconds
    #[arg(long, value_name = "SECONDS", value_delimiter = ',', conflicts_with_all = ["at", "spawn"])]
    play: Vec<f32>,
    /// After the last of those, goes on to take this many frames of a film, 15 to a second
    #[arg(long, value_name = "FRAMES", default_value_t = 0, requires = "play")]
    film: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The level of the bots and the place
    #[arg(long, value_name = "N", requires = "play")]
    level: Option<u32>,
    /// A loadout or a build for the bots to wear
    #[arg(long, value_name = "ID", requires = "play")]
    loadout: Option<String>,
    /// How many bots play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=4))]
    party: u8,
}

fn point(written: &str) -> Result<Vec2, String> {
    let point =
        written.split_once(',').and_then(|(x, z)| Some(Vec2::new(x.trim().parse().ok()?, z.trim().parse().ok()?)));
    point.ok_or("write it like 4,-2.5".into())
}

/// Takes the hero from stop to stop.
struct Guide {
    look: Look,
    dungeon: Option<Destination>,
    taken: u32,
    waited: u32,
}

impl Guide {
    fn stops(&self, play: &Play) -> Option<Vec<Vec2>> {
        let hero = play.session.view().hero(FIRST_PLAYER)?;
        let spec = play.session.world().spec(hero.level)?;
        let stops = match &spec.layout {
            _ if !self.look.at.is_empty() => self.look.at.clone(),
            Some(layout) => layout.rooms.iter().map(|room| room.centre()).collect(),
            None => vec![spec.start?.at],
        };
        Some(stops.into_iter().map(|stop| spec.ground.standing_room(stop, 12.0).unwrap_or(stop)).collect())
    }

    /// Says whether there is more to see.
    fn watch(&mut self, play: &mut Play) -> bool {
        let Some(&due) = self.look.play.get(self.taken as usize) else { return false };
        play.controls.zoom_by(std::mem::take(&mut self.look.zoom));
        let now = Ticks(play.session.world().ticks() as u32).seconds();
        if self.look.film > 0 && now > due - 1.0 {
            play.start_filming();
        }
        if now >= due - TICK * 0.5 {
            self.taken += 1;
            play.take_picture(&self.taken.to_string());
        }
        true
    }

    /// Says whether there is more to do.
    fn lead(&mut self, play: &mut Play) -> bool {
        let cheat = |play: &mut Play, cheat| play.session.send(Input::Cheat(FIRST_PLAYER, cheat));
        if let Some(destination) = self.dungeon.take() {
            cheat(play, Cheat::Embark(destination));
            return true;
        }
        if play.is_taking_a_picture() || play.session.view().transition.is_some() {
            return true;
        }
        if !self.look.play.is_empty() {
            return self.watch(play);
        }
        let Some(&stop) = self.stops(play).unwrap_or_default().get(self.taken as usize) else { return false };
        if self.waited == 0 {
            cheat(play, Cheat::Invulnerable(true));
            cheat(play, Cheat::Teleport(stop));
            play.controls.zoom_by(std::mem::take(&mut self.look.zoom));
        }
        self.waited += 1;
        let crowd = if self.waited == SETTLE / 2 { &self.look.spawn[..] } else { &[] };
        for (index, enemy) in crowd.iter().enumerate() {
            let centre = stop + Vec2::from_angle(index as f32 * 1.1 - 0.55 * (crowd.len() - 1) as f32) * 5.0;
            cheat(play, Cheat::Spawn { enemy: enemy.clone(), count: 1, area: Circle { centre, radius: 1.0 } });
        }
        if self.waited == SETTLE {
            (self.taken, self.waited) = (self.taken + 1, 0);
            play.take_picture(&self.taken.to_string());
        }
        true
    }
}

pub fn look(data: DataSource, mut look: Look) -> Result<(), Failure> {
    let last = look.play.last().copied().unwrap_or_default();
    look.play.extend((1..=look.film).map(|frame| last + frame as f32 / FILM_RATE));
    let content = Arc::new(data.content()?);
    let dungeon = content.atlas().node(&look.place).map(|node| Destination::Node(node.id.clone()));
    let home = if dungeon.is_some() { CAMP.into() } else { data_path(&look.place) };
    let mut setup = Setup { home, ..Setup::fresh(Pilot::Person, &content, look.seed)? };
    let mut companions = Vec::new();
    if !look.play.is_empty() {
        let its_own = dungeon.as_ref().and_then(|it| content.atlas().expedition(it)).map(|it| it.level.get());
        let level = look.level.or(its_own).unwrap_or(PLAYED_LEVEL).try_into();
        let level = level.map_err(|error| Failure::of("cannot make a hero", error))?;
        let heroes = (Some(level), look.loadout.as_deref(), look.party.into());
        (setup, companions) = Setup::trying(&setup.home, heroes, &content, Some(look.seed))?;
        setup.save.character.realms_won = 1;
        setup.pilot = Pilot::Campaign { depth: 0, patience: u64::MAX };
    }
    let event_loop = EventLoop::new().map_err(|_| Failure("there is no display; try it under xvfb-run".into()))?;
    let window_attributes = WindowAttributes::default().with_inner_size(PhysicalSize::new(1280, 720));
    let mut executor =
        Executor::from_params(Some(event_loop), GraphicsContextParams { window_attributes, ..Default::default() });
    data.attach(&executor.resource_manager);
    executor.set_resource_hot_reloading_enabled(false);
    executor.set_throttle_threshold(f32::MAX);

    let launch = Launch { data, content, setup, loading: Loading::Blocking, shots: Some(look.out.clone()) };
    let outcome = Rc::new(Cell::new(Ok(())));
    let answer = outcome.clone();
    let game = Game::new(launch, move |play| {
        let faults = play.map(|play| play.session.faults().join("\n"));
        answer.set(faults.and_then(|faults| if faults.is_empty() { Ok(()) } else { Err(Failure(faults)) }));
    });
    let mut guide = Guide { look, dungeon, taken: 0, waited: 0 };
    executor.add_plugin(game.with_companions(companions).directed_by(move |play| guide.lead(play)));
    executor.run();
    outcome.replace(Ok(()))
}
