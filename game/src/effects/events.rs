//! Which effect answers which event.

use super::{
    BLOOD, BOON, DUST, Effects, MENDING, STEEL,
    blows::levelled,
    motes::{Form, Mote},
};
use crate::{
    colours::{DANGER, GOLD, OMEN, element_colour, era_colour},
    placement::floor_point,
    render::{
        figures::colour_of,
        sprites::{Picture, Point},
    },
};
use remnant_rules::{
    client::Client,
    content::{DamageType, Pattern},
    event::{AttributedEvent, Event, Origin, PowerEvent},
    level::Goal,
    math::{Circle, Shape, Vec2},
};

impl Effects {
    /// `None` if what the event is about has already gone.
    pub(super) fn show_fighting(
        &mut self,
        client: &Client,
        AttributedEvent { by, event, .. }: &AttributedEvent,
    ) -> Option<()> {
        let (content, here, motes) = (client.content(), client.level(), &mut self.motes);
        let on = |level, at, colour| Mote::at(level, floor_point(client, level, at), colour);
        match *event {
            Event::Swung { level, pose, reach, arc_degrees, attack } => {
                motes.swing(on(level, pose.at, STEEL), pose.facing, reach, arc_degrees, attack);
            }
            Event::Loosed { level, pose, .. } => {
                motes.flare(on(level, pose.at + pose.facing * 0.8, BOON).raised(1.0), 0.4, 0.1)
            }
            Event::Hit(hit) if hit.origin != Origin::Ailment => {
                let hero = here.hero(by.unwrap_or(client.me()))?;
                let enemy = here.enemies.iter().find(|enemy| enemy.id == hit.victim);
                let colour = enemy.map_or(BLOOD, |enemy| colour_of(&content.enemies()[enemy.kind]));
                let away = (hit.at - hero.pose.at).direction().unwrap_or(hero.pose.facing * -1.0);
                let is_slain = enemy.is_none() && here.heroes.iter().all(|hero| hero.actor != hit.victim);
                motes.hit(on(hit.level, hit.at, if is_slain { DUST } else { colour }), &hit, away);
            }
            Event::PoiseBroken { level, at, .. } => {
                motes.add(on(level, at, BOON).raised(1.3).lit(0.7).shaped(
                    Form::Floating(Picture::Shock),
                    (0.2, 0.8),
                    0.2,
                ));
            }
            Event::EnemyStruck { level, kind, attack, area } => {
                let element = content.enemies().get(kind)?.attack_at(attack).damage_type;
                let mote = |at| {
                    on(
                        level,
                        at,
                        if element == DamageType::Physical { DANGER.lerp(BOON, 0.3) } else { element_colour(element) },
                    )
                };
                match area {
                    Shape::Circle(circle) => motes.impact(mote(circle.centre), circle.radius, element),
                    Shape::Sector(sector) => motes.sweep(mote(sector.centre), sector),
                    Shape::Lane(lane) => motes.flare(mote(lane.from + lane.direction() * 0.6).raised(1.0), 0.5, 0.12),
                }
            }
            Event::HazardFired { level, hazard, area: Shape::Circle(area) } => {
                let kind = &content.hazards()[here.hazards.iter().find(|it| it.hazard == hazard)?.kind];
                match kind.pattern {
                    Pattern::Vent => motes.puffs(on(level, area.centre, STEEL).lit(0.3), 10, area.radius, 0.6),
                    _ => motes.impact(
                        on(level, area.centre, element_colour(kind.damage_type)),
                        area.radius,
                        kind.damage_type,
                    ),
                }
            }
            Event::Erupted { level, area, look } => motes.eruption(on(level, area.centre(), DANGER), area, look),
            Event::EnemySummoned { level, at, .. } => motes.shock(on(level, at, OMEN), 2.5, 0.5),
            Event::EnemyDied { level, pose, kind, .. } => {
                let kind = content.enemies().get(kind)?;
                motes.death(on(level, pose.at, colour_of(kind)), kind.radius);
            }
            Event::EnemyVanished { level, at } => {
                motes.puffs(on(level, at, OMEN.lerp(STEEL, 0.6)).lit(0.3), 3, 0.7, 0.6);
                motes.rising(on(level, at, OMEN), 4, 0.4, 3.0);
            }
            Event::PackWoken { level, at } => {
                motes.add(on(level, at, BOON).lit(0.6).shaped(Form::Flat(Picture::Hoop), (0.5, 4.5), 0.5));
                motes.flare(on(level, at, DANGER).raised(2.2), 0.6, 0.45);
            }
            Event::BossRoared { level, kind, at, .. } => {
                let kind = content.enemies().get(kind)?;
                motes.roar(on(level, at, colour_of(kind)), kind.height.unwrap_or(3.0));
            }
            Event::BossFell { level, kind, at } => {
                let mote = on(level, at, colour_of(content.enemies().get(kind)?));
                motes.pillar(mote, 9.0, 2.2);
                motes.sparks(mote.raised(1.8), 60, 11.0);
                (0..4).for_each(|wave| motes.rising(mote.delayed(wave as f32 * 0.5), 24, 2.6, 5.0));
            }
            Event::Power { level, news: PowerEvent::Traced { power, trace }, .. } => {
                motes.trace(content.powers().get(power)?, trace, |at| on(level, at, BOON));
            }
            Event::Power { level, news: PowerEvent::PerfectDodge { at }, .. } => motes.perfect(on(level, at, STEEL)),
            Event::Power { level, news: PowerEvent::PerfectBlock { at }, .. } => motes.perfect(on(level, at, GOLD)),
            _ => {}
        }
        Some(())
    }

    pub(super) fn show_progress(&mut self, client: &Client, event: &Event) -> Option<()> {
        let (content, motes) = (client.content(), &mut self.motes);
        let on = |level, at: Vec2, colour| Mote::at(level, floor_point(client, level, at), colour);
        let on_hero =
            |player, colour| client.level().hero(player).map(|hero| on(client.level().id, hero.pose.at, colour));
        let era_of = |level| Some(era_colour(content, Some(&client.spec_of(level)?.hold.as_ref()?.era)));
        let here_rings = || client.level().stage.iter().flat_map(|stage| &stage.rings);
        match *event {
            Event::FlaskDrunk { player, .. } => {
                let mote = on_hero(player, MENDING)?;
                motes.add(mote.shaped(Form::Flat(Picture::Hoop), (0.4, 1.3), 0.6));
                motes.rising(mote, 16, 0.8, 2.8);
                motes.light(mote, 4.0, 0.7, 0.7);
            }
            Event::LevelGained { player, .. } => {
                let mote = on_hero(player, GOLD)?;
                motes.pillar(mote, 3.5, 1.1);
                motes.add(mote.shaped(Form::Flat(Picture::Sigil), (0.8, 2.0), 1.3));
                motes.rising(mote, 36, 1.5, 5.0);
            }
            Event::GoldTaken { player, level, at, .. } => {
                let toward = levelled(client.level().hero(player)?.pose.at - at) / 0.3;
                for _ in 0..6 {
                    let (coin, scatter) = (on(level, at, GOLD).raised(0.3).lit(2.2), motes.jitter());
                    let velocity = toward + scatter + Point::y() * 5.0;
                    motes.add(Mote { velocity, gravity: 16.0, ..coin.shaped(Form::Streak, (0.07, 0.04), 0.3) });
                }
                motes.flare(on_hero(player, GOLD)?.raised(1.0).delayed(0.27), 0.4, 0.15);
            }
            Event::ChestOpened { level, chest } => {
                let mote = on(level, client.spec_of(level)?.chests.get(chest)?.pose.at, GOLD);
                motes.add(mote.raised(0.4).lit(0.9).shaped(Form::Beam { height: 4.0 }, (1.1, 0.5), 0.8));
                motes.sparks(Mote { velocity: Point::y() * 4.0, ..mote.raised(0.7) }, 22, 3.5);
                motes.light(mote, 5.0, 1.5, 0.9);
            }
            Event::HoldStarted { level } | Event::WaveFired { level, .. } => {
                for ring in here_rings().filter(|ring| !ring.is_full()).map(|ring| ring.area) {
                    motes.shock(on(level, ring.centre, era_of(level)?).lit(0.35), ring.radius, 0.9);
                }
            }
            Event::HoldSucceeded { level } => {
                let ring = match client.logic_of(level)?.stages.last()?.goal {
                    Goal::Hold { ring, .. } => ring,
                    _ => Circle { centre: client.hero().pose.at, radius: 4.0 },
                };
                let mote = on(level, ring.centre, era_of(level)?);
                motes.pillar(mote, ring.radius * 1.6, 1.5);
                motes.rising(mote, 70, ring.radius, 5.0);
            }
            Event::ItemAwakened { player, item } | Event::RankReached { player, item, .. } => {
                let mote = on_hero(player, era_colour(content, client.level().hero(player)?.era_of(item)))?;
                motes.gathering(mote.raised(1.0), 40, 6.0, 0.25);
                let mote = mote.delayed(0.2);
                motes.pillar(mote, 7.0, 1.7);
                motes.add(mote.lit(1.8).shaped(Form::Flat(Picture::RuneRing), (1.0, 3.6), 2.0));
                motes.add(mote.lit(1.2).shaped(Form::Flat(Picture::Sigil), (0.6, 2.4), 2.0));
                motes.sparks(mote.raised(1.2), 40, 10.0);
                (0..3).for_each(|wave| motes.rising(mote.delayed(wave as f32 * 0.35), 26, 3.2, 5.5));
            }
            _ => {}
        }
        Some(())
    }
}
