//! What is laid over the whole picture: a red edge when hurt, a loss of colour, a white flash and a portal's passage.

use crate::{colours::era_colour, render::draw_list::Mood};
use fyrox::core::color::Color;
use remnant_rules::{
    client::Client,
    event::{Event, Origin},
    snapshot::{Doing, HoldView},
};

/// Below this share of health, the red edge stays.
const LOW_HEALTH: f32 = 0.3;
/// In metres.
const BY_A_PORTAL: f32 = 4.0;

/// That of the realm which the hero is setting off for, or walking out of.
fn passage_colour(client: &Client) -> Option<Color> {
    let (content, transition) = (client.content(), client.snapshot().transition.as_ref()?);
    let is_leaving = client.level().host.is_some() && client.hero().doing != Doing::Dead;
    let realm = match &transition.wanted {
        _ if transition.cover >= 1.0 => return None,
        Some(wanted) if !wanted.rooms => &wanted.scene,
        _ if is_leaving => &client.spec().scene,
        // A realm that was loaded already is wanted too briefly to be seen.
        _ => &client.spec().portals.iter().find(|it| it.pose.at.distance(client.hero().pose.at) < BY_A_PORTAL)?.realm,
    };
    Some(era_colour(content, content.era_of(realm).map(|era| era.id.as_str())))
}

impl Mood {
    pub(super) fn advance(&mut self, client: &Client, seconds: f32) {
        let (hero, level) = (client.hero(), client.level());
        let ailing = if hero.health.fraction() < LOW_HEALTH { 0.35 } else { 0.0 };
        self.hurt = (self.hurt - seconds * 2.2).max(ailing);
        self.dazzled = (self.dazzled - seconds * 2.0).max(0.0);
        self.struck = (self.struck - seconds * 6.0).max(0.0);
        let is_paused = matches!(level.hold, Some(HoldView::Holding { paused: true, .. }));
        let drained = if is_paused || hero.doing == Doing::Dead { 0.75 } else { 0.0 };
        self.drained += (drained - self.drained).clamp(-seconds * 4.0, seconds * 3.0);
        let cover = client.snapshot().transition.as_ref().map(|transition| transition.cover);
        self.passage = self.passage.map(|it| it.0).or_else(|| passage_colour(client)).zip(cover);
        for event in client.events() {
            match *event {
                Event::Hit(hit) if hit.victim == hero.actor && hit.origin != Origin::Ailment && !hit.blocked => {
                    (self.hurt, self.struck) = (0.7, 1.0);
                }
                Event::ItemAwakened { player, .. } if player == client.me() => self.dazzled = 0.6,
                Event::HoldSucceeded { level } | Event::BossFell { level, .. } if level == hero.level => {
                    self.dazzled = 0.5
                }
                _ => {}
            }
        }
    }

    /// As the player's flash setting lets it show. The loss of colour is no flash, and says that a hold is paused.
    pub fn at_strength(self, flash: f32) -> Self {
        Self { hurt: self.hurt * flash, dazzled: self.dazzled * flash, struck: self.struck * flash, ..self }
    }
}
