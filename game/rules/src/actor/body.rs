//! What heroes and enemies have in common: a place, health, poise and ailments.

use crate::{
    content::{AilmentBalance, Balance, Status},
    ground::Ground,
    math::{Pose, Vec2},
    units::{ActorId, Gauge, PlayerId, Ticks},
};
use serde::{Deserialize, Serialize};

/// Damage over time lands in pulses, so that its numbers can be read.
pub(crate) const PULSE: Ticks = Ticks(30);
/// The share of the remaining knock-back that is travelled in each tick.
const KNOCK_RATE: f32 = 0.25;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Body {
    pub id: ActorId,
    pub pose: Pose,
    pub radius: f32,
    pub health: Gauge,
    pub poise: Gauge,
    /// The distance still to be knocked back.
    pub knock: Vec2,
    ailments: Vec<Ailment>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Ailment {
    status: Status,
    stacks: u32,
    age: Ticks,
    left: Ticks,
    /// The strongest hit that has fed it.
    hit: f32,
    by: Option<PlayerId>,
}

/// One pulse of damage over time.
pub(crate) struct Pulse {
    pub status: Status,
    pub amount: f32,
    pub by: Option<PlayerId>,
}

fn numbers(balance: &Balance, status: Status) -> &AilmentBalance {
    match status {
        Status::Bleed => &balance.bleed,
        Status::Ignite => &balance.ignite,
        Status::Chill => &balance.chill,
        Status::Shock => &balance.shock,
    }
}

impl Body {
    pub fn new(id: ActorId, pose: Pose, radius: f32, health: f32, poise: f32) -> Self {
        let (health, poise) = (Gauge::full(health), Gauge::full(poise));
        Self { id, pose, radius, health, poise, knock: Vec2::ZERO, ailments: Vec::new() }
    }

    pub fn is_alive(&self) -> bool {
        self.health.now > 0.0
    }

    /// Moves by its own step and by its share of any knock-back.
    pub fn travel(&mut self, ground: &Ground, step: Vec2) {
        let knocked = if self.knock.length() > 0.01 { self.knock * KNOCK_RATE } else { self.knock };
        self.knock = self.knock - knocked;
        if step + knocked != Vec2::ZERO {
            self.pose.at = ground.slide(self.pose.at, step + knocked, self.radius);
        }
    }

    /// Takes poise, and says whether that broke it. Broken poise comes back whole.
    pub fn lose_poise(&mut self, amount: f32) -> bool {
        self.poise.add(-amount);
        let broke = self.poise.now == 0.0;
        if broke {
            self.poise.now = self.poise.max;
        }
        broke
    }

    pub fn stacks(&self, status: Status) -> u32 {
        self.ailments.iter().find(|ailment| ailment.status == status).map_or(0, |ailment| ailment.stacks)
    }

    pub fn statuses(&self) -> Vec<(Status, u32)> {
        self.ailments.iter().map(|ailment| (ailment.status, ailment.stacks)).collect()
    }

    pub fn is_ailing(&self) -> bool {
        !self.ailments.is_empty()
    }

    /// Adds a stack and renews them all.
    pub fn inflict(&mut self, balance: &Balance, status: Status, hit: f32, by: Option<PlayerId>) {
        let numbers = numbers(balance, status);
        let left = Ticks::from_seconds(numbers.seconds);
        match self.ailments.iter_mut().find(|ailment| ailment.status == status) {
            Some(old) => {
                *old =
                    Ailment { stacks: numbers.max_stacks.min(old.stacks + 1), left, hit: old.hit.max(hit), by, ..*old }
            }
            None => self.ailments.push(Ailment { status, stacks: 1, age: Ticks::ZERO, left, hit, by }),
        }
    }

    /// Takes on each of another's ailments that is worse than its own.
    pub fn catch(&mut self, from: &Self, by: PlayerId) {
        for caught in &from.ailments {
            if caught.stacks > self.stacks(caught.status) {
                self.cure(|status| status == caught.status);
                self.ailments.push(Ailment { age: Ticks::ZERO, by: Some(by), ..*caught });
            }
        }
    }

    pub fn cure(&mut self, cured: impl Fn(Status) -> bool) {
        self.ailments.retain(|ailment| !cured(ailment.status));
    }

    fn share(&self, balance: &Balance, status: Status) -> f32 {
        self.stacks(status) as f32 * numbers(balance, status).strength
    }

    /// The multiplier on walking speed.
    pub fn pace(&self, balance: &Balance) -> f32 {
        (1.0 - self.share(balance, Status::Chill)).max(0.1)
    }

    /// The multiplier on damage taken.
    pub fn frailty(&self, balance: &Balance) -> f32 {
        1.0 + self.share(balance, Status::Shock)
    }

    /// Ages the ailments by a tick. One that has run out goes on the next, so that its last pulse can still kill.
    pub fn ail(&mut self, balance: &Balance) -> Vec<Pulse> {
        self.ailments.retain(|ailment| ailment.left > Ticks::ZERO);
        let mut pulses = Vec::new();
        for ailment in &mut self.ailments {
            ailment.left.count_down();
            ailment.age.count_up();
            if matches!(ailment.status, Status::Bleed | Status::Ignite) && ailment.age.0.is_multiple_of(PULSE.0) {
                let each_second = ailment.hit * numbers(balance, ailment.status).strength * ailment.stacks as f32;
                let amount = each_second * PULSE.seconds();
                pulses.push(Pulse { status: ailment.status, amount, by: ailment.by });
            }
        }
        pulses
    }
}
