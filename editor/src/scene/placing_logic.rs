//! Places the parts of a level's logic, each linked to whatever it obviously belongs with.

use super::placing::{Placed, Placing};
use fyrox::{
    core::{algebra::Vector3, math::Matrix4Ext, pool::Handle},
    graph::SceneGraph,
    scene::{base::BaseBuilder, node::Node, pivot::PivotBuilder},
};
use remnant_game::{Failure, scripts::*};
use remnant_scaffold::{LogicPrefab, Scripted, prefab_of};

const ESCORTED: &str = "prefabs/drowned/last_lamp.rgs";

impl Placing<'_> {
    pub fn logic(&mut self, prefab: LogicPrefab) -> Placed {
        let parts = self.level.logic();
        if let Some(&altar) = parts.encounters.first().filter(|_| prefab == LogicPrefab::Encounter) {
            return self.shift(altar);
        }
        if prefab == LogicPrefab::Gate {
            self.open_the_wall()?;
        }
        let node = self.instance(prefab.path())?;
        let link = match prefab {
            LogicPrefab::Encounter => self.link_encounter(node, parts.goals),
            LogicPrefab::Gate => self.hang_leaf(node),
            LogicPrefab::Trigger => self.link_trigger(node),
            _ => self.link_goal(node, prefab, &parts)?,
        };
        let news = format!("Placed {}, {link}", self.level.scene.graph[node].name());
        self.add(node, news)
    }

    pub fn goal_place(&mut self) -> Placed {
        let has_places = |node: &Node| {
            node.has_script::<EscortGoal>() || node.has_script::<AnchorsGoal>() || node.has_script::<FeedGoal>()
        };
        let goal =
            self.level.logic().stages.get(*self.stage).copied().filter(|&it| has_places(&self.level.scene.graph[it]));
        let goal = goal.ok_or(Failure("Choose an Escort, Anchors or Feed stage in the Waves panel first.".into()))?;
        let graph = &mut self.level.scene.graph;
        let count = graph[goal].children().iter().filter(|&&child| graph[child].name() != ESCORTED_NODE).count() + 1;
        let at =
            graph[goal].global_transform().try_inverse().unwrap_or_default().transform_point(&self.at.into()).coords;
        let place: Handle<Node> =
            PivotBuilder::new(BaseBuilder::new().with_name(format!("place {count}"))).build(graph).to_base();
        graph[place].local_transform_mut().set_position(at);
        let news = format!("Placed place {count} of {}", graph[goal].name());
        self.edit.add(&mut self.level, place, goal);
        Ok((place, news))
    }

    /// A node of this name under another, which holds a piece if the data has it.
    fn holder(&mut self, name: &str, parent: Handle<Node>, piece: Option<&str>) {
        let piece = piece.and_then(|piece| self.instance(piece).ok());
        let graph = &mut self.level.scene.graph;
        let holder = PivotBuilder::new(BaseBuilder::new().with_name(name)).build(graph);
        graph.link_nodes(holder, parent);
        if let Some(piece) = piece {
            graph[piece].local_transform_mut().set_position(Vector3::zeros()).set_rotation(Default::default());
            graph.link_nodes(piece, holder);
        }
    }

    fn link_encounter(&mut self, node: Handle<Node>, goals: Vec<Handle<Node>>) -> String {
        let era = self.era();
        let hold = self.cast.holds.first().copied();
        let old = hold.and_then(|hold| self.level.script::<HoldGround>(hold).cloned());
        self.set(node, |script: &mut Encounter| {
            if let Some(old) = old {
                (*script.name, *script.line) = (old.name.to_string(), old.line.to_string());
                (*script.era, *script.reward_pool) = (old.era.to_string(), old.reward_pool.to_string());
                *script.closing_seconds = *old.closing_seconds;
            }
            era.into_iter().for_each(|era| *script.era = era);
            *script.stages = goals;
        });
        hold.into_iter().for_each(|hold| self.edit.remove(hold));
        if hold.is_some() { "in place of the hold" } else { "which starts the stages" }.into()
    }

    fn hang_leaf(&mut self, node: Handle<Node>) -> String {
        let own = self.project.palettes.get(&self.brush.kit).into_iter();
        let piece = own.chain(self.project.palettes.values()).find_map(|it| it.gate.as_deref()).map(prefab_of);
        self.holder(LEAF_NODE, node, piece.as_deref());
        "shut until a trigger opens it".into()
    }

    fn link_trigger(&mut self, node: Handle<Node>) -> String {
        self.set(node, |trigger: &mut LevelTrigger| *trigger.cause = SceneCause::Enter { radius: 3.0 });
        let graph = &self.level.scene.graph;
        let action = self.level.selected.first().and_then(|&it| match &graph[it] {
            other if other.has_script::<Gate>() => Some((SceneAction::Open { gate: it }, "opens", other.name_owned())),
            other if other.has_script::<Hazard>() => {
                Some((SceneAction::Start { hazard: it }, "starts", other.name_owned()))
            }
            other if other.has_script::<EnemySpawner>() || other.has_script::<EnemyPack>() => {
                Some((SceneAction::Spawn { spawner: it }, "fires", other.name_owned()))
            }
            _ => None,
        });
        let Some((action, verb, name)) = action else { return "with no actions yet".into() };
        self.set(node, |trigger: &mut LevelTrigger| trigger.actions.push(action));
        format!("which {verb} {name} when a hero comes near")
    }

    /// Adds another prefab at the same place.
    fn companion(
        &mut self,
        prefab: Scripted,
        name: String,
        set: impl FnOnce(&mut Node),
    ) -> Result<Handle<Node>, Failure> {
        let node = self.instance(prefab.path())?;
        self.level.scene.graph[node].set_name(name);
        set(&mut self.level.scene.graph[node]);
        Ok(self.add(node, String::new())?.0)
    }

    /// Turns a realm's lone hold into an encounter whose first stage it is.
    fn follow_the_hold(&mut self, hold: Handle<Node>, next: Handle<Node>) -> Result<(), Failure> {
        let old = self.level.script::<HoldGround>(hold).cloned().unwrap_or_default();
        (self.at, self.yaw) = (self.level.transform(hold).position(), 180.0);
        let (first, altar) = (self.instance(LogicPrefab::Hold.path())?, self.instance(LogicPrefab::Encounter.path())?);
        self.set(first, |goal: &mut HoldGoal| {
            (*goal.radius, *goal.target_seconds) = (*old.leash_radius, *old.target_seconds);
            *goal.wave_spawner = *old.wave_spawner;
        });
        self.link_encounter(altar, vec![first, next]);
        [first, altar].into_iter().for_each(|node| self.edit.add_to_group(node, "Play"));
        *self.stage = 1;
        Ok(())
    }

    fn link_goal(&mut self, node: Handle<Node>, prefab: LogicPrefab, parts: &LogicCast) -> Result<String, Failure> {
        let name = self.level.scene.graph[node].name_owned();
        // A first stage takes over the waves of the hold that the encounter replaced.
        let left_over =
            self.cast.wave_spawners.first().copied().filter(|_| parts.goals.is_empty() && self.cast.holds.is_empty());
        let waves =
            left_over.map_or_else(|| self.companion(Scripted::WaveSpawner, format!("{name} waves"), |_| ()), Ok)?;
        match prefab {
            LogicPrefab::Hold => self.set(node, |goal: &mut HoldGoal| *goal.wave_spawner = waves),
            LogicPrefab::Escort => {
                self.set(node, |goal: &mut EscortGoal| *goal.wave_spawner = waves);
                self.holder(ESCORTED_NODE, node, Some(ESCORTED));
            }
            LogicPrefab::Anchors => self.set(node, |goal: &mut AnchorsGoal| *goal.wave_spawner = waves),
            LogicPrefab::Feed => self.set(node, |goal: &mut FeedGoal| *goal.wave_spawner = waves),
            _ => {
                let kind = self.project.enemies().into_iter().find(|enemy| *enemy == self.brush.enemy);
                let champion = self.companion(Scripted::EnemySpawner, format!("{name} champion"), |node| {
                    let Some(spawner) = node.try_get_script_mut::<EnemySpawner>() else { return };
                    kind.into_iter().for_each(|kind| *spawner.enemy = kind);
                    *spawner.count = 1;
                })?;
                self.set(node, |goal: &mut HuntGoal| (*goal.wave_spawner, *goal.champion) = (waves, champion));
            }
        }
        if matches!(prefab, LogicPrefab::Escort | LogicPrefab::Anchors | LogicPrefab::Feed) {
            self.holder("place 1", node, None);
        }
        if let Some(&hold) = self.cast.holds.first().filter(|_| parts.encounters.is_empty()) {
            self.follow_the_hold(hold, node)?;
            return Ok("as stage 2, after the hold".into());
        }
        let altar =
            parts.encounters.first().and_then(|&altar| Some((altar, self.level.script::<Encounter>(altar)?.clone())));
        let Some((altar, mut encounter)) = altar else { return Ok("which needs an Encounter to start it".into()) };
        encounter.stages.push(node);
        self.edit.set_script(altar, encounter);
        *self.stage = parts.stages.len();
        Ok(format!("as stage {}", *self.stage + 1))
    }
}
