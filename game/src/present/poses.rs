//! A rigged model's clips, sampled once into tables of bone matrices, so that a figure needs no nodes of its own.

use super::{Clip, Playhead};
use crate::Failure;
use fyrox::{
    core::algebra::{Matrix4, Vector3},
    material::{MaterialResource, MaterialResourceExtension},
    resource::{
        model::{ModelResource, ModelResourceExtension},
        texture::PLACEHOLDER,
    },
    scene::{
        Scene,
        animation::{Animation, AnimationPlayer, AnimationPoseExt},
        mesh::{Mesh, surface::SurfaceResource},
    },
};

/// Every enemy's model must have these.
const CLIPS: [&str; 6] = ["idle", "move", "windup", "attack", "hit", "death"];
const FRAMES_A_SECOND: f32 = 60.0;

#[derive(Debug)]
pub(super) struct PoseTable {
    pub surface: SurfaceResource,
    pub material: MaterialResource,
    /// The same, lit from within, for the instant of a hit.
    pub flash: MaterialResource,
    /// In the order of `CLIPS`: each frame's bone matrices.
    clips: Vec<Vec<Vec<Matrix4<f32>>>>,
}

impl PoseTable {
    pub fn sample(model: &ModelResource) -> Result<Self, Failure> {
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

        let mut clips = Vec::new();
        for name in CLIPS {
            let animation = animations.iter_mut().find(|animation| animation.name() == name);
            let animation = animation.ok_or_else(|| Failure(format!("it has no clip `{name}`")))?.set_loop(false);
            let last = (animation.length() * FRAMES_A_SECOND).ceil().max(1.0);
            let frames = (0..=last as u32).map(|frame| {
                animation
                    .set_time_position(animation.time_slice().start + animation.length() * frame as f32 / last)
                    .tick(0.0);
                animation.pose().apply(graph);
                graph.update_hierarchical_data();
                surface
                    .bones()
                    .iter()
                    .map(|&bone| graph[bone].global_transform() * graph[bone].inv_bind_pose_transform())
                    .collect()
            });
            clips.push(frames.collect());
        }
        let flash = surface.material().deep_copy_as_embedded();
        let albedo = flash.data_ref().texture("diffuseTexture");
        flash.data_ref().bind("emissionTexture", albedo.unwrap_or_else(|| PLACEHOLDER.resource()));
        flash.data_ref().set_property("emissionStrength", Vector3::repeat(1.5_f32));
        Ok(Self { surface: surface.data(), material: surface.material().clone(), flash, clips })
    }

    fn frame(&self, clip: Clip) -> &[Matrix4<f32>] {
        let frames = &self.clips[CLIPS.iter().position(|&name| name == clip.name()).unwrap_or(0)];
        let last = (frames.len() - 1) as f32;
        &frames[(clip.through(last / FRAMES_A_SECOND).clamp(0.0, 1.0) * last).round() as usize]
    }

    pub fn pose(&self, playhead: &Playhead) -> Vec<Matrix4<f32>> {
        let now = self.frame(playhead.clip());
        match playhead.fading() {
            None => now.to_vec(),
            Some((clip, weight)) => {
                now.iter().zip(self.frame(clip)).map(|(now, then)| now + (then - now) * weight).collect()
            }
        }
    }
}
