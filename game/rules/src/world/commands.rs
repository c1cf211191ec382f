//! Carries out a player's command, or refuses it whole.

use super::{Route, World};
use crate::{
    actor::Hero,
    command::{Command, SKILL_SLOTS, Target, Usable},
    event::Event,
    level::{Claim, EncounterPhase, TriggerCause, TriggerState},
    refusal::Refusal,
    talk,
    units::{ContainerId, PlayerId},
};

/// In metres.
const FARTHEST_PING: f32 = 60.0;

impl World {
    pub(super) fn command(&mut self, player: PlayerId, command: &Command) -> Result<(), Refusal> {
        let (content, frozen) = (self.content.clone(), self.is_travelling(player));
        let home = self.home;
        let hero = self.hero(player)?;
        let (at, level, in_camp) = (hero.body.pose.at, hero.level, hero.level == home);
        let is_down = hero.is_down();
        let belongings = &mut hero.character.belongings;
        let item = match *command {
            Command::Act(intent) => {
                hero.intend(intent);
                return Ok(());
            }
            Command::UseSkill(slot) if slot >= SKILL_SLOTS => return Err(Refusal::SkillNotKnown),
            Command::UseSkill(slot) => {
                if !frozen && hero.body.is_alive() {
                    hero.press_skill(slot);
                }
                return Ok(());
            }
            Command::Ready => {
                self.stop_waiting_for(player);
                return Ok(());
            }
            Command::Say(ref typed) => return self.talk(player, Event::Said { player, words: talk::line_of(typed) }),
            _ if frozen => return Err(Refusal::InTransition),
            Command::Ping(spot) => {
                let at = at + (spot - at).capped(FARTHEST_PING);
                return self.talk(player, Event::Pinged { player, level, at });
            }
            Command::AcceptCall => return self.answer_call(player, true),
            Command::DeclineCall => return self.answer_call(player, false),
            Command::ReturnToCamp if is_down => {
                hero.die();
                self.events.push(Event::HeroDied { player });
                return Ok(());
            }
            _ if !hero.body.is_alive() => return Err(Refusal::Dead),
            Command::Interact(target) => return self.interact(player, target),
            Command::Camp(ref request) => return self.serve(player, request),
            Command::SlotSkill { slot, ref skill } => return self.slot_skill(player, slot, skill),
            Command::ChooseMemory(ref memory) => return self.choose_memory(player, memory),
            Command::ChooseDifficulty(ref id) => return self.choose_difficulty(player, id),
            Command::SpendPoint(attribute) => return self.spend_points(player, attribute, 1),
            Command::SpendAllPoints(attribute) => return self.spend_points(player, attribute, u32::MAX),
            Command::ResetPoints => return self.reset_points(player),
            Command::Embark(ref to) => return self.embark(player, to, false),
            Command::ReturnToCamp => return self.ask_to_return(player),
            Command::GoBack => return self.ask_to_go_back(player),
            Command::Follow(ally) => return self.ask_to_follow(player, ally),
            Command::Store(_) | Command::Retrieve(_) if !in_camp => return Err(Refusal::StashIsInCamp),
            Command::Equip { item, slot } => belongings.equip(&content, item, slot).map(|()| item)?,
            Command::Unequip(item) => belongings.unequip(&content, item).map(|()| item)?,
            Command::Store(item) => belongings.store(&content, item).map(|()| item)?,
            Command::Retrieve(item) => belongings.retrieve(&content, item).map(|()| item)?,
            Command::Drop(item) => {
                belongings.check_unlocked(item)?;
                let owned = belongings.take_from_bag(item)?;
                let claim = if owned.item.remnant().is_some() { Claim::Kept } else { Claim::Ordinary };
                self.level_mut(level).put_down(player, owned, at, claim);
                item
            }
        };
        self.hero(player)?.refit(&content, None);
        self.events.push(Event::ItemMoved { player, item });
        Ok(())
    }

    fn talk(&mut self, player: PlayerId, news: Event) -> Result<(), Refusal> {
        self.talk.spend(player, self.tick).map(|()| self.events.push(news))
    }

    /// Everything in a hero's level that they could use, if they stood near it.
    pub(super) fn usable_by(&self, hero: &Hero) -> impl Iterator<Item = Usable> {
        let level = &self.levels[&hero.level];
        let portals = level.spec.portals.iter().enumerate().filter(|&(index, _)| level.portals[index]);
        let portals = portals.map(|(index, portal)| (Target::Portal(index), portal.pose.at));
        let is_waiting = matches!(level.encounter, EncounterPhase::Waiting);
        let vows = level.vows.iter().enumerate().map(|(index, vow)| (Target::Vow(index), vow.at));
        let altar = level.spec.hold.iter().map(|altar| (Target::Hold, altar.ring.centre)).chain(vows);
        let doors = level.doors.iter().enumerate().filter(|_| !level.boss_lives());
        let is_unused = |index: usize| match level.switches.loans.iter().find(|loan| loan.trigger == index) {
            Some(loan) => !loan.taken_by.contains(&hero.player),
            None => level.switches.triggers[index] == TriggerState::Waiting,
        };
        let triggers = level.spec.logic.triggers.iter().enumerate();
        let triggers =
            triggers.filter(move |&(index, it)| matches!(it.cause, TriggerCause::Use(_)) && is_unused(index));
        let logic = (altar.filter(move |_| is_waiting))
            .chain(doors.map(|(index, door)| (Target::Door(index), door.at)))
            .chain(triggers.map(|(index, trigger)| (Target::Trigger(index), trigger.at)));
        let own = level.containers.iter().filter(|it| it.owner == hero.player);
        let wanted = own.filter(|it| hero.character.wants_to_see(&self.content, &it.holds.item));
        let containers = wanted.map(|it| Usable {
            target: Target::Container(it.id),
            at: it.at,
            is_precious: it.claim != Claim::Ordinary,
        });
        let chests = level.spec.chests.iter().enumerate().filter(|&(index, _)| level.chests[index]);
        let fittings = (chests.map(|(index, chest)| (Target::Chest(index), chest.pose.at)))
            .chain(level.spec.exits.iter().enumerate().map(|(index, exit)| (Target::Exit(index), exit.at)))
            .chain(level.spec.stations.iter().enumerate().map(|(index, it)| (Target::Station(index), it.at)));
        let fixed = portals.chain(logic).chain(fittings).map(|(target, at)| Usable { target, at, is_precious: false });
        fixed.chain(containers)
    }

    fn interact(&mut self, player: PlayerId, target: Target) -> Result<(), Refusal> {
        let hero = &self.heroes[&player];
        let level = hero.level;
        if !self.usable_by(hero).any(|it| it.target == target && it.is_in_reach(hero.body.pose.at, &self.content)) {
            return Err(Refusal::OutOfReach);
        }
        match target {
            Target::Portal(portal) => self.requests.push((player, Route::Enter { host: level, portal })),
            Target::Chest(chest) => self.open_chest(player, level, chest),
            Target::Exit(_) => self.use_exit(player)?,
            Target::Station(index) => {
                let station = self.levels[&level].spec.stations[index].station;
                self.events.push(Event::StationUsed { player, station });
            }
            Target::Hold => self.arena(level).0.start_encounter(player)?,
            Target::Vow(vow) => self.arena(level).0.take_vow(player, vow),
            Target::Trigger(trigger) => self.arena(level).0.use_trigger(player, trigger),
            Target::Door(door) => self.take_door(player, door)?,
            Target::Container(container) => self.pick_up(player, container)?,
        }
        Ok(())
    }

    fn pick_up(&mut self, player: PlayerId, container: ContainerId) -> Result<(), Refusal> {
        let hero = self.heroes.get_mut(&player).ok_or(Refusal::NoSuchPlayer)?;
        let containers = &mut self.levels.get_mut(&hero.level).ok_or(Refusal::OutOfReach)?.containers;
        let index = containers.iter().position(|it| it.id == container).ok_or(Refusal::OutOfReach)?;
        if hero.character.belongings.bag_is_full(&self.content) {
            if containers[index].claim == Claim::Reward {
                containers[index].claim = Claim::Kept;
            }
            return Err(Refusal::BagFull);
        }
        let owned = containers.remove(index).holds;
        self.events.push(Event::ItemTaken { player, item: owned.uid });
        hero.character.belongings.bag.push(owned);
        hero.belongings_revision += 1;
        Ok(())
    }
}
