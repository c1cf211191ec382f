//! Makes any rigged model into an enemy's figure: one skinned mesh for each material, and a clip for each of the game's.

use crate::{Failure, skinning::Merged};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    graph::SceneGraph,
    material::MaterialResource,
    scene::{
        animation::{Animation, AnimationPlayer},
        graph::Graph,
        mesh::{
            Mesh,
            surface::{Surface, SurfaceResource},
        },
        node::Node,
    },
};
use remnant_rules::content::{FigureEntry, did_you_mean};

/// Each of the game's clips, with the one that stands in if the model lacks it. Those with none are needed.
const CLIPS: [(&str, &str); 15] = [
    ("idle", ""),
    ("move", ""),
    ("windup", ""),
    ("attack", ""),
    ("hit", ""),
    ("death", ""),
    ("hit_2", "hit"),
    ("hit_3", "hit"),
    ("death_2", "death"),
    ("death_3", "death"),
    ("windup_2", "windup"),
    ("attack_2", "attack"),
    ("windup_3", "windup"),
    ("attack_3", "attack"),
    ("roar", "windup"),
];
/// A vertex names its bones by a byte.
const MOST_BONES: usize = 255;

pub(crate) struct Rigging {
    pub parts: Vec<(SurfaceResource, MaterialResource)>,
    /// Each one's node, and the way from a vertex into its space.
    pub bones: Vec<(Handle<Node>, Matrix4<f32>)>,
    /// Those that stand in for others come first.
    pub clips: Vec<(&'static str, ClipSource)>,
}

pub(crate) enum ClipSource {
    Own(Box<Animation>),
    StandIn(&'static str),
}

fn clips(graph: &Graph, entry: Option<&FigureEntry>) -> Result<Vec<(&'static str, ClipSource)>, Failure> {
    let players = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
    let own = Vec::from_iter(players.flat_map(|player| player.animations().iter()));
    let names = || own.iter().map(|clip| clip.name());
    if let Some(unknown) = entry.iter().flat_map(|it| it.clips.keys()).find(|key| CLIPS.iter().all(|it| it.0 != *key)) {
        return Err(Failure(format!(
            "the game has no clip `{unknown}`; {}",
            did_you_mean(unknown, CLIPS.map(|it| it.0))
        )));
    }
    let source = |(name, stand_in): (&'static str, &'static str)| {
        let mapped = entry.and_then(|entry| entry.clips.get(name));
        let found = own.iter().find(|it| mapped.map_or(it.name().eq_ignore_ascii_case(name), |own| it.name() == own));
        match (found, mapped) {
            (Some(&clip), _) => Ok((name, ClipSource::Own(Box::new(clip.clone())))),
            (None, Some(mapped)) => {
                Err(Failure(format!("it has no clip `{mapped}`; {}", did_you_mean(mapped, names()))))
            }
            (None, None) if stand_in.is_empty() => {
                let fix = did_you_mean(name, names());
                Err(Failure(format!("it has no clip `{name}`, so its figure's `clips` must name one for it; {fix}")))
            }
            (None, None) => Ok((name, ClipSource::StandIn(stand_in))),
        }
    };
    CLIPS.into_iter().map(source).collect()
}

impl Rigging {
    /// The handles in it are those of `graph`, whose global transforms need not be current.
    pub fn of(graph: &Graph, entry: Option<&FigureEntry>) -> Result<Self, Failure> {
        let hidden = entry.map_or(&[][..], |entry| &entry.hide);
        let meshes =
            Vec::from_iter(graph.pair_iter().filter_map(|(handle, node)| Some((handle, node.cast::<Mesh>()?))));
        if let Some(unknown) = hidden.iter().find(|name| meshes.iter().all(|(_, mesh)| mesh.name() != *name)) {
            let fix = did_you_mean(unknown, meshes.iter().map(|(_, mesh)| mesh.name()));
            return Err(Failure(format!("it has no mesh `{unknown}` to hide; {fix}")));
        }
        let mut rigging = Self { parts: Vec::new(), bones: Vec::new(), clips: clips(graph, entry)? };
        let mut parts = Vec::<(MaterialResource, Merged)>::new();
        for (node, mesh) in meshes.into_iter().filter(|(_, mesh)| hidden.iter().all(|name| name != mesh.name())) {
            for surface in mesh.surfaces() {
                let known = parts.iter().position(|part| part.0 == *surface.material());
                let index = known.unwrap_or_else(|| {
                    parts.push((surface.material().clone(), Merged::default()));
                    parts.len() - 1
                });
                parts[index].1.add(surface, &rigging.bones_of(graph, node, surface)?);
            }
        }
        for (material, merged) in parts {
            rigging.parts.push((merged.finish()?, material));
        }
        if rigging.parts.is_empty() { Err(Failure("it has no mesh to show".into())) } else { Ok(rigging) }
    }

    fn bone(&mut self, bone: (Handle<Node>, Matrix4<f32>)) -> Result<u8, Failure> {
        let index = self.bones.iter().position(|known| *known == bone).unwrap_or_else(|| {
            self.bones.push(bone);
            self.bones.len() - 1
        });
        let too_many = || Failure(format!("it has more than {MOST_BONES} bones and loose parts"));
        u8::try_from(index).ok().filter(|_| index < MOST_BONES).ok_or_else(too_many)
    }

    /// A mesh that is not skinned, such as a helmet that hangs from a bone, has its own node for its one bone.
    fn bones_of(&mut self, graph: &Graph, node: Handle<Node>, surface: &Surface) -> Result<Vec<u8>, Failure> {
        let own = surface.bones().iter().map(|&bone| (bone, graph[bone].inv_bind_pose_transform()));
        let own = own.chain(surface.bones().is_empty().then(|| (node, Matrix4::identity())));
        own.map(|bone| self.bone(bone)).collect()
    }
}
