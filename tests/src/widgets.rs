//! Reads and clicks the real fyrox-ui widgets, found by the names that the interface gives them.

mod layout;

use crate::{Run, sound};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        math::Rect,
        pool::Handle,
    },
    event::MouseButton,
    gui::{UiNode, UserInterface, brush::Brush, text::Text},
};
use remnant_game::{Screen, controls::Button};
use remnant_rules::{belongings::Whereabouts, level::Station, units::ItemUid};

/// A widget as it was in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    /// Its own words and those of all inside it, one text a line.
    pub text: String,
    /// In pixels.
    pub bounds: Rect<f32>,
    pub fill: Color,
    /// A panel's edge, or a text's ink.
    pub ink: Color,
}

/// A widget and all that are visible inside it, in the order that they are drawn.
fn shown(ui: &UserInterface, root: Handle<UiNode>) -> impl Iterator<Item = (Handle<UiNode>, &UiNode)> {
    let mut stack = vec![root];
    std::iter::from_fn(move || {
        let handle = stack.pop()?;
        stack.extend(ui[handle].children().iter().rev().filter(|&&child| ui[child].visibility()));
        Some((handle, &ui[handle]))
    })
}

fn words(ui: &UserInterface, root: Handle<UiNode>) -> Vec<String> {
    shown(ui, root).filter_map(|(_, node)| node.cast::<Text>().map(Text::text)).collect()
}

fn colour(brush: Brush) -> Color {
    if let Brush::Solid(colour) = brush { colour } else { Color::TRANSPARENT }
}

/// The string table shows a missing line as its key, such as `hold.title`, and leaves an unknown `{word}` unfilled.
fn is_unwritten(word: &str) -> bool {
    let is_name = |part: &str| !part.is_empty() && part.chars().all(|it| it.is_ascii_alphabetic() || it == '_');
    let is_key = word.contains('.') && word.starts_with(char::is_lowercase) && word.split('.').all(is_name);
    is_key || word.split_once('{').and_then(|(_, rest)| rest.split_once('}')).is_some_and(|(name, _)| is_name(name))
}

impl Run {
    /// Every widget of this name, in the order that they are drawn.
    pub fn widgets(&self, name: &str) -> Vec<Widget> {
        let ui = self.host.ui();
        let named = shown(ui, ui.root()).filter(|(_, node)| node.name() == name);
        let seen = named.map(|(handle, node)| Widget {
            text: words(ui, handle).join("\n"),
            bounds: node.screen_bounds(),
            fill: colour(node.background()),
            ink: colour(node.foreground()),
        });
        seen.collect()
    }

    /// The first widget of this name.
    #[track_caller]
    pub fn widget(&self, name: &str) -> Widget {
        let first = self.widgets(name).into_iter().next();
        sound(first.ok_or_else(|| format!("no widget is named \"{name}\"; the screen says:\n{}", self.screen_text())))
    }

    /// The cell of the bag screen that holds an item.
    #[track_caller]
    pub fn cell_of(&self, item: ItemUid) -> Widget {
        let belongings = self.belongings();
        let (name, items): (_, Vec<_>) = match self.place_of(item).expect("the player should own the item") {
            Whereabouts::Equipped(slot) => return self.widget(slot.into()),
            Whereabouts::Bag => ("bag.cell", belongings.bag.iter().collect()),
            Whereabouts::Stash => ("stash.cell", belongings.stash.iter().collect()),
            Whereabouts::Overflow => ("overflow.cell", belongings.overflow.iter().collect()),
            Whereabouts::BuyBack => ("vendor.sold", belongings.buy_back.iter().map(|sold| &sold.owned).collect()),
        };
        let cell = items.iter().zip(self.widgets(name)).find(|(owned, _)| owned.uid == item);
        cell.expect("the bag screen should be open").1
    }

    /// Of those that are shown, in order.
    pub(crate) fn widget_names(&self) -> Vec<&str> {
        let names = shown(self.host.ui(), self.host.ui().root()).map(|(_, node)| node.name());
        std::collections::BTreeSet::from_iter(names.filter(|name| !name.is_empty())).into_iter().collect()
    }

    pub fn shows(&self, name: &str) -> bool {
        !self.widgets(name).is_empty()
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        self.widget(name).text
    }

    pub fn texts(&self, name: &str) -> Vec<String> {
        self.widgets(name).into_iter().map(|widget| widget.text).collect()
    }

    /// Every word on the screen.
    pub fn screen_text(&self) -> String {
        words(self.host.ui(), self.host.ui().root()).join("\n")
    }

    /// Fails unless some text on the screen has these words in it.
    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        let screen = self.screen_text();
        assert!(screen.contains(words), "the screen does not say \"{words}\". It says:\n{screen}");
    }

    /// How much of the picture the fade hides, from 0 to 1.
    pub fn fade(&self) -> f32 {
        let whole = self.host.ui().screen_size();
        let covering = self.widgets("fade").into_iter().find(|fade| fade.bounds.size >= whole);
        covering.map_or(0.0, |fade| f32::from(fade.fill.a) / 255.0)
    }

    /// Moves the mouse to a pixel.
    pub fn point_at(&mut self, position: Vector2<f32>) {
        self.controls().point(position);
        self.let_the_interface_answer();
    }

    /// The pixel at which the scene's camera draws a point of the world.
    #[track_caller]
    pub fn pixel_of(&self, point: Vector3<f32>) -> Vector2<f32> {
        self.camera().project(point, self.host.ui().screen_size()).expect("the point should be before the camera")
    }

    pub fn hover(&mut self, widget: &Widget) {
        self.point_at(widget.bounds.center());
    }

    pub fn click(&mut self, widget: &Widget) {
        self.hover(widget);
        self.tap(Button::Mouse(MouseButton::Left));
    }

    /// The first widget of this name.
    #[track_caller]
    pub fn click_on(&mut self, name: &str) {
        self.click(&self.widget(name));
    }

    pub fn right_click(&mut self, widget: &Widget) {
        self.hover(widget);
        self.tap(Button::Mouse(MouseButton::Right));
    }

    pub fn drag(&mut self, from: &Widget, onto: &Widget) {
        self.drag_between(from.bounds.center(), onto.bounds.center());
    }

    pub fn drag_between(&mut self, from: Vector2<f32>, to: Vector2<f32>) {
        for (pixel, is_down) in [(from, true), (to, false)] {
            self.point_at(pixel);
            self.controls().set(Button::Mouse(MouseButton::Left), is_down);
            self.let_the_interface_answer();
        }
    }

    /// What floats beside a widget is placed by the layout of the frame before.
    pub(crate) fn let_the_interface_answer(&mut self) {
        self.step();
        self.step();
    }

    /// Opens a screen without going there.
    pub fn open(&mut self, screen: Screen) {
        self.host.play_mut().show(screen);
        self.let_the_interface_answer();
    }

    pub fn open_station(&mut self, station: Station) {
        self.open(Screen::Station(station));
    }

    /// Gives the interface another size, in pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.host.ui_mut().set_screen_size(Vector2::new(width as f32, height as f32));
        self.let_the_interface_answer();
    }

    /// Fails if the screen shows a gap in the string table. Faults and the console may quote anything.
    pub(crate) fn proofread(&self) {
        if self.session().faults().is_empty() && !self.shows("console") {
            let screen = self.screen_text();
            let gap = screen.split_whitespace().find(|word| is_unwritten(word));
            assert_eq!(gap, None, "the string table has a gap. The screen says:\n{screen}");
        }
    }
}
