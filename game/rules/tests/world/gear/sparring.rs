//! For each effect, a scripted fight in which it should matter, and the result of that fight which it should move.

use super::carriers::*;
use crate::harness::*;
use remnant_rules::content::{Balance, Effect, EnemyKind, Modifier, SlotKind, Stat, WearerTag};
use std::sync::{Arc, LazyLock};
use strum::IntoEnumIterator;

const SECOND: u32 = 60;

/// The shipped hero, with stamina enough for any bout. One dodge leaves it short, and two leave it low.
static TIRELESS: LazyLock<Arc<Content>> =
    LazyLock::new(|| gym(|it| (it.hero.stamina, it.dodge.stamina) = (20_000.0, 7_000.0)));
/// The shipped hero, whose stamina does not come back.
static BREATHLESS: LazyLock<Arc<Content>> = LazyLock::new(|| gym(|it| it.hero.stamina_regen = 0.001));

fn gym(edit: impl FnOnce(&mut Balance)) -> Arc<Content> {
    load(&tuned(|balance, enemies| {
        *balance = shipped().balance().clone();
        (balance.hero.rest_healing, balance.combat.poise_regen, balance.fade_seconds) = (0.0, 0.0, 0.1);
        // Everyone stays where they are, so that no blow misses by chance.
        for swing in [&mut balance.one_hand, &mut balance.two_hand, &mut balance.ranged].into_iter().flatten() {
            (swing.lunge, swing.knock_back) = (0.0, 0.0);
        }
        edit(balance);
        let (post, biter) = (enemies[0].clone(), EnemyKind { health: 1e6, poise: 1e6, ..enemies[1].clone() });
        let mut add = |id: &str, edit: &dyn Fn(&mut EnemyKind)| {
            enemies.push(EnemyKind { id: id.into(), ..biter.clone() });
            edit(enemies.last_mut().unwrap());
        };
        add("partner", &|it| (it.attack, it.speed, it.poise) = (post.attack.clone(), 0.0, 100.0));
        add("mite", &|it| (it.attack, it.speed, it.health) = (post.attack.clone(), 0.0, 1.0));
        add("shover", &|it| (it.attack.damage, it.attack.poise_damage) = (0.01, 1.0));
        add("chiller", &|it| (it.attack.damage, it.attack.inflict) = (0.01, Some(Status::Chill)));
        for damage_type in DamageType::iter() {
            add(damage_type.into(), &|it| (it.attack.damage, it.attack.damage_type) = (3.0, damage_type));
        }
    }))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    DamageDealt,
    BlowsLanded,
    PoiseBreaks,
    TicksAfflicted(Status),
    DamageTaken,
    TicksAlive,
    TicksUnshaken,
    HealthLeft,
    StaminaSpent,
    StaminaRegained,
    Distance,
}

#[derive(Clone)]
pub struct Bout {
    content: Arc<Content>,
    pub measure: Measure,
    /// Whether more of the stat makes for less of the measure.
    pub inverse: bool,
    foes: Vec<&'static str>,
    /// What is worn besides the item on trial.
    props: Vec<Item>,
    ticks: u32,
    strikes: bool,
    /// The share of health that the hero starts with.
    health: f32,
    dodges_first: u32,
    moves: bool,
    blocks: bool,
    in_realm: bool,
}

impl Bout {
    /// With the modifier's condition met. `slot` is where its carrier is worn.
    pub fn for_modifier(modifier: &Modifier, slot: SlotKind) -> Self {
        let mut bout = match &modifier.effect {
            Effect::Stat { target, when, .. } => {
                let tags =
                    when.require.iter().map(|&tag| (tag, true)).chain(when.ignore.iter().map(|&tag| (tag, false)));
                tags.fold(Self::for_stat(*target, slot), |bout, (tag, on)| bout.with_tag(tag, on))
            }
            Effect::Ability(ability) => Self::for_ability(ability),
        };
        if slot != SlotKind::Weapon {
            bout.props.insert(0, plain("arming_sword"));
        }
        bout
    }

    fn attack(measure: Measure, seconds: u32) -> Self {
        Self {
            content: TIRELESS.clone(),
            measure,
            inverse: false,
            foes: vec!["partner"],
            props: Vec::new(),
            ticks: seconds * SECOND,
            strikes: true,
            health: 1.0,
            dodges_first: 0,
            moves: false,
            blocks: false,
            in_realm: false,
        }
    }

    fn stand(measure: Measure, seconds: u32, foe: &'static str) -> Self {
        Self { strikes: false, foes: vec![foe], ..Self::attack(measure, seconds) }
    }

    fn for_stat(stat: Stat, slot: SlotKind) -> Self {
        use Measure::*;
        let dealing = |seconds| Self::attack(DamageDealt, seconds);
        let defending = |from: DamageType| Self { inverse: true, ..Self::stand(DamageTaken, 5, from.into()) };
        let given = |stat, bout| Self { props: vec![source_of(stat, slot).with], ..bout };
        match stat {
            Stat::WeaponDamage(_) | Stat::Scaling(_) | Stat::DamageDealt => dealing(5),
            Stat::IncreasedDamage(damage_type) => given(Stat::WeaponDamage(damage_type), dealing(5)),
            Stat::Attribute(attribute) => given(Stat::Scaling(attribute), dealing(5)),
            Stat::CritChance => dealing(240),
            Stat::CritDamage => dealing(60),
            Stat::AilmentChance(status) => Self::attack(TicksAfflicted(status), 60),
            Stat::AilmentDamage => given(Stat::AilmentChance(Status::Bleed), dealing(60)),
            Stat::DamageAgainst(status) => given(Stat::AilmentChance(status), dealing(60)),
            Stat::PoiseDamage => Self::attack(PoiseBreaks, 90),
            Stat::AttackSpeed => Self::attack(BlowsLanded, 60),
            Stat::StaminaCost => Self::attack(StaminaSpent, 5),
            Stat::MaxStamina => Self { content: BREATHLESS.clone(), ..Self::attack(BlowsLanded, 20) },
            Stat::StaminaRegen => Self { dodges_first: 1, ..Self::stand(StaminaRegained, 5, "partner") },
            Stat::MoveSpeed => Self { moves: true, ..Self::stand(Distance, 2, "partner") },
            Stat::DamageTaken => Self { inverse: false, ..defending(DamageType::Physical) },
            Stat::Resistance(damage_type) => defending(damage_type),
            Stat::Armour => given(Stat::Armour, defending(DamageType::Physical)),
            Stat::BlockStrength => Self { blocks: true, ..defending(DamageType::Physical) },
            Stat::MaxHealth => Self::stand(TicksAlive, 120, "physical"),
            Stat::MaxPoise => Self::stand(TicksUnshaken, 120, "shover"),
            Stat::HealthRegen | Stat::HealthRegenPercent => {
                Self { health: 0.6, ..Self::stand(HealthLeft, 60, "shover") }
            }
            Stat::HealthOnKill => Self { health: 0.3, foes: vec!["mite"], ..Self::attack(HealthLeft, 5) },
        }
    }

    fn for_ability(ability: &Ability) -> Self {
        use Measure::*;
        match *ability {
            Ability::PressureBuilder { leaves: Some(status), .. } => Self::attack(TicksAfflicted(status), 15),
            Ability::PressureBuilder { .. } | Ability::StatusCascade { .. } => Self::attack(DamageDealt, 15),
            Ability::OnCrit { inflict } => Self::attack(TicksAfflicted(inflict), 60),
            Ability::OnDamaged { inflict, only_blocked, .. } => {
                Self { blocks: only_blocked, ..Self::stand(TicksAfflicted(inflict), 30, "shover") }
            }
            Ability::OnKill { boon: Some(_), .. } => {
                Self { foes: vec!["mite", "partner"], ..Self::attack(DamageDealt, 5) }
            }
            Ability::OnKill { .. } => Self { health: 0.3, foes: vec!["mite"], ..Self::attack(HealthLeft, 5) },
        }
    }

    /// The same bout, with a fact about the wearer made true or false.
    pub fn with_tag(mut self, tag: WearerTag, on: bool) -> Self {
        match tag {
            WearerTag::LowHealth => self.health = if on { 0.3 } else { 0.8 },
            WearerTag::FullHealth => self.health = if on { 1.0 } else { 0.8 },
            WearerTag::LowStamina => self.dodges_first = if on { 2 } else { 1 },
            WearerTag::Moving => self.moves = on,
            WearerTag::Blocking => {
                (self.blocks, self.strikes, self.foes) =
                    (on, !on && self.measure == Measure::StaminaSpent, vec!["physical"])
            }
            WearerTag::InRealm => self.in_realm = on,
            WearerTag::Ailing => self.foes = vec![if on { "chiller" } else { "shover" }],
        }
        self
    }

    pub fn wearing(&self, item: &Item) -> f32 {
        self.after(|game| _ = game.wear(item.clone()))
    }

    /// The bout's result, for a hero with this past.
    pub fn after(&self, past: impl FnOnce(&mut Game)) -> f32 {
        let mut game = Game::with(self.content.clone(), camp());
        self.props.iter().for_each(|prop| _ = game.wear(prop.clone()));
        past(&mut game);
        if self.in_realm {
            game.enter();
        }
        for _ in 0..self.dodges_first {
            game.act(Intent { dodge: true, ..Intent::default() });
            game.act(Intent::default());
            game.until(|game| game.hero().doing == Doing::Idle);
        }
        game.wound_to(game.health().min(game.hero().health.max * self.health));
        let place = game.hero().pose.at + AHEAD;
        self.foes.iter().for_each(|foe| _ = game.spawn(foe, place));
        self.fight(&mut game)
    }

    fn fight(&self, game: &mut Game) -> f32 {
        let (mut before, mut total) = (game.view(), 0.0);
        for tick in 0..self.ticks {
            let (was, foe_was) = (before.hero(ME).unwrap(), before.level_of(ME).unwrap().enemies.first());
            let events = game.act(Intent {
                // To and fro, so as to stay in the fight.
                movement: if self.moves { at(if tick % 2 == 0 { 1.0 } else { -1.0 }, 0.0) } else { Vec2::ZERO },
                aim: foe_was.map_or(Vec2::ZERO, |foe| foe.pose.at - was.pose.at),
                strike: self.strikes,
                block: self.blocks,
                ..Intent::default()
            });
            let view = game.view();
            let (hero, foe) = (view.hero(ME).unwrap(), view.level_of(ME).unwrap().enemies.first());
            let landed = events.iter().filter_map(|event| if let Event::Hit(hit) = event { Some(hit) } else { None });
            let (taken, dealt): (Vec<&Hit>, Vec<&Hit>) = landed.partition(|hit| hit.victim == hero.actor);
            let reels = |foe: Option<&EnemyView>| foe.is_some_and(|foe| matches!(foe.doing, Doing::Staggered(_)));
            total += match self.measure {
                Measure::DamageDealt => dealt.iter().map(|hit| hit.amount).sum(),
                Measure::BlowsLanded => dealt.iter().filter(|hit| hit.origin == Origin::Strike).count() as f32,
                Measure::PoiseBreaks => f32::from(reels(foe) && !reels(foe_was)),
                Measure::TicksAfflicted(status) => {
                    f32::from(foe.is_some_and(|foe| foe.statuses.iter().any(|it| it.0 == status)))
                }
                Measure::DamageTaken => taken.iter().map(|hit| hit.amount).sum(),
                Measure::TicksUnshaken if matches!(hero.doing, Doing::Staggered(_)) => break,
                Measure::TicksAlive | Measure::TicksUnshaken => 1.0,
                Measure::HealthLeft => hero.health.now - total,
                Measure::StaminaSpent => (was.stamina.now - hero.stamina.now).max(0.0),
                Measure::StaminaRegained => (hero.stamina.now - was.stamina.now).max(0.0),
                Measure::Distance => hero.pose.at.distance(was.pose.at),
            };
            if hero.doing == Doing::Dead {
                break;
            }
            before = view;
        }
        total
    }
}
