//! Where a room's boss waits. The room's exits are shut until it is dead.

use super::prelude::*;
use remnant_rules::level::BossSpec;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d24")]
#[visit(optional)]
pub struct Boss {
    /// The id of a boss in content/enemies.ron.
    #[reflect(tag = "boss")]
    pub enemy: InheritableVariable<String>,
}

impl Default for Boss {
    fn default() -> Self {
        Self { enemy: "hollow_stag".to_owned().into() }
    }
}

impl Boss {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &Surveyor) -> BossSpec {
        BossSpec { node: level.name(node), pose: level.pose(node), enemy: self.enemy.trim().into() }
    }
}

impl ScriptTrait for Boss {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let Some((level, 0)) = frame.place_here(|cast| &cast.bosses) else { return Ok(()) };
            let enemies = frame.client.content().enemies();
            let is_own_death = |event: &Event| matches!(*event, Event::EnemyDied { level: at, kind, .. } if at == level && enemies[kind].id == self.enemy.trim());
            if frame.client.events().any(is_own_death) {
                frame.announce(News::BossDefeated);
            }
            Ok(())
        })
    }
}
