//! Making an encounter with stages, a gate and a trigger, with the palette alone.

use crate::{
    authoring::{RIG, place_with_undo},
    launch::in_editor,
};
use remnant_rules::level::{Goal, TriggerAction};

#[test]
fn an_encounter_is_built_stage_by_stage_and_its_problems_go_as_it_is_finished() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "drowned");
        place_with_undo(editor, "Encounter", 0.0, -5.0);
        assert!(editor.read("Problems").contains("the encounter has no stages"));
        place_with_undo(editor, "Feed", -5.0, 2.0);
        place_with_undo(editor, "Goal place", 5.0, 2.0);
        place_with_undo(editor, "Escort", 0.0, 0.0);
        assert!(editor.read("Problems").contains("its path has no length"));
        place_with_undo(editor, "Goal place", 0.0, 6.0);
        place_with_undo(editor, "Enemy spawner", 8.0, 6.0);
        place_with_undo(editor, "Hunt", -7.0, 6.0);
        place_with_undo(editor, "Gate", 6.0, -6.0);
        assert!(editor.read("Problems").contains("this gate never opens"));
        editor.place("Trigger", 3.0, -8.0);

        let logic = editor.logic();
        assert_eq!(logic.goal_names(), ["hunt", "escort", "feed"]);
        assert!(matches!(&logic.stages[0].goal, Goal::Feed { rings, .. } if (rings[1].centre.x - 5.0).abs() < 0.3));
        assert_eq!(logic.stages[1].schedule.waves.len(), 1, "the spawner joins the stage that is shown");
        assert_eq!(
            (editor.spec().hold.unwrap().era.as_str(), &logic.triggers[0].actions[..]),
            ("drowned", &[TriggerAction::Open(0)][..])
        );
        assert!(editor.read("Problems").contains("No problems"), "{}", editor.read("Problems"));
        editor.click("Waves", "2. escort_goal");
        assert!(editor.read("Waves").contains("won at 6 s"));
    });
}
