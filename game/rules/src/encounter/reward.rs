//! The Remnant that an encounter pays each winner, as its Vow bends it.

use crate::{
    character::Character,
    combat::Arena,
    content::{Bend, Content, PowerKind, RemnantPool, RollError},
    event::Event,
    item::{self, Item},
    level::{Claim, Goal, Spoil},
    math::Vec2,
    units::{ItemLevel, PlayerId},
};

/// Toward the camera, so that neither an altar nor its winner hides the reward.
const REWARD_PLACE: Vec2 = Vec2::new(0.0, -2.2);

/// A pool with only what a Vow allows. One that the Vow would leave too small stays as it is.
fn bent(content: &Content, pool: &RemnantPool, bend: Bend, base: Option<&String>, winner: &Character) -> RemnantPool {
    let mut bent = pool.clone();
    let is_a_weapon = |id: &String| content.base(id).is_some_and(|base| base.weapon.is_some());
    match bend {
        Bend::NamedBase => bent.bases.retain(|id| Some(id) == base),
        Bend::Weapon => bent.bases.retain(is_a_weapon),
        Bend::NoWeapon => bent.bases.retain(|id| !is_a_weapon(id)),
        Bend::MoreEchoes { count } => bent.echo_slots += count as usize,
        Bend::NewEchoes => {
            let is_known = |id: &String| winner.ledger.codex.knows(id);
            let new = bent.echoes.iter().filter(|id| !is_known(id)).count();
            // The last few that are new are made up to the number with known ones.
            bent.echoes.sort_by_key(is_known);
            bent.echoes.truncate(if new == 0 { 0 } else { new.max(bent.echo_slots) });
        }
        Bend::ShortDesire { share } => {
            let desires = bent.desires.iter_mut().chain([&mut bent.first_desire]);
            desires.for_each(|it| it.target = ((it.target as f32 * share).round() as u32).max(1));
        }
        Bend::Levels { .. } | Bend::BestOf { .. } | Bend::Shards { .. } | Bend::Hoard => {}
    }
    if content.marked_bases(&bent).is_empty() || bent.echoes.len() < bent.echo_slots { pool.clone() } else { bent }
}

/// More affixes are better, and better tiers. Values settle the rest, and are all that differs at the lowest levels.
fn merit(content: &Content, item: &Item) -> (u32, i32) {
    let tiers = item.affixes().filter_map(|it| it.tier?.number()).map(|tier| 8 - u32::from(tier));
    let values = item.affixes().filter_map(|it| {
        let range = it.modifier(content)?.range(it.tier?)?;
        Some(((it.value? - range.0) / (range.1 - range.0) * 1000.0) as i32)
    });
    (tiers.sum(), values.sum())
}

impl Arena<'_> {
    /// For a follower whose fade was still lifting at the win. They may have missed the countdown, so it is kept.
    pub fn reward_a_latecomer(&mut self, player: PlayerId) {
        if let Some(hero) = self.hero_index(player).filter(|_| self.level.encounter.is_won()) {
            self.reward(hero, Claim::Kept);
        }
    }

    fn bend(&self) -> Option<Bend> {
        match self.content.power(self.level.vow()?.powers.first()?)?.kind {
            PowerKind::Vow { reward } => Some(reward),
            _ => None,
        }
    }

    pub(super) fn reward(&mut self, hero: usize, claim: Claim) {
        let spec = self.level.spec.clone();
        let Some(altar) = &spec.hold else { return };
        let pool = self.content.reward_pool(&altar.era, altar.reward_pool.as_deref());
        let remnant = pool.and_then(|pool| self.roll_reward(hero, pool));
        let (bend, winner) = (self.bend(), &mut *self.heroes[hero]);
        winner.character.realms_won += 1;
        winner.character.ledger.exploits.eras_won.insert(altar.era.clone());
        let place = REWARD_PLACE
            + match spec.logic.stages.last().map(|stage| &stage.goal) {
                Some(Goal::Hold { ring, .. }) => ring.centre,
                _ => winner.body.pose.at,
            };
        match remnant {
            Ok(remnant) => self.level.put_down(winner.player, winner.streams.own(remnant), place, claim),
            // Only a content reload during the encounter can lead here.
            Err(error) => self.events.push(Event::Fault { message: format!("{}: {error}", spec.scene) }),
        }
        match bend {
            Some(Bend::Shards { count }) => winner.character.ledger.add_shards(&altar.era, count),
            Some(Bend::Hoard) => self.spill(hero, Spoil::RichChest, place),
            _ => {}
        }
    }

    fn roll_reward(&mut self, hero: usize, pool: &RemnantPool) -> Result<Item, RollError> {
        let (content, bend, base) = (self.content, self.bend(), self.level.vow().and_then(|vow| vow.base.as_ref()));
        let winner = &mut *self.heroes[hero];
        let roll = if winner.character.realms_won == 0 { item::roll_teaching_remnant } else { item::roll_remnant };
        let pool = bend.map_or_else(|| pool.clone(), |bend| bent(content, pool, bend, base, &winner.character));
        let raised = if let Some(Bend::Levels { count }) = bend { count } else { 0 };
        let level = ItemLevel::try_from(self.level.level.get() + raised).unwrap_or(ItemLevel::MAX);
        let mut best = roll(content, &pool, level, winner.streams.loot.seed())?;
        for _ in 1..if let Some(Bend::BestOf { count }) = bend { count } else { 1 } {
            best = std::cmp::max_by_key(roll(content, &pool, level, winner.streams.loot.seed())?, best, |it| {
                merit(content, it)
            });
        }
        Ok(best)
    }
}
