//! A bot that plays through a player's commands. It knows only the view, its belongings and the lie of the land.

mod errands;
mod evading;
mod fighting;
mod simulation;

pub use simulation::{Ending, Run, SimulationError, Summary, Trial, simulate, time_to_kill};

use crate::{
    belongings::Belongings,
    command::{Command, Intent, Target},
    content::Content,
    level::{FlowField, LevelSpec, SpawnTrigger},
    math::Vec2,
    units::{LevelId, PlayerId},
    view::{HeroView, HoldView, LevelView, View},
    world::World,
};

/// The bot decides this often, in ticks, which gives it a reaction time and keeps recordings small.
const THINK_EVERY: u64 = 6;
/// It rests before a portal until it has this share of its health.
const RESTED: f32 = 0.95;
/// It fights anything this near before it does anything else.
const THREAT_RANGE: f32 = 4.5;

/// How the bot plays a hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    /// With everything that a player has, and a person's reactions.
    #[default]
    Full,
    /// It never walks, dodges, blocks or drinks, and makes only light attacks.
    Still,
}

pub struct Bot {
    player: PlayerId,
    style: Style,
    path: FlowField,
    path_level: LevelId,
    last_intent: Intent,
}

/// What the bot can see in one tick.
struct Scene<'a> {
    content: &'a Content,
    hero: &'a HeroView,
    level: &'a LevelView,
    spec: &'a LevelSpec,
    belongings: &'a Belongings,
    tick: u64,
    threats: Vec<evading::Threat>,
}

enum Plan {
    Wait,
    Do(Command),
    Act(Intent),
    Walk(Vec2),
    Use(Target, Vec2),
}

impl Bot {
    pub fn new(player: PlayerId) -> Self {
        Self {
            player,
            style: Style::Full,
            path: FlowField::default(),
            path_level: LevelId::default(),
            last_intent: Intent::default(),
        }
    }

    /// The commands for the next tick.
    pub fn think(&mut self, world: &World, view: &View) -> Vec<Command> {
        if let Some(transition) = &view.transition {
            return Vec::from_iter(transition.waiting_for.contains(&self.player).then_some(Command::Ready));
        }
        let Some(scene) = view.tick.is_multiple_of(THINK_EVERY).then(|| Scene::of(world, view, self.player)).flatten()
        else {
            return Vec::new();
        };
        let (intent, command) = match scene.plan(self.style) {
            Plan::Wait => (Intent::default(), None),
            Plan::Do(command) => (Intent::default(), Some(command)),
            Plan::Act(intent) => (intent, None),
            Plan::Use(target, at) if scene.distance(at) < scene.content.balance().interact_range * 0.85 => {
                (Intent::default(), Some(Command::Interact(target)))
            }
            Plan::Walk(to) | Plan::Use(_, to) => {
                let heading = self.heading(&scene, to);
                let movement = if scene.is_threatened(scene.hero.pose.at + heading) { Vec2::ZERO } else { heading };
                (Intent { movement, ..Intent::default() }, None)
            }
        };
        let changed = std::mem::replace(&mut self.last_intent, intent) != intent;
        changed.then_some(Command::Act(intent)).into_iter().chain(command).collect()
    }

    fn heading(&mut self, scene: &Scene, to: Vec2) -> Vec2 {
        let (ground, at) = (&scene.spec.ground, scene.hero.pose.at);
        let straight = (to - at).direction().unwrap_or_default();
        if ground.in_open_line(at, to) {
            return straight;
        }
        if std::mem::replace(&mut self.path_level, scene.level.id) != scene.level.id {
            self.path = FlowField::default();
        }
        self.path.aim(ground, [to].into_iter());
        self.path.direction(ground, at).unwrap_or(straight)
    }
}

impl<'a> Scene<'a> {
    fn of(world: &'a World, view: &'a View, player: PlayerId) -> Option<Self> {
        let (hero, level) = (view.hero(player)?, view.level_of(player)?);
        let scene = Self {
            content: world.content(),
            hero,
            level,
            spec: world.spec(level.id)?,
            belongings: world.belongings(player)?,
            tick: view.tick,
            threats: Vec::new(),
        };
        Some(Self { threats: scene.threats(), ..scene })
    }

    fn distance(&self, to: Vec2) -> f32 {
        self.hero.pose.at.distance(to)
    }

    fn nearest<T>(&self, things: impl Iterator<Item = T>, place: impl Fn(&T) -> Vec2) -> Option<T> {
        things.min_by(|a, b| self.distance(place(a)).total_cmp(&self.distance(place(b))))
    }

    fn plan(&self, style: Style) -> Plan {
        match (self.level.hold, &self.spec.hold) {
            (Some(HoldView::Waiting), Some(hold)) => Plan::Use(Target::Hold, hold.ring.centre),
            (Some(HoldView::Holding { .. }), _) if style == Style::Still => self.stand_and_strike(),
            (Some(HoldView::Holding { .. }), Some(hold)) => self.hold_the_ring(hold.ring),
            (Some(HoldView::Closing { .. }), _) => {
                self.gather(f32::INFINITY).unwrap_or(Plan::Do(Command::ReturnToCamp))
            }
            _ if self.level.host.is_some() => Plan::Do(Command::ReturnToCamp),
            _ => self
                .fight(THREAT_RANGE)
                .or_else(|| self.tidy())
                .or_else(|| self.gather(8.0))
                .unwrap_or_else(|| self.roam()),
        }
    }

    /// With a Remnant to feed or to try out, hunts. Without one, seeks a realm.
    fn roam(&self) -> Plan {
        let ambient = self.spec.spawners.iter().filter(|spawner| {
            spawner.trigger != SpawnTrigger::Wave && self.content.enemy(&spawner.enemy).is_some_and(|it| !it.dummy)
        });
        if self.belongings.worn.values().any(|worn| worn.item.remnant().is_some()) {
            let grounds = self.nearest(ambient.map(|spawner| spawner.area.centre), |&at| at);
            let wait_at_grounds = grounds.filter(|&at| self.distance(at) > 3.0).map_or(Plan::Wait, Plan::Walk);
            return self.fight(f32::INFINITY).unwrap_or(wait_at_grounds);
        }
        let standing = self.spec.portals.iter().enumerate().filter(|&(index, _)| self.level.portals[index]);
        match self.nearest(standing, |(_, portal)| portal.pose.at) {
            Some(_) if self.hero.health.fraction() < RESTED => Plan::Wait,
            Some((index, portal)) => Plan::Use(Target::Portal(index), portal.pose.at),
            None => Plan::Do(Command::ReturnToCamp),
        }
    }
}
