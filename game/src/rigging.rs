//! Makes any rigged model into an enemy's figure: one skinned mesh for each material, and a clip for each of the game's.

use crate::Failure;
use fyrox::{
    core::{algebra::Matrix4, math::TriangleDefinition, pool::Handle},
    graph::SceneGraph,
    material::MaterialResource,
    scene::{
        animation::{Animation, AnimationPlayer},
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{
                TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage as Usage,
                VertexBuffer, VertexReadTrait, VertexTrait,
            },
            surface::{Surface, SurfaceData, SurfaceResource},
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

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct SkinnedVertex {
    position: [f32; 3],
    place: [f32; 2],
    normal: [f32; 3],
    tangent: [f32; 4],
    weights: [f32; 4],
    bones: [u8; 4],
    colour: [f32; 4],
}

impl VertexTrait for SkinnedVertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const fn attribute(usage: Usage, size: u8, shader_location: u8) -> VertexAttributeDescriptor {
            let is_byte = matches!(usage, Usage::BoneIndices);
            let data_type = if is_byte { VertexAttributeDataType::U8 } else { VertexAttributeDataType::F32 };
            VertexAttributeDescriptor { usage, data_type, size, divisor: 0, shader_location, normalized: false }
        }
        &const {
            [
                attribute(Usage::Position, 3, 0),
                attribute(Usage::TexCoord0, 2, 1),
                attribute(Usage::Normal, 3, 2),
                attribute(Usage::Tangent, 4, 3),
                attribute(Usage::BoneWeight, 4, 4),
                attribute(Usage::BoneIndices, 4, 5),
                attribute(Usage::Color, 4, 11),
            ]
        }
    }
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
        let mut parts = Vec::<(MaterialResource, Vec<SkinnedVertex>, Vec<TriangleDefinition>)>::new();
        for (node, mesh) in meshes.into_iter().filter(|(_, mesh)| hidden.iter().all(|name| name != mesh.name())) {
            for surface in mesh.surfaces() {
                let known = parts.iter().position(|part| part.0 == *surface.material());
                let index = known.unwrap_or_else(|| {
                    parts.push((surface.material().clone(), Vec::new(), Vec::new()));
                    parts.len() - 1
                });
                let (_, vertices, triangles) = &mut parts[index];
                let (first, data) = (vertices.len() as u32, surface.data());
                triangles.extend(
                    data.data_ref()
                        .geometry_buffer
                        .iter()
                        .map(|it| TriangleDefinition(it.0.map(|corner| corner + first))),
                );
                vertices.extend(rigging.skin(graph, node, surface)?);
            }
        }
        for (material, vertices, triangles) in parts {
            let vertices = VertexBuffer::new(vertices.len(), vertices)
                .map_err(|it| Failure::of("its mesh is damaged", format!("{it:?}")))?;
            let data = SurfaceData::new(vertices, TriangleBuffer::new(triangles));
            rigging.parts.push((SurfaceResource::new_embedded(data), material));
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
    fn skin(&mut self, graph: &Graph, node: Handle<Node>, surface: &Surface) -> Result<Vec<SkinnedVertex>, Failure> {
        let own = surface.bones().iter().map(|&bone| (bone, graph[bone].inv_bind_pose_transform()));
        let own = own.chain(surface.bones().is_empty().then(|| (node, Matrix4::identity())));
        let (own, data) = (own.map(|bone| self.bone(bone)).collect::<Result<Vec<_>, _>>()?, surface.data());
        let data = data.data_ref();
        let vertices = data.vertex_buffer.iter().map(|vertex| {
            let weights =
                vertex.read_4_f32(Usage::BoneWeight).ok().filter(|it| !surface.bones().is_empty() && it.sum() > 0.0);
            let bones: [u8; 4] = weights.and(vertex.read_4_u8(Usage::BoneIndices).ok()).unwrap_or_default().into();
            SkinnedVertex {
                position: vertex.read_3_f32(Usage::Position).unwrap_or_default().into(),
                place: vertex.read_2_f32(Usage::TexCoord0).unwrap_or_default().into(),
                normal: vertex.read_3_f32(Usage::Normal).unwrap_or_default().into(),
                tangent: vertex.read_4_f32(Usage::Tangent).unwrap_or_default().into(),
                weights: weights.map_or([1.0, 0.0, 0.0, 0.0], Into::into),
                bones: bones.map(|bone| own.get(usize::from(bone)).copied().unwrap_or(own[0])),
                colour: vertex.read_4_f32(Usage::Color).map_or([0.0, 0.0, 0.0, 1.0], Into::into),
            }
        });
        Ok(vertices.collect())
    }
}
