//! What a party changes in a fight: enemies grow with it, and its fallen can be raised.

use super::Arena;
use crate::{
    actor::{Activity, Hero},
    content::PartyScaling,
    event::Event,
    units::{PlayerId, Ticks},
};

impl Arena<'_> {
    /// The heroes who are neither down nor dead.
    pub fn standing(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().map(|hero| &**hero).filter(|hero| !hero.has_fallen())
    }

    pub fn scaling(&self) -> PartyScaling {
        self.content.party().scaling(self.heroes.len())
    }

    /// A hero who has run out of health is down while an ally lives, and dies when none does.
    pub fn resolve_falls(&mut self, has_help: bool) {
        for hero in self.heroes.iter_mut().filter(|hero| !hero.body.is_alive() && hero.action != Activity::Dead) {
            if !has_help {
                hero.die();
                self.events.push(Event::HeroDied { player: hero.player });
            } else if !hero.is_down() {
                hero.action = Activity::Down { raised: Ticks::ZERO };
                self.events.push(Event::HeroDowned { player: hero.player });
            }
        }
    }

    /// Time spent by a downed hero is kept, so that a helper can dodge away and come back.
    pub fn raise_the_downed(&mut self) {
        let rules = self.content.party();
        for hero in 0..self.heroes.len() {
            let Activity::Down { raised } = self.heroes[hero].action else { continue };
            let at = self.heroes[hero].body.pose.at;
            let is_near = |ally: &&Hero| ally.body.is_alive() && ally.body.pose.at.distance(at) <= rules.raise_range;
            let Some(helper) = self.standing().find(is_near).map(|ally| ally.player) else { continue };
            self.heroes[hero].action = Activity::Down { raised: raised + Ticks(1) };
            if raised + Ticks(1) >= Ticks::from_seconds(rules.raise_seconds) {
                self.raise(hero, Some(helper));
            }
        }
    }

    pub fn raise(&mut self, hero: usize, by: Option<PlayerId>) {
        let hero = &mut *self.heroes[hero];
        hero.rise(self.content.party().raised_health);
        self.events.push_by(by.unwrap_or(hero.player), Event::HeroRaised { player: hero.player });
    }
}
