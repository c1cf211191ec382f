//! The prefabs that carry the game's scripts.

use crate::{Light, Scaffold, blank_scene, script_on_root};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    scene::{
        Scene,
        base::BaseBuilder,
        mesh::{
            MeshBuilder, RenderPath,
            surface::{QUAD, SurfaceBuilder},
        },
        node::Node,
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};
use remnant_game::{
    Failure,
    scripts::{GLOW_SHADER, *},
};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Scripted {
    Portal,
    HoldGround,
    WaveSpawner,
    EnemySpawner,
    Hazard,
    PlayerStart,
    Hero,
    Door,
    EnemyPack,
    Chest,
    RichChest,
    Boss,
    Exit,
    Station,
    Haze,
}

impl Scripted {
    /// Where the prefab is kept, under the data folder.
    pub fn path(self) -> &'static str {
        match self {
            Self::Portal => "prefabs/portal.rgs",
            Self::HoldGround => "prefabs/hold_ground.rgs",
            Self::WaveSpawner => "prefabs/wave_spawner.rgs",
            Self::EnemySpawner => "prefabs/enemy_spawner.rgs",
            Self::Hazard => "prefabs/hazard.rgs",
            Self::PlayerStart => "prefabs/player_start.rgs",
            Self::Hero => "prefabs/hero.rgs",
            Self::Door => "prefabs/door.rgs",
            Self::EnemyPack => "prefabs/enemy_pack.rgs",
            Self::Chest => "prefabs/chest.rgs",
            Self::RichChest => "prefabs/rich_chest.rgs",
            Self::Boss => "prefabs/boss.rgs",
            Self::Exit => "prefabs/exit.rgs",
            Self::Station => "prefabs/station.rgs",
            Self::Haze => "prefabs/haze.rgs",
        }
    }
}

impl Scaffold {
    pub fn scripted(&mut self, prefab: Scripted) -> Result<Scene, Failure> {
        let mut scene = match prefab {
            Scripted::Portal => self.prop("portal")?,
            Scripted::HoldGround => self.prop("altar")?,
            Scripted::Chest => self.chest("chest")?,
            Scripted::RichChest => self.chest("chest_rich")?,
            Scripted::Exit => self.prop("waystone")?,
            _ => blank_scene(),
        };
        let lamp = |at, radius, intensity| Light { at, color: (255, 236, 210), radius, intensity };
        match prefab {
            Scripted::Portal => {
                script_on_root(&mut scene, Portal::default());
                let swirl = self.glow(&mut scene, "swirl", 2.9, Some(1.9))?;
                // Under the swirl, so that it takes the era's colour and goes out with it.
                let light = lamp((0.0, 0.0, 1.5), 7.0, 5.0).build(&mut scene);
                scene.graph.link_nodes(light, swirl);
            }
            Scripted::HoldGround => {
                script_on_root(&mut scene, HoldGround::default());
                self.glow(&mut scene, "rune_ring", 14.3, None)?;
                lamp((0.0, 4.5, 0.0), 12.0, 1.2).build(&mut scene);
            }
            Scripted::WaveSpawner => script_on_root(&mut scene, WaveSpawner::default()),
            Scripted::EnemySpawner => {
                script_on_root(&mut scene, EnemySpawner::default());
                self.glow(&mut scene, "sigil", 5.0, None)?;
            }
            Scripted::Hazard => script_on_root(&mut scene, Hazard::default()),
            Scripted::Door => script_on_root(&mut scene, Door::default()),
            Scripted::EnemyPack => script_on_root(&mut scene, EnemyPack::default()),
            Scripted::Boss => script_on_root(&mut scene, Boss::default()),
            Scripted::Station => script_on_root(&mut scene, Station::default()),
            Scripted::Haze => script_on_root(&mut scene, Haze::default()),
            Scripted::Chest | Scripted::RichChest => {
                let mut chest = Chest::default();
                *chest.rich = prefab == Scripted::RichChest;
                script_on_root(&mut scene, chest);
            }
            Scripted::Exit => {
                script_on_root(&mut scene, Exit::default());
                let sigil = self.glow(&mut scene, "sigil", 5.0, None)?;
                // The sigil lies flat, so its -Z is up.
                let light = lamp((0.0, 0.0, -3.0), 8.0, 2.5).build(&mut scene);
                scene.graph.link_nodes(light, sigil);
            }
            Scripted::PlayerStart => {
                script_on_root(&mut scene, PlayerStart::default());
                self.glow(&mut scene, "sigil", 2.6, None)?;
            }
            Scripted::Hero => {
                script_on_root(&mut scene, HeroFigure::default());
                script_on_root(&mut scene, Equipment::default());
                script_on_root(&mut scene, DesireTracker::default());
                self.place(&mut scene, "art/figures/hero.glb", (0.0, 0.0), 0.0)?;
                self.glow(&mut scene, "sigil", 2.0, None)?;
                // Keeps the hero and whatever is near readable on any floor.
                lamp((0.0, 3.6, 0.0), 8.0, 1.1).build(&mut scene);
            }
        }
        Ok(scene)
    }

    pub(crate) fn prop(&mut self, id: &str) -> Result<Scene, Failure> {
        let piece = self.kit("art/props")?.into_iter().find(|piece| piece.id == id);
        self.wrap("art/props", &piece.ok_or_else(|| Failure(format!("art/props/kit.ron has no `{id}`")))?)
    }

    /// Each model goes under a node of the name that the script looks for, since a model's own root cannot be renamed.
    fn chest(&mut self, id: &str) -> Result<Scene, Failure> {
        let mut scene = self.prop(id)?;
        let shut = scene.graph[scene.graph.root()].children()[0];
        let open = self.place(&mut scene, &format!("art/props/{id}_open.glb"), (0.0, 0.0), 0.0)?;
        for (name, model) in CHEST_NODES.into_iter().zip([shut, open]) {
            let holder = BaseBuilder::new().with_name(name).with_visibility(model == shut);
            let holder = PivotBuilder::new(holder).build(&mut scene.graph);
            scene.graph.link_nodes(model, holder);
        }
        Ok(scene)
    }

    /// The quad that a script drives. It lies on the ground, unless it stands with its centre at a height.
    pub(crate) fn glow(
        &mut self,
        scene: &mut Scene,
        picture: &str,
        width: f32,
        standing: Option<f32>,
    ) -> Result<Handle<Node>, Failure> {
        let mut material = Material::from_shader(self.library.load(GLOW_SHADER)?);
        material.bind("diffuseTexture", self.library.texture(&format!("art/effects/{picture}.png"))?);
        let tilt = if standing.is_some() { 0.0 } else { std::f32::consts::FRAC_PI_2 };
        let transform = TransformBuilder::new()
            .with_local_position(Vector3::y() * standing.unwrap_or(0.07))
            .with_local_rotation(UnitQuaternion::from_axis_angle(&Vector3::x_axis(), tilt))
            .with_local_scale(Vector3::new(width, width, 1.0));
        let base =
            BaseBuilder::new().with_name(GLOW_NODE).with_cast_shadows(false).with_local_transform(transform.build());
        let surface =
            SurfaceBuilder::new(QUAD.resource()).with_material(MaterialResource::new_embedded(material)).build();
        Ok(MeshBuilder::new(base)
            .with_surfaces(vec![surface])
            .with_render_path(RenderPath::Forward)
            .build(&mut scene.graph)
            .to_base())
    }
}
