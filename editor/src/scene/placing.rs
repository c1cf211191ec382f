//! Puts the thing in hand into the level, linked to whatever it obviously belongs with.

use super::{Blocks, Brush, Edit, Level, Tool, Workspace, flat, solid::body_for, turn};
use crate::project::{Project, stem};
use fyrox::{
    core::{algebra::Vector3, math::Matrix4Ext, pool::Handle},
    graph::SceneGraph,
    scene::node::Node,
    script::ScriptTrait,
};
use fyroxed_base::Editor;
use remnant_game::{
    Failure,
    scripts::{Boss, EnemySpawner, Hazard, HoldGround, LevelTrigger, Portal, SceneAction, WaveEntry, WaveSpawner},
    stage::Cast,
};
use remnant_scaffold::{BlockSlot, GridSide, Scripted, cell_at, cell_centre};

/// When a first wave comes, in seconds.
const FIRST_WAVE: f32 = 1.0;

pub(super) struct Placing<'a> {
    pub level: Level<'a>,
    /// As it was before the click.
    pub cast: Cast,
    pub project: &'a mut Project,
    pub brush: &'a Brush,
    pub stage: &'a mut usize,
    wave: usize,
    pub at: Vector3<f32>,
    pub yaw: f32,
    blocks: &'a Blocks,
    pub edit: Edit,
    /// So that the next spawner joins the same trigger.
    keeps_selection: bool,
}

/// Carries out a click on this point, and says what it did.
pub fn place(hit: Vector3<f32>, workspace: &mut Workspace, editor: &mut Editor) -> Result<String, Failure> {
    let (level, reading) = Level::open(editor).zip(workspace.reading.as_ref()).ok_or(super::no_scene())?;
    // What is placed next belongs with the goal that is selected, or whose place is.
    let is_selected = |&goal: &Handle<Node>| {
        level.selected.iter().any(|&it| it == goal || level.scene.graph[goal].children().contains(&it))
    };
    workspace.stage = level.logic().stages.iter().position(is_selected).unwrap_or(workspace.stage);
    let (brush, project) = (&workspace.brush, &mut workspace.project);
    let (at, yaw) = brush.landing(hit, reading);
    let mut placing = Placing {
        cast: level.cast(),
        level,
        project,
        brush,
        stage: &mut workspace.stage,
        wave: workspace.wave,
        at,
        yaw,
        blocks: &reading.blocks,
        edit: Edit::default(),
        keeps_selection: false,
    };
    let (node, news) = match &brush.tool {
        Tool::Actor(prefab) => placing.actor(*prefab)?,
        Tool::Logic(prefab) => placing.logic(*prefab)?,
        Tool::GoalPlace => placing.goal_place()?,
        Tool::Rig => placing.rig()?,
        Tool::Piece(path) => placing.piece(path)?,
        Tool::Stroke(_) | Tool::Wire(..) | Tool::PlayFrom => unreachable!("these place nothing"),
    };
    if !placing.keeps_selection {
        placing.edit.select(vec![node]);
    }
    placing.edit.commit(&news, &mut placing.level);
    Ok(format!("{news}."))
}

pub(super) type Placed = Result<(Handle<Node>, String), Failure>;

impl Placing<'_> {
    pub fn instance(&mut self, path: &str) -> Result<Handle<Node>, Failure> {
        if path == self.level.path {
            return Err(Failure(format!("{path} cannot be placed inside itself.")));
        }
        let model = self.project.library.model(path)?;
        Ok(self.edit.instance(&mut self.level, (&model, path), self.at, self.yaw))
    }

    pub fn add(&mut self, node: Handle<Node>, news: String) -> Placed {
        self.edit.add_to_group(node, "Play");
        Ok((node, news))
    }

    /// Takes away any wall where the thing is going, for a door or a gate.
    pub fn open_the_wall(&mut self) -> Result<(), Failure> {
        let (mut plan, kit) = (self.blocks.plan.clone(), self.brush.kit.as_str());
        plan.walls.remove(&GridSide::nearest(flat(self.at)));
        let palette = self.project.palettes.get(kit).cloned().unwrap_or_default();
        self.blocks.change_to(&plan, (kit, &palette), (&mut self.level, self.project), &mut self.edit).map(drop)
    }

    pub fn set<S: ScriptTrait>(&mut self, node: Handle<Node>, change: impl FnOnce(&mut S)) {
        self.level.scene.graph[node].try_get_script_mut().map(change);
    }

    fn piece(&mut self, path: &str) -> Placed {
        let is_here = |node| self.level.transform(node).position().metric_distance(&self.at) < 0.01;
        let is_turned_so = |node| self.level.transform(node).look().dot(&(turn(self.yaw) * Vector3::z())) > 0.999;
        let is_a_tile = self.brush.is_a_tile();
        let is_its_twin =
            |(node, own): &(_, String)| own == path && is_here(*node) && (is_a_tile || is_turned_so(*node));
        if self.level.pieces(self.project).iter().any(is_its_twin) {
            return Err(Failure(format!("There is a {} there already.", stem(path))));
        }
        let cell = cell_at(flat(self.at));
        let old = self.blocks.in_slot(BlockSlot::Floor(cell)).iter().copied();
        let old = Vec::from_iter(old.filter(|&it| is_a_tile && is_here(it) && flat(self.at) == cell_centre(cell)));
        let node = self.instance(path)?;
        old.into_iter().for_each(|old| self.edit.remove(old));
        let (graph, role) = (&mut self.level.scene.graph, self.brush.role.filter(|_| path.ends_with(".glb")));
        if let Some(body) = role.and_then(|role| body_for(graph, node, role)) {
            graph.link_nodes(body, node);
        }
        self.edit.add_to_group(node, if is_a_tile { "Floor" } else { "Props" });
        Ok((node, format!("Placed {}", stem(path))))
    }

    fn rig(&mut self) -> Placed {
        let rigs = self.project.rigs();
        let path = rigs.iter().find(|rig| **rig == self.brush.rig).or(rigs.first());
        let path = path.ok_or(Failure("There is no lighting rig in levels/lighting.".into()))?;
        let node = self.instance(path)?;
        // The sun hangs under the rig, so turning the rig would move the shadows.
        self.level.scene.graph[node].local_transform_mut().set_rotation(Default::default());
        self.level.scene.graph[node].set_name("lighting");
        let old = self.cast.rigs.first().filter(|&&old| old != self.level.root);
        old.into_iter().for_each(|&old| self.edit.remove(old));
        let verb = if old.is_some() { "Changed the lighting rig to" } else { "Placed the lighting rig" };
        let root = self.level.root;
        self.edit.add(&mut self.level, node, root);
        Ok((node, format!("{verb} {}", stem(path))))
    }

    fn actor(&mut self, prefab: Scripted) -> Placed {
        let only_one = match prefab {
            Scripted::PlayerStart => self.cast.starts.first(),
            Scripted::HoldGround => self.cast.holds.first(),
            Scripted::WaveSpawner => {
                self.cast.wave_spawners.first().filter(|_| self.level.logic().encounters.is_empty())
            }
            Scripted::Boss => self.cast.bosses.first(),
            _ => None,
        };
        if let Some(&node) = only_one {
            return self.shift(node);
        }
        if prefab == Scripted::Door {
            self.open_the_wall()?;
        }
        let node = self.instance(prefab.path())?;
        let link = match prefab {
            Scripted::Portal if !self.cast.rooms.is_empty() => Some("which each dungeon will aim".into()),
            Scripted::Portal => self.aim_portal(node),
            Scripted::Boss => self.choose_boss(node),
            Scripted::Hazard => self.choose_hazard(node),
            Scripted::HoldGround => self.link_hold(node),
            Scripted::WaveSpawner => self.link_wave_spawner(node),
            Scripted::EnemySpawner => self.link_enemy_spawner(node),
            _ => None,
        };
        let name = self.level.scene.graph[node].name();
        self.add(node, link.map_or(format!("Placed {name}"), |link| format!("Placed {name}, {link}")))
    }

    pub fn shift(&mut self, node: Handle<Node>) -> Placed {
        let graph = &self.level.scene.graph;
        let to_parent = graph[graph[node].parent()].global_transform().try_inverse().unwrap_or_default();
        let mut transform = graph[node].local_transform().clone();
        transform.set_position(to_parent.transform_point(&self.at.into()).coords).set_rotation(turn(self.yaw));
        self.edit.set_transform(node, transform);
        Ok((node, format!("Moved {}, since a level has only one", graph[node].name())))
    }

    fn aim_portal(&mut self, node: Handle<Node>) -> Option<String> {
        let realms = self.project.realms();
        let realm = realms.iter().find(|realm| **realm == self.brush.realm).or(realms.first())?;
        self.set(node, |portal: &mut Portal| *portal.realm = realm.clone());
        Some(format!("leading to {}", stem(realm)))
    }

    fn choose_boss(&mut self, node: Handle<Node>) -> Option<String> {
        let kind = self.project.bosses().into_iter().find(|kind| *kind == self.brush.boss)?;
        self.set(node, |boss: &mut Boss| *boss.enemy = kind.clone());
        Some(format!("of the kind {kind}"))
    }

    fn choose_hazard(&mut self, node: Handle<Node>) -> Option<String> {
        let kind = self.project.hazards().into_iter().find(|kind| *kind == self.brush.hazard)?;
        self.set(node, |hazard: &mut Hazard| *hazard.kind = kind.clone());
        Some(format!("of the kind {kind}"))
    }

    /// The one that lists the level.
    pub fn era(&self) -> Option<String> {
        Some(self.project.content.as_ref()?.era_of(&self.level.path)?.id.clone())
    }

    fn link_hold(&mut self, node: Handle<Node>) -> Option<String> {
        if let Some(era) = self.era() {
            self.set(node, |script: &mut HoldGround| *script.era = era);
        }
        let waves = *self.cast.wave_spawners.first()?;
        self.set(node, |script: &mut HoldGround| *script.wave_spawner = waves);
        Some("linked to the wave spawner".into())
    }

    fn link_wave_spawner(&mut self, node: Handle<Node>) -> Option<String> {
        let waits = |spawner: &Handle<Node>| self.level.script::<EnemySpawner>(*spawner).is_some_and(|it| !*it.ambient);
        let spawners: Vec<_> = self.cast.spawners.iter().copied().filter(waits).collect();
        if !spawners.is_empty() {
            self.set(node, |it: &mut WaveSpawner| it.waves.push(WaveEntry { at_seconds: FIRST_WAVE, spawners }));
        }
        let hold = *self.cast.holds.first()?;
        let mut script = self.level.script::<HoldGround>(hold)?.clone();
        *script.wave_spawner = node;
        self.edit.set_script(hold, script);
        Some("linked to the hold".into())
    }

    fn link_enemy_spawner(&mut self, node: Handle<Node>) -> Option<String> {
        if let Some(enemy) = self.project.enemies().into_iter().find(|enemy| *enemy == self.brush.enemy) {
            self.set(node, |spawner: &mut EnemySpawner| *spawner.enemy = enemy);
        }
        if let Some(&selected) = self.level.selected.first()
            && let Some(mut trigger) = self.level.script::<LevelTrigger>(selected).cloned()
        {
            trigger.actions.push(SceneAction::Spawn { spawner: node });
            self.edit.set_script(selected, trigger);
            self.keeps_selection = true;
            return Some(format!("which {} fires", self.level.scene.graph[selected].name()));
        }
        let Some((owner, mut schedule)) = self.level.wave_spawner(&self.cast, *self.stage) else {
            let is_ambient = self.cast.holds.is_empty() && !self.level.path.starts_with("levels/realms/");
            return is_ambient.then(|| {
                self.set(node, |spawner: &mut EnemySpawner| *spawner.ambient = true);
                "whose enemies are there from the start".into()
            });
        };
        if schedule.waves.is_empty() {
            schedule.waves.push(WaveEntry { at_seconds: FIRST_WAVE, spawners: Vec::new() });
        }
        let wave = self.wave.min(schedule.waves.len() - 1);
        schedule.waves[wave].spawners.push(node);
        self.edit.set_script(owner, schedule);
        Some(format!("in wave {}", wave + 1))
    }
}
