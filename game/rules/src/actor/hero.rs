//! A player's hero: its stats and gauges, and how they recover.

use super::{
    Activity, Body, Circumstances, Intent, WornEffects,
    actions::Presses,
    defence::Defences,
    skills::{Casting, Cooldown},
};
use crate::{
    belongings::Belongings,
    character::{Character, Streams},
    content::{Attribute, Balance, Content, Factor, Passive, Stat, WeaponClass, WearerTag},
    math::{Pose, Vec2},
    units::{ActorId, Gauge, ItemLevel, ItemUid, LevelId, PlayerId, TICK, Ticks},
};
use serde::{Serialize, Serializer};
use std::{collections::BTreeMap, sync::OnceLock};

/// No maximum or multiplier falls below this share of its base.
pub(super) const FLOOR: f32 = 0.1;

/// The rest that a level allows a hero who is not fighting.
#[derive(Clone, Copy)]
pub(crate) enum Rest {
    None,
    Dungeon,
    Camp,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Hero {
    pub player: PlayerId,
    #[serde(serialize_with = "without_name_or_stash")]
    pub character: Character,
    /// Of the stash and its overflow, which are too large to hash on every tick.
    #[serde(skip)]
    stash_digest: OnceLock<u64>,
    pub streams: Streams,
    pub belongings_revision: u64,
    pub level: LevelId,
    pub in_realm: bool,
    pub circumstances: Circumstances,
    pub body: Body,
    pub stamina: Gauge,
    pub equipment: WornEffects,
    pub intent: Intent,
    pub action: Activity,
    pub invulnerable: bool,
    /// Until the hero no longer counts as fighting.
    pub fighting: Ticks,
    /// Until stamina starts to come back.
    pub(super) winded: Ticks,
    /// In charges.
    pub flask: f32,
    /// The health that a slow flask restores in each tick, and how many are left.
    pub(super) draught: (f32, Ticks),
    pub(super) cooldowns: Vec<Cooldown>,
    pub casting: Option<Casting>,
    pub defences: Defences,
    pub since: Since,
    /// In a drill, what each kind of chance has added up to. It comes true at each whole, and nothing is drawn.
    #[serde(skip)]
    pub luck: Option<BTreeMap<(Option<Stat>, usize), f32>>,
    /// What their powers have done in this tick, toward the most that they may.
    pub work: u32,
    /// Remnants whose Desire a deed of this tick has met.
    pub fulfilled: Vec<ItemUid>,
    pub(super) presses: Presses,
    /// The next swing of the chain, and how long it stays on offer.
    pub(super) chain: (usize, Ticks),
    /// The seconds that rounding attacks to whole ticks has left over. Without them, a little speed would do nothing.
    pub(super) leftover: f32,
}

/// How long it has been since the hero last did each thing.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Since {
    pub moving: Ticks,
    pub striking: Ticks,
    pub being_hurt: Ticks,
    /// `None` if they have not yet killed.
    pub killing: Option<Ticks>,
    /// Whether they have drunk since they left the camp.
    pub has_drunk: bool,
}

/// A new character's name is in the player's language, which must not change the state's hash.
fn without_name_or_stash<S: Serializer>(character: &Character, serializer: S) -> Result<S::Ok, S::Error> {
    let Character { name: _, level, belongings, growth, journey, ledger, kills, deaths, realms_won, untold } =
        character;
    let Belongings { gold, worn, bag, buy_back, stash: _, overflow: _ } = belongings;
    (level, (gold, worn, bag, buy_back), growth, journey, ledger, kills, deaths, realms_won, untold)
        .serialize(serializer)
}

impl Hero {
    pub fn new(
        content: &Content,
        player: PlayerId,
        id: ActorId,
        (character, streams): (Character, Streams),
        level: LevelId,
        pose: Pose,
    ) -> Self {
        let mut hero = Self {
            player,
            character,
            streams,
            belongings_revision: 0,
            stash_digest: OnceLock::new(),
            level,
            in_realm: false,
            circumstances: Circumstances::default(),
            body: Body::new(id, pose, content.balance().hero.radius, 1.0, 1.0),
            stamina: Gauge::full(1.0),
            equipment: WornEffects::default(),
            intent: Intent::default(),
            action: Activity::Free,
            invulnerable: false,
            fighting: Ticks::ZERO,
            winded: Ticks::ZERO,
            flask: content.balance().flask.charges as f32,
            draught: Default::default(),
            cooldowns: Vec::new(),
            casting: None,
            defences: Defences::default(),
            since: Since::default(),
            luck: None,
            work: 0,
            fulfilled: Vec::new(),
            presses: Presses::default(),
            chain: (0, Ticks::ZERO),
            leftover: 0.0,
        };
        hero.refit(content, None);
        hero
    }

    pub fn stash_digest(&self) -> u64 {
        let Belongings { stash, overflow, .. } = &self.character.belongings;
        let written = || serde_json::to_vec(&(stash, overflow)).expect("items hold only maps with plain keys");
        *self.stash_digest.get_or_init(|| xxhash_rust::xxh3::xxh3_64(&written()))
    }

    /// To be called after any change to the stash or its overflow.
    pub fn note_stash_changed(&mut self) {
        (self.belongings_revision, self.stash_digest) = (self.belongings_revision + 1, OnceLock::new());
    }

    /// To be called after any change to the character: applies what they have, and announces the change.
    pub fn refit(&mut self, content: &Content, afresh: Option<ItemUid>) {
        self.note_stash_changed();
        self.equipment.refit(content, &self.character, &self.circumstances, afresh);
        self.resize_gauges(content);
    }

    fn resize_gauges(&mut self, content: &Content) {
        let balance = content.balance();
        let health = self.character.base_health(content);
        let [health, stamina, poise] =
            [(Stat::MaxHealth, health), (Stat::MaxStamina, balance.hero.stamina), (Stat::MaxPoise, balance.hero.poise)]
                .map(|(stat, base)| self.stat(balance, stat, base).max(base * FLOOR).max(1.0));
        let before = self.body.health.now;
        self.body.health.resize(health);
        self.body.health.now = self.body.health.now.max(before.min(1.0));
        self.stamina.resize(stamina);
        self.body.poise.resize(poise);
    }

    pub fn has(&self, balance: &Balance, tag: WearerTag) -> bool {
        match tag {
            WearerTag::LowHealth => self.body.health.fraction() < balance.hero.low_share,
            WearerTag::FullHealth => self.body.health.now >= self.body.health.max,
            WearerTag::LowStamina => self.stamina.fraction() < balance.hero.low_share,
            WearerTag::Moving => self.intent.movement != Vec2::ZERO,
            WearerTag::Blocking => self.action == Activity::Block,
            WearerTag::InRealm => self.in_realm,
            WearerTag::Ailing => self.body.is_ailing(),
        }
    }

    pub fn stat(&self, balance: &Balance, stat: Stat, base: f32) -> f32 {
        self.equipment.total(stat, base, |tag| self.has(balance, tag))
    }

    pub fn multiplier(&self, balance: &Balance, stat: Stat) -> f32 {
        self.stat(balance, stat, 1.0).max(FLOOR)
    }

    pub fn attribute(&self, content: &Content, attribute: Attribute) -> f32 {
        self.stat(content.balance(), Stat::Attribute(attribute), self.character.attribute(content, attribute))
    }

    /// Gives the new level, if the experience leads to one.
    pub fn earn(&mut self, content: &Content, experience: u64) -> Option<ItemLevel> {
        let hero_level = self.character.growth.earn(content.growth(), self.character.level, experience);
        (std::mem::replace(&mut self.character.level, hero_level) != hero_level).then(|| {
            self.refit(content, None);
            hero_level
        })
    }

    pub fn weapon_class(&self) -> WeaponClass {
        self.equipment.weapon.as_ref().map_or(WeaponClass::OneHand, |weapon| weapon.class)
    }

    /// Spends stamina if there is enough. A cost above the maximum takes a full bar, so nothing becomes impossible.
    pub fn spend_stamina(&mut self, balance: &Balance, cost: f32) -> bool {
        let cost = (cost * self.multiplier(balance, Stat::StaminaCost)).min(self.stamina.max);
        let affordable = self.stamina.now >= cost;
        if affordable {
            self.stamina.add(-cost);
            self.winded = Ticks::from_seconds(balance.hero.stamina_rest_seconds);
        }
        affordable
    }

    pub fn join_fight(&mut self, balance: &Balance) {
        self.fighting = Ticks::from_seconds(balance.hero.combat_seconds);
    }

    pub fn is_down(&self) -> bool {
        matches!(self.action, Activity::Down { .. })
    }

    /// Whether they are down or dead. One who ran out of health in this very tick is not yet either.
    pub fn has_fallen(&self) -> bool {
        self.is_down() || self.action == Activity::Dead
    }

    pub fn die(&mut self) {
        self.action = Activity::Dead;
        self.character.deaths += 1;
        // A death in a realm is no more than a way out of it.
        self.character.ledger.exploits.run.take_if(|_| self.circumstances.is_on_a_run && !self.in_realm);
    }

    /// Stands a fallen hero up, with this share of their health and no ailments.
    pub fn rise(&mut self, share: f32) {
        self.body.health.now = self.body.health.max * share;
        self.body.cure(|_| true);
        (self.action, self.presses, self.body.knock) = (Activity::Free, Presses::default(), Vec2::ZERO);
    }

    /// Sets the hero down somewhere else. The fallen come back with half their health and no ailments.
    pub fn land(&mut self, level: LevelId, pose: Pose, in_realm: bool) {
        if !self.body.is_alive() {
            self.rise(0.5);
        }
        (self.level, self.in_realm, self.body.pose, self.body.knock) = (level, in_realm, pose, Vec2::ZERO);
        (self.action, self.presses, self.defences) = (Activity::Free, Presses::default(), Defences::default());
    }

    pub fn refill_flask(&mut self, balance: &Balance, charges: f32) {
        self.flask = (self.flask + charges).clamp(0.0, balance.flask.charges as f32);
    }

    pub(super) fn recover(&mut self, content: &Content, rest: Rest) {
        let balance = content.balance();
        self.resize_gauges(content);
        self.equipment.grants.iter_mut().for_each(|grant| grant.age());
        self.chain.1.count_down();
        self.cool_down();
        self.keep_time(rest);
        let in_a_fight = self.fighting > Ticks::ZERO;
        let cap = |gauge: Gauge, share: Option<f32>| gauge.max * share.filter(|_| in_a_fight).unwrap_or(1.0);
        self.body.poise.add(self.body.poise.max * balance.combat.poise_regen * TICK);
        if self.winded.count_down() {
            let share =
                self.equipment.change(|it| if let Passive::StaminaCap { share } = *it { Some(share) } else { None });
            let regained = balance.hero.stamina_regen * self.multiplier(balance, Stat::StaminaRegen) * TICK;
            self.stamina.add(regained.min(cap(self.stamina, share) - self.stamina.now).max(0.0));
        }
        let (resting, refill) = match if self.fighting.count_down() && !self.in_realm { rest } else { Rest::None } {
            Rest::Camp => (balance.hero.rest_healing, balance.flask.refill_in_camp),
            Rest::Dungeon => (balance.hero.dungeon_healing, 0.0),
            Rest::None => (0.0, 0.0),
        };
        self.refill_flask(balance, refill * TICK);
        let drain = -self.stat(balance, Stat::HealthRegenPercent, 0.0) / 100.0;
        let change = self.stat(balance, Stat::HealthRegen, 0.0) + self.body.health.max * (resting - drain);
        self.change_health(change * TICK);
        if self.draught.1 > Ticks::ZERO {
            self.draught.1.count_down();
            self.change_health(self.draught.0);
        }
        let share = self.equipment.change(|it| if let Passive::HealthCap { share } = *it { Some(share) } else { None });
        self.change_health((cap(self.body.health, share) - self.body.health.now).min(0.0));
    }

    fn keep_time(&mut self, rest: Rest) {
        let since = &mut self.since;
        let timers = [&mut since.moving, &mut since.striking, &mut since.being_hurt];
        timers.into_iter().chain(&mut since.killing).for_each(Ticks::count_up);
        since.has_drunk &= !matches!(rest, Rest::Camp);
        if self.intent.movement != Vec2::ZERO || matches!(self.action, Activity::Dodge { .. }) {
            since.moving = Ticks::ZERO;
        }
    }

    /// The health that a share of healing comes to.
    pub fn healing(&self, share: f32) -> f32 {
        self.body.health.max * share * self.equipment.factor(Factor::Healing, None)
    }

    /// Heals or drains. No drain takes health below 1.
    pub fn change_health(&mut self, amount: f32) {
        let floor = self.body.health.now.min(1.0);
        self.body.health.add(amount);
        self.body.health.now = self.body.health.now.max(floor);
    }

    pub fn desires_sleep(&self, balance: &Balance) -> bool {
        self.in_realm && !balance.desires_grow_in_realms
    }
}
