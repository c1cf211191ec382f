//! A rigged model's clips, sampled once into a table of bone matrices, so that a figure needs no nodes of its own.

use crate::{
    Failure,
    clips::{Clip, Playhead},
    paint::Paint,
    render::draw_list::rows,
    rigging::{ClipSource, Rigging},
};
use fyrox::{
    core::algebra::{Matrix4, Vector3},
    graph::SceneGraph,
    material::MaterialResource,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{Scene, animation::AnimationPoseExt, mesh::surface::SurfaceResource},
};
use remnant_rules::content::FigureEntry;

const FRAMES_A_SECOND: f32 = 60.0;
/// In seconds. A longer one is hurried, which bounds a table.
const LONGEST_CLIP: f32 = 20.0;

#[derive(Debug)]
pub(crate) struct PoseTable {
    pub parts: Vec<FigurePart>,
    /// Every frame of every clip, one after another. A bone is the top three rows of its matrix.
    bones: Vec<[f32; 12]>,
    bones_a_frame: usize,
    clips: Vec<Span>,
}

/// All of a figure that has one material.
#[derive(Debug)]
pub(crate) struct FigurePart {
    pub surface: SurfaceResource,
    pub material: MaterialResource,
    pub paint: Paint,
}

#[derive(Clone, Copy, Debug)]
struct Span {
    name: &'static str,
    first_bone: usize,
    last_frame: f32,
}

impl PoseTable {
    pub(super) fn sample(model: &ModelResource, entry: Option<&FigureEntry>) -> Result<Self, Failure> {
        let mut scene = Scene::new();
        model.instantiate(&mut scene);
        let graph = &mut scene.graph;
        let rigging = Rigging::of(graph, entry)?;
        let (scale, turn) = entry.map_or((1.0, 0.0), |it| (it.scale.unwrap_or(1.0), it.turn.to_radians()));
        let stance = Matrix4::new_rotation(Vector3::y() * turn) * Matrix4::new_scaling(scale);
        let rest = Vec::from_iter(graph.pair_iter().map(|(handle, node)| (handle, node.local_transform().clone())));
        let (mut bones, mut clips) = (Vec::new(), Vec::<Span>::new());
        for (name, source) in rigging.clips {
            let mut animation = match source {
                ClipSource::Own(animation) => animation,
                ClipSource::StandIn(other) => {
                    clips.extend(clips.iter().find(|span| span.name == other).map(|&span| Span { name, ..span }));
                    continue;
                }
            };
            // A clip need not move every bone that the one before it did.
            rest.iter().for_each(|(node, transform)| *graph[*node].local_transform_mut() = transform.clone());
            let last_frame = (animation.set_loop(false).length().min(LONGEST_CLIP) * FRAMES_A_SECOND).ceil().max(1.0);
            clips.push(Span { name, first_bone: bones.len(), last_frame });
            for frame in 0..=last_frame as u32 {
                let time = animation.time_slice().start + animation.length() * frame as f32 / last_frame;
                animation.set_time_position(time).tick(0.0);
                animation.pose().apply(graph);
                graph.update_hierarchical_data();
                let posed = rigging.bones.iter().map(|(bone, bind)| stance * graph[*bone].global_transform() * bind);
                bones.extend(posed.map(|bone| rows(&bone, [0.0; 3])));
            }
        }
        let part = |(surface, material)| FigurePart { surface, paint: Paint::of(&material), material };
        Ok(Self {
            parts: rigging.parts.into_iter().map(part).collect(),
            bones,
            bones_a_frame: rigging.bones.len(),
            clips,
        })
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
