//! The three widgets that fyrox-ui lacks.

use crate::ui::shapes::Shapes;
use fyrox::{
    core::{algebra::Vector2, math::Rect, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    gui::{
        Control, UiNode, UserInterface, define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
        formatted_text::TextLine,
        message::UiMessage,
        text::Text,
        widget::Widget,
    },
    resource::texture::TextureResource,
};

/// Gives its text only the room that the words need. fyrox-ui's own text claims every finite size that it is offered.
///
/// Words that would overflow it, or be broken in two, are set smaller.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e2c9a70-1b4d-4f83-8c26-94d7b3e0a1f5")]
#[reflect(derived_type = "UiNode")]
pub(super) struct Hug {
    pub widget: Widget,
    /// Of the type, in pixels.
    pub size: f32,
}

define_widget_deref!(Hug);

/// The shares of its own size that type is tried at.
const SHRINKING: [f32; 5] = [1.0, 0.92, 0.84, 0.76, 0.68];

impl Hug {
    /// Gives the room that the words need at a share of their size, and whether a word has had to be broken.
    fn measure_at(&self, ui: &UserInterface, share: f32, width: f32) -> (Vector2<f32>, bool) {
        let Some(text) = self.children().first().and_then(|&it| ui.node(it).cast::<Text>()) else {
            return Default::default();
        };
        let size = (self.size * share).round();
        if text.formatted_text.borrow().font_size().property != size {
            text.formatted_text.borrow_mut().set_font_size(size.into());
            [&text.measure_valid, &text.arrange_valid].into_iter().for_each(|is_valid| is_valid.set(false));
        }
        let needed = self.widget.measure_override(ui, Vector2::new(width, f32::INFINITY));
        let words = text.formatted_text.borrow();
        let is_in_a_word = |at: usize| words.get_raw_text().get(at).is_some_and(|it| !it.is_whitespace());
        let breaks_a_word =
            |line: &TextLine| line.begin > 0 && is_in_a_word(line.begin - 1) && is_in_a_word(line.begin);
        (needed, words.get_lines().iter().any(breaks_a_word))
    }
}

impl Control for Hug {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let mut needed = Vector2::zeros();
        for share in SHRINKING {
            let (on_one_line, _) = self.measure_at(ui, share, f32::INFINITY);
            if on_one_line.x <= available.x {
                return on_one_line;
            }
            let (wrapped, breaks_a_word) = self.measure_at(ui, share, available.x);
            needed = wrapped;
            if wrapped.y <= available.y && !breaks_a_word {
                break;
            }
        }
        needed
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

/// A frame or a sketch, in one draw call, tinted by the widget's background.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6c1d7b52-8f0e-4b7a-a3d4-2e95c0f1b867")]
#[reflect(derived_type = "UiNode")]
pub(super) struct Drawing {
    pub widget: Widget,
    /// Pixels to a layout unit.
    pub scale: f32,
    pub frame: Option<TextureResource>,
    /// In pixels. With none, the whole frame stretches.
    pub corner: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    pub shapes: Shapes,
}

define_widget_deref!(Drawing);

impl Drawing {
    fn push_frame(&self, context: &mut DrawingContext) {
        let size = self.widget.actual_local_size();
        let (corner, third) = (self.corner.min(size.min() * 0.5), if self.corner > 0.0 { 1.0 / 3.0 } else { 0.0 });
        let cuts = |length: f32| [(0.0, 0.0), (corner, third), (length - corner, 1.0 - third), (length, 1.0)];
        for &[(top, v0), (bottom, v1)] in cuts(size.y).array_windows() {
            for &[(left, u0), (right, u1)] in cuts(size.x).array_windows() {
                let corners = [(u0, v0), (u1, v0), (u1, v1), (u0, v1)].map(|(u, v)| Vector2::new(u, v));
                context.push_rect_filled(&Rect::new(left, top, right - left, bottom - top), Some(&corners));
            }
        }
    }
}

impl Control for Drawing {
    fn draw(&self, context: &mut DrawingContext) {
        if self.frame.is_some() && self.widget.background() != fyrox::gui::brush::Brush::transparent() {
            self.push_frame(context);
        }
        for triangle in &self.shapes.triangles {
            context.push_triangle_multicolor(triangle.map(|(point, colour)| (point * self.scale, colour)));
        }
        let texture = self.frame.clone().map_or(CommandTexture::None, CommandTexture::Texture);
        context.commit(self.clip_bounds(), self.widget.background(), texture, &self.material, None);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

/// Fills the screen, and stands its child next to a part of it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d3a84f19-47c6-4e02-b5b1-7a60e8c92f35")]
#[reflect(derived_type = "UiNode")]
pub(super) struct Beside {
    pub widget: Widget,
    /// In pixels, as is the space kept from it and from the screen's edges.
    pub anchor: Rect<f32>,
    pub space: f32,
}

define_widget_deref!(Beside);

impl Control for Beside {
    fn measure_override(&self, ui: &UserInterface, _: Vector2<f32>) -> Vector2<f32> {
        self.widget.measure_override(ui, Vector2::repeat(f32::INFINITY));
        Vector2::zeros()
    }

    fn arrange_override(&self, ui: &UserInterface, screen: Vector2<f32>) -> Vector2<f32> {
        let (anchor, space) = (self.anchor, Vector2::repeat(self.space));
        // It keeps clear of a panel's tabs and of its line of hints, while it fits.
        let clear = Vector2::new(space.x, space.y * 6.0);
        for &child in self.widget.children() {
            let size = ui.node(child).desired_size();
            let has_more_room_on_the_left = anchor.center().x > screen.x * 0.5;
            let x = anchor.x() + if has_more_room_on_the_left { -size.x - space.x } else { anchor.w() + space.x };
            let wanted = Vector2::new(x, anchor.center().y - size.y * 0.35);
            let at = wanted.sup(&clear).inf(&(screen - size - clear)).sup(&space);
            ui.arrange_node(child, &Rect::new(at.x, at.y, size.x, size.y));
        }
        screen
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
