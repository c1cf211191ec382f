//! A Remnant's ranks past its awakening: the Desires that lead to them, and what each gives.

use super::{Desire, Item, RemnantState, RolledMod, draw};
use crate::{
    content::{Content, DeeperDesire, ModKind},
    refusal::Refusal,
    rng::Rng,
};
use serde::{Deserialize, Serialize};

/// The rank at which a Remnant's Burden has become a boon.
pub const HIGHEST_RANK: u8 = 3;

/// It is empty, and left out of a save, until the Remnant is first deepened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct DesireChain {
    depth: ChainDepth,
    /// The Desire being fed, after the id of the entry that has its words.
    pub next: Option<(String, Desire)>,
    /// The Echoes of rank 2, until one is chosen.
    offer: Vec<RolledMod>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum ChainDepth {
    #[default]
    First = 1,
    Second,
    Third,
}

impl DesireChain {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn desire_text(&self, content: &Content) -> Option<String> {
        let ((id, desire), rules) = (self.next.as_ref()?, &content.crafting().deepening);
        let entry = rules.desires.iter().chain(&rules.trials).find(|it| it.id == *id && it.task == desire.task)?;
        Some(content.entry_phrase(&entry.text_key(), &entry.text, &[("target", desire.target)]))
    }
}

impl RemnantState {
    /// 0 while it is sealed, 1 once it has awakened, and up to [`HIGHEST_RANK`].
    pub fn rank(&self) -> u8 {
        if self.is_awakened() { self.chain.depth as u8 } else { 0 }
    }

    /// The Echoes that rank 2 has offered, until one is chosen.
    pub fn echoes_offered(&self) -> &[RolledMod] {
        &self.chain.offer
    }

    pub(crate) fn choose_echo(&mut self, id: &str) -> Result<(), Refusal> {
        let chosen = self.chain.offer.iter().find(|echo| echo.id == id).ok_or(Refusal::NotOffered)?.clone();
        self.chain.offer.clear();
        self.add(chosen);
        Ok(())
    }

    /// Echoes stay before Burdens.
    pub(super) fn add(&mut self, rolled: RolledMod) {
        let place = self.mods.partition_point(|other| other.kind <= rolled.kind);
        self.mods.insert(place, rolled);
    }

    /// The entries for its next rank that name its era or its Burden, and then the defaults.
    fn next_desires<'a>(&self, content: &'a Content) -> [Vec<&'a DeeperDesire>; 2] {
        let rules = &content.crafting().deepening;
        let list = if self.rank() == 1 { &rules.desires } else { &rules.trials };
        let is_own = |id: &String| match self.rank() {
            1 => *id == self.era,
            _ => self.mods.iter().any(|rolled| rolled.id == *id),
        };
        let own = list.iter().filter(|entry| entry.only.iter().any(is_own));
        [own.collect(), list.iter().filter(|entry| entry.only.is_empty()).collect()]
    }

    fn take_up(&mut self, choices: &[&DeeperDesire], rng: &mut Rng) -> Result<(), Refusal> {
        let entry = rng.pick(choices).ok_or(Refusal::NoAffixFits)?;
        self.chain.next = Some((entry.id.clone(), Desire::unfed(&entry.task, entry.target)));
        Ok(())
    }

    /// Gives it the Desire of its next rank.
    pub(crate) fn deepen(&mut self, content: &Content, rng: &mut Rng) -> Result<(), Refusal> {
        match self.rank() {
            0 => Err(Refusal::StillSealed),
            HIGHEST_RANK => Err(Refusal::HighestRank),
            _ if self.desire().is_some() => Err(Refusal::DesireUnmet),
            _ if !self.chain.offer.is_empty() => Err(Refusal::EchoWaiting),
            _ => {
                let [own, defaults] = self.next_desires(content);
                self.take_up(if own.is_empty() { &defaults } else { &own }, rng)
            }
        }
    }

    /// Gives it another Desire of the same rank, from nothing.
    pub(crate) fn change_desire(&mut self, content: &Content, rng: &mut Rng) -> Result<(), Refusal> {
        let old = self.desire().ok_or(Refusal::NoDesire)?;
        let differs = |task: &String, target| (task, target) != (&old.task, old.target);
        if self.is_awakened() {
            let mut others = self.next_desires(content).concat();
            others.retain(|entry| differs(&entry.task, entry.target));
            return self.take_up(&others, rng);
        }
        let pool = content.remnant_pool(&self.pool).ok_or(Refusal::Forgotten)?;
        let others: Vec<_> = pool.desires.iter().filter(|it| differs(&it.task, it.target)).collect();
        self.seal = Self::sealed(pool, Vec::new(), rng.pick(&others).ok_or(Refusal::NoAffixFits)?).seal;
        Ok(())
    }
}

impl Item {
    /// Takes a Remnant whose Desire is met to its next rank, and gives that. `rng` draws the offer of rank 2.
    pub(crate) fn fulfil_desire(&mut self, content: &Content, rng: &mut Rng) -> Option<u8> {
        let is_met = |remnant: &&RemnantState| remnant.desire().is_some_and(|it| it.progress >= it.target);
        let rank = self.remnant().filter(is_met)?.rank() + 1;
        let offer = if rank == 2 { self.draw_offer(content, rng) } else { Vec::new() };
        let remnant = self.remnant_mut()?;
        match rank {
            1 => remnant.awaken(),
            2 => remnant.chain = DesireChain { depth: ChainDepth::Second, next: None, offer },
            _ => {
                (remnant.chain.depth, remnant.chain.next) = (ChainDepth::Third, None);
                let burdens = remnant.mods.iter_mut().filter(|rolled| rolled.kind == ModKind::Burden);
                burdens.filter_map(|burden| burden.value.as_mut()).for_each(|value| *value = -*value);
            }
        }
        Some(remnant.rank())
    }

    /// Whichever of its own pool and the other eras' runs short, the other makes up for.
    fn draw_offer(&self, content: &Content, rng: &mut Rng) -> Vec<RolledMod> {
        let (rules, own_pool) = (&content.crafting().deepening, self.remnant().map(|remnant| &remnant.pool));
        let mut own = own_pool.map_or(Vec::new(), |pool| draw::new_powers(content, self, pool, ModKind::Echo));
        let mut foreign = Vec::new();
        for echo in content.eras().iter().flat_map(|era| draw::new_powers(content, self, &era.pool, ModKind::Echo)) {
            if !own.iter().chain(&foreign).any(|known| known.id == echo.id) {
                foreign.push(echo);
            }
        }
        let unlocked = content.tables.tier_map.unlocked(self.level);
        let offer = (0..rules.echoes_offered).rev().map_while(|still_to_come| {
            let is_foreign = own.is_empty() || (still_to_come < rules.from_other_eras && !foreign.is_empty());
            let echo = draw::take(if is_foreign { &mut foreign } else { &mut own }, rng)?;
            Some(RolledMod::among_tiers(echo, &unlocked, rng))
        });
        offer.collect()
    }

    /// Gives an awakened Remnant another Burden of its pool, in place of its first.
    pub(crate) fn change_burden(&mut self, content: &Content, rng: &mut Rng) -> Result<(), Refusal> {
        let remnant = self.remnant().ok_or(Refusal::NotARemnant)?;
        match remnant.rank() {
            0 => return Err(Refusal::StillSealed),
            HIGHEST_RANK => return Err(Refusal::HighestRank),
            2 if remnant.desire().is_some() => return Err(Refusal::TrialUnderWay),
            _ => {}
        }
        let place = remnant.mods.iter().position(|rolled| rolled.kind == ModKind::Burden);
        let other = draw::take(&mut draw::new_powers(content, self, &remnant.pool, ModKind::Burden), rng);
        let (place, other) = place.zip(other).ok_or(Refusal::NoAffixFits)?;
        let rolled = RolledMod::among_tiers(other, &content.tables.tier_map.unlocked(self.level), rng);
        self.remnant_mut().ok_or(Refusal::NotARemnant)?.mods[place] = rolled;
        Ok(())
    }

    /// A copy that asks what its Burdens cost.
    pub(crate) fn unburdened(&self) -> Self {
        let mut copy = self.clone();
        copy.remnant_mut().into_iter().for_each(|remnant| remnant.mods.retain(|rolled| rolled.kind != ModKind::Burden));
        copy
    }

    /// Whether a modifier of this item is a Burden that a trial has turned: a value is reversed, and a power gives way
    /// to its boon, or to nothing.
    pub(crate) fn is_boon(&self, rolled: &RolledMod) -> bool {
        rolled.kind == ModKind::Burden && self.remnant().is_some_and(|remnant| remnant.rank() == HIGHEST_RANK)
    }
}
