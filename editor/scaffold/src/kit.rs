//! Wraps a model in a prefab, with the colliders and lights that its kit's `kit.ron` lists.

use crate::{Scaffold, blank_scene};
use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{
        Scene,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        light::{BaseLightBuilder, point::PointLightBuilder},
        node::Node,
        pivot::PivotBuilder,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
use remnant_game::{
    Failure,
    scripts::{Haze, HazeKind},
};
use serde::Deserialize;

type Point = (f32, f32, f32);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub id: String,
    pub colliders: Vec<Shape>,
    pub lights: Vec<Light>,
    #[serde(default)]
    pub hazes: Vec<Air>,
}

/// Becomes a node with the Haze script.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Air {
    pub kind: HazeKind,
    pub at: Point,
    pub size: f32,
    pub color: (u8, u8, u8),
}

impl Air {
    fn build(self, scene: &mut Scene) {
        let colour = Color::opaque(self.color.0, self.color.1, self.color.2);
        let haze = Haze { kind: self.kind.into(), size: self.size.into(), colour: colour.into() };
        PivotBuilder::new(node_at("Haze", self.at).with_script(haze)).build(&mut scene.graph);
    }
}

/// `at` is the shape's centre.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Box { at: Point, size: Point },
    Cylinder { at: Point, radius: f32, height: f32 },
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub at: Point,
    pub color: (u8, u8, u8),
    pub radius: f32,
    pub intensity: f32,
}

pub(crate) fn node_at(name: &str, (x, y, z): Point) -> BaseBuilder {
    let transform = TransformBuilder::new().with_local_position(Vector3::new(x, y, z)).build();
    BaseBuilder::new().with_name(name).with_local_transform(transform)
}

impl Light {
    pub(crate) fn build(self, scene: &mut Scene) -> Handle<Node> {
        let light = BaseLightBuilder::new(node_at("Light", self.at).with_cast_shadows(false))
            .with_color(Color::opaque(self.color.0, self.color.1, self.color.2))
            .with_intensity(self.intensity)
            .with_scatter_enabled(false);
        PointLightBuilder::new(light).with_radius(self.radius).build(&mut scene.graph).to_base()
    }
}

impl Shape {
    fn build(self, scene: &mut Scene) -> Handle<Node> {
        let (at, shape) = match self {
            Self::Box { at, size } => (at, ColliderShape::cuboid(size.0 * 0.5, size.1 * 0.5, size.2 * 0.5)),
            Self::Cylinder { at, radius, height } => (at, ColliderShape::cylinder(height * 0.5, radius)),
        };
        ColliderBuilder::new(node_at("Collider", at)).with_shape(shape).build(&mut scene.graph).to_base()
    }
}

impl Scaffold {
    /// The pieces of the kit in a folder, such as `art/kits/camp`.
    pub fn kit(&self, folder: &str) -> Result<Vec<Piece>, Failure> {
        let path = format!("{folder}/kit.ron");
        ron::from_str(&self.library.data().read_text(&path)?).map_err(|error| Failure::of(path, error))
    }

    pub fn wrap(&mut self, folder: &str, piece: &Piece) -> Result<Scene, Failure> {
        let mut scene = blank_scene();
        self.place(&mut scene, &format!("{folder}/{}.glb", piece.id), (0.0, 0.0), 0.0)?;
        if !piece.colliders.is_empty() {
            let body =
                RigidBodyBuilder::new(BaseBuilder::new().with_name("Body")).with_body_type(RigidBodyType::Static);
            let body = body.build(&mut scene.graph);
            for shape in &piece.colliders {
                let collider = shape.build(&mut scene);
                scene.graph.link_nodes(collider, body);
            }
        }
        piece.lights.iter().for_each(|light| _ = light.build(&mut scene));
        piece.hazes.iter().for_each(|haze| haze.build(&mut scene));
        Ok(scene)
    }
}
