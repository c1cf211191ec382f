//! The editor plugin. It keeps the workspace in step with the editor, and the panels and the view in step with that.

use crate::{
    dock::Dock,
    inspector::{Lists, ScrollToScript},
    project::Project,
    scene::{self, Gesture, Labels, Level, LightingPreview, Pointer, Reading, StandIns, Tool, Viewport, Workspace},
};
use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext},
    gui::message::UiMessage,
};
use fyroxed_base::{Editor, Message, Mode, plugin::EditorPlugin};
use remnant_game::{Failure, data::DataSource};
use std::{
    sync::atomic::Ordering,
    time::{Duration, Instant},
};

/// How often the data folder is looked over for changes made by other programs.
const REFRESH_EVERY: Duration = Duration::from_secs(1);

pub struct Remnant {
    workspace: Workspace,
    dock: Dock,
    lists: Lists,
    scroll: ScrollToScript,
    pointer: Pointer,
    lighting: LightingPreview,
    viewport: Viewport,
    stand_ins: StandIns,
    labels: Labels,
    /// The project's revision at the last survey. `None` when the scene has changed since.
    surveyed: Option<u64>,
    /// Whether the scene has only now been loaded.
    is_unframed: bool,
    refreshed: Instant,
}

impl Remnant {
    pub fn new(data: DataSource, editor: &mut Editor) -> Self {
        let project = Project::new(data, editor.engine.resource_manager.clone());
        let lists = Lists::install(editor);
        lists.fill(&project);
        let mut workspace = Workspace::new(project);
        if !workspace.project.files(".rgs").any(|scene| workspace.project.owns(scene)) {
            workspace.tell(Ok("This mod has no level yet. Begin with Remnant > New era, or New realm.".into()));
        }
        Self {
            workspace,
            dock: Dock::new(editor),
            lists,
            scroll: ScrollToScript::default(),
            pointer: Pointer::default(),
            lighting: LightingPreview::default(),
            viewport: Viewport::default(),
            stand_ins: StandIns::default(),
            labels: Labels::new(editor),
            surveyed: None,
            is_unframed: false,
            refreshed: Instant::now(),
        }
    }

    fn survey(&mut self, editor: &mut Editor) {
        let workspace = &mut self.workspace;
        if self.surveyed.replace(workspace.project.revision) == Some(workspace.project.revision) {
            return;
        }
        let is_another = workspace.reading.is_none();
        workspace.reading = Level::open(editor).map(|level| Reading::of(&level, &mut workspace.project));
        if is_another {
            workspace.suit_the_level();
        }
        if std::mem::take(&mut self.is_unframed) {
            scene::frame_level(workspace, editor);
        }
        self.lists.fill(&workspace.project);
        self.dock.mark_stale();
    }

    fn carry_out(&mut self, Gesture { path, selects }: Gesture, editor: &mut Editor) -> Result<String, Failure> {
        let workspace = &mut self.workspace;
        if selects {
            return scene::select_box(path[0], path[path.len() - 1], workspace, editor).ok_or_else(scene::no_scene);
        }
        let is_dragged = matches!(workspace.brush.tool, Tool::Stroke(_));
        let path = path.into_iter().take(if is_dragged { usize::MAX } else { 1 });
        let path = Vec::from_iter(path.filter_map(|cursor| scene::aim(cursor, workspace, editor)));
        let &at = path.first().ok_or(Failure("That is the sky. Click on the ground.".into()))?;
        match workspace.brush.tool {
            Tool::Stroke(stroke) => scene::paint(stroke, &path, workspace, editor),
            Tool::Wire(trigger, wire) => {
                scene::wire((trigger, wire), at, workspace, editor).inspect(|_| scene::put_down(&editor.message_sender))
            }
            Tool::PlayFrom => {
                workspace.play_from = Some(scene::flat(at));
                scene::put_down(&editor.message_sender);
                Ok("Starting the game.".into())
            }
            _ => scene::place(at, workspace, editor),
        }
    }

    fn show_the_scene(&mut self, editor: &mut Editor) {
        let workspace = &mut self.workspace;
        let hover = self.pointer.hover().filter(|_| scene::is_placing(editor));
        let to = hover.and_then(|cursor| scene::aim(cursor, workspace, editor));
        let from = to.and(self.pointer.anchor()).and_then(|cursor| scene::aim(cursor, workspace, editor)).or(to);
        let ghost = to.zip(workspace.reading.as_ref()).map(|(hit, reading)| workspace.brush.landing(hit, reading));
        let hero = scene::focus(workspace, editor).filter(|_| workspace.view.game_camera);
        self.viewport.hold_camera(workspace, editor);
        self.stand_ins.follow(workspace, editor, ghost, hero);
        self.lighting.follow(workspace, editor);
        self.labels.follow(workspace, editor);
        scene::draw_gizmos(workspace, from.zip(to).map(Into::into), editor);
        match self.viewport.draw(workspace, &self.stand_ins, editor) {
            Ok(has_thumbnails) => _ = has_thumbnails.then(|| self.dock.mark_stale()),
            Err(failure) if std::mem::take(&mut workspace.view.game_look) => workspace.warn(failure.0),
            Err(_) => workspace.thumbnails.give_up(),
        }
    }
}

impl EditorPlugin for Remnant {
    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.surveyed = None;
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.is_unframed = self.pointer.add_modes(editor);
        self.lighting.undo(editor);
        // Its handles belong to the scene before.
        (self.workspace.reading, self.surveyed) = (None, None);
        (self.workspace.wave, self.workspace.stage, self.workspace.deaths) = Default::default();
    }

    fn on_mode_changed(&mut self, _: &mut Editor) {
        self.dock.mark_stale();
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.dock.hear(message, &mut self.workspace, editor);
    }

    /// The editor calls this before every save, the one that Play makes included.
    fn on_leave_preview_mode(&mut self, editor: &mut Editor) {
        self.lighting.undo(editor);
    }

    /// Keeps the editor from sleeping while it waits for work, or shows flames and motes moving.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        let Workspace { project, thumbnails, view, .. } = &self.workspace;
        self.dock.is_busy() || project.checker.is_busy() || thumbnails.is_busy() || view.game_camera
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::SaveScene { id, .. } if *id == editor.scenes.current_scene_entry_ref().id => {
                self.survey(editor);
                match self.workspace.reading.as_ref().map_or(0, |reading| reading.problems.len()) {
                    0 => self.workspace.tell(Ok("No problems in what was saved.".into())),
                    count => {
                        self.workspace.warn(format!("Saving a level with problems: {count}. See the Problems panel."))
                    }
                }
            }
            // When it stops a game, the editor leaves the two threads that read its output spinning.
            Message::SwitchMode | Message::SwitchToEditMode => {
                if let Mode::Play { active, .. } = &editor.mode {
                    active.store(false, Ordering::SeqCst);
                }
            }
            Message::SelectionChanged { .. } => self.scroll.note_new_selection(),
            Message::SetInteractionMode(_) => self.dock.mark_stale(),
            _ => {}
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self.refreshed.elapsed() >= REFRESH_EVERY {
            self.workspace.project.refresh();
            self.refreshed = Instant::now();
        }
        // With no window nobody is looking, so the long check waits for its button.
        if matches!(editor.engine.graphics_context, GraphicsContext::Initialized(_)) {
            self.workspace.project.checker.send();
        }
        let turns = self.pointer.take_turns();
        self.workspace.brush.yaw = (self.workspace.brush.yaw + turns as f32 * 90.0) % 360.0;
        if self.workspace.project.checker.poll() || turns > 0 {
            self.dock.mark_stale();
        }
        self.survey(editor);
        if let Some(gesture) = self.pointer.take_gesture() {
            let outcome = self.carry_out(gesture, editor);
            self.workspace.tell(outcome);
        }
        self.dock.redraw(&mut self.workspace, editor);
        self.scroll.follow(editor);
        self.show_the_scene(editor);
    }
}
