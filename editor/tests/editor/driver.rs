//! Runs a test against a headless editor. An editor takes over the working directory, so each gets its own process.

use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        dropdown_list::{DropdownList, DropdownListMessage},
        message::{ButtonState, KeyCode, MouseButton, OsEvent},
        scroll_viewer::{ScrollViewer, ScrollViewerMessage},
        test::UserInterfaceTestingExtension,
        text::{Text, TextMessage},
        text_box::TextBox,
        widget::WidgetMessage,
    },
    scene::{Scene, node::Node},
    script::ScriptTrait,
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, scene::GameScene};
use remnant_game::{
    data::DataSource,
    stage::{Cast, survey},
};
use remnant_rules::level::LevelSpec;
use std::{
    path::Path,
    sync::mpsc::{Receiver, Sender, TryRecvError, channel},
};

const PROJECT: &str = "REMNANT_TEST_PROJECT";
/// A limit on waiting for a load or a simulation, so that a broken editor fails and does not hang.
const MOST_FRAMES: u32 = 900;

type Job = Box<dyn FnOnce(&mut Editor) + Send>;

/// The test's hand on the editor, which runs on another thread.
pub struct Driver(Sender<Job>);

struct Hands(Receiver<Job>);

impl EditorPlugin for Hands {
    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        match self.0.try_recv() {
            Ok(job) => job(editor),
            Err(TryRecvError::Disconnected) => controller.exit(),
            Err(TryRecvError::Empty) => {}
        }
    }
}

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

/// Opens the scene in an editor, and runs the test with the scratch project as the working directory.
pub fn in_editor(scene: &'static str, test: impl FnOnce(&Driver) + Send + 'static) {
    let Some(project) = std::env::var_os(PROJECT) else {
        let project = tempfile::tempdir().unwrap();
        copy(DataSource::built_in().folder().unwrap(), &project.path().join("data"));
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let name = std::thread::current().name().unwrap().to_owned();
        let output = again.args(["--exact", &name, "--nocapture"]).env(PROJECT, project.path()).output().unwrap();
        let (out, err) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        return assert!(output.status.success() && out.contains("1 passed"), "{out}{err}");
    };
    fyrox::core::log::Log::set_log_info(false);
    let mut editor = remnant_editor::open(Some(Path::new(&project)), scene).unwrap();
    // Previews of assets need a renderer.
    editor.settings.general.generate_previews = false;
    let (jobs, queue) = channel();
    editor.add_editor_plugin(Hands(queue));
    let script = std::thread::spawn(move || {
        let driver = Driver(jobs);
        driver.wait_for_scene(scene);
        test(&driver);
    });
    editor.run_headless();
    script.join().unwrap();
}

/// The scratch project's data.
pub fn data() -> DataSource {
    DataSource::at(Path::new("data")).unwrap()
}

fn game_scene(editor: &Editor) -> &GameScene {
    editor.scenes.current_scene_controller_ref().downcast_ref().unwrap()
}

fn ui(editor: &mut Editor) -> &mut UserInterface {
    editor.engine.user_interfaces.first_mut()
}

fn find(ui: &UserInterface, under: Handle<UiNode>, is_it: impl Fn(&UiNode) -> bool) -> Option<Handle<UiNode>> {
    ui.find(under, &mut |node| node.is_globally_visible() && is_it(node)).map(|(handle, _)| handle)
}

/// A visible widget in a window, by its name or the start of it.
fn widget(ui: &UserInterface, window: &str, name: &str) -> Handle<UiNode> {
    let frame = find(ui, ui.root(), |node| node.name() == window).unwrap_or_else(|| panic!("{window} is not open"));
    (find(ui, frame, |node| node.name() == name))
        .or_else(|| find(ui, frame, |node| node.name().starts_with(name)))
        .unwrap_or_else(|| panic!("{window} has no `{name}`, among {:?}", texts(ui, frame)))
}

fn texts(ui: &UserInterface, under: Handle<UiNode>) -> Vec<String> {
    let mut found = Vec::from_iter(ui.node(under).cast::<Text>().map(Text::text));
    ui.node(under).children().iter().for_each(|&child| found.extend(texts(ui, child)));
    found
}

impl Driver {
    /// Runs in the editor's next frame.
    pub fn with<T: Send + 'static>(&self, job: impl FnOnce(&mut Editor) -> T + Send + 'static) -> T {
        let (answer, answered) = channel();
        self.0.send(Box::new(move |editor| answer.send(job(editor)).unwrap())).unwrap();
        answered.recv().unwrap()
    }

    /// Does something, and lets its messages, the command that they make, and the redrawing all run.
    fn act(&self, job: impl FnOnce(&mut Editor) + Send + 'static) {
        self.with(job);
        (0..3).for_each(|_| self.with(|_| {}));
    }

    pub fn wait_until(&self, what: &str, is_done: impl Fn() -> bool) {
        assert!((0..MOST_FRAMES).any(|_| is_done()), "gave up waiting for {what}");
        self.act(|_| {});
    }

    pub fn wait_for_scene(&self, scene: &str) {
        let open = || self.with(|editor| editor.scenes.current_scene_entry_ref().path.clone());
        self.wait_until(scene, || open() == Some(Path::new("data").join(scene)));
    }

    pub fn send(&self, message: impl FnOnce(&Editor) -> Message + Send + 'static) {
        self.act(|editor| editor.message_sender.send(message(editor)));
    }

    pub fn undo(&self) {
        self.send(|_| Message::UndoCurrentSceneCommand);
    }

    pub fn redo(&self) {
        self.send(|_| Message::RedoCurrentSceneCommand);
    }

    pub fn save(&self) {
        self.send(|editor| {
            let entry = editor.scenes.current_scene_entry_ref();
            Message::SaveScene { id: entry.id, path: entry.path.clone().unwrap() }
        });
    }

    /// Closes the open scene, and opens this one from its file.
    pub fn open(&self, scene: &str) {
        let path = Path::new("data").join(scene);
        self.send(|editor| Message::CloseScene(editor.scenes.current_scene_entry_ref().id));
        self.send(|_| Message::LoadScene(path));
        self.wait_for_scene(scene);
    }

    /// Clicks through the Remnant menu.
    pub fn menu(&self, path: &[&'static str]) {
        for &label in ["Remnant"].iter().chain(path) {
            self.act(move |editor| {
                let (ui, says) = (ui(editor), |node: &UiNode| node.cast::<Text>().is_some_and(|it| it.text() == label));
                // The open menu is the last thing under the root.
                let text = ui.node(ui.root()).children().iter().rev().find_map(|&top| find(ui, top, says));
                ui.click(ui.node(text.unwrap_or_else(|| panic!("no menu shows {label}"))).screen_bounds().center());
            });
        }
    }

    /// Scrolls to a widget, and gives a point this far across it.
    fn reach(&self, window: &'static str, name: &str, across: f32) -> Vector2<f32> {
        let name = name.to_owned();
        let target = self.with(move |editor| {
            let (ui, target) = (&*ui(editor), name);
            let target = widget(ui, window, &target);
            let scroll = ui.find_up(target, &mut |node| node.cast::<ScrollViewer>().is_some()).unwrap().0;
            let top = |widget| ui.node(widget).screen_position().y;
            let content = ui.node(scroll).cast::<ScrollViewer>().unwrap().content;
            ui.send(scroll, ScrollViewerMessage::VerticalScroll(top(target) - top(content)));
            target
        });
        self.with(|_| {});
        let bounds = self.with(move |editor| ui(editor).node(target).screen_bounds());
        Vector2::new(bounds.x() + bounds.w() * across, bounds.center().y)
    }

    pub fn click(&self, window: &'static str, name: &str) {
        let at = self.reach(window, name, 0.1);
        self.act(move |editor| ui(editor).click(at));
    }

    /// Drags from one share of a widget's width to another, by way of the middle.
    pub fn drag(&self, window: &'static str, name: &str, from: f32, to: f32) {
        let [from, middle, to] = [from, (from + to) / 2.0, to].map(|across| self.reach(window, name, across));
        let button = |state| OsEvent::MouseInput { button: MouseButton::Left, state };
        let go = |position| OsEvent::CursorMoved { position };
        for event in [go(from), button(ButtonState::Pressed), go(middle), go(to), button(ButtonState::Released)] {
            self.act(move |editor| _ = ui(editor).process_os_event(&event));
        }
    }

    /// Replaces what is in a text or number field, and presses Enter.
    pub fn write(&self, window: &'static str, name: &str, text: &str) {
        let (name, text) = (name.to_owned(), text.to_owned());
        let field = self.with(move |editor| {
            let ui = ui(editor);
            let field = find(ui, widget(ui, window, &name), |node| node.cast::<TextBox>().is_some()).unwrap();
            ui.send(field, WidgetMessage::Focus);
            field
        });
        self.act(move |editor| ui(editor).send(field, TextMessage::Text(text)));
        self.press(KeyCode::Enter);
    }

    fn press(&self, button: KeyCode) {
        self.act(move |editor| {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                ui(editor).process_os_event(&OsEvent::KeyboardInput { button, state, text: String::new() });
            }
        });
    }

    fn list(&self, window: &'static str, name: &str) -> (Handle<UiNode>, Vec<String>) {
        let name = name.to_owned();
        self.with(move |editor| {
            let ui = ui(editor);
            let list = find(ui, widget(ui, window, &name), |node| node.cast::<DropdownList>().is_some()).unwrap();
            let items = ui.node(list).cast::<DropdownList>().unwrap().items.iter();
            (list, items.flat_map(|&item| texts(ui, item)).collect())
        })
    }

    pub fn choices(&self, window: &'static str, name: &str) -> Vec<String> {
        self.list(window, name).1
    }

    pub fn choose(&self, window: &'static str, name: &str, choice: &str) {
        let (list, choices) = self.list(window, name);
        let index = choices.iter().position(|it| it == choice).unwrap_or_else(|| panic!("no {choice} in {choices:?}"));
        self.act(move |editor| ui(editor).send(list, DropdownListMessage::Selection(Some(index))));
    }

    /// Whether a widget can be seen without scrolling.
    pub fn is_in_view(&self, window: &'static str, name: &'static str) -> bool {
        self.with(move |editor| {
            let ui = ui(editor);
            let bounds = |name| ui.node(widget(ui, window, name)).screen_bounds();
            bounds(window).contains(bounds(name).center())
        })
    }

    /// Every text in a window, one to a line.
    pub fn read(&self, window: &'static str) -> String {
        self.with(move |editor| {
            let ui = ui(editor);
            texts(ui, widget(ui, window, window)).join("\n")
        })
    }

    /// Clicks in the scene view, on a point of the ground.
    pub fn click_ground(&self, x: f32, z: f32) {
        self.act(move |editor| {
            let (scene, frame) =
                (game_scene(editor), editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()));
            let camera = &editor.engine.scenes[scene.scene].graph[scene.camera_controller.camera];
            let at = frame.position + camera.project(Vector3::new(x, 0.0, z), frame.size).unwrap();
            assert!(frame.contains(at), "({x}, {z}) is out of view");
            ui(editor).click(at);
        });
    }

    pub fn place(&self, tool: &str, x: f32, z: f32) {
        self.click("Palette", tool);
        self.click_ground(x, z);
    }

    /// Looks at the open scene and its root.
    pub fn look<T: Send + 'static>(&self, look: impl FnOnce(&mut Scene, Handle<Node>) -> T + Send + 'static) -> T {
        self.with(|editor| {
            let GameScene { scene, scene_content_root, .. } = *game_scene(editor);
            look(&mut editor.engine.scenes[scene], scene_content_root)
        })
    }

    pub fn spec(&self) -> LevelSpec {
        self.look(|scene, root| survey("", &scene.graph, root).spec)
    }

    pub fn cast(&self) -> Cast {
        self.look(|scene, root| Cast::of(&scene.graph, root))
    }

    pub fn node(&self, name: &'static str) -> Handle<Node> {
        self.look(move |scene, root| scene.graph.find_by_name(root, name).unwrap_or_else(|| panic!("no {name}")).0)
    }

    pub fn select(&self, node: Handle<Node>) {
        self.send(move |_| Message::SelectObject { handle: node.into() });
    }

    pub fn selected(&self) -> Vec<Handle<Node>> {
        let selection =
            |editor: &mut Editor| Some(editor.scenes.current_scene_entry_ref().selection.as_graph()?.nodes.clone());
        self.with(selection).unwrap_or_default()
    }

    pub fn delete(&self, name: &'static str) {
        self.select(self.node(name));
        self.send(|editor| {
            let selection = &editor.scenes.current_scene_entry_ref().selection;
            let delete = fyroxed_base::scene::commands::make_delete_selection_command;
            Message::DoCommand(delete(selection, game_scene(editor), &editor.engine))
        });
    }

    /// Changes a script behind the Inspector's back, as only a test can.
    pub fn change<S: ScriptTrait>(&self, node: Handle<Node>, change: impl FnOnce(&mut S) + Send + 'static) {
        self.look(move |scene, _| change(scene.graph[node].try_get_script_mut().unwrap()));
        self.send(|_| Message::ForceSync);
    }

    /// Makes a realm from the template, and waits for it to open.
    pub fn new_realm(&self, name: &str, era: &str) {
        self.menu(&["New realm"]);
        self.write("New realm", "Name", name);
        self.choose("New realm", "Era", era);
        self.click("New realm", "Create");
        self.wait_for_scene(&format!("levels/realms/{name}.rgs"));
    }
}
