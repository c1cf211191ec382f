//! The Descent as a run: its doors, its haul, and how it ends.

use super::{Route, World};
use crate::{
    actor::Hero,
    character::{DescentRun, Destination},
    event::{Event, RunEvent},
    level::Offer,
    refusal::Refusal,
    units::{LevelId, PlayerId},
};

impl World {
    /// That of a dungeon of the Descent, or of the one that a realm was entered from.
    fn depth_of(&self, level: LevelId) -> Option<u32> {
        let level = &self.levels[&self.levels[&level].host().unwrap_or(level)];
        if let Some(Destination::Descent(depth)) = level.destination { Some(depth) } else { None }
    }

    pub(super) fn take_door(&mut self, player: PlayerId, door: usize) -> Result<(), Refusal> {
        let level = self.heroes[&player].level;
        let depth = self.depth_of(level).ok_or(Refusal::OutOfReach)?;
        self.clear(level);
        let (to, door) = (Destination::Descent(depth.saturating_add(1)), self.levels[&level].doors[door].clone());
        self.requests.push((player, Route::Embark { to, door: Some(door) }));
        Ok(())
    }

    /// Takes each player's run one depth on. One who has none, having only followed, begins it here.
    pub(super) fn pass_through(&mut self, players: &[PlayerId], door: &Offer, to: LevelId) {
        let Some(depth) = self.depth_of(to) else { return };
        for hero in self.heroes.values_mut().filter(|hero| players.contains(&hero.player)) {
            let run = hero.character.ledger.exploits.run.get_or_insert_default();
            (run.depth, run.is_cleared) = (depth, false);
            run.boons.extend(door.powers.first().filter(|boon| !run.boons.contains(boon)).cloned());
            run.curses.extend(door.powers.get(1).cloned());
            self.events.push(Event::Run { player: hero.player, news: RunEvent::Descended });
        }
    }

    /// On reaching a depth: the run that is at that depth goes on, and otherwise a new one begins.
    pub(super) fn join_the_run(&mut self, player: PlayerId) {
        let Some(depth) = self.depth_of(self.heroes[&player].level) else { return };
        let is_another = |hero: &Hero| hero.character.ledger.exploits.run.as_ref().is_none_or(|run| run.depth != depth);
        if is_another(&self.heroes[&player]) {
            self.bank(player);
            self.heroes.entry(player).and_modify(|hero| {
                hero.character.ledger.exploits.run = Some(DescentRun { depth, ..DescentRun::default() })
            });
        }
        self.settle_circumstances(player);
    }

    /// Takes away what was lent elsewhere, and switches the run's boons and curses on or off.
    pub(super) fn settle_circumstances(&mut self, player: PlayerId) {
        let Some(level) = self.heroes.get(&player).map(|hero| hero.level) else { return };
        let (depth, host) = (self.depth_of(level), self.levels[&level].host());
        let Some(hero) = self.heroes.get_mut(&player) else { return };
        let before = hero.circumstances.clone();
        hero.circumstances.vow = None;
        hero.circumstances.loans.retain(|&(lender, _)| lender == level || Some(lender) == host);
        hero.circumstances.is_on_a_run =
            hero.character.ledger.exploits.run.as_ref().is_some_and(|run| Some(run.depth) == depth);
        if hero.circumstances != before || hero.circumstances.is_on_a_run {
            hero.refit(&self.content, None);
        }
    }

    /// For a player who has cleared a dungeon. Each depth pays more than the last of the same run.
    pub(super) fn add_to_the_haul(&mut self, player: PlayerId, dungeon: LevelId) {
        let (level, rules) = (&self.levels[&dungeon], &self.content.tables.runs);
        let Some(hero) = self.heroes.get_mut(&player).filter(|hero| hero.run().is_some_and(|run| !run.is_cleared))
        else {
            return;
        };
        let exploits = &mut hero.character.ledger.exploits;
        let Some(run) = &mut exploits.run else { return };
        let streak = 1.0 + rules.streak * run.depths as f32;
        run.gold = run.gold.saturating_add((rules.gold as f32 * self.content.level_scale(level.level) * streak) as u64);
        if let Some(bleed) = level.destination.as_ref().and_then(|it| self.content.bleed_at(it)) {
            let shards = run.shards.entry(bleed.era.clone()).or_default();
            *shards = shards.saturating_add((rules.shards as f32 * streak) as u32);
        }
        (run.is_cleared, run.depths) = (true, run.depths + 1);
        exploits.longest_run = exploits.longest_run.max(run.depths);
    }

    /// Ends a run whose depth is cleared, and pays its haul. It does nothing to any other.
    pub(super) fn bank(&mut self, player: PlayerId) {
        let Some(hero) = self.heroes.get_mut(&player) else { return };
        let character = &mut hero.character;
        let Some(run) = character.ledger.exploits.run.take_if(|run| run.is_cleared) else { return };
        character.belongings.gold = character.belongings.gold.saturating_add(run.gold);
        run.shards.iter().for_each(|(era, &count)| character.ledger.add_shards(era, count));
        hero.note_stash_changed();
        let news = RunEvent::Banked { depths: run.depths, gold: run.gold, shards: run.shards.values().sum() };
        self.events.push(Event::Run { player, news });
    }
}
