//! Works out what a frame holds, as batches ready to draw. It needs no graphics, so tests and benchmarks can read it.

mod batch;
mod cutaway;
mod lighting;
mod pools;

pub(crate) use batch::{BONES_A_ROW, Batch, Bones, Instance, instance, rows};
pub(crate) use lighting::{Lamp, Lighting, MOST_LAMPS, Mood};
pub(crate) use pools::POOLS_SIDE;

use super::{
    Preset,
    camera::Sight,
    figures::{CROWD_MASK, Crowd},
};
use crate::{
    paint::{Finish, Paint},
    render::sprites::{Quad, Sprites},
};
use cutaway::Cutaway;
use fyrox::{
    core::{algebra::Vector3, pool::Handle, sstorage::ImmutableString},
    graph::SceneGraph,
    renderer::{
        bundle::{RenderDataBundleStorage, RenderDataBundleStorageOptions},
        cache::DynamicSurfaceCache,
        observer::ObserverPosition,
    },
    resource::texture::TextureResource,
    scene::{Scene, collider::BitMask, mesh::RenderPath, node::Node},
};

/// The engine keeps a buffer for every depth that a sprite or particle system is seen at, so they are all dropped
/// after this many frames.
const SCRATCH_FRAMES: u32 = 60;
/// Whose hero a figure is, as `solid.frag` reads it.
pub(crate) const OWN: f32 = 2.0;
pub(crate) const ALLY: f32 = 1.0;
/// A figure this far out of sight can still throw its shadow into it.
const SHADOW_REACH: f32 = 3.0;

/// One frame's worth of drawing.
pub struct DrawList {
    pub(crate) lighting: Lighting,
    pub(crate) scenery: Vec<Batch>,
    pub(crate) figures: Vec<Batch>,
    /// What the sun sees.
    pub(crate) casters: Vec<Batch>,
    /// Of the batches with `Bones::Animated`.
    pub(crate) bones: Vec<[f32; 12]>,
    pub(crate) sprites: Sprites,
    /// Where to draw one's own hero again, and in what light.
    pub(crate) portrait: Option<(TextureResource, Lighting)>,
    /// All that the camera sees, of which the see-through part is drawn by its own materials.
    pub(crate) seen: RenderDataBundleStorage,
}

/// A see-through quad, in the level's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub centre: Vector3<f32>,
    /// Half its width and length.
    pub half: [f32; 2],
    /// Linear.
    pub tint: Vector3<f32>,
}

#[derive(Default)]
pub(crate) struct DrawListBuilder {
    cutaway: Cutaway,
    scratch: DynamicSurfaceCache,
    frames: u32,
}

/// The colour laid over a figure, and [`OWN`] or [`ALLY`]. With 0 it is only coloured.
type FigureMark = ([f32; 4], f32);

/// What is looked at, and how.
pub(crate) struct Subject<'a> {
    pub scene: &'a Scene,
    pub lens: Handle<Node>,
    pub sight: Sight,
    pub preset: Preset,
    pub crowd: Option<&'a Crowd>,
    /// By the root of each one's figure.
    pub heroes: Vec<(Handle<Node>, FigureMark)>,
    /// Whether scenery that hides the hero is faded.
    pub cuts: bool,
    /// Whether none of the scene can be seen, which spares gathering it.
    pub is_hidden: bool,
}

impl DrawListBuilder {
    fn gather(&mut self, subject: &Subject, observer: &ObserverPosition, pass: &str) -> RenderDataBundleStorage {
        if subject.is_hidden {
            return RenderDataBundleStorage::new_empty(observer.clone());
        }
        let (mask, pass) = (BitMask(!CROWD_MASK), ImmutableString::new(pass));
        let options = RenderDataBundleStorageOptions { collect_lights: pass.as_str() == "Forward" };
        RenderDataBundleStorage::from_graph(&subject.scene.graph, mask, 0.0, observer, pass, options, &mut self.scratch)
    }

    /// The solid part of what was gathered: scenery, and then heroes.
    fn batch(
        &mut self,
        seen: &RenderDataBundleStorage,
        subject: &Subject,
        bones: &mut Vec<[f32; 12]>,
        cuts: bool,
    ) -> [Vec<Batch>; 2] {
        let (graph, origin, feet) = (&subject.scene.graph, subject.sight.origin.into(), subject.sight.feet.into());
        let heroes =
            subject.heroes.iter().flat_map(|&(root, glow)| graph.traverse_handle_iter(root).map(move |it| (it, glow)));
        let heroes: fyrox::fxhash::FxHashMap<_, _> = heroes.collect();
        let (mut scenery, mut figures) = (Vec::new(), Vec::new());
        for bundle in seen.bundles.iter().filter(|it| it.render_path == RenderPath::Deferred && it.data.is_ok()) {
            let (paint, bounds) = (Paint::of(&bundle.material), self.cutaway.bounds(&bundle.data));
            let [mut whole, mut cut, mut worn, mut skinned] = [const { Vec::new() }; 4];
            for seen in &bundle.instances {
                let marked = heroes.get(&seen.node_handle);
                let (glow, standing) = (marked.map(|it| it.0), marked.map_or(0.0, |it| it.1));
                if !seen.bone_matrices.is_empty() {
                    // The bones carry the place, so they are moved and the instance is not.
                    let (pose, rows) =
                        ([bones.len() as f32, 0.0, 0.0, standing], rows(&seen.world_transform, [0.0; 3]));
                    bones.extend(seen.bone_matrices.iter().map(|bone| batch::rows(bone, origin)));
                    skinned.push(instance(rows, pose, paint.tint, glow.unwrap_or_default()));
                    continue;
                }
                let rows = rows(&seen.world_transform, origin);
                let opening = if cuts && glow.is_none() { cutaway::opening(&bounds, &rows, feet) } else { 0.0 };
                let list = if glow.is_some() {
                    &mut worn
                } else if opening > 0.0 {
                    &mut cut
                } else {
                    &mut whole
                };
                list.push(instance(rows, [0.0, 0.0, 0.0, opening + standing], paint.tint, glow.unwrap_or_default()));
            }
            let batch = |instances: Vec<Instance>, bones, is_cut| {
                let is_mirrored = |instance: &Instance| instance.first_chunk().is_some_and(batch::is_mirrored);
                let (mirrored, plain): (Vec<_>, _) = instances.into_iter().partition(is_mirrored);
                let kinds = [(plain, false), (mirrored, true)].into_iter().filter(|it| !it.0.is_empty());
                let empty = || Batch::new(bundle.data.clone(), paint.clone(), Bones::clone(&bones));
                Vec::from_iter(kinds.map(|(instances, is_mirrored)| Batch {
                    is_cut,
                    is_mirrored,
                    instances,
                    ..empty()
                }))
            };
            scenery.extend(batch(whole, Bones::None, false).into_iter().chain(batch(cut, Bones::None, true)));
            for (mut instances, bones) in [(worn, Bones::None), (skinned, Bones::Animated)] {
                // One's own hero is drawn later than the others.
                let own = instances.extract_if(.., |instance| instance[15] == OWN).collect();
                figures.extend(batch(instances, bones.clone(), false).into_iter().chain(batch(own, bones, false)));
            }
        }
        // Floors last, so that what stands on them spares their pixels.
        scenery.sort_by_cached_key(|batch| (self.cutaway.bounds(&batch.surface)[1][1] * -100.0) as i32);
        [scenery, figures]
    }

    pub fn build(&mut self, subject: &Subject) -> DrawList {
        let Subject { scene, sight, preset, .. } = *subject;
        self.cutaway.age();
        self.frames = (self.frames + 1) % SCRATCH_FRAMES;
        match self.frames {
            0 => self.scratch = DynamicSurfaceCache::new(),
            _ => self.scratch.clear(),
        }
        let seen = self.gather(subject, &sight.observer(sight.origin), "Forward");
        let lighting = Lighting::read(scene, &scene.graph[subject.lens], &seen.light_sources, sight, preset);
        let (mut bones, mut casters) = (Vec::new(), Vec::new());
        let [scenery, mut figures] = self.batch(&seen, subject, &mut bones, subject.cuts);
        let reach = if preset.shadow_size > 0 { SHADOW_REACH } else { 0.0 };
        let crowd = subject.crowd.map_or(Vec::new(), |crowd| crowd.batches(&sight, reach));
        if preset.shadow_size > 0 {
            let lit = self.gather(subject, &lighting.sun_observer(sight.origin), "DirectionalShadow");
            casters.extend(self.batch(&lit, subject, &mut bones, false).into_iter().flatten());
            casters.extend(crowd.iter().cloned());
        }
        figures.extend(crowd);
        DrawList { lighting, scenery, figures, casters, bones, sprites: Sprites::new(sight), portrait: None, seen }
    }
}

impl DrawList {
    fn batches(&self) -> impl Iterator<Item = &Batch> {
        self.scenery.iter().chain(&self.figures).chain(&self.casters)
    }

    /// For scenery, figures, their shadows and effects. Passes over the whole picture are not counted.
    pub fn draw_calls(&self) -> usize {
        self.batches().count() + self.sprites.batches().count()
    }

    pub fn triangles(&self) -> usize {
        self.batches().map(Batch::triangles).sum::<usize>()
            + self.sprites.batches().map(|it| it.1.len() * 2).sum::<usize>()
    }

    /// How many pieces of scenery are faded, since they hide the hero.
    pub fn pieces_cut(&self) -> usize {
        self.scenery.iter().filter(|batch| batch.is_cut).map(|batch| batch.instances.len()).sum()
    }

    /// How many enemies, living or fallen, are drawn.
    pub fn enemies(&self) -> usize {
        let is_a_first_part =
            |it: &&Batch| matches!(&it.bones, Bones::Table(table) if table.parts[0].surface == it.surface);
        self.figures.iter().filter(is_a_first_part).map(|it| it.instances.len()).sum()
    }

    /// How the scenery is drawn that is not plain, one word for each way: `mirrored`, `two-sided`, `blended`, `bumpy`.
    pub fn finishes(&self) -> std::collections::BTreeSet<&'static str> {
        let ways = |it: &Batch| {
            let has = |is_so: fn(&Finish) -> bool| it.paint.finish.as_ref().is_some_and(is_so);
            let all = [
                ("mirrored", it.is_mirrored),
                ("two-sided", has(|it| it.has_two_sides)),
                ("blended", it.blends()),
                ("bumpy", has(|it| it.bumps.is_some())),
            ];
            all.into_iter().filter(|way| way.1).map(|way| way.0)
        };
        self.scenery.iter().flat_map(ways).collect()
    }

    /// The sprites of one picture, such as `beam`, `flame`, or `disc` for a round telegraph.
    pub fn sprites(&self, picture: &str) -> Vec<Sprite> {
        let quads = self.sprites.batches().filter(|&(it, _)| <&str>::from(it) == picture).flat_map(|(_, quads)| quads);
        let sprite = |quad: &Quad| {
            let [centre, right, up, tint] = [0, 4, 8, 12].map(|at| Vector3::from_column_slice(&quad[at..at + 3]));
            Sprite { centre, half: [right.norm(), up.norm()], tint }
        };
        quads.map(sprite).collect()
    }

    /// The linear light that lamps throw on the floor at this X and Z, whether each is shaded by or pooled.
    pub fn lamplight(&self, x: f32, z: f32) -> Vector3<f32> {
        self.lighting.lamplight(x, z)
    }

    /// The linear colour that is seen where there is nothing else.
    pub fn background(&self) -> Vector3<f32> {
        self.lighting.sky.as_frgb()
    }

    /// What the picture's light is multiplied by.
    pub fn exposure(&self) -> f32 {
        self.lighting.exposure
    }

    /// The strengths, from 0 to 1, of the red edge, the loss of colour and the white flash over the picture.
    pub fn mood(&self) -> [f32; 3] {
        let mood = self.lighting.mood;
        [mood.hurt, mood.drained, mood.dazzled]
    }
}
