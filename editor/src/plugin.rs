//! The editor plugin. It keeps the desk in step with the editor, and the panels in step with the desk.

use crate::{
    dock::Dock,
    inspector::{Lists, ScrollToScript},
    project::Project,
    scene::{Level, LightingPreview, Pointer, Reading, Workspace, draw_gizmos, place},
};
use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, Message, Mode, plugin::EditorPlugin};
use remnant_game::data::DataSource;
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
    needs_survey: bool,
    refreshed: Instant,
}

impl Remnant {
    pub fn new(data: DataSource, editor: &mut Editor) -> Self {
        let project = Project::new(data, editor.engine.resource_manager.clone());
        let lists = Lists::install(editor);
        lists.fill(&project);
        Self {
            workspace: Workspace::new(project),
            dock: Dock::new(editor),
            lists,
            scroll: ScrollToScript::default(),
            pointer: Pointer::default(),
            lighting: LightingPreview::default(),
            needs_survey: true,
            refreshed: Instant::now(),
        }
    }

    fn survey(&mut self, editor: &mut Editor) {
        if std::mem::take(&mut self.needs_survey) {
            self.workspace.reading = Level::open(editor).map(|level| Reading::of(&level, &mut self.workspace.project));
            self.lists.fill(&self.workspace.project);
            self.dock.mark_stale();
        }
    }
}

impl EditorPlugin for Remnant {
    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.needs_survey = true;
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.pointer.add_mode(editor);
        self.lighting.undo(editor);
        // Its handles belong to the scene before.
        self.workspace.reading = None;
        self.workspace.wave = 0;
        self.needs_survey = true;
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

    /// Keeps the editor from sleeping while a panel waits for its work.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.dock.is_busy()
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
            self.needs_survey |= self.workspace.project.refresh();
            self.refreshed = Instant::now();
        }
        self.survey(editor);
        if let Some(at) = self.pointer.take_click() {
            let outcome = place(at, &mut self.workspace, editor);
            self.workspace.tell(outcome);
        }
        self.dock.redraw(&mut self.workspace, editor);
        self.scroll.follow(editor);
        self.lighting.follow(&self.workspace, editor);
        draw_gizmos(&self.workspace, self.pointer.hover(), editor);
    }
}
