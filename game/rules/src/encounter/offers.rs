//! The choices that a level offers: Vows at its altar, loans at its shrines, and the doors of the Descent. All are
//! drawn as it opens, so that none can be drawn again.

use crate::{
    actor::Hero,
    character::Destination,
    combat::Arena,
    content::{Bend, Content, Factor, Power, PowerKind},
    event::LevelEvent,
    level::{Goal, Level, Loan, Offer},
    math::Vec2,
    rng::Rng,
    units::PlayerId,
};

const CHOICES: usize = 3;
/// How far they stand from the altar or the exit. It is out of reach of both at once.
const DISTANCE: f32 = 4.0;

fn ids(content: &Content, is_wanted: impl Fn(&Power) -> bool) -> Vec<&String> {
    content.powers().iter().filter(|power| is_wanted(power)).map(|power| &power.id).collect()
}

fn draw(choices: &mut Vec<&String>, rng: &mut Rng) -> Option<String> {
    (!choices.is_empty()).then(|| choices.remove(rng.below(choices.len() as u64) as usize).clone())
}

impl Level {
    /// `party` are those who open it.
    pub fn draw_offers(&mut self, content: &Content, party: &[&Hero], rng: &mut Rng) {
        // A first realm has enough that is new.
        if party.iter().any(|hero| hero.character.realms_won > 0) {
            self.vows = self.draw_vows(content, rng);
        }
        self.doors = self.draw_doors(content, party, rng);
        for (trigger, spec) in self.spec.logic.triggers.iter().enumerate().filter(|(_, it)| it.lends()) {
            let kinds = [PowerKind::Echo, PowerKind::Burden];
            let drawn = kinds.map(|kind| draw(&mut ids(content, |power| power.kind == kind && power.acts()), rng));
            let offer = Offer { at: spec.at, powers: drawn.into_iter().flatten().collect(), base: None };
            self.switches.loans.push(Loan { trigger, offer, taken_by: Vec::new() });
        }
    }

    /// Only those that would make this encounter harder.
    fn draw_vows(&self, content: &Content, rng: &mut Rng) -> Vec<Offer> {
        let Some(altar) = &self.spec.hold else { return Vec::new() };
        let has_rings = self.spec.logic.stages.iter().any(|stage| !stage.goal.rings(0.0).is_empty());
        let mut vows = ids(content, |power| {
            matches!(power.kind, PowerKind::Vow { .. })
                && (has_rings || !power.raises(Factor::RingSize))
                && (!self.spec.hazards.is_empty() || !power.raises(Factor::HazardRate))
        });
        // Whatever is escorted stands at the start of its path.
        let starts = self.spec.logic.stages.iter().filter(|stage| matches!(stage.goal, Goal::Escort { .. }));
        let taken: Vec<_> = starts.flat_map(|stage| stage.goal.rings(0.0)).map(|ring| ring.centre).collect();
        let places = self.ground.places_round(altar.ring.centre, DISTANCE, CHOICES, &taken);
        places.into_iter().filter_map(|at| Some(self.vow_offer(content, draw(&mut vows, rng)?, at, rng))).collect()
    }

    pub fn vow_offer(&self, content: &Content, vow: String, at: Vec2, rng: &mut Rng) -> Offer {
        let names = content.power(&vow).is_some_and(|it| it.kind == PowerKind::Vow { reward: Bend::NamedBase });
        let altar = self.spec.hold.as_ref().filter(|_| names);
        let pool = altar.and_then(|altar| content.reward_pool(&altar.era, altar.reward_pool.as_deref()).ok());
        let base = pool.and_then(|pool| rng.pick(&content.marked_bases(pool)).map(|base| base.id.clone()));
        Offer { at, powers: vec![vow], base }
    }

    /// A boon is offered again only when too few are new. A curse may come any number of times.
    fn draw_doors(&self, content: &Content, party: &[&Hero], rng: &mut Rng) -> Vec<Offer> {
        let (Some(Destination::Descent(_)), Some(exit)) = (&self.destination, self.spec.exits.first()) else {
            return Vec::new();
        };
        let is_held = |id: &String| party.iter().any(|hero| hero.run().is_some_and(|run| run.boons.contains(id)));
        let mut boons = ids(content, |power| power.kind == PowerKind::DescentBoon);
        if boons.iter().filter(|id| !is_held(id)).count() >= CHOICES {
            boons.retain(|id| !is_held(id));
        }
        let mut curses = ids(content, |power| power.kind == PowerKind::Curse);
        let door = |at| Some(Offer { at, powers: vec![draw(&mut boons, rng)?, draw(&mut curses, rng)?], base: None });
        self.ground.places_round(exit.at, DISTANCE, CHOICES, &[]).into_iter().filter_map(door).collect()
    }
}

impl Arena<'_> {
    /// Taking the Vow that has been taken gives it up.
    pub fn take_vow(&mut self, by: PlayerId, vow: usize) {
        self.level.vow_taken = (self.level.vow_taken != Some(vow)).then_some(vow);
        self.tell_level_by(by, LevelEvent::VowTaken { vow: self.level.vow_taken });
    }

    /// It binds each hero while the encounter runs, whenever they came.
    pub(super) fn keep_the_vow(&mut self) {
        let vow = self.level.vow().filter(|_| self.level.encounter.is_running()).and_then(|vow| vow.powers.first());
        for hero in self.heroes.iter_mut().filter(|hero| hero.circumstances.vow.as_ref() != vow) {
            hero.circumstances.vow = vow.cloned();
            hero.refit(self.content, None);
        }
    }

    pub(super) fn lend(&mut self, trigger: usize, player: PlayerId) {
        let hero = self.hero_index(player);
        let loan = self.level.switches.loans.iter_mut().find(|loan| loan.trigger == trigger);
        let Some((hero, loan)) = hero.zip(loan) else { return };
        loan.taken_by.push(player);
        let hero = &mut *self.heroes[hero];
        hero.circumstances.loans.extend(loan.offer.powers.iter().map(|power| (self.level.id, power.clone())));
        hero.refit(self.content, None);
        self.tell_level_by(player, LevelEvent::Lent { trigger });
    }
}
