//! The horde as the engine's own parts suggest: for each enemy a dynamic capsule, a navmesh agent, a script and an
//! animation player. The game uses none of this.
//!
//! It is given every easy saving: a coarse navmesh, paths kept until the walker has moved 2 m, one clip enabled at a
//! time, and the dead used again instead of made anew. It has no interface, effects or sound, and draws nothing.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        math::TriangleDefinition,
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    engine::ApplicationLoopController,
    graph::SceneGraph,
    plugin::error::GameResult,
    resource::model::ModelResourceExtension,
    scene::{
        Scene,
        animation::AnimationPlayer,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        node::Node,
        rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
    script::{Script, ScriptContext, ScriptTrait},
    utils::navmesh::{Navmesh, NavmeshAgent, NavmeshAgentBuilder},
};
use remnant_game::{Failure, data::DataSource, host::Host};
use remnant_rules::{level::Ground, math::Vec2, units::TICK};
use std::{cell::Cell, collections::BTreeMap, sync::Arc};

/// The side of the navmesh's squares.
const SQUARE: f32 = 2.0;
const HEIGHT: f32 = 1.2;
/// The hero strikes all within this reach, this often, and this many strikes kill.
const STRIKE: (f32, f32, u32) = (2.2, 0.45, 3);
/// An enemy winds up for the first span, and recovers until the second.
const ATTACK_SECONDS: (f32, f32) = (0.5, 1.7);

pub struct Baseline {
    host: Host,
    scene: Handle<Scene>,
    hero: Vector3<f32>,
    ticks: u32,
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b0f6f4e-52a3-4c67-9a58-3d1f0c7e9b30")]
struct Walker {
    hero: Vector3<f32>,
    home: Vector3<f32>,
    speed: f32,
    reach: f32,
    player: Handle<Node>,
    clip: String,
    attacking_for: f32,
    since_struck: f32,
    wounds: u32,
    #[visit(skip)]
    #[reflect(hidden)]
    agent: NavmeshAgent,
    #[visit(skip)]
    #[reflect(hidden)]
    navmesh: Arc<Navmesh>,
}

impl ScriptTrait for Walker {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let body = context.scene.graph.try_get_mut_of_type::<RigidBody>(context.handle)?;
        let at = **body.local_transform().position();
        let distance = at.metric_distance(&self.hero);
        self.since_struck += context.dt;
        if distance < STRIKE.0 && at.z > self.hero.z && self.since_struck > STRIKE.1 {
            (self.since_struck, self.wounds) = (0.0, (self.wounds + 1) % STRIKE.2);
            if self.wounds == 0 {
                body.local_transform_mut().set_position(self.home);
            }
        }
        let (mut velocity, mut clip) = (Vector3::zeros(), "move");
        if distance < self.reach || self.attacking_for > 0.0 {
            self.attacking_for += context.dt;
            clip = if self.attacking_for < ATTACK_SECONDS.0 { "windup" } else { "attack" };
            self.attacking_for *= f32::from(self.attacking_for < ATTACK_SECONDS.1);
        } else {
            self.agent.set_position(at);
            self.agent.set_target(self.hero);
            _ = self.agent.update(context.dt, &self.navmesh);
            let toward = self.agent.steering_target().unwrap_or(self.hero) - at;
            velocity = Vector3::new(toward.x, 0.0, toward.z).try_normalize(1e-4).unwrap_or_default() * self.speed;
        }
        body.set_lin_vel(Vector3::new(velocity.x, body.lin_vel().y, velocity.z));
        // The model turns rather than the body, which the physics would take for a jump.
        let model = body.children()[0];
        if clip == "move" {
            let facing = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), velocity.x.atan2(velocity.z));
            context.scene.graph[model].local_transform_mut().set_rotation(facing);
        }
        if self.clip != clip {
            self.clip = clip.into();
            play(context.scene, self.player, clip);
        }
        Ok(())
    }
}

fn play(scene: &mut Scene, player: Handle<Node>, clip: &str) {
    let players = scene.graph[player].cast_mut::<AnimationPlayer>().into_iter();
    for animation in players.flat_map(|player| player.animations_mut().get_value_mut_silent().iter_mut()) {
        let is_wanted = animation.name() == clip;
        animation.set_enabled(is_wanted).rewind();
    }
}

/// Every square whose corners and middle can be stood on.
fn navmesh(ground: &Ground) -> Navmesh {
    let squares: BTreeMap<_, _> =
        ground.cells().map(|(at, _)| (((at.x / SQUARE).floor() as i32, (at.z / SQUARE).floor() as i32), ())).collect();
    let (mut corners, mut vertices, mut triangles) = (BTreeMap::new(), Vec::new(), Vec::new());
    let point = |(x, z): (i32, i32)| Vec2::new(x as f32, z as f32) * SQUARE;
    for &(x, z) in squares.keys() {
        let square = [(x, z), (x, z + 1), (x + 1, z + 1), (x + 1, z)];
        if square
            .map(point)
            .into_iter()
            .chain([point((x, z)) + Vec2::new(0.5, 0.5) * SQUARE])
            .all(|at| ground.is_walkable(at))
        {
            let [a, b, c, d] = square.map(|corner| {
                *corners.entry(corner).or_insert_with(|| {
                    vertices.push(on(ground, point(corner)));
                    vertices.len() as u32 - 1
                })
            });
            triangles.extend([TriangleDefinition([a, b, c]), TriangleDefinition([a, c, d])]);
        }
    }
    Navmesh::new(triangles, vertices)
}

fn on(ground: &Ground, at: Vec2) -> Vector3<f32> {
    Vector3::new(at.x, ground.height(at), at.z)
}

fn capsule(scene: &mut Scene, model: Handle<Node>, at: Vector3<f32>, radius: f32, kind: RigidBodyType) -> Handle<Node> {
    let shape = ColliderShape::capsule(Vector3::y() * radius, Vector3::y() * (HEIGHT - radius), radius);
    let collider =
        ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).with_friction(0.0).build(&mut scene.graph);
    let place = TransformBuilder::new().with_local_position(at).build();
    let base = BaseBuilder::new().with_local_transform(place).with_child(model).with_child(collider);
    RigidBodyBuilder::new(base).with_body_type(kind).with_locked_rotations(true).build(&mut scene.graph).to_base()
}

fn animation_player(scene: &Scene, model: Handle<Node>) -> Result<Handle<Node>, Failure> {
    let found = scene.graph.find(model, &mut |node| node.cast::<AnimationPlayer>().is_some());
    found.map(|(player, _)| player).ok_or(Failure("a figure has no animation player".into()))
}

impl Baseline {
    pub fn open(data: &DataSource, realm: &str, enemy: &str, enemies: u32) -> Result<Self, Failure> {
        let (mut host, content) = (Host::new(data), data.content()?);
        let kind = content.enemy(enemy).ok_or_else(|| Failure(format!("there is no enemy `{enemy}`")))?;
        let (mut library, mut scene) = (host.library(data), Scene::new());
        let survey = library.survey(realm)?;
        let (ground, start) = (&survey.spec.ground, survey.spec.start.map_or(Vec2::ZERO, |start| start.at));
        library.model(realm)?.instantiate(&mut scene);

        let (hero, figure) = (on(ground, start), library.model("art/figures/hero.glb")?.instantiate(&mut scene));
        let player = animation_player(&scene, figure)?;
        play(&mut scene, player, "strike_1");
        capsule(&mut scene, figure, hero, 0.45, RigidBodyType::KinematicPositionBased);

        let (navmesh, model) = (Arc::new(navmesh(ground)), library.model(&kind.model)?);
        let room: Vec<Vec2> = ground.cells().filter_map(|(at, _)| ground.standing_room(at, 0.4)).collect();
        for index in 0..enemies as usize {
            let home = on(ground, room.get(index * room.len() / enemies as usize).copied().unwrap_or(start));
            let figure = model.instantiate(&mut scene);
            let walker = Walker {
                hero,
                home,
                speed: kind.speed,
                reach: kind.attack.reach + kind.attack.radius * 0.5,
                player: animation_player(&scene, figure)?,
                agent: NavmeshAgentBuilder::new().with_speed(kind.speed).with_recalculation_threshold(SQUARE).build(),
                navmesh: navmesh.clone(),
                ..Walker::default()
            };
            let body = capsule(&mut scene, figure, home, kind.radius, RigidBodyType::Dynamic);
            scene.graph[body].add_script(walker);
        }
        let scene = host.engine.scenes.add(scene);
        host.engine.register_scripted_scene(scene);
        Ok(Self { host, scene, hero, ticks: 0 })
    }

    pub fn tick(&mut self) -> Result<(), Failure> {
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.host.engine.update(TICK, controller, &mut 0.0, Default::default());
        self.ticks += 1;
        // Once, while warming up: a horde that stood still or fell through the floor would be no baseline.
        if self.ticks == 299 {
            let graph = &self.host.engine.scenes[self.scene].graph;
            let walkers = graph
                .linear_iter()
                .filter(|node| node.scripts().any(|script: &Script| script.cast::<Walker>().is_some()));
            let distances: Vec<f32> = walkers.map(|node| node.global_position().metric_distance(&self.hero)).collect();
            if !distances.is_empty() && distances.iter().all(|&distance| distance > STRIKE.0) {
                return Err(Failure("the baseline's enemies never reached the hero".into()));
            }
        }
        Ok(())
    }
}
