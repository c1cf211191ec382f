//! A rigged model's clips, sampled once into a table of bone matrices, so that a figure needs no nodes of its own.

use crate::{
    Failure,
    clips::{Clip, Playhead},
    render::draw_list::{Paint, rows},
};
use fyrox::{
    core::algebra::Matrix4,
    material::MaterialResource,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        Scene,
        animation::{Animation, AnimationPlayer, AnimationPoseExt},
        mesh::{Mesh, surface::SurfaceResource},
    },
};

/// Every enemy's model must have these.
const CLIPS: [&str; 6] = ["idle", "move", "windup", "attack", "hit", "death"];
/// A boss's, each with the clip that stands in if the model lacks it.
const BOSS_CLIPS: [(&str, &str); 5] = [
    ("windup_2", "windup"),
    ("attack_2", "attack"),
    ("windup_3", "windup"),
    ("attack_3", "attack"),
    ("roar", "windup"),
];
const FRAMES_A_SECOND: f32 = 60.0;

#[derive(Debug)]
pub(crate) struct PoseTable {
    pub surface: SurfaceResource,
    pub material: MaterialResource,
    pub paint: Paint,
    /// Every frame of every clip, one after another. A bone is the top three rows of its matrix.
    bones: Vec<[f32; 12]>,
    bones_a_frame: usize,
    clips: Vec<Span>,
}

#[derive(Clone, Copy, Debug)]
struct Span {
    name: &'static str,
    first_bone: usize,
    last_frame: f32,
}

impl PoseTable {
    pub(super) fn sample(model: &ModelResource) -> Result<Self, Failure> {
        let mut scene = Scene::new();
        model.instantiate(&mut scene);
        let graph = &mut scene.graph;
        let surface = graph
            .linear_iter()
            .filter_map(|node| node.cast::<Mesh>())
            .flat_map(Mesh::surfaces)
            .find(|it| !it.bones().is_empty());
        let surface = surface.ok_or(Failure("it has no skinned mesh".into()))?.clone();
        let players = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
        let mut animations: Vec<Animation> = players.flat_map(|player| player.animations().iter().cloned()).collect();

        let (mut bones, mut clips) = (Vec::new(), Vec::<Span>::new());
        for (name, stand_in) in CLIPS.map(|name| (name, "")).into_iter().chain(BOSS_CLIPS) {
            let Some(animation) = animations.iter_mut().find(|animation| animation.name() == name) else {
                let stand_in = clips.iter().find(|span| span.name == stand_in);
                clips.push(Span { name, ..*stand_in.ok_or_else(|| Failure(format!("it has no clip `{name}`")))? });
                continue;
            };
            let last_frame = (animation.set_loop(false).length() * FRAMES_A_SECOND).ceil().max(1.0);
            clips.push(Span { name, first_bone: bones.len(), last_frame });
            for frame in 0..=last_frame as u32 {
                let time = animation.time_slice().start + animation.length() * frame as f32 / last_frame;
                animation.set_time_position(time).tick(0.0);
                animation.pose().apply(graph);
                graph.update_hierarchical_data();
                let posed = surface.bones().iter().map(|&bone| &graph[bone]);
                bones.extend(
                    posed.map(|bone| rows(&(bone.global_transform() * bone.inv_bind_pose_transform()), [0.0; 3])),
                );
            }
        }
        let (material, bones_a_frame) = (surface.material().clone(), surface.bones().len());
        Ok(Self { surface: surface.data(), paint: Paint::of(&material), material, bones, bones_a_frame, clips })
    }

    pub fn bones(&self) -> &[[f32; 12]] {
        &self.bones
    }

    fn span(&self, name: &str) -> &Span {
        self.clips.iter().find(|span| span.name == name).unwrap_or(&self.clips[0])
    }

    pub(super) fn seconds(&self, clip: &str) -> f32 {
        self.span(clip).last_frame / FRAMES_A_SECOND
    }

    /// The first bone of the frame that a clip has reached, and how far it is toward the next frame.
    fn frame(&self, clip: Clip) -> (usize, f32) {
        let span = self.span(clip.name());
        let frame = clip.through(span.last_frame / FRAMES_A_SECOND).clamp(0.0, 1.0) * span.last_frame;
        (span.first_bone + frame as usize * self.bones_a_frame, frame.fract())
    }

    /// The first bones of two frames, and the weight of the second.
    pub(super) fn blend(&self, playhead: &Playhead) -> (usize, usize, f32) {
        let (now, onward) = self.frame(playhead.clip());
        match playhead.fading() {
            Some((before, weight)) => (now, self.frame(before).0, weight),
            None if onward > 0.0 => (now, now + self.bones_a_frame, onward),
            None => (now, now, 0.0),
        }
    }

    /// What the vertex shader makes of `blend`.
    pub(super) fn pose(&self, playhead: &Playhead) -> Vec<Matrix4<f32>> {
        let (first, second, weight) = self.blend(playhead);
        let pairs = self.bones[first..].iter().zip(&self.bones[second..]).take(self.bones_a_frame);
        pairs.map(|(one, other)| matrix(std::array::from_fn(|at| one[at] + (other[at] - one[at]) * weight))).collect()
    }
}

pub(super) fn matrix([a, b, c, d, e, f, g, h, i, j, k, l]: [f32; 12]) -> Matrix4<f32> {
    [[a, e, i, 0.0], [b, f, j, 0.0], [c, g, k, 0.0], [d, h, l, 1.0]].into()
}
