//! Carries out a plan's steps on a new scene.

use crate::{
    Plan, Scaffold, Scripted, Step, blank_scene,
    plan::{Place, Rgb},
    script_on_root,
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        Scene,
        base::BaseBuilder,
        light::{
            BaseLightBuilder,
            directional::{CsmOptions, DirectionalLightBuilder, FrustumSplitOptions},
        },
        node::Node,
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
    script::ScriptTrait,
};
use remnant_game::{Failure, scripts::*};
use remnant_rules::rng::{Rng, Stream};

/// The side of a floor tile and the length of a wall, in metres.
const MODULE: f32 = 4.0;
/// The camera sees nothing nearer than about 15 m, so the shadow cascades are spent beyond that.
const SHADOW_CASCADES: [f32; 3] = [21.0, 28.0, 44.0];
const TRIES_TO_SCATTER: u32 = 40;

pub(crate) struct Layout<'a> {
    pub scaffold: &'a mut Scaffold,
    pub scene: Scene,
    group: Handle<Node>,
    pub height: f32,
    /// What was last placed.
    pub last: Handle<Node>,
    rng: Rng,
    tiled: Vec<Place>,
    pub taken: Vec<Place>,
}

impl Scaffold {
    pub fn lay_out(&mut self, plan: &Plan) -> Result<Scene, Failure> {
        let (scene, rng) = (blank_scene(), Rng::new(0, Stream::Layout));
        let mut layout = Layout {
            scaffold: self,
            group: scene.graph.root(),
            height: 0.0,
            last: Handle::NONE,
            scene,
            rng,
            tiled: Vec::new(),
            taken: Vec::new(),
        };
        plan.0.iter().try_for_each(|step| layout.step(step.clone()))?;
        layout.settle_places();
        Ok(layout.scene)
    }
}

fn colour((red, green, blue): Rgb) -> Color {
    Color::opaque(red, green, blue)
}

/// The multiples of the module between two ends, in either order.
fn tile_centres(a: f32, b: f32) -> impl Iterator<Item = f32> + Clone {
    ((a.min(b) / MODULE).ceil() as i32..=(a.max(b) / MODULE).floor() as i32).map(|index| index as f32 * MODULE)
}

impl Layout<'_> {
    pub fn add(&mut self, path: &str, at: Place, yaw: f32) -> Result<Handle<Node>, Failure> {
        let node = self.scaffold.place(&mut self.scene, path, at, yaw)?;
        self.scene.graph[node].local_transform_mut().offset(Vector3::y() * self.height);
        self.scene.graph.link_nodes(node, self.group);
        self.last = node;
        Ok(node)
    }

    fn piece(&mut self, piece: Option<&String>, at: Place, yaw: f32) -> Result<(), Failure> {
        self.add(&format!("prefabs/{}.rgs", piece.ok_or(Failure("a step lists no pieces".into()))?), at, yaw).map(drop)
    }

    fn scripted<S: ScriptTrait>(
        &mut self,
        prefab: Scripted,
        at: Place,
        yaw: f32,
        set: impl FnOnce(&mut S),
    ) -> Result<Handle<Node>, Failure> {
        self.with_script(prefab.path(), at, yaw, set)
    }

    pub fn with_script<S: ScriptTrait>(
        &mut self,
        path: &str,
        at: Place,
        yaw: f32,
        set: impl FnOnce(&mut S),
    ) -> Result<Handle<Node>, Failure> {
        let node = self.add(path, at, yaw)?;
        self.taken.push(at);
        set(self.scene.graph[node]
            .try_get_script_mut()
            .ok_or_else(|| Failure(format!("{path} has lost its script")))?);
        Ok(node)
    }

    fn step(&mut self, step: Step) -> Result<(), Failure> {
        match step {
            Step::Group(name) => {
                self.group =
                    PivotBuilder::new(BaseBuilder::new().with_name(name)).build(&mut self.scene.graph).to_base()
            }
            Step::Put(piece, at, yaw) => {
                self.piece(Some(&piece), at, yaw)?;
                self.taken.push(at);
            }
            Step::Sized(piece, at, yaw, scale) => {
                let node = self.add(&format!("prefabs/{piece}.rgs"), at, yaw)?;
                self.scene.graph[node].local_transform_mut().set_scale(Vector3::repeat(scale));
                self.taken.push(at);
            }
            Step::Model(path, at, yaw) => {
                self.add(&path, at, yaw)?;
                self.taken.push(at);
            }
            Step::Tiles { pieces, from, to } => {
                for at in tile_centres(from.1, to.1).flat_map(|z| tile_centres(from.0, to.0).map(move |x| (x, z))) {
                    if !self.tiled.contains(&at) {
                        let (piece, turns) = (self.rng.pick(&pieces), self.rng.below(4));
                        self.piece(piece, at, turns as f32 * 90.0)?;
                        self.tiled.push(at);
                    }
                }
            }
            Step::Row { pieces, from, to, count, yaw } => {
                for (index, piece) in (0..count).zip(pieces.iter().cycle()) {
                    let along = index as f32 / (count - 1).max(1) as f32;
                    self.step(Step::Put(
                        piece.clone(),
                        (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along),
                        yaw,
                    ))?;
                }
            }
            Step::Scatter { pieces, from, to, count, gap } => {
                for _ in 0..count {
                    let mut tries =
                        (0..TRIES_TO_SCATTER).map(|_| (self.rng.between(from.0, to.0), self.rng.between(from.1, to.1)));
                    if let Some(at) =
                        tries.find(|at| self.taken.iter().all(|other| (at.0 - other.0).hypot(at.1 - other.1) >= gap))
                    {
                        let (piece, yaw) = (self.rng.pick(&pieces), self.rng.between(0.0, 360.0));
                        self.piece(piece, at, yaw)?;
                        self.taken.push(at);
                    }
                }
            }
            Step::Start(at, yaw) => _ = self.scripted(Scripted::PlayerStart, at, yaw, |_: &mut PlayerStart| {})?,
            Step::Portal { at, yaw, realm } => {
                _ = self.scripted(Scripted::Portal, at, yaw, |it: &mut Portal| *it.realm = realm)?
            }
            Step::Spawner { name, at, enemy, elite, count, radius, respawn_seconds } => {
                let node = self.scripted(Scripted::EnemySpawner, at, 0.0, |it: &mut EnemySpawner| {
                    (*it.enemy, *it.elite, *it.count, *it.radius) = (enemy, elite.unwrap_or_default(), count, radius);
                    (*it.ambient, *it.respawn_seconds) = (respawn_seconds.is_some(), respawn_seconds.unwrap_or(0.0));
                })?;
                self.scene.graph[node].set_name(name);
            }
            Step::Hazard { kind, at, radius, delay_seconds } => {
                let node = self.scripted(Scripted::Hazard, at, 0.0, |it: &mut Hazard| {
                    (*it.kind, *it.radius, *it.delay_seconds) = (kind.clone(), radius, delay_seconds);
                })?;
                self.scene.graph[node].set_name(kind);
            }
            Step::Hold { at, era, leash_radius, target_seconds, repeat_seconds, waves } => {
                let wave_spawner = self.waves(at, &waves, repeat_seconds)?;
                self.scripted(Scripted::HoldGround, at, 180.0, |it: &mut HoldGround| {
                    (*it.era, *it.leash_radius, *it.target_seconds, *it.wave_spawner) =
                        (era, leash_radius, target_seconds, wave_spawner);
                })?;
            }
            Step::Room { role, size } => {
                let room = Room { role: role.into(), width: size.0.into(), depth: size.1.into() };
                PivotBuilder::new(BaseBuilder::new().with_name("room").with_script(room)).build(&mut self.scene.graph);
            }
            Step::Door(at) => _ = self.scripted(Scripted::Door, at, 0.0, |_: &mut Door| {})?,
            Step::Pack { at, radius, pack } => {
                self.scripted(Scripted::EnemyPack, at, 0.0, |it: &mut EnemyPack| {
                    (*it.radius, *it.pack) = (radius, pack.unwrap_or_default());
                })?;
            }
            Step::Chest { at, yaw, rich } => {
                self.scripted(if rich { Scripted::RichChest } else { Scripted::Chest }, at, yaw, |_: &mut Chest| {})?;
            }
            Step::Boss { at, yaw, enemy } => {
                _ = self.scripted(Scripted::Boss, at, yaw, |it: &mut Boss| *it.enemy = enemy)?
            }
            Step::Exit(at, yaw) => _ = self.scripted(Scripted::Exit, at, yaw, |_: &mut Exit| {})?,
            Step::Station(service, at) => {
                let node = self.scripted(Scripted::Station, at, 0.0, |it: &mut Station| *it.service = service)?;
                self.scene.graph[node].set_name(service.as_ref().to_lowercase());
            }
            Step::Lighting(path) => {
                let node = self.add(&path, (0.0, 0.0), 0.0)?;
                self.scene.graph[node].set_name("lighting");
            }
            Step::Rig {
                sky,
                ambient,
                fog,
                fog_range,
                exposure,
                vignette,
                sun,
                sun_strength,
                sun_yaw,
                sun_height,
                motes,
                ambience,
                music,
            } => {
                let mut rig = LightingRig::default();
                (*rig.sky_colour, *rig.ambient_colour, *rig.fog_colour) = (colour(sky), colour(ambient), colour(fog));
                (*rig.fog_start, *rig.fog_end, *rig.exposure, *rig.vignette) =
                    (fog_range.0, fog_range.1, exposure, vignette);
                (*rig.ambience, *rig.music) = (ambience.unwrap_or_default(), music.unwrap_or_default());
                if let Some((tint, rise, amount)) = motes {
                    (*rig.motes_colour, *rig.motes_rise, *rig.motes_amount) = (colour(tint), rise, amount);
                }
                script_on_root(&mut self.scene, rig);
                self.sun(colour(sun), sun_strength, sun_yaw, sun_height);
            }
            Step::Height(height) => self.height = height,
            logic => self.logic_step(logic)?,
        }
        Ok(())
    }

    pub fn waves(
        &mut self,
        at: Place,
        waves: &[(f32, Vec<String>)],
        repeat_seconds: f32,
    ) -> Result<Handle<Node>, Failure> {
        let waves = waves.iter().map(|(at_seconds, names)| self.wave(*at_seconds, names)).collect::<Result<_, _>>()?;
        self.scripted(Scripted::WaveSpawner, at, 0.0, |it: &mut WaveSpawner| {
            (*it.waves, *it.repeat_seconds) = (waves, repeat_seconds)
        })
    }

    fn wave(&self, at_seconds: f32, names: &[String]) -> Result<WaveEntry, Failure> {
        let find = |name: &String| {
            self.named(name).map_err(|_| {
                Failure(format!("the wave at {at_seconds} s names `{name}`, and no earlier spawner has that name"))
            })
        };
        Ok(WaveEntry { at_seconds, spawners: names.iter().map(find).collect::<Result<_, _>>()? })
    }

    fn sun(&mut self, colour: Color, strength: f32, yaw: f32, height: f32) {
        // A directional light shines from along its own up axis.
        let turn = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), yaw.to_radians())
            * UnitQuaternion::from_axis_angle(&Vector3::x_axis(), (90.0 - height).to_radians());
        let base = BaseBuilder::new()
            .with_name("Sun")
            .with_local_transform(TransformBuilder::new().with_local_rotation(turn).build());
        let mut shadows = CsmOptions::default();
        shadows.split_options = FrustumSplitOptions::Absolute { far_planes: SHADOW_CASCADES };
        let light = BaseLightBuilder::new(base).with_color(colour).with_intensity(strength).with_scatter_enabled(false);
        DirectionalLightBuilder::new(light).with_csm_options(shadows).build(&mut self.scene.graph);
    }
}
