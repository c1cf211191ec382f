//! Powers: each part of the model on powers written for the test, and then every shipped one.

mod bounds;
mod deeds;
mod defences;
mod effects;
mod passives;
mod reference;
mod rules;
mod shipped;
mod skills;
mod validation;

use crate::harness::*;
use remnant_rules::{
    content::{Balance, ContentFiles, EnemyKind},
    event::{DamageSource, PowerEvent},
    snapshot::{ConstructSnapshot, HeroSnapshot},
};

const FILE: &str = "content/powers/tested.ron";

/// The plain content, with more powers. An `imp` is a biter that dies of two blows, and a `reed` a post that sways.
fn files_with(powers: &[String], edit: impl FnOnce(&mut Balance)) -> ContentFiles {
    let mut files = tuned(|balance, enemies| {
        balance.hero.stamina_rest_seconds = 60.0;
        edit(balance);
        let imp = EnemyKind { id: "imp".into(), health: BLOW * 2.0, ..enemies[1].clone() };
        enemies.extend([imp, EnemyKind { id: "reed".into(), poise: 1.0, drop_chance: 0.0, ..enemies[0].clone() }]);
    });
    files.insert(FILE.into(), format!("[{}]", powers.join(",\n")));
    files
}

fn written(id: &str, kind: &str, body: &str) -> String {
    format!("(id: \"{id}\", kind: {kind}, name: \"Test\", text: \"Test\", {body})")
}

/// A bare-handed hero in camp, who has these as the innate powers `p0`, `p1` and so on.
fn having(bodies: &[&str]) -> Game {
    let powers = bodies.iter().enumerate().map(|(index, body)| written(&format!("p{index}"), "Innate", body));
    Game::with(load(&files_with(&Vec::from_iter(powers), |_| {})), camp())
}

/// One whose every dodge has these effects. They do not move, and face ahead.
fn on_dodge(effects: &str) -> Game {
    let power = written("p0", "Innate", &format!("rules: [(on: Dodge, effects: [{effects}])]"));
    let files = files_with(&[power], |it| (it.dodge.distance, it.dodge.stamina) = (0.0, 0.0));
    Game::with(load(&files), camp())
}

/// What one tick showed the player.
struct Seen {
    hits: Vec<(Option<DamageSource>, Hit)>,
    news: Vec<PowerEvent>,
}

impl Game {
    fn own(&self) -> HeroSnapshot {
        self.client(ME).hero().clone()
    }

    fn constructs(&self) -> Vec<ConstructSnapshot> {
        self.client(ME).level().constructs.clone()
    }

    fn power(&self, id: &str) -> usize {
        self.world.content().power_index(id).unwrap()
    }

    /// An enemy on exactly this spot, as seen from the hero.
    fn place(&mut self, enemy: &str, offset: Vec2) -> ActorId {
        let home = self.hero().pose.at;
        let cell = self.level().enemies.len();
        let enemy = self.spawn(enemy, home + offset);
        if cell == 0 {
            self.teleport(self.enemy(enemy).pose.at - offset);
        }
        enemy
    }

    fn lost(&self, enemy: ActorId) -> f32 {
        self.enemy(enemy).health.max - self.enemy(enemy).health.now
    }

    /// Presses for a tick, and lets go. Two ticks pass.
    fn tap(&mut self, intent: Intent) -> Vec<Event> {
        [self.act(Intent { aim: Vec2::FORWARD, ..intent }), self.act(Intent::default())].concat()
    }

    fn dodge(&mut self) -> Vec<Event> {
        self.until(|game| game.hero().doing == Doing::Idle);
        self.tap(Intent { dodge: true, ..Intent::default() })
    }

    fn seen(&self) -> Seen {
        let events = self.client(ME).snapshot().events.clone();
        let hits =
            events.iter().filter_map(|it| if let Event::Hit(hit) = it.event { Some((it.source, hit)) } else { None });
        let news =
            events.iter().filter_map(|it| if let Event::Power { news, .. } = it.event { Some(news) } else { None });
        Seen { hits: hits.collect(), news: news.collect() }
    }
}

fn acts(events: &[Event], wanted: usize) -> usize {
    count!(events, Event::Power { news: PowerEvent::Acted { power, .. }, .. } if *power == wanted)
}
