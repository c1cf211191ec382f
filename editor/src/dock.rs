//! The panels' windows, where they dock, the Remnant menu, and the line of news beside it.

use crate::{
    form::{Form, Sheet, Tone},
    panels::{self, Panel},
    scene::{ACTORS, Role, Tool, Workspace, make_solid, take_up},
};
use fyrox::{
    core::{ImmutableString, Uuid, algebra::Vector2, pool::Handle},
    gui::{
        Orientation, Thickness, UserInterface, VerticalAlignment,
        brush::Brush,
        dock::{DockingManagerMessage, config::*},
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

const PALETTE: &str = "Palette";

pub struct Dock {
    panes: Vec<Pane>,
    menu: Vec<(Handle<MenuItem>, Choice)>,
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
        if !saved.is_some_and(|tiles| tiles.content.has_window(PALETTE)) {
            ui.send(editor.docking_manager, DockingManagerMessage::Layout(editor.default_layout.clone()));
        }
        for pane in panes.iter().filter(|pane| pane.panel.floats_at().is_some()) {
            ui.send(editor.docking_manager, DockingManagerMessage::AddFloatingWindow(pane.window));
        }
        Self { panes, menu, news, news_shown: Default::default() }
    }

    pub fn mark_stale(&mut self) {
        self.panes.iter_mut().for_each(|pane| pane.is_stale = true);
    }

    pub fn is_busy(&self) -> bool {
        self.panes.iter().any(|pane| pane.panel.is_busy())
    }

    pub fn hear(&mut self, message: &UiMessage, workspace: &mut Workspace, editor: &mut Editor) {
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
        if self.news_shown != workspace.news {
            self.news_shown = workspace.news.clone();
            let (ui, tone) =
                (editor.engine.user_interfaces.first(), if workspace.news.1 { Tone::Warning } else { Tone::Good });
            ui.send(self.news, TextMessage::Text(workspace.news.0.replace('\n', " ")));
            ui.send(self.news, WidgetMessage::Foreground(Brush::Solid(tone.colour()).into()));
        }
    }
}

fn open(window: Handle<Window>, ui: &UserInterface) {
    let is_docked = ui[window].parent() != ui.root();
    let alignment =
        if is_docked { WindowAlignment::None } else { WindowAlignment::Position(Vector2::new(320.0, 84.0)) };
    ui.send(window, WindowMessage::Open { alignment, modal: false, focus_content: false });
    ui.send(window, WidgetMessage::Topmost);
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
    let left = split(Vertical, 0.68, window(PALETTE), window("WorldOutliner"));
    let top = split(Horizontal, 0.69, window("SceneViewer"), window("Inspector"));
    let others = tabs(&["Waves", "AssetBrowser", log, "CommandStackPanel", "AudioPanel"]);
    let bottom = split(Horizontal, 0.5, others, split(Horizontal, 0.52, window("Problems"), window("Playtest")));
    split(Horizontal, 0.19, left, split(Vertical, 0.68, top, bottom))
}
