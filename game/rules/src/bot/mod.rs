//! A bot that plays through a player's commands. It knows only the view, its character and the lie of the land.

mod chronicle;
mod errands;
mod evading;
mod exploring;
mod fighting;
mod routing;
mod shopping;
mod simulation;

pub use chronicle::{Chronicle, Visit};
pub use simulation::{Ending, Run, SimulationError, Summary, Trial, simulate, time_to_kill};

use crate::{
    command::{Command, Intent, Target},
    content::Content,
    level::{FlowField, LevelSpec, SpawnTrigger},
    math::Vec2,
    save::Character,
    units::{LevelId, PlayerId},
    view::{HeroView, HoldView, LevelView, View},
    world::World,
};

/// The bot decides this often, in ticks, which gives it a reaction time and keeps recordings small.
const THINK_EVERY: u64 = 6;
/// It rests before a portal until it has this share of its health.
const RESTED: f32 = 0.95;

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
    memory: Memory,
    last_intent: Intent,
}

/// What the bot keeps in mind for as long as it stays in one level.
#[derive(Default)]
struct Memory {
    level: LevelId,
    path: FlowField,
    /// What it has set out for, and on which tick.
    chore: Option<(exploring::Chore, Vec2)>,
    chore_since: u64,
    /// The revision of its belongings at which it last found nothing to do with them.
    tidy_at: Option<u64>,
}

/// What the bot can see in one tick.
struct Scene<'a> {
    content: &'a Content,
    hero: &'a HeroView,
    level: &'a LevelView,
    spec: &'a LevelSpec,
    character: &'a Character,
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
        Self { player, style: Style::Full, memory: Memory::default(), last_intent: Intent::default() }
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
        if self.memory.level != scene.level.id {
            self.memory = Memory { level: scene.level.id, ..Memory::default() };
        }
        let (intent, command) = match scene.plan(self.style, &mut self.memory) {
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
        self.memory.path.aim(ground, [to].into_iter());
        self.memory.path.direction(ground, at).unwrap_or(straight)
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
            character: world.character(player)?,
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

    fn plan(&self, style: Style, memory: &mut Memory) -> Plan {
        match (self.level.hold, &self.spec.hold) {
            (Some(HoldView::Waiting), Some(hold)) => Plan::Use(Target::Hold, hold.ring.centre),
            (Some(HoldView::Holding { .. }), _) if style == Style::Still => self.stand_and_strike(),
            (Some(HoldView::Holding { .. }), Some(hold)) => self.hold_the_ring(hold.ring),
            (Some(HoldView::Closing { .. }), _) => {
                self.gather(f32::INFINITY).unwrap_or(Plan::Do(Command::ReturnToCamp))
            }
            _ if self.level.host.is_some() => Plan::Do(Command::ReturnToCamp),
            _ => self.defend().or_else(|| self.tidy(memory)).unwrap_or_else(|| match &self.spec.layout {
                Some(layout) => self.explore(layout, memory),
                None if self.spec.portals.is_empty() => Plan::Do(Command::Embark(self.destination())),
                None => self.gather(8.0).unwrap_or_else(|| self.roam()),
            }),
        }
    }

    fn tidy(&self, memory: &mut Memory) -> Option<Plan> {
        let revision = Some(self.hero.belongings_revision);
        let errand = (memory.tidy_at != revision).then(|| self.errand()).flatten();
        memory.tidy_at = revision.filter(|_| errand.is_none());
        errand.map(Plan::Do)
    }

    /// In a home with portals of its own: hunts if it has a Remnant to feed or to try out, and else seeks a realm.
    fn roam(&self) -> Plan {
        let ambient = self.spec.spawners.iter().filter(|spawner| {
            spawner.trigger != SpawnTrigger::Wave && self.content.enemy(&spawner.enemy).is_some_and(|it| !it.dummy)
        });
        if self.character.belongings.worn.values().any(|worn| worn.item.remnant().is_some()) {
            let grounds = self.nearest(ambient.map(|spawner| spawner.area.centre), |&at| at);
            let wait_at_grounds = grounds.filter(|&at| self.distance(at) > 3.0).map_or(Plan::Wait, Plan::Walk);
            return self.fight(|_| true).unwrap_or(wait_at_grounds);
        }
        let standing = self.spec.portals.iter().enumerate().filter(|&(index, _)| self.level.portals[index]);
        match self.nearest(standing, |(_, portal)| portal.pose.at) {
            Some(_) if self.hero.health.fraction() < RESTED => Plan::Wait,
            Some((index, portal)) => Plan::Use(Target::Portal(index), portal.pose.at),
            None => Plan::Do(Command::ReturnToCamp),
        }
    }
}
