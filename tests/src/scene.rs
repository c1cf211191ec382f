//! Reads the running Fyrox scene: its instances, its lighting, and what its scripts drive.

use crate::{Run, node_with, sound};
use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::SceneGraph,
    material::MaterialProperty,
    scene::{
        EnvironmentLightingSource, Scene,
        camera::{Camera, Exposure},
        light::directional::DirectionalLight,
        mesh::Mesh,
        node::Node,
    },
    script::ScriptTrait,
};
use remnant_game::{render::Crowd, scripts::GLOW_NODE, stage::Atmosphere};

/// Everything that a rig sets, as the renderer would find it.
#[derive(Clone, Debug, PartialEq)]
pub struct Lighting {
    pub sky: Color,
    /// The colour of each directional light that is shining.
    pub suns: Vec<Color>,
    pub ambient: Color,
    pub exposure: f32,
    pub atmosphere: Atmosphere,
}

impl Run {
    pub fn scene(&self) -> &Scene {
        self.host.scene()
    }

    /// The root of a scene file's instance, if it is on stage.
    pub fn instance(&self, path: &str) -> Option<&Node> {
        let graph = &self.scene().graph;
        graph[graph.root()].children().iter().map(|&child| &graph[child]).find(|node| node.name() == path)
    }

    /// A node and all below it.
    pub fn nodes_under<'a>(&'a self, root: &Node) -> impl Iterator<Item = &'a Node> + use<'a> {
        self.scene().graph.traverse_iter(root.handle()).map(|(_, node)| node)
    }

    /// Sounds come and go by themselves, so they are not counted.
    pub fn node_count(&self) -> usize {
        self.scene().graph.linear_iter().filter(|node| !node.is_sound()).count()
    }

    fn sound_nodes(&self, looping: bool) -> impl Iterator<Item = &fyrox::scene::sound::Sound> {
        let sounds = self.scene().graph.linear_iter().filter_map(|node| node.cast::<fyrox::scene::sound::Sound>());
        sounds.filter(move |sound| sound.is_looping() == looping)
    }

    /// The names of the one-off sounds that are playing.
    pub fn sounds(&self) -> Vec<String> {
        self.sound_nodes(false).map(|sound| sound.name_owned()).collect()
    }

    /// The ambience and music that can be heard, each as its path under `art/sounds` with no extension, in order.
    pub fn loops(&self) -> Vec<String> {
        let heard = self.sound_nodes(true).filter(|sound| sound.gain() > 0.0);
        let mut names: Vec<_> = heard.map(|it| it.name().replace("art/sounds/", "").replace(".ogg", "")).collect();
        names.sort();
        names
    }

    /// What a frame would hold, if one were drawn now.
    pub fn draw_list(&mut self) -> remnant_game::render::DrawList {
        self.host.draw_list()
    }

    /// The root of the hero's instance.
    #[track_caller]
    pub fn figure(&self) -> &Node {
        &self.scene().graph[self.host.play().stage().hero(self.player).expect("the hero should be on stage")]
    }

    /// The root of the instance that the hero is in.
    #[track_caller]
    pub fn level_root(&self) -> &Node {
        &self.scene().graph
            [self.host.play().stage().root_of(self.client().level().id).expect("the level should be on stage")]
    }

    /// The first node on stage that carries a script.
    #[track_caller]
    pub fn node_with<S: ScriptTrait>(&self) -> &Node {
        &self.scene().graph[node_with::<S>(self.scene())]
    }

    /// The mesh that a script drives, such as a portal's swirl or a hold's ring.
    #[track_caller]
    pub fn glow<S: ScriptTrait>(&self) -> &Node {
        self.nodes_under(self.node_with::<S>()).find(|node| node.name() == GLOW_NODE).expect("it should have a glow")
    }

    /// The linear colour of a script's glow, scaled so that its brightest channel is 1.
    #[track_caller]
    pub fn glow_hue<S: ScriptTrait>(&self) -> Vector3<f32> {
        let material = self.glow::<S>().cast::<Mesh>().expect("a glow is a mesh").surfaces()[0].material().data_ref();
        match material.property_group_ref("properties").and_then(|group| group.property_ref("tint")) {
            Some(MaterialProperty::Vector4(tint)) => tint.xyz() / tint.xyz().max(),
            other => panic!("the glow's tint is {other:?}"),
        }
    }

    /// The node that draws the enemies of the hero's level.
    #[track_caller]
    pub fn crowd(&self) -> &Crowd {
        self.nodes_under(self.level_root()).find_map(|node| node.cast()).expect("a level has a crowd")
    }

    fn camera_node(&self) -> Handle<Node> {
        let found = self.scene().graph.find_from_root(&mut |node| node.cast::<Camera>().is_some());
        found.expect("the scene has a camera").0
    }

    pub fn camera(&self) -> &Camera {
        self.scene().graph[self.camera_node()].cast().expect("it was found by its type")
    }

    #[track_caller]
    pub fn lighting(&self) -> Lighting {
        let (scene, camera) = (self.scene(), self.camera());
        let face = scene.skybox_ref().and_then(|sky| sky.top()).expect("the scene should have a sky");
        let sky = sound(<[u8; 4]>::try_from(face.data_ref().data()));
        let shining = scene.graph.linear_iter().filter(|node| node.global_visibility() && node.is_globally_enabled());
        let options = &scene.rendering_options;
        assert_eq!(options.environment_lighting_source, EnvironmentLightingSource::AmbientColor);
        let Exposure::Manual(exposure) = camera.exposure() else { panic!("the camera sets its own exposure") };
        Lighting {
            sky: Color::from_rgba(sky[0], sky[1], sky[2], sky[3]),
            suns: shining.filter_map(|node| Some(node.cast::<DirectionalLight>()?.base_light_ref().color())).collect(),
            ambient: options.ambient_lighting_color,
            exposure,
            atmosphere: camera.try_get_script::<Atmosphere>().expect("the camera should have an atmosphere").clone(),
        }
    }
}
