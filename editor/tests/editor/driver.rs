//! A test's hands on the editor: its mouse and keys, and what it can read.

use crate::launch::is_a_mod;
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        button::Button,
        message::{ButtonState, KeyCode, MouseButton, OsEvent},
        scroll_viewer::{ScrollViewer, ScrollViewerMessage},
        test::UserInterfaceTestingExtension,
        text::{Text, TextMessage},
        text_box::TextBox,
        widget::WidgetMessage,
        window::Window,
    },
    scene::{Scene, node::Node},
    script::ScriptTrait,
};
use fyroxed_base::{Editor, Message, scene::GameScene};
use remnant_game::stage::{Cast, survey};
use remnant_rules::{
    level::{LevelSpec, Logic},
    math::Vec2,
};
use std::{
    cell::Cell,
    path::{Path, PathBuf},
    process::Command,
    sync::mpsc::{Sender, channel},
    time::{Duration, Instant},
};

/// A limit on waiting for a load or a simulation, so that a broken editor fails and does not hang.
const PATIENCE: Duration = Duration::from_secs(240);

pub type Job = Box<dyn FnOnce(&mut Editor) + Send>;

/// The editor runs on another thread.
pub struct Driver {
    jobs: Sender<Job>,
    /// Present if the editor has a window.
    pictures: Option<PathBuf>,
    /// A drag counts as one.
    pub clicks: Cell<u32>,
}

fn run(program: &str, arguments: &[&str]) {
    assert!(Command::new(program).args(arguments).status().unwrap().success(), "{program} {arguments:?}");
}

fn file_of(scene: &str) -> PathBuf {
    if is_a_mod() { scene.into() } else { Path::new("data").join(scene) }
}

fn says(node: &UiNode, words: &str) -> bool {
    node.cast::<Text>().is_some_and(|it| it.text() == words)
}

fn game_scene(editor: &Editor) -> &GameScene {
    editor.scenes.current_scene_controller_ref().downcast_ref().unwrap()
}

fn ui(editor: &mut Editor) -> &mut UserInterface {
    editor.engine.user_interfaces.first_mut()
}

/// With no handle, anywhere.
fn find(ui: &UserInterface, under: Handle<UiNode>, is_it: impl Fn(&UiNode) -> bool) -> Option<Handle<UiNode>> {
    let under = if under.is_none() { ui.root() } else { under };
    ui.find(under, &mut |node| node.is_globally_visible() && is_it(node)).map(|(handle, _)| handle)
}

/// A visible widget in a window, by its name or the start of it.
fn widget(ui: &UserInterface, window: &str, name: &str) -> Handle<UiNode> {
    let frame = find(ui, ui.root(), |node| node.name() == window && node.cast::<Button>().is_none())
        .unwrap_or_else(|| panic!("{window} is not open"));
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
    pub fn new(jobs: Sender<Job>, pictures: Option<PathBuf>) -> Self {
        let driver = Self { jobs, pictures, clicks: Cell::new(0) };
        driver.act(|_| {});
        // With no window manager, nothing else gives it the keyboard.
        driver.pictures.iter().for_each(|_| {
            run(
                "xdotool",
                &["search", "--sync", "--onlyvisible", "--name", "Fyrox", "windowmove", "0", "0", "windowfocus"],
            )
        });
        driver
    }

    /// Runs in the editor's next frame.
    pub fn with<T: Send + 'static>(&self, job: impl FnOnce(&mut Editor) -> T + Send + 'static) -> T {
        let (answer, answered) = channel();
        self.jobs.send(Box::new(move |editor| answer.send(job(editor)).unwrap())).unwrap();
        answered.recv().unwrap()
    }

    /// Does something, and lets its messages, the command that they make, and the redrawing all run.
    fn act(&self, job: impl FnOnce(&mut Editor) + Send + 'static) {
        self.with(job);
        (0..3).for_each(|_| self.with(|_| {}));
    }

    pub fn wait_until(&self, what: &str, is_done: impl Fn() -> bool) {
        let began = Instant::now();
        while !is_done() {
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}; the news is: {}", self.read("News"));
        }
        self.act(|_| {});
    }

    pub fn wait_for_scene(&self, scene: &str) {
        let open = || self.with(|editor| editor.scenes.current_scene_entry_ref().path.clone());
        self.wait_until(scene, || open() == Some(file_of(scene)));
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
        let path = file_of(scene);
        self.send(|editor| Message::CloseScene(editor.scenes.current_scene_entry_ref().id));
        self.send(|_| Message::LoadScene(path));
        self.wait_for_scene(scene);
    }

    /// Presses at the first point, goes through the others, and lets go.
    fn mouse(&self, path: &[Vector2<f32>]) {
        self.clicks.set(self.clicks.get() + 1);
        if let (&[at], None) = (path, &self.pictures) {
            return self.act(move |editor| ui(editor).click(at));
        }
        let button = |state| OsEvent::MouseInput { button: MouseButton::Left, state };
        let mut events = Vec::from_iter(path.iter().map(|&position| OsEvent::CursorMoved { position }));
        events.insert(1, button(ButtonState::Pressed));
        for event in events.into_iter().chain([button(ButtonState::Released)]) {
            match event {
                _ if self.pictures.is_none() => self.with(move |editor| _ = ui(editor).process_os_event(&event)),
                OsEvent::CursorMoved { position } => {
                    run("xdotool", &["mousemove", &format!("{:.0}", position.x), &format!("{:.0}", position.y)])
                }
                OsEvent::MouseInput { state: ButtonState::Pressed, .. } => run("xdotool", &["mousedown", "1"]),
                _ => run("xdotool", &["mouseup", "1"]),
            }
            self.pictures.iter().for_each(|_| self.with(|_| {}));
        }
        self.act(|_| {});
    }

    /// The topmost that can be seen.
    fn click_words(&self, words: &'static str) {
        self.mouse(&[self.with(move |editor| {
            let ui = ui(editor);
            let text = ui.node(ui.root()).children().iter().rev().find_map(|&top| find(ui, top, |it| says(it, words)));
            ui.node(text.unwrap_or_else(|| panic!("nothing says {words}"))).screen_bounds().center()
        })]);
    }

    /// Clicks through the Remnant menu.
    pub fn menu(&self, path: &[&'static str]) {
        ["Remnant"].iter().chain(path).for_each(|label| self.click_words(label));
    }

    /// Opens a panel, unless it is in view.
    pub fn front(&self, window: &'static str) {
        let is_it = move |node: &UiNode| node.name() == window && (window == "News" || node.cast::<Window>().is_some());
        let is_open = self.with(move |editor| find(ui(editor), Handle::NONE, is_it).is_some());
        if !is_open && window != "Choices" {
            self.menu(&[window]);
            self.act(|_| {});
        }
    }

    pub fn close(&self, window: &'static str) {
        self.mouse(&[self.with(move |editor| {
            let ui = ui(editor);
            ui[ui.node(widget(ui, window, window)).cast::<Window>().unwrap().close_button].screen_bounds().center()
        })]);
    }

    /// Scrolls to a widget if it is out of sight, and gives a point this far across it.
    fn reach(&self, window: &'static str, name: &str, across: f32) -> Vector2<f32> {
        let name = name.to_owned();
        self.front(window);
        let target = self.with(move |editor| {
            let ui = &*ui(editor);
            let target = widget(ui, window, &name);
            let (scroll, viewer) = ui.find_up(target, &mut |node| node.cast::<ScrollViewer>().is_some()).unwrap();
            let top = |widget| ui.node(widget).screen_position().y;
            if !viewer.screen_bounds().deflate(0.0, 8.0).contains(ui.node(target).screen_bounds().center()) {
                let content = viewer.cast::<ScrollViewer>().unwrap().content;
                ui.send(scroll, ScrollViewerMessage::VerticalScroll(top(target) - top(content)));
            }
            target
        });
        self.with(|_| {});
        let bounds = self.with(move |editor| ui(editor).node(target).screen_bounds());
        Vector2::new(bounds.x() + bounds.w() * across, bounds.center().y)
    }

    pub fn click(&self, window: &'static str, name: &str) {
        self.mouse(&[self.reach(window, name, 0.1)]);
    }

    /// Drags from one share of a widget's width to another, by way of the middle.
    pub fn drag(&self, window: &'static str, name: &str, from: f32, to: f32) {
        self.mouse(&[from, (from + to) / 2.0, to].map(|across| self.reach(window, name, across)));
    }

    /// Replaces what is in a text or number field, and presses Enter.
    pub fn write(&self, window: &'static str, name: &str, text: &str) {
        self.mouse(&[self.reach(window, name, 0.4)]);
        self.type_into(window, name, text);
    }

    fn type_into(&self, window: &'static str, name: &str, text: &str) {
        let (name, text) = (name.to_owned(), text.to_owned());
        if self.pictures.is_some() {
            // The interface reads a modifier a frame later than the key that it goes with.
            for keys in [["keydown", "ctrl"], ["key", "a"], ["keyup", "ctrl"], ["type", &text], ["key", "Return"]] {
                run("xdotool", &keys);
                self.act(|_| {});
            }
            return;
        }
        self.act(move |editor| {
            let ui = ui(editor);
            let field = find(ui, widget(ui, window, &name), |node| node.cast::<TextBox>().is_some()).unwrap();
            ui.send(field, WidgetMessage::Focus);
            ui.send(field, TextMessage::Text(text));
        });
        self.act(move |editor| {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                ui(editor).process_os_event(&OsEvent::KeyboardInput {
                    button: KeyCode::Enter,
                    state,
                    text: String::new(),
                });
            }
        });
    }

    /// What a list offers, as far as it shows without a search.
    pub fn choices(&self, window: &'static str, name: &str) -> Vec<String> {
        self.mouse(&[self.reach(window, name, 0.7)]);
        let offered = self.with(|editor| {
            let ui = &*ui(editor);
            texts(ui, find(ui, widget(ui, "Choices", "Choices"), |it| it.cast::<ScrollViewer>().is_some()).unwrap())
        });
        self.act(|editor| {
            let list = widget(ui(editor), "Choices", "Choices");
            ui(editor).send(list, fyrox::gui::popup::PopupMessage::Close);
        });
        offered
    }

    /// Opens a list, and searches it.
    pub fn choose(&self, window: &'static str, name: &str, choice: &str) {
        self.mouse(&[self.reach(window, name, 0.7)]);
        self.type_into("Choices", "Search", choice);
        let is_open = self.with(|editor| find(ui(editor), Handle::NONE, |node| node.name() == "Choices").is_some());
        assert!(!is_open, "{name} does not offer {choice}");
    }

    /// Saves a picture of the window, if there is one.
    pub fn picture(&self, name: &str) {
        if let Some(folder) = &self.pictures {
            self.act(|_| {});
            run("import", &["-window", "root", "-quality", "78", &format!("{}/editor-{name}.jpg", folder.display())]);
        }
    }

    /// All of a window, and all that is in it from side to side, lies within 1280 by 720 pixels.
    pub fn assert_on_screen(&self, window: &'static str) {
        let (size, strays) = self.with(move |editor| {
            let ui = &*ui(editor);
            let (frame, screen) = (widget(ui, window, window), ui.screen_size());
            let corner = |node: &UiNode| node.screen_bounds().right_bottom_corner();
            let inside =
                ui.traverse_iter(frame).map(|it| it.1).filter(|it| it.is_globally_visible() && !it.name().is_empty());
            let strays = inside.filter(|it| corner(it).x > corner(ui.node(frame)).x.min(screen.x) + 1.0);
            let below = Some(ui.node(frame)).filter(|it| corner(it).y > screen.y + 1.0);
            (screen, Vec::from_iter(strays.chain(below).map(|it| it.name().to_owned())))
        });
        assert_eq!((size, strays), (Vector2::new(1280.0, 720.0), Vec::new()), "{window}");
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
        self.front(window);
        self.with(move |editor| {
            let ui = ui(editor);
            texts(ui, widget(ui, window, window)).join("\n")
        })
    }

    fn pixel_of(&self, (x, z): (f32, f32), height: f32) -> Vector2<f32> {
        self.with(move |editor| {
            let (scene, frame) =
                (game_scene(editor), editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()));
            let camera = &editor.engine.scenes[scene.scene].graph[scene.camera_controller.camera];
            let at = frame.position + camera.project(Vector3::new(x, height, z), frame.size).unwrap();
            assert!(frame.contains(at), "({x}, {z}) is out of view");
            at
        })
    }

    /// Clicks in the scene view, on a point of the ground.
    pub fn click_ground(&self, x: f32, z: f32) {
        let (ground, at) = (self.spec().ground, Vec2::new(x, z));
        self.mouse(&[self.pixel_of((x, z), if ground.is_walkable(at) { ground.height(at) } else { 0.0 })]);
    }

    /// Turns the mouse's wheel over the scene.
    pub fn zoom_out(&self) {
        let position = self.pixel_of((0.0, 0.0), 0.0);
        for event in [OsEvent::CursorMoved { position }, OsEvent::MouseWheel(0.0, -8.0)] {
            self.act(move |editor| _ = ui(editor).process_os_event(&event));
        }
    }

    pub fn drag_ground(&self, from: (f32, f32), to: (f32, f32), height: f32) {
        self.mouse(&[from, ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0), to].map(|at| self.pixel_of(at, height)));
    }

    /// From whichever of the palette's two tabs has it.
    pub fn take_up(&self, tool: &str) {
        let shown = self.read("Palette");
        if !shown.lines().any(|line| line == tool.replace('_', " ")) {
            self.click("Palette", if shown.contains("Block out") { "Gameplay" } else { "Build" });
        }
        self.click("Palette", tool);
    }

    pub fn place(&self, tool: &str, x: f32, z: f32) {
        self.take_up(tool);
        self.click_ground(x, z);
    }

    pub fn choose_kit(&self, kit: &str) {
        self.click("Palette", "Build");
        self.choose("Palette", "Kit", kit);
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

    pub fn logic(&self) -> Logic {
        self.look(|scene, root| survey("", &scene.graph, root).logic().clone())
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
        self.delete_selected();
    }

    pub fn delete_selected(&self) {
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
        self.write("New realm", "Name", name);
        self.choose("New realm", "Era", era);
        self.click("New realm", "Create");
        self.wait_for_scene(&format!("levels/realms/{}.rgs", remnant_scaffold::file_name_for(name)));
    }
}
