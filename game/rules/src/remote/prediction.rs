//! A guest's client. Its own hero and every warning are ahead of the host's last word, on the tick that its commands
//! will arrive for. Everyone else is a little behind, between two snapshots.

use super::{PredictionData, soundness, warnings};
use crate::{
    actor::{Attack, Feat, Hero, Rest, give_way_to},
    character::{Character, Streams},
    client::Client,
    command::{Command, SKILL_SLOTS, Usable},
    content::{Content, PowerEffect},
    event::{AttributedEvent, Event},
    level::Blueprint,
    math::{Circle, Vec2},
    snapshot::{Doing, SkillSnapshot, Snapshot},
    units::LevelId,
};
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

/// How many ticks behind the newest snapshot the others are shown, on average. It covers the loss of one.
const DELAY: f64 = 4.5;
/// The share of a slip from that which is made up in a tick.
const STEERING: f64 = 0.04;
const SNAPSHOTS_KEPT: usize = 8;
/// The share of a correction that is still to be shown after a tick.
const SMOOTHING: f32 = 0.85;
/// A correction of more metres than this is shown at once.
const LONGEST_SMOOTHED: f32 = 9.0;
/// A blow that a correction moves by no more ticks than this is the same blow.
const SAME_BLOW: u64 = 6;

/// One word from the host.
pub struct HostState {
    /// With every event since the last.
    pub snapshot: Snapshot,
    pub prediction_data: PredictionData,
    pub character: Arc<Character>,
    /// One for each of the snapshot's instances.
    pub levels: BTreeMap<LevelId, Arc<Blueprint>>,
}

pub struct Prediction {
    /// Without its events.
    newest: Client,
    prediction_data: PredictionData,
    /// Those before it in the same level, oldest first.
    older: VecDeque<Snapshot>,
    unshown: Vec<AttributedEvent>,
    hero: Hero,
    /// The tick that the others are shown at.
    others_at: f64,
    /// Where the hero was last predicted to be, and how far from there they were shown.
    predicted: Option<Vec2>,
    correction: Vec2,
    last_blow: u64,
}

fn client_of(content: &Arc<Content>, state: HostState, before: Option<&Client>) -> Option<(Client, PredictionData)> {
    let HostState { snapshot, prediction_data, character, levels } = state;
    soundness::is_sound(content, &snapshot, &prediction_data, &levels).then_some(())?;
    let (level, blueprint) = (&snapshot.level, &levels[&snapshot.level.id]);
    let same = before.filter(|it| it.level().id == level.id && it.level().logic.gates == level.logic.gates);
    let ground = same.map(|it| it.ground.clone()).unwrap_or_else(|| {
        let shut = blueprint.logic.gates.iter().zip(&level.logic.gates).filter(|&(_, &is_shut)| is_shut);
        Arc::new(blueprint.ground.without(shut.map(|(gate, _)| gate.span)))
    });
    Some((Client { content: content.clone(), snapshot, character, specs: levels, ground }, prediction_data))
}

impl Prediction {
    /// `None` if it cannot be of a game with this content.
    pub fn begin(content: &Arc<Content>, state: HostState) -> Option<Self> {
        let (mut newest, prediction_data) = client_of(content, state, None)?;
        let (seen, owner) = (newest.hero(), (newest.character().clone(), Streams::new(0)));
        Some(Self {
            hero: Hero::new(content, seen.player, seen.actor, owner, seen.level, seen.pose),
            others_at: newest.snapshot.tick as f64,
            unshown: std::mem::take(&mut newest.snapshot.events),
            newest,
            prediction_data,
            older: VecDeque::new(),
            predicted: None,
            correction: Vec2::ZERO,
            last_blow: 0,
        })
    }

    /// The same for a later one. `None` changes nothing.
    pub fn receive(&mut self, state: HostState) -> Option<()> {
        let (mut client, prediction_data) = client_of(&self.newest.content, state, Some(&self.newest))?;
        if !Arc::ptr_eq(&client.character, &self.newest.character) {
            self.hero.character = client.character().clone();
            self.hero.refit(&client.content, None);
        }
        let is_predicted = |it: &AttributedEvent| {
            let (Event::Swung { attack, .. } | Event::Loosed { attack, .. }) = it.event else { return false };
            it.by == Some(self.hero.player) && attack != Attack::Skill
        };
        self.unshown.extend(client.snapshot.events.drain(..).filter(|it| !is_predicted(it)));
        let before = std::mem::replace(&mut self.newest, client).snapshot;
        if before.level.id == self.newest.level().id && before.tick < self.tick() {
            self.older.push_back(before);
            self.older.drain(..self.older.len().saturating_sub(SNAPSHOTS_KEPT));
        } else {
            self.older.clear();
        }
        self.prediction_data = prediction_data;
        Some(())
    }

    /// The host's last word as it came, without its events.
    pub fn newest(&self) -> &Client {
        &self.newest
    }

    /// That of the host's last word.
    pub fn tick(&self) -> u64 {
        self.newest.snapshot.tick
    }

    /// To be called once in each tick of the guest's own. `unanswered` are the commands that the host's last word had
    /// not carried out, each with the tick that it is meant for.
    pub fn client_at<'a>(&mut self, tick: u64, unanswered: impl Iterator<Item = (u64, &'a Command)>) -> Client {
        let mut client = self.newest.clone();
        client.snapshot.events = std::mem::take(&mut self.unshown);
        self.hold_the_others_back(&mut client.snapshot);
        let ahead = tick.saturating_sub(self.tick()) as u32;
        warnings::advance(
            &client.content,
            &mut client.snapshot.level,
            self.newest.level(),
            &self.prediction_data,
            ahead,
        );
        self.hero.take_up(&client.content, &self.prediction_data.hero);
        if client.is_travelling() || !self.hero.body.is_alive() {
            (self.predicted, self.correction) = (None, Vec2::ZERO);
        } else {
            self.replay(tick, unanswered, &mut client.snapshot.events);
            self.show_the_hero(&mut client.snapshot);
        }
        client.snapshot.tick = tick;
        client
    }

    fn hold_the_others_back(&mut self, snapshot: &mut Snapshot) {
        let newest = self.tick() as f64;
        let slip = newest - DELAY - self.others_at;
        let oldest = self.older.front().map_or(newest, |it| it.tick as f64);
        self.others_at = (self.others_at + 1.0 + slip * STEERING).clamp(oldest, newest);
        let Some(before) = self.older.iter().rposition(|it| it.tick as f64 <= self.others_at) else { return };
        let (before, after) = (&self.older[before], self.older.get(before + 1));
        let span = after.unwrap_or(snapshot).tick - before.tick;
        let through = ((self.others_at - before.tick as f64) / span as f64) as f32;
        match after.cloned() {
            None => snapshot.blend_from(before, through),
            Some(mut between) => {
                between.blend_from(before, through);
                snapshot.blend_from(&between, 0.0);
            }
        }
    }

    fn replay<'a>(
        &mut self,
        to: u64,
        unanswered: impl Iterator<Item = (u64, &'a Command)>,
        events: &mut Vec<AttributedEvent>,
    ) {
        let Self { newest: Client { content, ground, snapshot, .. }, hero, .. } = self;
        let immovable = snapshot.level.enemies.iter().filter(|it| {
            (it.boss_phase.is_some() || it.damage_per_second.is_some()) && !matches!(it.doing, Doing::Charging(_))
        });
        let immovable: Vec<_> =
            immovable.map(|it| Circle { centre: it.pose.at, radius: content.enemies()[it.kind].radius }).collect();
        let (mut commands, mut before_the_last) = (unanswered.peekable(), hero.body.pose.at);
        for tick in snapshot.tick..to {
            while let Some((_, command)) = commands.next_if(|&(due, _)| due <= tick) {
                match *command {
                    Command::Act(intent) if intent.is_sound() => hero.intend(intent),
                    Command::UseSkill(slot @ ..SKILL_SLOTS) => hero.press_skill(slot),
                    _ => {}
                }
            }
            before_the_last = hero.body.pose.at;
            match hero.act(content, ground, Rest::None) {
                Some(Feat::Attacked(Attack::Skill)) => {
                    let cast = hero.power_being_cast().and_then(|power| content.powers()[power].cast.as_ref());
                    for effect in cast.iter().flat_map(|cast| &cast.effects) {
                        if let PowerEffect::Dash { distance, .. } = *effect {
                            hero.dash(ground, distance);
                        }
                    }
                }
                Some(Feat::Attacked(attack)) if tick > self.last_blow + SAME_BLOW => {
                    self.last_blow = tick;
                    let event = hero.attack_event(content.balance(), snapshot.level.id, attack);
                    events.push(AttributedEvent { by: Some(hero.player), source: None, event });
                }
                _ => {}
            }
            if hero.is_solid() {
                give_way_to(&mut hero.body, immovable.iter().copied(), ground);
            }
        }
        let error = self.predicted.replace(hero.body.pose.at).map_or(Vec2::ZERO, |it| it - before_the_last);
        let correction = (self.correction + error) * SMOOTHING;
        self.correction = if correction.length() <= LONGEST_SMOOTHED { correction } else { Vec2::ZERO };
    }

    fn show_the_hero(&self, snapshot: &mut Snapshot) {
        let (hero, content, own) = (&self.hero, &*self.newest.content, &mut snapshot.hero);
        (own.pose, own.doing, own.stamina) = (hero.body.pose, hero.doing(content.balance()), hero.stamina);
        own.pose.at += self.correction;
        own.focus = Usable::choose(self.prediction_data.usable.iter().copied(), hero.body.pose.at, content);
        own.skills = std::array::from_fn(|slot| SkillSnapshot::of(content, hero, slot));
        for seen in snapshot.level.heroes.iter_mut().filter(|it| it.player == hero.player) {
            (seen.pose, seen.doing, seen.casting) = (own.pose, own.doing, hero.power_being_cast());
        }
    }
}
