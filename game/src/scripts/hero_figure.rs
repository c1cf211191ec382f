//! Stands the hero's model where the snapshot says, and plays its clips.

use super::prelude::*;
use crate::{
    clips::{Clip, Playhead},
    placement::{heading, world_point},
    spacing::hero_place,
};
use fyrox::scene::animation::{AnimationPlayer, AnimationPose, AnimationPoseExt};
use remnant_rules::{
    content::WeaponClass,
    event::{AttributedEvent, Origin},
    snapshot::{Doing, VisibleHero},
};

const STRIKES: [&str; 3] = ["strike_1", "strike_2", "strike_3"];
/// Each may have a second and a third, such as `hit_2`.
const REACTIONS: [&str; 2] = ["hit", "death"];
/// How quickly the figure swings round to a new facing, per second.
const TURN_RATE: f32 = 27.0;
/// The figure holds its pose for this many seconds when a blow lands. The rules do not stop.
const HIT_STOP: f32 = 0.06;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d07")]
#[visit(optional)]
pub struct HeroFigure {
    #[visit(skip)]
    #[reflect(hidden)]
    playhead: Playhead,
    #[visit(skip)]
    #[reflect(hidden)]
    held_for: f32,
    /// How many flinches and deaths have begun, so that the next is another.
    #[visit(skip)]
    #[reflect(hidden)]
    reactions: usize,
}

fn clip(hero: &VisibleHero) -> Clip {
    match (hero.doing, hero.weapon) {
        (Doing::Swinging { through, .. } | Doing::Heavy(through), WeaponClass::Ranged) => {
            Clip::Stretched("shoot_bow", through)
        }
        (Doing::Swinging { step, through }, _) => Clip::Stretched(STRIKES[step % STRIKES.len()], through),
        (Doing::Heavy(through), _) => Clip::Stretched("heavy", through),
        (Doing::Skill(through), _) if let Some(power) = hero.casting => Clip::Cast(power, through),
        (doing, _) => Clip::of(doing),
    }
}

impl HeroFigure {
    fn update(&mut self, frame: &mut ScriptFrame) -> Result<(), Failure> {
        let Some(hero) = frame.hero() else { return Ok(()) };
        let transform = frame.scene.graph[frame.node].local_transform_mut();
        let (now, wanted) = (**transform.rotation(), heading(hero.pose.facing));
        let turned = now.try_slerp(&wanted, 1.0 - (-frame.dt * TURN_RATE).exp(), 1e-6).unwrap_or(wanted);
        transform
            .set_position(world_point(frame.client, frame.client.level().id, hero_place(frame.client, hero)))
            .set_rotation(turned);

        let struck = |it: &AttributedEvent| {
            it.by == Some(hero.player) && matches!(it.event, Event::Hit(hit) if hit.origin == Origin::Strike)
        };
        let is_swinging = matches!(hero.doing, Doing::Swinging { .. } | Doing::Heavy(_) | Doing::Skill(_));
        let connects =
            is_swinging && hero.weapon != WeaponClass::Ranged && frame.client.snapshot().events.iter().any(struck);
        let seconds = frame.seconds;
        if self.held_for <= 0.0 {
            let (was, now) = (self.playhead.clip().name(), clip(hero));
            self.reactions += usize::from(now.name() != was && REACTIONS.contains(&now.name()));
            self.playhead.advance(seconds, now);
        }
        self.held_for = if connects { HIT_STOP } else { self.held_for - seconds };
        let content = frame.client.content();
        let no_clips = || Failure("the model has no animation player".into());
        let player = frame.scene.graph.find(frame.node, &mut |node| node.cast::<AnimationPlayer>().is_some());
        let player = player.ok_or_else(no_clips)?.0;
        let player = frame.scene.graph[player].cast_mut::<AnimationPlayer>().ok_or_else(no_clips)?;
        player.set_auto_apply(false);
        let mut pose_of = |clip: Clip| -> Result<AnimationPose, Failure> {
            let animations = player.animations_mut().get_value_mut_silent();
            let cast = if let Clip::Cast(power, _) = clip {
                content.powers().get(power).and_then(|it| it.cast.as_ref())
            } else {
                None
            };
            let plain = cast.map_or(clip.name(), |cast| &cast.clip);
            let two_handed = (hero.weapon == WeaponClass::TwoHand).then(|| format!("{plain}_two_hand"));
            let varied = REACTIONS.contains(&plain).then(|| format!("{plain}_{}", self.reactions % 3 + 1));
            let name = varied.into_iter().chain(two_handed).find(|name| animations.find_by_name_ref(name).is_some());
            let found = animations.find_by_name_mut(name.as_deref().unwrap_or(plain));
            let (_, animation) = found.ok_or_else(|| Failure(format!("the model has no clip `{plain}`")))?;
            let time = animation.time_slice().start + clip.through(animation.length()) * animation.length();
            animation.set_loop(false).set_time_position(time).tick(0.0);
            Ok(animation.pose().clone())
        };
        let mut pose = pose_of(self.playhead.clip())?;
        if let Some((before, weight)) = self.playhead.fading() {
            pose.blend_with(&pose_of(before)?, weight);
        }
        pose.apply(&mut frame.scene.graph);
        Ok(())
    }
}

impl ScriptTrait for HeroFigure {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| self.update(frame))
    }
}
