//! Rolling a sealed Remnant from a pool, and giving any item by id.

use super::generate::{generate, roll};
use super::instance::Item;
use super::remnant::RemnantState;
use super::rolled::RolledMod;
use crate::content::{Base, Content, DesireTemplate, ModKind, Modifier, PlannedRemnant, Power, RemnantPool, RollError};
use crate::rng::{Rng, Stream};
use crate::units::ItemLevel;

pub fn roll_remnant(content: &Content, pool: &RemnantPool, level: ItemLevel, seed: u64) -> Result<Item, RollError> {
    roll_sealed(content, pool, &pool.desires, level, seed)
}

/// The item that [`roll_remnant`] gives, with the pool's short first Desire in place of a rolled one.
pub fn roll_first_remnant(
    content: &Content,
    pool: &RemnantPool,
    level: ItemLevel,
    seed: u64,
) -> Result<Item, RollError> {
    roll_sealed(content, pool, std::slice::from_ref(&pool.first_desire), level, seed)
}

/// A character's first. A newcomer may do nothing but strike, so it has an Echo that fires from any hit, unless the
/// pool makes that unlikely.
pub(crate) fn roll_teaching_remnant(
    content: &Content,
    pool: &RemnantPool,
    level: ItemLevel,
    seed: u64,
) -> Result<Item, RollError> {
    const TRIES: u64 = 64;
    let fires = |rolled: &RolledMod| {
        rolled.kind == ModKind::Echo && content.power(&rolled.id).is_some_and(Power::fires_from_any_hit)
    };
    let roll = |attempt| roll_first_remnant(content, pool, level, seed.wrapping_add(attempt));
    (0..TRIES).flat_map(roll).find(|item| item.all_mods().any(fires)).map_or_else(|| roll(0), Ok)
}

/// An awakened Remnant with a build's Echoes and Burden. All else is rolled.
pub(crate) fn roll_planned(
    content: &Content,
    plan: &PlannedRemnant,
    level: ItemLevel,
    seed: u64,
) -> Result<Item, RollError> {
    let pools = content.remnant_pools().iter();
    let unknown = || RollError::unknown("Remnant base", &plan.base, pools.clone().flat_map(|pool| &pool.bases));
    let pool = pools.clone().find(|pool| pool.bases.contains(&plan.base)).ok_or_else(unknown)?;
    let (mut rng, unlocked) = (Rng::new(seed, Stream::Loot), content.tables.tier_map.unlocked(level));
    let item = generate(content, content.known_base(&plan.base)?, level, rng.seed());
    let rolled = plan.echoes.iter().chain([&plan.burden]).map(|id| {
        let unknown = || RollError::unknown("Echo or Burden", id, pool.echoes.iter().chain(&pool.burdens));
        Ok(RolledMod::among_tiers(content.modifier(id).ok_or_else(unknown)?, &unlocked, &mut rng))
    });
    let mut state = RemnantState::sealed(pool, rolled.collect::<Result<_, _>>()?, &pool.first_desire);
    state.awaken();
    Ok(item.with_remnant(state))
}

/// For the cheat. A base's id gives that base, and an era's id a sealed Remnant of that era.
pub fn give(content: &Content, id: &str, level: ItemLevel, seed: u64) -> Result<Item, RollError> {
    if content.era(id).is_some() {
        roll_remnant(content, content.reward_pool(id, None)?, level, seed)
    } else if content.base(id).is_some() {
        roll(content, id, level, seed)
    } else {
        let known = content.bases().iter().map(|base| &base.id).chain(content.eras().iter().map(|era| &era.id));
        Err(RollError::unknown("base or era", id, known))
    }
}

/// A pool with its ids resolved.
pub(super) struct Stock<'a> {
    pub bases: Vec<&'a Base>,
    /// The Echoes and then the Burdens, each with how many are drawn.
    pub sealed: [(Vec<&'a Modifier>, usize); 2],
}

impl<'a> Stock<'a> {
    /// Only a pool from other content, or one changed by hand, can fail.
    pub fn of(content: &'a Content, pool: &RemnantPool) -> Result<Self, RollError> {
        let resolve = |ids: &[String]| -> Vec<&Modifier> { ids.iter().filter_map(|id| content.modifier(id)).collect() };
        let (bases, echoes, burdens) = (content.marked_bases(pool), resolve(&pool.echoes), resolve(&pool.burdens));
        let lack = if bases.is_empty() {
            "no marked base"
        } else if echoes.len() < pool.echo_slots {
            "fewer Echoes than slots"
        } else if burdens.len() < pool.burden_slots {
            "fewer Burdens than slots"
        } else if pool.desires.is_empty() {
            "no Desire"
        } else {
            return Ok(Self { bases, sealed: [(echoes, pool.echo_slots), (burdens, pool.burden_slots)] });
        };
        Err(RollError::UnusablePool { pool: pool.id.clone(), lack })
    }
}

fn roll_sealed(
    content: &Content,
    pool: &RemnantPool,
    desires: &[DesireTemplate],
    level: ItemLevel,
    seed: u64,
) -> Result<Item, RollError> {
    let stock = Stock::of(content, pool)?;
    let mut rng = Rng::new(seed, Stream::Loot);
    let base = stock.bases[rng.below(stock.bases.len() as u64) as usize];
    let item = generate(content, base, level, rng.seed());

    let unlocked = content.tables.tier_map.unlocked(level);
    let mut mods = Vec::new();
    for (mut choices, slots) in stock.sealed {
        for _ in 0..slots {
            let modifier = choices.remove(rng.below(choices.len() as u64) as usize);
            mods.push(RolledMod::among_tiers(modifier, &unlocked, &mut rng));
        }
    }
    let desire = &desires[rng.below(desires.len() as u64) as usize];
    Ok(item.with_remnant(RemnantState::sealed(pool, mods, desire)))
}
