//! Carries out the cheats that the console, playtests and tests use.

use super::World;
use crate::{
    actor::Allegiance,
    combat::Blow,
    command::Cheat,
    content::{DamageType, PowerKind, did_you_mean},
    event::{Event, Origin},
    item::{self, Item},
    level::EncounterPhase,
    math::Circle,
    refusal::Refusal,
    units::{ActorId, PlayerId},
};

/// How far from the point asked for a teleport may land.
const TELEPORT_SLACK: f32 = 3.0;

impl World {
    pub(super) fn cheat(&mut self, player: PlayerId, cheat: &Cheat) -> Result<(), Refusal> {
        let level = self.hero(player)?.level;
        if self.is_travelling(player) {
            return Err(Refusal::InTransition);
        }
        match cheat {
            Cheat::Give { id, level, seed } => {
                let rolled = item::give(&self.content, id, *level, *seed);
                self.receive(player, rolled.map_err(|error| Refusal::BadCheat(error.to_string()))?)
            }
            Cheat::Receive(item) => self.receive(player, (**item).clone()),
            Cheat::Teleport(to) => {
                let room = self.levels[&level].ground.standing_room(*to, TELEPORT_SLACK);
                let no_ground = || Refusal::BadCheat(format!("there is no ground near {}, {}", to.x, to.z));
                self.hero(player)?.body.pose.at = room.ok_or_else(no_ground)?;
                Ok(())
            }
            Cheat::Damage { target, amount, credited } => self.damage(player, *target, *amount, *credited),
            Cheat::Spawn { enemy, count, area } => self.summon(player, enemy, *count as usize, *area),
            Cheat::Embark(to) => self.embark(player, to, true),
            Cheat::SkipTo { stage, wave } => self.arena(level).0.skip_to(player, *stage, *wave),
            Cheat::Vow(id) => self.offer_vow(player, id),
            Cheat::Invulnerable(on) => self.hero(player).map(|hero| hero.invulnerable = *on),
            Cheat::Experience(amount) => {
                let (mut arena, _) = self.arena(level);
                arena.earn(arena.hero_index(player).ok_or(Refusal::NoSuchPlayer)?, *amount);
                Ok(())
            }
        }
    }

    fn offer_vow(&mut self, player: PlayerId, id: &str) -> Result<(), Refusal> {
        let (mut arena, _) = self.arena(self.heroes[&player].level);
        let vows = arena.content.powers().iter().filter(|power| matches!(power.kind, PowerKind::Vow { .. }));
        let known = vows.map(|power| power.id.as_str());
        if !known.clone().any(|known| known == id) {
            return Err(Refusal::BadCheat(format!("there is no Vow `{id}`: {}", did_you_mean(id, known))));
        }
        let altar = arena.level.spec.hold.as_ref().filter(|_| matches!(arena.level.encounter, EncounterPhase::Waiting));
        let altar = altar.ok_or_else(|| Refusal::BadCheat("no altar is waiting here".into()))?.ring.centre;
        let at = arena.level.vows.first().map_or(altar, |vow| vow.at);
        let offer = arena.level.vow_offer(arena.content, id.into(), at, &mut arena.streams.layout.clone());
        (arena.level.vows, arena.level.vow_taken) = (vec![offer], None);
        arena.take_vow(player, 0);
        Ok(())
    }

    fn receive(&mut self, player: PlayerId, item: Item) -> Result<(), Refusal> {
        self.heroes[&player].character.belongings.room_in_bag(&self.content)?;
        let owned = self.hero(player)?.streams.own(item);
        self.events.push(Event::ItemTaken { player, item: owned.uid });
        let hero = self.hero(player)?;
        hero.character.belongings.bag.push(owned);
        hero.note_stash_changed();
        Ok(())
    }

    fn damage(&mut self, player: PlayerId, target: ActorId, amount: f32, credited: bool) -> Result<(), Refusal> {
        let (mut arena, _) = self.arena(self.heroes[&player].level);
        let blow = Blow::of(DamageType::Physical, amount, if credited { Origin::Proc } else { Origin::Hazard });
        if let Some(hero) = arena.heroes.iter_mut().find(|hero| hero.body.id == target) {
            arena.events.push(blow.land_on(&mut hero.body, arena.level.id, false));
            return Ok(());
        }
        let enemy = arena.level.enemies.iter().position(|enemy| enemy.body.id == target && enemy.body.is_alive());
        let enemy = enemy.ok_or_else(|| Refusal::BadCheat(format!("there is no living actor {} here", target.0)))?;
        arena.wound_enemy(enemy, &blow, credited.then_some(player), false);
        Ok(())
    }

    fn summon(&mut self, player: PlayerId, enemy: &str, count: usize, area: Circle) -> Result<(), Refusal> {
        let kinds = self.content.enemies();
        let kind = kinds.iter().position(|kind| kind.id == enemy).ok_or_else(|| {
            let fix = did_you_mean(enemy, kinds.iter().map(|kind| kind.id.as_str()));
            Refusal::BadCheat(format!("there is no enemy kind `{enemy}`: {fix}"))
        })?;
        let most = self.content.balance().combat.max_enemies;
        let (mut arena, ids) = self.arena(self.heroes[&player].level);
        if arena.population() + count > most {
            return Err(Refusal::BadCheat(format!("a level holds at most {most} enemies")));
        }
        let places = arena.level.ground.scatter(area, count, &mut arena.streams.layout);
        if places.len() < count {
            return Err(Refusal::BadCheat("there is no ground there".into()));
        }
        places.into_iter().for_each(|at| _ = arena.spawn(ids, kind, at, Allegiance::Loose, None));
        Ok(())
    }
}
