//! A bot that plays through a player's commands. It knows only what that player's client does.

mod choosing;
mod chronicle;
mod clearing;
mod evading;
mod exploring;
mod fighting;
mod goals;
mod party;
mod remnants;
mod routing;
mod seating;
mod shopping;
mod simulation;
mod skills;
mod smithing;
mod sweep;
mod upkeep;

pub use crate::drill::{DamageOutput, gain_of, output_of_build, output_with_power};
pub use chronicle::{Chronicle, Visit};
pub use seating::Seating;
#[doc(hidden)]
pub use simulation::RunEnding as Ending;
pub use simulation::{
    Measurement, Run, RunEnding, Sample, SimulationError, Summary, Trial, clear_seconds, simulate, simulate_sample,
    simulate_seated, time_to_kill,
};
pub use sweep::{BuildResult, measurable_powers, measure_build};

use crate::{
    character::Character,
    client::Client,
    command::{Command, Intent, Target},
    content::Content,
    ground::{FlowField, Regions},
    level::{Ground, LevelSpec, Logic, SpawnTrigger},
    math::Vec2,
    snapshot::{Ally, Call, HeroSnapshot, HoldView, LevelSnapshot},
    units::{LevelId, PlayerId},
};

/// The bot decides this often, in ticks, which gives it a reaction time and keeps recordings small.
const THINK_EVERY: u64 = 6;
/// It rests before a portal until it has this share of its health.
const RESTED: f32 = 0.95;

/// How the bot plays an encounter.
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
    /// It makes only light attacks.
    is_basic: bool,
    /// It fights whatever there is, and does nothing else.
    only_fights: bool,
    memory: Memory,
    last_intent: Intent,
    /// The last dungeon that it was in, which it does not follow anyone back into.
    last_dungeon: Option<LevelId>,
}

/// What the bot keeps in mind for as long as it stays in one level.
#[derive(Default)]
struct Memory {
    level: LevelId,
    path: FlowField,
    /// Whether each gate was shut when the path and the regions were worked out.
    gates: Vec<bool>,
    regions: Option<Regions>,
    /// What it has set out for, and on which tick.
    chore: Option<(exploring::Chore, Vec2)>,
    chore_since: u64,
    /// The revision of its belongings at which it last found nothing to do with them.
    tidy_at: Option<u64>,
}

/// What the bot can see in one tick.
struct Situation<'a> {
    content: &'a Content,
    hero: &'a HeroSnapshot,
    level: &'a LevelSnapshot,
    spec: &'a LevelSpec,
    logic: &'a Logic,
    ground: &'a Ground,
    character: &'a Character,
    allies: &'a [Ally],
    call: Option<&'a Call>,
    tick: u64,
    threats: Vec<evading::Threat>,
    is_basic: bool,
    leanings: skills::Leanings,
}

enum Plan {
    Wait,
    Do(Command),
    Act(Intent),
    /// The skill in this slot, with this aim.
    Cast(usize, Intent),
    Walk(Vec2),
    Use(Target, Vec2),
}

/// The seed of the character that a bot brings to a run with this one. It is no neighbouring run's own seed.
pub fn companion_seed(seed: u64, player: PlayerId) -> u64 {
    xxhash_rust::xxh3::xxh3_64_with_seed(&[player.0], seed)
}

impl Bot {
    pub fn new(player: PlayerId) -> Self {
        Self {
            player,
            style: Style::Full,
            is_basic: false,
            only_fights: false,
            memory: Memory::default(),
            last_intent: Intent::default(),
            last_dungeon: None,
        }
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// Whether it decides anything after this tick. On the others it only says when it is ready.
    pub fn thinks_at(tick: u64) -> bool {
        tick.is_multiple_of(THINK_EVERY)
    }

    /// The commands for the next tick.
    pub fn play(&mut self, client: &Client) -> Vec<Command> {
        if let Some(transition) = &client.snapshot().transition {
            return Vec::from_iter(transition.waiting_for.contains(&self.player).then_some(Command::Ready));
        }
        if !Self::thinks_at(client.snapshot().tick) || client.level().hero(self.player).is_none() {
            return Vec::new();
        }
        let situation = Situation::of(client, self.is_basic);
        if situation.level.destination.is_some() {
            self.last_dungeon = Some(situation.level.id);
        }
        if self.memory.level != situation.level.id {
            self.memory = Memory { level: situation.level.id, ..Memory::default() };
        }
        if self.memory.gates != situation.level.logic.gates {
            (self.memory.path, self.memory.regions) = Default::default();
            self.memory.gates.clone_from(&situation.level.logic.gates);
        }
        let plan = match self.only_fights {
            true => situation.fight(|_| true).unwrap_or(Plan::Wait),
            false => situation.plan(self.style, &mut self.memory, self.last_dungeon),
        };
        let plan = match plan {
            Plan::Walk(to) | Plan::Use(_, to) => situation.detour(to, &mut self.memory).unwrap_or(plan),
            _ => plan,
        };
        let (intent, command) = match plan {
            Plan::Wait => (Intent::default(), None),
            Plan::Do(command) => (Intent::default(), Some(command)),
            Plan::Act(intent) => (intent, None),
            Plan::Cast(slot, intent) => (intent, Some(Command::UseSkill(slot))),
            Plan::Use(target, at) if situation.distance(at) < situation.content.balance().interact_range * 0.85 => {
                (Intent::default(), Some(Command::Interact(target)))
            }
            Plan::Walk(to) | Plan::Use(_, to) => {
                let heading = self.heading(&situation, to);
                let movement =
                    if situation.is_threatened(situation.hero.pose.at + heading) { Vec2::ZERO } else { heading };
                (Intent { movement, ..Intent::default() }, None)
            }
        };
        let changed = std::mem::replace(&mut self.last_intent, intent) != intent;
        changed.then_some(Command::Act(intent)).into_iter().chain(command).collect()
    }

    fn heading(&mut self, situation: &Situation, to: Vec2) -> Vec2 {
        let (ground, at) = (situation.ground, situation.hero.pose.at);
        let straight = (to - at).direction().unwrap_or_default();
        if ground.in_open_line(at, to) {
            return straight;
        }
        self.memory.path.aim(ground, [to].into_iter());
        self.memory.path.direction(ground, at).unwrap_or(straight)
    }
}

impl<'a> Situation<'a> {
    fn of(client: &'a Client, is_basic: bool) -> Self {
        let situation = Self {
            content: client.content(),
            hero: client.hero(),
            level: client.level(),
            spec: client.spec(),
            logic: client.logic(),
            ground: client.ground(),
            character: client.character(),
            allies: &client.snapshot().allies,
            call: client.snapshot().call.as_ref(),
            tick: client.snapshot().tick,
            threats: Vec::new(),
            is_basic,
            leanings: skills::Leanings::of(client.content(), client.character(), client.hero()),
        };
        Self { threats: situation.threats(), ..situation }
    }

    fn distance(&self, to: Vec2) -> f32 {
        self.hero.pose.at.distance(to)
    }

    fn nearest<T>(&self, things: impl Iterator<Item = T>, place: impl Fn(&T) -> Vec2) -> Option<T> {
        things.min_by(|a, b| self.distance(place(a)).total_cmp(&self.distance(place(b))))
    }

    fn plan(&self, style: Style, memory: &mut Memory, last_dungeon: Option<LevelId>) -> Plan {
        if let Some(plan) = self.heed_the_party(style, memory) {
            return plan;
        }
        match (self.level.hold, &self.spec.hold) {
            (Some(HoldView::Waiting), Some(altar)) => self.defend().unwrap_or_else(|| match self.leader() {
                Some(_) => self.stand_by(altar.ring.centre),
                None => Plan::Use(Target::Hold, altar.ring.centre),
            }),
            (Some(HoldView::Holding { .. }), _) if style == Style::Still => self.stand_and_strike(),
            (Some(HoldView::Holding { .. }), _) => self.pursue_the_goal(),
            (Some(HoldView::Closing { .. }), _) => {
                self.gather(f32::INFINITY).unwrap_or(Plan::Do(Command::ReturnToCamp))
            }
            (None, _) if style == Style::Still && self.defend().is_some() => self.stand_and_strike(),
            _ if self.level.host.is_some() => Plan::Do(Command::ReturnToCamp),
            _ => self.defend().or_else(|| self.tidy(memory)).unwrap_or_else(|| match &self.spec.layout {
                Some(layout) => self.explore(layout, memory),
                None if self.spec.portals.is_empty() => self.leave_camp(last_dungeon),
                None => self.gather(8.0).unwrap_or_else(|| self.roam()),
            }),
        }
    }

    fn tidy(&self, memory: &mut Memory) -> Option<Plan> {
        let revision = Some(self.hero.belongings_revision);
        let upkeep = (memory.tidy_at != revision).then(|| self.upkeep()).flatten();
        memory.tidy_at = revision.filter(|_| upkeep.is_none());
        upkeep.map(Plan::Do)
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
