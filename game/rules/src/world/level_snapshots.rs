//! Builds the snapshot of a level.

use super::{World, logic_snapshots::logic_snapshot};
use crate::{
    content::{Delivery, PowerEffect},
    level::{Cause, Claim, Construct, Container, Danger, Level},
    math::{Pose, Shape},
    snapshot::*,
    units::{PlayerId, Ticks},
};

impl World {
    /// With the loot of those players for whom `is_shown` holds.
    pub(crate) fn level_snapshot(&self, level: &Level, is_shown: impl Fn(PlayerId) -> bool) -> LevelSnapshot {
        let warning = Ticks::from_seconds(self.content.balance().combat.spawn_warning_seconds);
        let arrivals = level.arrivals.iter();
        let passes_the_filter = |it: &&Container| {
            self.character(it.owner).is_some_and(|owner| owner.wants_to_see(&self.content, &it.holds.item))
        };
        let containers = level.containers.iter().filter(|it| is_shown(it.owner)).filter(passes_the_filter);
        let gold = level.gold.iter().filter(|pile| is_shown(pile.owner));
        LevelSnapshot {
            id: level.id,
            level: level.level,
            host: level.host(),
            portals: level.portals.clone(),
            destination: level.destination.clone(),
            chests: level.chests.clone(),
            rooms_seen: level.rooms_seen.clone(),
            exits_open: !level.boss_lives(),
            hold: self.hold_view(level),
            stage: self.stage_snapshot(level),
            logic: logic_snapshot(level, &is_shown),
            heroes: self.heroes().filter(|hero| hero.level == level.id).map(|hero| self.visible_hero(hero)).collect(),
            enemies: level.enemies.iter().map(|enemy| self.enemy_snapshot(enemy)).collect(),
            arrivals: arrivals
                .map(|it| ArrivalView { spawner: it.spawner, at: it.at, through: it.elapsed.fraction_of(warning) })
                .collect(),
            arrows: level.arrows.iter().map(|arrow| ArrowSnapshot { id: arrow.id, pose: arrow.pose }).collect(),
            constructs: level.constructs.iter().map(construct_snapshot).collect(),
            shots: level.dangers.iter().filter_map(shot_view).collect(),
            hazards: self.hazard_views(level),
            eruptions: level.dangers.iter().filter_map(eruption_view).collect(),
            gold: gold.map(|pile| GoldView { id: pile.id, at: pile.at, amount: pile.amount }).collect(),
            containers: containers.map(container_snapshot).collect(),
        }
    }

    fn hazard_views(&self, level: &Level) -> Vec<HazardView> {
        let mut views = Vec::new();
        for (hazard, placed) in level.spec.hazards.iter().enumerate() {
            let Some(kind) = self.content.hazard_index(&placed.kind) else { continue };
            let before = views.len();
            views.extend(level.dangers.iter().filter(|it| it.cause == Cause::Hazard(hazard)).map(|it| HazardView {
                hazard,
                kind,
                shape: it.shape,
                phase: phase(it),
            }));
            if views.len() == before && level.switches.hazards[hazard].is_some() {
                views.push(HazardView { hazard, kind, shape: Shape::Circle(placed.area), phase: HazardPhase::Resting });
            }
        }
        views
    }
}

fn container_snapshot(container: &Container) -> ContainerSnapshot {
    let (item, is_reward) = (container.shown.clone(), container.claim == Claim::Reward);
    ContainerSnapshot { id: container.id, at: container.at, item, is_reward }
}

fn construct_snapshot(it: &Construct) -> ConstructSnapshot {
    let form = match &it.effect {
        PowerEffect::Zone { hit: None, effects, ending, lures: false, shelters: 0.0, mends: 0.0, .. }
            if effects.is_empty() && !ending.is_empty() =>
        {
            ConstructForm::Waiting
        }
        PowerEffect::Zone { .. } => ConstructForm::Zone,
        PowerEffect::Allies { .. } => ConstructForm::Ally,
        _ => ConstructForm::Missile,
    };
    let left = Gauge { now: (it.length - it.age).seconds(), max: it.length.seconds() };
    ConstructSnapshot { id: it.id, by: it.maker.player, power: it.power, form, pose: it.pose, radius: it.radius, left }
}

fn phase(danger: &Danger) -> HazardPhase {
    match danger.elapsed <= danger.warning {
        true => HazardPhase::Warning(danger.elapsed.fraction_of(danger.warning)),
        false => HazardPhase::Active(danger.through()),
    }
}

fn shot_view(danger: &Danger) -> Option<ShotView> {
    let (Cause::Enemy { delivery: Delivery::Shot { .. }, .. }, Shape::Lane(lane)) = (danger.cause, danger.shape) else {
        return None;
    };
    let pose = Pose { at: lane.point(danger.through()), facing: lane.direction() };
    Some(ShotView { pose, lane, damage_type: danger.damage_type })
}

fn eruption_view(danger: &Danger) -> Option<EruptionView> {
    let Cause::Eruption { look, .. } = danger.cause else { return None };
    Some(EruptionView { shape: danger.shape, look, warning: danger.warning, phase: phase(danger) })
}
