//! Carries out the steps of a plan that make a level's logic.

use crate::{LogicPrefab, PlannedAction, PlannedCause, PlannedGoal, Step, kit::node_at, layout::Layout, plan::Place};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{node::Node, pivot::PivotBuilder},
    script::ScriptTrait,
};
use remnant_game::{Failure, scripts::*, stage::survey};
use remnant_rules::math::Vec2;

/// The width of a gate's leaf, in metres.
const LEAF: f32 = 4.0;

impl Layout<'_> {
    /// A node with a script, since a piece's own parts may have any name.
    pub fn named(&self, name: &str) -> Result<Handle<Node>, Failure> {
        let found = self.scene.graph.find_from_root(&mut |node| node.name() == name && node.has_scripts_assigned());
        found
            .map(|(node, _)| node)
            .ok_or_else(|| Failure(format!("a step names `{name}`, and no earlier one has that name")))
    }

    fn script<S: ScriptTrait>(&mut self, node: Handle<Node>) -> Result<&mut S, Failure> {
        let name = self.scene.graph[node].name_owned();
        self.scene.graph[node]
            .try_get_script_mut()
            .ok_or_else(|| Failure(format!("`{name}` is the wrong kind of thing")))
    }

    fn altar(&self) -> Result<Handle<Node>, Failure> {
        let found =
            self.scene.graph.find_from_root(&mut |it| it.has_script::<HoldGround>() || it.has_script::<Encounter>());
        found.map(|(node, _)| node).ok_or(Failure("a step needs an altar, and no earlier one has placed it".into()))
    }

    fn pivot(&mut self, name: &str, parent: Handle<Node>, (x, z): Place) -> Handle<Node> {
        let node = PivotBuilder::new(node_at(name, (x, 0.0, z))).build(&mut self.scene.graph).to_base();
        self.scene.graph.link_nodes(node, parent);
        node
    }

    fn piece_under(&mut self, piece: &str, parent: Handle<Node>, at: Place, yaw: f32) -> Result<Handle<Node>, Failure> {
        let node = self.scaffold.place(&mut self.scene, &format!("prefabs/{piece}.rgs"), at, yaw)?;
        self.scene.graph.link_nodes(node, parent);
        Ok(node)
    }

    pub fn logic_step(&mut self, step: Step) -> Result<(), Failure> {
        match step {
            Step::Name(name) => {
                let last = self.scene.graph.try_get_node_mut(self.last);
                last.map_err(|_| Failure(format!("nothing has been placed to be named `{name}`")))?.set_name(name);
            }
            Step::Either(first, second) => {
                let (first, second) = (self.named(&first)?, self.named(&second)?);
                *self.script::<EnemySpawner>(first)?.alternative = second;
            }
            Step::Gate { name, piece, at, yaw, width, shut } => {
                let gate = self.with_script(LogicPrefab::Gate.path(), at, yaw, |it: &mut Gate| {
                    (*it.width, *it.shut) = (width, shut)
                })?;
                self.scene.graph[gate].set_name(name);
                let (leaf, count) = (self.pivot(LEAF_NODE, gate, (0.0, 0.0)), (width / LEAF).round().max(1.0));
                for index in 0..count as u32 {
                    self.piece_under(&piece, leaf, ((index as f32 - (count - 1.0) / 2.0) * LEAF, 0.0), 0.0)?;
                }
            }
            Step::Stage { name, goal, limit_seconds, repeat_seconds, waves } => {
                if self.named(&name).is_ok() {
                    return Err(Failure(format!("a stage is named `{name}`, and so is something earlier")));
                }
                let waves = self.waves((0.0, 0.0), &waves, repeat_seconds)?;
                self.scene.graph[waves].set_name(format!("{name} waves"));
                let goal = self.goal(goal, (waves, limit_seconds.unwrap_or(0.0)))?;
                self.scene.graph[goal].set_name(name);
            }
            Step::Encounter { at, era, name, line, stages } => {
                let stages = stages.iter().map(|stage| self.named(stage)).collect::<Result<_, _>>()?;
                self.with_script(LogicPrefab::Encounter.path(), at, 180.0, |it: &mut Encounter| {
                    (*it.era, *it.name, *it.line, *it.stages) = (era, name, line, stages);
                })?;
            }
            Step::Title { name, line } => {
                let hold = self.script::<HoldGround>(self.altar()?)?;
                (*hold.name, *hold.line) = (name, line);
            }
            Step::Altar(piece) => {
                let altar = self.altar()?;
                // The prefab's own model comes first. Its collider stays.
                let model = self.scene.graph[altar].children()[0];
                self.scene.graph[model].set_visibility(false);
                self.piece_under(&piece, altar, (0.0, 0.0), 0.0)?;
            }
            Step::Trigger { name, at, yaw, when, delay_seconds, then, before, after } => {
                let (cause, actions) =
                    (self.cause(when)?, then.into_iter().map(|it| self.action(it)).collect::<Result<_, _>>()?);
                let trigger = self.with_script(LogicPrefab::Trigger.path(), at, yaw, |it: &mut LevelTrigger| {
                    (*it.cause, *it.delay_seconds, *it.actions) = (cause, delay_seconds, actions);
                })?;
                self.scene.graph[trigger].set_name(name);
                for (name, piece, is_shown) in [(TRIGGER_NODES[0], before, true), (TRIGGER_NODES[1], after, false)] {
                    let Some(piece) = piece else { continue };
                    let holder = self.pivot(name, trigger, (0.0, 0.0));
                    self.scene.graph[holder].set_visibility(is_shown);
                    self.piece_under(&piece, holder, (0.0, 0.0), 0.0)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn goal(&mut self, goal: PlannedGoal, terms: (Handle<Node>, f32)) -> Result<Handle<Node>, Failure> {
        let origin = (0.0, 0.0);
        let (node, piece, places) = match goal {
            PlannedGoal::Hold { at, radius, seconds } => {
                return self.with_script(LogicPrefab::Hold.path(), at, 0.0, |it: &mut HoldGoal| {
                    ((*it.wave_spawner, *it.limit_seconds), *it.radius, *it.target_seconds) = (terms, radius, seconds);
                });
            }
            PlannedGoal::Hunt(champion) => {
                let champion = self.named(&champion)?;
                return self.with_script(LogicPrefab::Hunt.path(), origin, 0.0, |it: &mut HuntGoal| {
                    ((*it.wave_spawner, *it.limit_seconds), *it.champion) = (terms, champion);
                });
            }
            PlannedGoal::Escort { piece, path, radius, speed } => {
                let node = self.with_script(LogicPrefab::Escort.path(), origin, 0.0, |it: &mut EscortGoal| {
                    ((*it.wave_spawner, *it.limit_seconds), *it.radius, *it.speed) = (terms, radius, speed);
                })?;
                let escorted = self.pivot(ESCORTED_NODE, node, path.first().copied().unwrap_or(origin));
                piece.map(|piece| self.piece_under(&piece, escorted, origin, 0.0)).transpose()?;
                (node, None, path)
            }
            PlannedGoal::Anchors { piece, places, radius, seconds } => {
                let node = self.with_script(LogicPrefab::Anchors.path(), origin, 0.0, |it: &mut AnchorsGoal| {
                    ((*it.wave_spawner, *it.limit_seconds), *it.radius, *it.target_seconds) = (terms, radius, seconds);
                })?;
                (node, piece, places)
            }
            PlannedGoal::Feed { piece, places, radius, kills } => {
                let node = self.with_script(LogicPrefab::Feed.path(), origin, 0.0, |it: &mut FeedGoal| {
                    ((*it.wave_spawner, *it.limit_seconds), *it.radius, *it.kills) = (terms, radius, kills);
                })?;
                (node, piece, places)
            }
        };
        for (at, number) in places.into_iter().zip(1..) {
            let place = self.pivot(&format!("place {number}"), node, at);
            piece.as_ref().map(|piece| self.piece_under(piece, place, origin, 180.0)).transpose()?;
            self.taken.push(at);
        }
        Ok(node)
    }

    /// Puts each goal's places on the floor under them, which may have been laid after them.
    pub fn settle_places(&mut self) {
        let (graph, root) = (&self.scene.graph, self.scene.graph.root());
        let goals = LogicCast::of(graph, root).goals;
        let Some(ground) = goals.first().map(|_| survey("", graph, root).spec.ground) else { return };
        for goal in goals {
            let base = self.scene.graph[goal].local_transform().position().y;
            for place in self.scene.graph[goal].children().to_vec() {
                let transform = self.scene.graph[place].local_transform_mut();
                let at = **transform.position();
                let floor = ground.standing_room(Vec2::new(at.x, at.z), LEAF).map_or(base, |near| ground.height(near));
                transform.set_position(Vector3::new(at.x, floor - base, at.z));
            }
        }
    }

    fn cause(&self, cause: PlannedCause) -> Result<SceneCause, Failure> {
        Ok(match cause {
            PlannedCause::Enter(radius) => SceneCause::Enter { radius },
            PlannedCause::Use(prompt) => SceneCause::Use { prompt },
            PlannedCause::Struck(radius) => SceneCause::Struck { radius },
            PlannedCause::StageStarts(stage) => SceneCause::StageStarts { stage: self.named(&stage)? },
            PlannedCause::StageEnds(stage) => SceneCause::StageEnds { stage: self.named(&stage)? },
            PlannedCause::Progress(stage, share) => SceneCause::Progress { stage: self.named(&stage)?, share },
            PlannedCause::WaveFires(stage, wave) => SceneCause::WaveFires { stage: self.named(&stage)?, wave },
            PlannedCause::Cleared(names) => {
                SceneCause::Cleared { spawners: names.iter().map(|it| self.named(it)).collect::<Result<_, _>>()? }
            }
            PlannedCause::BossPhase(phase) => SceneCause::BossPhase { phase },
            PlannedCause::BossFalls => SceneCause::BossFalls,
            PlannedCause::EraWon(era) => SceneCause::EraWon { era },
        })
    }

    fn action(&self, action: PlannedAction) -> Result<SceneAction, Failure> {
        Ok(match action {
            PlannedAction::Say(words) => SceneAction::Say { words },
            PlannedAction::Spawn(name) => SceneAction::Spawn { spawner: self.named(&name)? },
            PlannedAction::Open(name) => SceneAction::Open { gate: self.named(&name)? },
            PlannedAction::Shut(name) => SceneAction::Shut { gate: self.named(&name)? },
            PlannedAction::SealRoom => SceneAction::SealRoom,
            PlannedAction::UnsealRoom => SceneAction::UnsealRoom,
            PlannedAction::Start(name) => SceneAction::Start { hazard: self.named(&name)? },
            PlannedAction::Stop(name) => SceneAction::Stop { hazard: self.named(&name)? },
            PlannedAction::SetOff(name) => SceneAction::SetOff { hazard: self.named(&name)? },
            PlannedAction::Play(sound) => SceneAction::Play { sound },
            PlannedAction::SpillCoins => SceneAction::SpillCoins,
            PlannedAction::SpillChest => SceneAction::SpillChest,
            PlannedAction::SpillRichChest => SceneAction::SpillRichChest,
            PlannedAction::Lend => SceneAction::Lend,
        })
    }
}
