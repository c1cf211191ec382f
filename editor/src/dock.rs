//! The panels' windows, where they dock, the Remnant menu, and the line of news beside it.

use crate::{
    form::{Chooser, Form, Sheet, Tone},
    panels::{self, Panel},
    scene::{ACTORS, Role, Tool, Workspace, make_solid, take_up},
};
use fyrox::{
    core::{ImmutableString, Uuid, algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::{
        Orientation, Thickness, UserInterface, VerticalAlignment,
        brush::Brush,
        dock::{DockingManagerMessage, Tile, TileContent, TileMessage, config::*},
        file_browser::{FileSelector, FileSelectorBuilder, FileSelectorMessage, FileType, PathFilter},
        menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        text::{Text, TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use fyroxed_base::{
    Editor,
    menu::{create_menu_item, create_root_menu_item},
};

/// A saved layout without this panel is from before some of the others too.
const NEWEST_PANEL: &str = "Trigger";
const FLOATS_AT: (f32, f32) = (280.0, 60.0);

pub struct Dock {
    panes: Vec<Pane>,
    menu: Vec<(Handle<MenuItem>, Choice)>,
    chooser: Chooser,
    file_picker: Handle<FileSelector>,
    news: Handle<Text>,
    news_shown: (String, bool),
}

struct Pane {
    panel: Box<dyn Panel>,
    window: Handle<Window>,
    sheet: Sheet,
    is_stale: bool,
}

#[derive(Clone)]
enum Choice {
    Open(Handle<Window>),
    Place(Tool),
    Make(Role),
}

impl Pane {
    fn new(panel: Box<dyn Panel>, ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let sheet = Sheet::new(ctx);
        let scroll = ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(sheet.root()).build(ctx);
        let mut widget = WidgetBuilder::new().with_name(panel.title());
        if let Some((width, height)) = panel.floats_at() {
            widget = widget.with_width(width).with_height(height);
        }
        let window = WindowBuilder::new(widget)
            .with_title(WindowTitle::text(panel.title()))
            .with_tab_label(panel.title())
            .with_content(scroll)
            .open(panel.floats_at().is_none())
            .build(ctx);
        Self { panel, window, sheet, is_stale: true }
    }
}

impl Dock {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let panes: Vec<_> = panels::all().into_iter().map(|panel| Pane::new(panel, ui)).collect();
        let ctx = &mut ui.build_ctx();
        let mut menu = Vec::new();
        let mut item = |label: &str, choice: Choice| {
            let item = create_menu_item(label, Uuid::new_v4(), Vec::new(), ctx);
            menu.push((item, choice));
            item
        };
        let tools = ACTORS.iter().map(|actor| item(actor.label, Choice::Place(Tool::Actor(actor.prefab))));
        let mut tools: Vec<_> = tools.collect();
        tools.push(item("Lighting rig", Choice::Place(Tool::Rig)));
        let mut items =
            vec![item("Make floor", Choice::Make(Role::Floor)), item("Make wall", Choice::Make(Role::Wall))];
        items.extend(panes.iter().map(|pane| item(pane.panel.title(), Choice::Open(pane.window))));
        items.insert(0, create_menu_item("Place", Uuid::new_v4(), tools, ctx));
        let root = create_root_menu_item("Remnant", Uuid::new_v4(), items, ctx);
        let news = TextBuilder::new(WidgetBuilder::new().with_name("News").with_margin(Thickness::left(24.0)))
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);

        // The menu bar has no message for adding to it, so these go in beside one of its own items.
        let bar = ui[editor.menu.utils_menu.menu].parent();
        ui[root].placement.set_value_and_mark_modified(MenuItemPlacement::Bottom);
        ui.send(root, WidgetMessage::LinkWith(bar));
        ui.send(news, WidgetMessage::LinkWith(bar));

        editor.default_layout.root_tile_descriptor = Some(*tiles(ui[editor.log.window].name()));
        let saved = editor.settings.windows.layout.as_ref().and_then(|layout| layout.root_tile_descriptor.as_ref());
        if !saved.is_some_and(|tiles| tiles.content.has_window(NEWEST_PANEL)) {
            ui.send(editor.docking_manager, DockingManagerMessage::Layout(editor.default_layout.clone()));
        }
        for pane in panes.iter().filter(|pane| pane.panel.floats_at().is_some()) {
            ui.send(editor.docking_manager, DockingManagerMessage::AddFloatingWindow(pane.window));
        }
        Self { panes, menu, chooser: Chooser::new(ui), file_picker: Handle::NONE, news, news_shown: Default::default() }
    }

    pub fn mark_stale(&mut self) {
        self.panes.iter_mut().for_each(|pane| pane.is_stale = true);
    }

    pub fn is_busy(&self) -> bool {
        self.panes.iter().any(|pane| pane.panel.is_busy())
    }

    pub fn hear(&mut self, message: &UiMessage, workspace: &mut Workspace, editor: &mut Editor) {
        self.chooser.hear(message, editor.engine.user_interfaces.first_mut());
        if let Some(FileSelectorMessage::Commit(file)) =
            message.data().filter(|_| message.destination() == self.file_picker)
        {
            workspace.chosen_file = Some(file.clone());
            return self.mark_stale();
        }
        if let Some(MenuItemMessage::Click) = message.data()
            && let Some((_, choice)) = self.menu.iter().find(|(item, _)| message.destination() == *item)
        {
            match choice.clone() {
                Choice::Open(window) => open(window, editor.engine.user_interfaces.first()),
                Choice::Place(tool) => take_up(tool, workspace, editor),
                Choice::Make(role) => workspace.tell(make_solid(role, editor)),
            }
            return self.mark_stale();
        }
        let heard = self.panes.iter_mut().find_map(|pane| Some((pane.sheet.hear(message)?, pane)));
        if let Some((mut form, pane)) = heard {
            pane.panel.show(&mut form, workspace, editor);
            if form.is_closed() {
                editor.engine.user_interfaces.first().send(pane.window, WindowMessage::Close);
            }
            self.mark_stale();
        }
    }

    pub fn redraw(&mut self, workspace: &mut Workspace, editor: &mut Editor) {
        for pane in &mut self.panes {
            pane.is_stale |= pane.panel.follow(workspace, editor);
            if pane.is_stale && editor.engine.user_interfaces.first()[pane.window].is_globally_visible() {
                let mut form = Form::default();
                pane.panel.show(&mut form, workspace, editor);
                pane.sheet.draw(form, editor.engine.user_interfaces.first_mut());
                pane.is_stale = false;
            }
        }
        if let Some(pane) =
            workspace.wanted_panel.take().and_then(|it| self.panes.iter().find(|pane| pane.panel.title() == it))
        {
            open(pane.window, editor.engine.user_interfaces.first());
        }
        if std::mem::take(&mut workspace.wants_a_file) {
            self.file_picker = pick_a_model(editor.engine.user_interfaces.first_mut());
        }
        if self.news_shown != workspace.news {
            self.news_shown = workspace.news.clone();
            let (ui, tone) =
                (editor.engine.user_interfaces.first(), if workspace.news.1 { Tone::Warning } else { Tone::Good });
            ui.send(self.news, TextMessage::Text(workspace.news.0.replace('\n', " ")));
            ui.send(self.news, WidgetMessage::Foreground(Brush::Solid(tone.colour()).into()));
        }
    }
}

fn pick_a_model(ui: &mut UserInterface) -> Handle<FileSelector> {
    let window =
        WindowBuilder::new(WidgetBuilder::new().with_name("Choose a model").with_width(460.0).with_height(520.0));
    let kinds = ["glb", "gltf"].map(|ending| FileType::new_extension(ending).with_description("glTF model"));
    let picker = FileSelectorBuilder::new(
        window.with_title(WindowTitle::text("Choose a model")).with_remove_on_close(true).open(false),
    )
    .with_filter(kinds.into_iter().fold(PathFilter::new(), PathFilter::with_file_type))
    .with_path(std::env::home_dir().unwrap_or_default())
    .build(&mut ui.build_ctx());
    ui.send(picker, WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: true });
    picker
}

fn open(window: Handle<Window>, ui: &UserInterface) {
    let Some((tile, found)) = ui.find_up(window, &mut |it| it.cast::<Tile>().is_some()) else {
        // A floating one is made to fit, and keeps clear of the Palette where it can.
        let room = ui.screen_size() / ui[window].visual_max_scaling();
        let size = Vector2::new(ui[window].width().min(room.x), ui[window].height().min(room.y - FLOATS_AT.1));
        ui.send_many(window, [WidgetMessage::Width(size.x), WidgetMessage::Height(size.y)]);
        let alignment = WindowAlignment::Position(Vector2::new(FLOATS_AT.0.min(room.x - size.x), FLOATS_AT.1));
        ui.send(window, WindowMessage::Open { alignment, modal: false, focus_content: false });
        return ui.send(window, WidgetMessage::Topmost);
    };
    match found.cast::<Tile>().map(|tile| &tile.content) {
        Some(TileContent::MultiWindow { index, windows }) if windows.contains(&window) => {
            let wanted = windows.iter().position(|it| *it == window).unwrap_or(0) as u32;
            if wanted != *index {
                ui.send(
                    tile,
                    TileMessage::Content(TileContent::MultiWindow { index: wanted, windows: windows.clone() }),
                );
            }
        }
        _ => ui
            .send(window, WindowMessage::Open { alignment: WindowAlignment::None, modal: false, focus_content: false }),
    }
}

/// The editor's own windows, by their names, with ours among them.
fn tiles(log: &str) -> Box<TileDescriptor> {
    use Orientation::{Horizontal, Vertical};
    let tile = |content| Box::new(TileDescriptor { content });
    let window = |name: &str| tile(TileContentDescriptor::Window(name.into()));
    let tabs = |names: &[&str]| {
        let names = names.iter().map(ImmutableString::new).collect();
        tile(TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }))
    };
    let split = |orientation, splitter, first, second| {
        tile(TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
            splitter,
            orientation,
            children: [first, second],
        }))
    };
    let others = tabs(&["Waves", "AssetBrowser", log, "CommandStackPanel", "AudioPanel"]);
    let middle = split(Vertical, 0.72, window("SceneViewer"), split(Horizontal, 0.66, others, window("Problems")));
    let right = split(
        Vertical,
        0.46,
        tabs(&["Inspector", "WorldOutliner"]),
        tabs(&["Playtest", "Realms", "Trigger", "Lighting"]),
    );
    split(Horizontal, 0.215, window("Palette"), split(Horizontal, 0.675, middle, right))
}
