//! Dresses a hero: their own meshes and those of what they wear, merged so that each material is one draw call.

use crate::{Failure, paint::Paint, skinning::Merged};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::MaterialResource,
    resource::{model::ModelResource, texture::TextureResource},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            Mesh, MeshBuilder,
            surface::{Surface, SurfaceBuilder},
        },
        node::Node,
    },
};
use remnant_rules::belongings::Slot;

const OUTFIT: &str = "Outfit";

pub(crate) struct Garment<'a> {
    pub slot: Slot,
    pub model: &'a ModelResource,
    /// Multiplies its emission.
    pub glow: f32,
}

/// Each file has its own copy of a material, so plain ones are told apart by their pixels.
#[derive(PartialEq)]
enum Cloth {
    Plain([Option<u64>; 2], [f32; 4]),
    Other(MaterialResource),
}

#[derive(Default)]
struct Attire {
    parts: Vec<(Cloth, MaterialResource, Merged)>,
    bones: Vec<Handle<Node>>,
}

impl Cloth {
    fn of(material: &MaterialResource) -> Self {
        let pixels = |texture: Option<TextureResource>| {
            texture.filter(|it| it.is_ok()).map(|it| xxhash_rust::xxh3::xxh3_64(it.data_ref().data()))
        };
        match Paint::of(material) {
            Paint { picture, glow, tint, finish: None } => Self::Plain([picture, glow].map(pixels), tint),
            _ => Self::Other(material.clone()),
        }
    }
}

impl Attire {
    fn add(&mut self, surface: &Surface, bones: &[Handle<Node>], glow: f32, is_mirrored: bool) -> Result<(), Failure> {
        let mut number = |bone: &Handle<Node>| {
            let place = self.bones.iter().position(|known| known == bone).unwrap_or_else(|| {
                self.bones.push(*bone);
                self.bones.len() - 1
            });
            u8::try_from(place).map_err(|_| Failure("the model has more than 256 bones".into()))
        };
        let numbers = bones.iter().map(&mut number).collect::<Result<Vec<_>, _>>()?;
        let cloth = Cloth::of(surface.material());
        let is_plain = matches!(cloth, Cloth::Plain(..));
        let place = self.parts.iter().position(|part| part.0 == cloth).unwrap_or_else(|| {
            self.parts.push((cloth, surface.material().clone(), Merged::default()));
            self.parts.len() - 1
        });
        let (vertices, triangles) = self.parts[place].2.add(surface, &numbers);
        // A plain material has no other use for a vertex's alpha.
        vertices.iter_mut().filter(|_| is_plain).for_each(|vertex| vertex.colour[3] = glow);
        if is_mirrored {
            vertices.iter_mut().for_each(|it| (it.position[0], it.normal[0]) = (-it.position[0], -it.normal[0]));
            triangles.iter_mut().for_each(|triangle| triangle.0.swap(1, 2));
        }
        Ok(())
    }

    fn put_on(&mut self, graph: &Graph, figure: Handle<Node>, garment: &Garment) -> Result<(), Failure> {
        let (model, is_mirrored) = (garment.model.data_ref(), garment.slot == Slot::RightRing);
        let own = &model.get_scene().graph;
        let on_the_hero = |&bone: &Handle<Node>| {
            let name = own[bone].name();
            let name = name.strip_suffix("_l").filter(|_| is_mirrored).map_or(name.into(), |stem| format!("{stem}_r"));
            let lack = || Failure(format!("a worn model is skinned to `{name}`, and the hero has no such bone"));
            graph.find_by_name(figure, &name).map(|found| found.0).ok_or_else(lack)
        };
        for surface in own.linear_iter().filter_map(|node| node.cast::<Mesh>()).flat_map(Mesh::surfaces) {
            let bones = surface.bones().iter().map(on_the_hero).collect::<Result<Vec<_>, _>>()?;
            self.add(surface, &bones, garment.glow, is_mirrored)?;
        }
        Ok(())
    }
}

fn is_skinned(mesh: &Mesh) -> bool {
    !mesh.surfaces().is_empty() && mesh.surfaces().iter().all(|surface| !surface.bones().is_empty())
}

/// Armour takes the place of the figure's mesh that is named for its slot, and is not shown if there is none.
/// Jewellery is added. A model that is not skinned is not shown.
pub(crate) fn dress(graph: &mut Graph, figure: Handle<Node>, garments: &[Garment]) -> Result<(), Failure> {
    let old = graph.find_by_name(figure, OUTFIT).map(|found| found.0);
    let own = graph.traverse_iter(figure).filter(|&(node, _)| Some(node) != old);
    let own = Vec::from_iter(own.filter_map(|(node, it)| Some((node, it.cast::<Mesh>().filter(|it| is_skinned(it))?))));
    let replaces = |garment: &Garment, mesh: &Mesh| mesh.name() == <&str>::from(garment.slot);
    let fits = |garment: &&Garment| {
        let model = garment.model.data_ref();
        model.get_scene().graph.linear_iter().filter_map(|node| node.cast::<Mesh>()).all(is_skinned)
            && (!garment.slot.kind().is_armour() || own.iter().any(|(_, mesh)| replaces(garment, mesh)))
    };
    let (garments, mut outfit) = (Vec::from_iter(garments.iter().filter(fits)), Attire::default());
    for (_, mesh) in own.iter().filter(|(_, mesh)| garments.iter().all(|garment| !replaces(garment, mesh))) {
        mesh.surfaces().iter().try_for_each(|surface| outfit.add(surface, surface.bones(), 1.0, false))?;
    }
    garments.into_iter().try_for_each(|garment| outfit.put_on(graph, figure, garment))?;

    let Attire { parts, bones } = outfit;
    let surface = |(_, material, merged): (_, _, Merged)| {
        Ok(SurfaceBuilder::new(merged.finish()?).with_material(material).with_bones(bones.clone()).build())
    };
    let surfaces = parts.into_iter().map(surface).collect::<Result<_, Failure>>()?;
    Vec::from_iter(own.into_iter().map(|it| it.0)).into_iter().for_each(|node| _ = graph[node].set_visibility(false));
    old.into_iter().for_each(|old| graph.remove_node(old));
    let outfit = MeshBuilder::new(BaseBuilder::new().with_name(OUTFIT)).with_surfaces(surfaces).build(graph);
    graph.link_nodes(outfit, figure);
    graph.update_hierarchical_data_for_descendants(figure);
    Ok(())
}
