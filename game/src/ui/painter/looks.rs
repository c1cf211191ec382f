//! The widget for each look, and how it is changed to another of its kind.

use super::{
    Easel,
    parts::{Beside, Drawing, Hug},
};
use crate::ui::element::{Appearance, Element};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect, pool::Handle},
    graph::SceneGraph,
    gui::{
        HorizontalAlignment, Orientation, Thickness, UiNode,
        border::BorderBuilder,
        brush::Brush,
        canvas::CanvasBuilder,
        formatted_text::WrapMode,
        grid::GridBuilder,
        image::{ImageBuilder, ImageMessage},
        stack_panel::StackPanelBuilder,
        text::{Text, TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
};

/// The space between lines, as a share of the type size.
const LEADING: f32 = 0.25;
/// What a floating element keeps from its anchor and the screen's edges, in layout units.
pub(super) const FLOAT_SPACE: f32 = 8.0;

/// Whether a widget of one look can be changed to the other.
pub(super) fn can_become(old: &Appearance, new: &Appearance) -> bool {
    match (old, new) {
        (Appearance::Panel { corner: a, .. }, Appearance::Panel { corner: b, .. }) => a == b,
        (Appearance::Text { style: a, centred: c, .. }, Appearance::Text { style: b, centred: d, .. }) => {
            (a, c) == (b, d)
        }
        (Appearance::Image { flipped: a, .. }, Appearance::Image { flipped: b, .. }) => a == b,
        _ => std::mem::discriminant(old) == std::mem::discriminant(new),
    }
}

impl Easel<'_> {
    /// The widget that is laid out and the one that is seen, which differ only for text. `restyle` gives their colours.
    pub(super) fn build(&mut self, element: &Element) -> (Handle<UiNode>, Handle<UiNode>) {
        let base = WidgetBuilder::new().with_name(element.name).with_clip_to_bounds(element.clips);
        let (scale, hairline) = (self.scale, self.pixels(1.0).max(1.0));
        let context = &mut self.ui.build_ctx();
        let widget = match element.look {
            Appearance::Layers => GridBuilder::new(base).build(context).to_base(),
            Appearance::Canvas => CanvasBuilder::new(base).build(context).to_base(),
            Appearance::Column => StackPanelBuilder::new(base).build(context).to_base(),
            Appearance::Row => {
                StackPanelBuilder::new(base).with_orientation(Orientation::Horizontal).build(context).to_base()
            }
            Appearance::Beside(_) => {
                let widget = base.build(context);
                context.add_node(UiNode::new(Beside { widget, anchor: Rect::default(), space: FLOAT_SPACE * scale }))
            }
            Appearance::Frame { .. } | Appearance::Shapes(_) => {
                let widget = base.with_background(Brush::Solid(Color::WHITE).into()).build(context);
                let (frame, corner, shapes) = Default::default();
                context.add_node(UiNode::new(Drawing { widget, scale, frame, corner, shapes }))
            }
            Appearance::Panel { corner, .. } => BorderBuilder::new(base)
                .with_stroke_thickness(Thickness::uniform(if corner > 0.0 { hairline } else { 0.0 }).into())
                .with_corner_radius((corner * scale).round().into())
                .with_pad_by_corner_radius(false)
                .build(context)
                .to_base(),
            Appearance::Image { flipped, .. } => ImageBuilder::new(base)
                .with_flip(flipped)
                .with_keep_aspect_ratio(false)
                .with_sync_with_texture_size(false)
                .build(context)
                .to_base(),
            Appearance::Text { style, centred, .. } => {
                let size = (style.size() * scale).round().max(6.0);
                let words = TextBuilder::new(base)
                    .with_font(style.font())
                    .with_font_size(size.into())
                    .with_wrap(WrapMode::Word)
                    .with_horizontal_text_alignment(if centred {
                        HorizontalAlignment::Center
                    } else {
                        HorizontalAlignment::Left
                    })
                    .with_shadow(true)
                    .with_shadow_dilation(0.0)
                    .with_shadow_offset(Vector2::repeat(hairline * (style.size() / 20.0).round().max(1.0)))
                    .build(context)
                    .to_base::<UiNode>();
                let widget = WidgetBuilder::new().with_clip_to_bounds(false).with_child(words).build(context);
                let hug = context.add_node(UiNode::new(Hug { widget, size }));
                if let Some(text) = self.ui.node(words).cast::<Text>() {
                    text.formatted_text.borrow_mut().set_line_space((size * LEADING).round());
                }
                return (hug, words);
            }
        };
        (widget, widget)
    }

    pub(super) fn restyle(&mut self, face: Handle<UiNode>, look: &Appearance) {
        let background = |colour| WidgetMessage::Background(Brush::Solid(colour).into());
        let foreground = |colour| WidgetMessage::Foreground(Brush::Solid(colour).into());
        match look.clone() {
            Appearance::Layers | Appearance::Canvas | Appearance::Column | Appearance::Row => {}
            Appearance::Panel { fill, edge, .. } => self.ui.send_many(face, [background(fill), foreground(edge)]),
            Appearance::Text { words, colour, .. } => {
                let shadow = Brush::Solid(Color::from_rgba(4, 5, 12, (f32::from(colour.a) * 0.8) as u8));
                self.ui.send_many(face, [TextMessage::Text(words), TextMessage::ShadowBrush(shadow)]);
                self.ui.send(face, foreground(colour));
            }
            Appearance::Image { texture, tint, .. } => {
                self.ui.send(face, ImageMessage::Texture(texture));
                self.ui.send(face, background(tint));
            }
            Appearance::Frame { art, tint, corner } => {
                let (frame, corner) = ((self.art)(art), self.pixels(corner));
                self.ui.send(face, background(tint));
                self.redraw(face, |drawing| (drawing.frame, drawing.corner) = (frame, corner));
            }
            Appearance::Shapes(shapes) => self.redraw(face, |drawing| drawing.shapes = shapes),
            Appearance::Beside(anchor) => {
                if let Some(beside) = self.ui.node_mut(face).cast_mut::<Beside>() {
                    beside.anchor = Rect { position: anchor.position * self.scale, size: anchor.size * self.scale };
                    beside.invalidate_layout();
                }
            }
        }
    }

    fn redraw(&mut self, face: Handle<UiNode>, change: impl FnOnce(&mut Drawing)) {
        if let Some(drawing) = self.ui.node_mut(face).cast_mut::<Drawing>() {
            change(drawing);
            drawing.invalidate_visual();
        }
    }
}
