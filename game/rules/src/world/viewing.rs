//! Builds the view from the state.

use super::{
    World,
    portraits::{eruption_view, shot_view},
};
use crate::{
    actor::Hero,
    combat::Source,
    command::Target,
    math::Shape,
    realm::{Claim, Hold, Level},
    units::Ticks,
    view::*,
};

impl World {
    pub fn view(&self) -> View {
        View {
            tick: self.tick,
            heroes: self.heroes.values().map(|hero| self.hero_view(hero)).collect(),
            levels: self.levels.values().map(|level| self.level_view(level)).collect(),
            transition: self.transition_view(),
        }
    }

    /// The nearest thing in reach. A reward comes before the ordinary loot that may lie round it.
    pub(super) fn focus(&self, hero: &Hero) -> Option<Target> {
        let containers = &self.levels[&hero.level].containers;
        let is_plain =
            |target| !containers.iter().any(|it| Target::Container(it.id) == target && it.claim != Claim::Nobody);
        let nearest =
            self.within_reach(hero).min_by(|a, b| is_plain(a.0).cmp(&is_plain(b.0)).then(a.1.total_cmp(&b.1)));
        nearest.map(|(target, _)| target).filter(|_| hero.body.is_alive() && self.transition.is_none())
    }

    fn level_view(&self, level: &Level) -> LevelView {
        let warning = Ticks::from_seconds(self.content.balance().combat.spawn_warning_seconds);
        let arrivals = level.arrivals.iter();
        let entrance = level.entrance.as_ref();
        let seen = level.containers.iter().filter(|it| self.is_seen(level.id, &it.holds.item));
        LevelView {
            id: level.id,
            scene: level.spec.scene.clone(),
            level: level.level,
            offset: level.offset(),
            host: entrance.map(|entrance| entrance.host),
            lighting_rig: entrance.and_then(|entrance| entrance.lighting_rig.clone()),
            portals: level.portals.clone(),
            destination: level.destination.clone(),
            chests: level.chests.clone(),
            rooms_seen: level.rooms_seen.clone(),
            exits_open: !level.boss_lives(),
            hold: self.hold_view(level),
            enemies: level.enemies.iter().map(|enemy| self.enemy_view(enemy)).collect(),
            arrivals: arrivals
                .map(|it| ArrivalView { spawner: it.spawner, at: it.at, through: it.elapsed.fraction_of(warning) })
                .collect(),
            arrows: level.arrows.iter().map(|arrow| arrow.pose).collect(),
            shots: level.dangers.iter().filter_map(shot_view).collect(),
            hazards: self.hazard_views(level),
            eruptions: level.dangers.iter().filter_map(eruption_view).collect(),
            gold: level.gold.iter().map(|pile| GoldView { id: pile.id, at: pile.at, amount: pile.amount }).collect(),
            containers: seen.map(|container| self.container_view(container)).collect(),
        }
    }

    fn hazard_views(&self, level: &Level) -> Vec<HazardView> {
        let mut views = Vec::new();
        for (hazard, placed) in level.spec.hazards.iter().enumerate() {
            let Some(kind) = self.content.hazard_index(&placed.kind) else { continue };
            let before = views.len();
            views.extend(level.dangers.iter().filter(|it| it.source == Source::Hazard(hazard)).map(|it| HazardView {
                hazard,
                kind,
                shape: it.shape,
                phase: it.phase(),
            }));
            if views.len() == before {
                views.push(HazardView { hazard, kind, shape: Shape::Circle(placed.area), phase: HazardPhase::Resting });
            }
        }
        views
    }

    fn hold_view(&self, level: &Level) -> Option<HoldView> {
        let spec = level.spec.hold.as_ref()?;
        Some(match &level.hold {
            Hold::Waiting => HoldView::Waiting,
            Hold::Holding { progress, waves, .. } => HoldView::Holding {
                progress: *progress,
                target: spec.target,
                paused: !spec.is_held_by(self.heroes.values().filter(|hero| hero.level == level.id)),
                next_wave: waves.until_next(&spec.schedule),
            },
            Hold::Closing { left } => HoldView::Closing { left: *left },
            Hold::Failed => HoldView::Over,
        })
    }
}
