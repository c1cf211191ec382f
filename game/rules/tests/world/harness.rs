//! A world with a stand-in for its host, and the moves that tests are written in.

pub use crate::fixtures::*;
pub use remnant_rules::{
    belongings::{Belongings, Slot, Whereabouts},
    client::Client,
    command::{Cheat, Command, Input, Intent, Target},
    content::{Ability, Content, DamageType, Status},
    event::{Event, Hit, Origin, Refusal},
    item::Item,
    level::{LevelSpec, SpawnTrigger},
    math::{Circle, Vec2},
    save::Save,
    units::{ActorId, ItemUid, PlayerId, Ticks},
    view::{Doing, EnemyView, HeroView, HoldView, LevelView, View},
    world::{FIRST_PLAYER as ME, Opening, World},
};
use std::sync::Arc;

pub const FRIEND: PlayerId = PlayerId(1);
/// In reach of a hero who stands at the camp's start.
pub const AHEAD: Vec2 = at(0.0, 1.5);
const PATIENCE: u32 = 3000;

/// How many of the events match a pattern.
macro_rules! count {
    ($events:expr, $($pattern:tt)+) => {
        $events.iter().filter(|event| matches!(event, $($pattern)+)).count()
    };
}

#[track_caller]
pub fn assert_near(found: f32, wanted: f32) {
    assert!((found - wanted).abs() <= 1e-3 * wanted.abs().max(1.0), "{found} is not {wanted}");
}

pub fn refusals(events: &[Event]) -> Vec<Refusal> {
    events
        .iter()
        .filter_map(|event| if let Event::Refused { why, .. } = event { Some(why.clone()) } else { None })
        .collect()
}

pub fn hits(events: &[Event], origin: Origin) -> Vec<Hit> {
    let hits = events.iter().filter_map(|event| if let Event::Hit(hit) = event { Some(*hit) } else { None });
    hits.filter(|hit| hit.origin == origin).collect()
}

pub fn opening(content: &Content, home: LevelSpec) -> Opening {
    Opening { save: Save::wearing(content, 7, anchor(), &[]).unwrap(), home, level: anchor() }
}

pub fn hurt(target: ActorId, amount: f32) -> Input {
    Input::Cheat(ME, Cheat::Damage { target, amount, credited: false })
}

pub fn slay(by: PlayerId, target: ActorId) -> Input {
    Input::Cheat(by, Cheat::Damage { target, amount: 1e6, credited: true })
}

/// Each move takes at least a tick, and gives the events that came of it.
pub struct Game {
    pub world: World,
    /// What the host answers with when a realm is wanted.
    pub realm: LevelSpec,
}

impl Game {
    /// A bare-handed hero in the camp.
    pub fn new() -> Self {
        Self::at(camp())
    }

    pub fn at(home: LevelSpec) -> Self {
        Self::with(CONTENT.clone(), home)
    }

    pub fn with(content: Arc<Content>, home: LevelSpec) -> Self {
        let opening = opening(&content, home);
        Self { world: World::open(content, opening).unwrap(), realm: realm() }
    }

    /// The game that follows a quit or a crash at this moment.
    pub fn resumed(&self) -> Self {
        let save = Save::from_text(self.world.save(ME).unwrap().to_text()).unwrap();
        let world = World::open(self.world.content().clone(), Opening { save, home: camp(), level: anchor() }).unwrap();
        Self { world, realm: realm() }
    }

    /// A hero who has just started this realm's event. It has run for one tick.
    pub fn holding(realm: LevelSpec) -> Self {
        let mut game = Self { realm, ..Self::new() };
        game.enter();
        game.command(Command::Interact(Target::Hold));
        game
    }

    pub fn view(&self) -> View {
        self.world.view()
    }

    pub fn hero(&self) -> HeroView {
        self.view().hero(ME).unwrap().clone()
    }

    pub fn health(&self) -> f32 {
        self.hero().health.now
    }

    pub fn level(&self) -> LevelView {
        self.view().level_of(ME).unwrap().clone()
    }

    pub fn enemy(&self, id: ActorId) -> EnemyView {
        self.level().enemies.into_iter().find(|enemy| enemy.id == id).expect("the enemy is gone")
    }

    pub fn belongings(&self) -> &Belongings {
        self.world.belongings(ME).unwrap()
    }

    pub fn item(&self, uid: ItemUid) -> &Item {
        &self.belongings().find(uid).unwrap().1.item
    }

    /// A sealed Remnant's progress, or `None` once it is awake.
    pub fn progress(&self, uid: ItemUid) -> Option<u32> {
        self.item(uid).remnant().unwrap().desire().map(|desire| desire.progress)
    }

    pub fn send(&mut self, input: Input) -> Vec<Event> {
        self.world.tick(&[input])
    }

    pub fn command(&mut self, command: Command) -> Vec<Event> {
        self.send(Input::Command(ME, command))
    }

    pub fn act(&mut self, intent: Intent) -> Vec<Event> {
        self.command(Command::Act(intent))
    }

    pub fn run(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.world.tick(&[])).collect()
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> Vec<Event> {
        self.drive(done, |_| Vec::new())
    }

    /// Runs on as a prompt host with prompt players would.
    #[track_caller]
    pub fn host_until(&mut self, done: impl Fn(&Self) -> bool) -> Vec<Event> {
        self.drive(done, Self::answers)
    }

    #[track_caller]
    fn drive(&mut self, done: impl Fn(&Self) -> bool, inputs: impl Fn(&Self) -> Vec<Input>) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..PATIENCE {
            if done(self) {
                return events;
            }
            events.extend(self.world.tick(&inputs(self)));
        }
        panic!("it never happened; the last events were {:#?}", &events[events.len().saturating_sub(8)..]);
    }

    /// What a transition is waiting for.
    pub fn answers(&self) -> Vec<Input> {
        let Some(transition) = self.view().transition else { return Vec::new() };
        let ready = transition.waiting_for.into_iter().map(|player| Input::Command(player, Command::Ready));
        ready.chain(transition.wanted.map(|wanted| self.load_for(wanted))).collect()
    }

    pub fn is_travelling(&self) -> bool {
        self.view().transition.is_some()
    }

    /// Sees the running transition out.
    #[track_caller]
    pub fn arrive(&mut self) -> Vec<Event> {
        assert!(self.is_travelling(), "nobody is travelling");
        self.host_until(|game| !game.is_travelling())
    }

    /// Alone, since any others decline.
    pub fn step_into_portal(&mut self) -> Vec<Event> {
        self.teleport(PORTAL.at + at(0.0, -1.0));
        [self.command(Command::Interact(Target::Portal(0))), self.others_answer(Command::DeclineCall)].concat()
    }

    /// Everyone who has been called to travel gives this answer. With no call, no time passes.
    pub fn others_answer(&mut self, answer: Command) -> Vec<Event> {
        let is_asked =
            |player: &PlayerId| self.client(*player).snapshot().call.as_ref().is_some_and(|it| !it.is_accepted);
        let asked = self.view().heroes.into_iter().map(|hero| hero.player).filter(is_asked);
        let answers = Vec::from_iter(asked.map(|player| Input::Command(player, answer.clone())));
        if answers.is_empty() { Vec::new() } else { self.world.tick(&answers) }
    }

    pub fn client(&self, player: PlayerId) -> Client {
        self.world.client(player).unwrap()
    }

    pub fn enter(&mut self) -> Vec<Event> {
        [self.step_into_portal(), self.arrive()].concat()
    }

    pub fn leave(&mut self) -> Vec<Event> {
        [self.command(Command::ReturnToCamp), self.others_answer(Command::AcceptCall), self.arrive()].concat()
    }

    pub fn win(&mut self) -> Vec<Event> {
        self.until(|game| matches!(game.level().hold, Some(HoldView::Closing { .. })))
    }

    pub fn wait_to_be_sent_home(&mut self) -> Vec<Event> {
        [self.until(Self::is_travelling), self.arrive()].concat()
    }

    pub fn die(&mut self) -> Vec<Event> {
        self.send(hurt(self.hero().actor, 1e6))
    }

    /// Hurts the hero down to this much health.
    pub fn wound_to(&mut self, health: f32) {
        self.send(hurt(self.hero().actor, self.health() - health));
    }

    pub fn join(&mut self) -> Vec<Event> {
        let character = opening(self.world.content(), LevelSpec::default()).save.character;
        self.send(Input::Join(FRIEND, character.into()))
    }

    #[track_caller]
    fn cheat(&mut self, cheat: Cheat) -> Vec<Event> {
        let events = self.send(Input::Cheat(ME, cheat));
        assert_eq!(refusals(&events), []);
        events
    }

    pub fn teleport(&mut self, to: Vec2) {
        self.cheat(Cheat::Teleport(to));
    }

    /// The enemy stands within half a metre of the point.
    pub fn spawn(&mut self, enemy: &str, centre: Vec2) -> ActorId {
        self.cheat(Cheat::Spawn { enemy: enemy.into(), count: 1, area: Circle { centre, radius: 0.0 } });
        self.level().enemies.last().unwrap().id
    }

    /// One credited kill, with no blow struck.
    pub fn kill(&mut self) -> Vec<Event> {
        let victim = self.spawn("biter", at(-12.0, -12.0));
        self.send(slay(ME, victim))
    }

    /// One whole swing, straight ahead.
    pub fn strike(&mut self) -> Vec<Event> {
        let pressed = self.act(Intent { strike: true, aim: Vec2::FORWARD, ..Intent::default() });
        let released = self.act(Intent::default());
        [pressed, released, self.until(|game| !matches!(game.hero().doing, Doing::Swinging { .. }))].concat()
    }

    pub fn strikes(&mut self, count: u32) -> Vec<Event> {
        (0..count).flat_map(|_| self.strike()).collect()
    }

    pub fn give(&mut self, item: Item) -> ItemUid {
        self.cheat(Cheat::Receive(item.into()));
        self.belongings().bag.last().unwrap().uid
    }

    pub fn wear(&mut self, item: Item) -> ItemUid {
        let item = self.give(item);
        assert_eq!(refusals(&self.command(Command::Equip { item, slot: None })), []);
        item
    }

    pub fn fill_bag(&mut self) {
        while self.belongings().bag.len() < BAG {
            self.give(plain("iron_ring"));
        }
    }

    /// Reaches for the first container in the level.
    pub fn pick_up(&mut self) -> Vec<Event> {
        self.command(Command::Interact(Target::Container(self.level().containers[0].id)))
    }
}
