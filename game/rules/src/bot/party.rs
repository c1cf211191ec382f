//! How the bot plays with others: it keeps with the leader, answers calls to travel, and raises the downed.

use super::{Memory, Plan, Situation, Style, THINK_EVERY};
use crate::{
    command::Command,
    math::Vec2,
    snapshot::{Ally, Doing, VisibleHero},
    units::LevelId,
};

/// Each player has a post of their own this far from whatever the party gathers round.
const POST_DISTANCE: f32 = 2.0;
/// It is content within this many metres of its post.
const POST_SLACK: f32 = 1.0;
/// The leader waits for anyone who is farther off than this.
const STRAGGLING: f32 = 9.0;

impl Situation<'_> {
    fn others(&self) -> impl Iterator<Item = &VisibleHero> {
        self.level.heroes.iter().filter(|hero| hero.player != self.hero.player)
    }

    /// The lowest-numbered player who is on their feet in this level, unless that is this one.
    pub(super) fn leader(&self) -> Option<&VisibleHero> {
        let stays = |hero: &VisibleHero| self.allies.iter().any(|it| it.player == hero.player && !it.is_travelling);
        self.others().find(|hero| hero.player < self.hero.player && hero.doing != Doing::Dead && stays(hero))
    }

    /// What comes before the hold or the dungeon: being down, a call to travel, and an ally who is down.
    pub(super) fn heed_the_party(&self, style: Style, memory: &mut Memory) -> Option<Plan> {
        if self.hero.doing == Doing::Dead {
            return Some(Plan::Wait);
        }
        self.answer_call(memory).or_else(|| self.raise().filter(|_| style == Style::Full))
    }

    /// It finishes with its belongings first. In camp, it would rather follow than leave that undone.
    fn answer_call(&self, memory: &mut Memory) -> Option<Plan> {
        let call = self.call?;
        let is_running_out = u64::from(call.left.0) <= THINK_EVERY * 2;
        Some(match (call.is_accepted, self.tidy(memory)) {
            (true, _) => self.defend().unwrap_or(Plan::Wait),
            (false, Some(_)) if is_running_out && self.hero.in_camp => Plan::Do(Command::DeclineCall),
            (false, Some(upkeep)) if !is_running_out => upkeep,
            (false, _) => Plan::Do(Command::AcceptCall),
        })
    }

    /// Of the heroes who are on their feet.
    pub(super) fn is_nearest_to(&self, at: Vec2) -> bool {
        let mut standing = self.others().filter(|hero| hero.doing != Doing::Dead);
        standing.all(|hero| hero.pose.at.distance(at) >= self.distance(at))
    }

    /// The nearest of those standing goes to a downed ally, and fights from there.
    fn raise(&self) -> Option<Plan> {
        let downed = self.others().filter(|hero| hero.raising.is_some()).map(|hero| hero.pose.at);
        let at = self.nearest(downed.filter(|&at| self.is_nearest_to(at)), |&at| at)?;
        let is_there = self.distance(at) <= self.content.party().raise_range * 0.7;
        let in_reach = self.nearest(self.foes().filter(|enemy| self.can_strike(enemy)), |enemy| enemy.pose.at);
        let help = if is_there { in_reach.map_or(Plan::Wait, |enemy| self.attack(enemy)) } else { Plan::Walk(at) };
        Some(self.survive().unwrap_or(help))
    }

    /// The point itself for the leader, or where a wall is in the way.
    pub(super) fn post_round(&self, point: Vec2) -> Vec2 {
        let turn = f32::from(self.hero.player.0) * std::f32::consts::TAU / 3.0;
        let post = point + Vec2::from_angle(turn) * POST_DISTANCE;
        if self.leader().is_some() && self.ground.in_open_line(point, post) { post } else { point }
    }

    pub(super) fn stand_by(&self, point: Vec2) -> Plan {
        let post = self.post_round(point);
        let slack = if post == point { POST_DISTANCE } else { POST_SLACK };
        if self.distance(post) > slack { Plan::Walk(post) } else { Plan::Wait }
    }

    /// Whether everyone in this level is near, and has this share of their health.
    pub(super) fn party_is_ready(&self, health: f32) -> bool {
        let mut here = self.allies.iter().filter(|ally| ally.level == self.level.id);
        here.all(|ally| ally.health >= health) && self.others().all(|hero| self.distance(hero.pose.at) <= STRAGGLING)
    }

    /// It joins those who are somewhere new. Otherwise the leader calls a journey once everyone is back.
    pub(super) fn leave_camp(&self, last_dungeon: Option<LevelId>) -> Plan {
        let is_somewhere_new = |ally: &&Ally| !ally.in_camp && Some(ally.host.unwrap_or(ally.level)) != last_dungeon;
        let all_are_back = self.allies.iter().all(|ally| ally.in_camp && !ally.is_travelling);
        match self.allies.iter().find(is_somewhere_new) {
            Some(ally) if !ally.is_travelling => Plan::Do(Command::Follow(ally.player)),
            None if all_are_back && self.leader().is_none() => Plan::Do(Command::Embark(self.destination())),
            _ => Plan::Wait,
        }
    }
}
