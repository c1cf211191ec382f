//! Makes fyrox-ui widgets match a tree of elements, touching only what has changed since the last frame.

use super::{
    bag::Cell,
    element::{Element, Layout, Look},
    hug::Hug,
};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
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

#[derive(Default)]
pub(super) struct Painter {
    /// Pixels to a layout unit.
    scale: f32,
    /// The one root, once there is one.
    painted: Vec<Painted>,
}

/// An element as it was last painted, less its children.
struct Painted {
    /// The widget that is laid out, and the one that is seen. They differ only for text.
    widget: Handle<UiNode>,
    face: Handle<UiNode>,
    element: Element,
    children: Vec<Painted>,
}

fn solid(colour: Color) -> Brush {
    Brush::Solid(colour)
}

fn hug(ui: &mut UserInterface, words: Handle<UiNode>) -> Handle<UiNode> {
    if let Some(text) = ui.node(words).cast::<Text>() {
        let mut lines = text.formatted_text.borrow_mut();
        let leading = **lines.font_size() * LEADING;
        lines.set_line_space(leading.round());
    }
    let context = &mut ui.build_ctx();
    let widget = WidgetBuilder::new().with_clip_to_bounds(false).with_child(words).build(context);
    context.add_node(UiNode::new(Hug { widget }))
}

/// Whether messages can turn a widget of one look into the other.
fn can_become(old: &Look, new: &Look) -> bool {
    match (old, new) {
        (Look::Panel { corner: a, .. }, Look::Panel { corner: b, .. }) => a == b,
        (Look::Text { style: a, centred: c, .. }, Look::Text { style: b, centred: d, .. }) => (a, c) == (b, d),
        (Look::Image { flipped: a, .. }, Look::Image { flipped: b, .. }) => a == b,
        _ => old == new,
    }
}

impl Painter {
    pub fn paint(&mut self, ui: &mut UserInterface, root: Element, scale: f32) {
        if std::mem::replace(&mut self.scale, scale) != scale {
            self.painted.drain(..).for_each(|old| ui.send(old.widget, WidgetMessage::Remove));
        }
        let mut painted = std::mem::take(&mut self.painted);
        self.match_children(ui, ui.root(), &mut painted, vec![root]);
        self.painted = painted;
    }

    /// The item cell that a widget is part of.
    pub fn cell_of(&self, widget: Handle<UiNode>) -> Option<Cell> {
        fn search(painted: &Painted, widget: Handle<UiNode>, around: Option<Cell>) -> Option<Cell> {
            let cell = painted.element.cell.or(around);
            if painted.widget == widget || painted.face == widget {
                cell
            } else {
                painted.children.iter().find_map(|child| search(child, widget, cell))
            }
        }
        self.painted.iter().find_map(|root| search(root, widget, None))
    }

    fn match_children(
        &self,
        ui: &mut UserInterface,
        parent: Handle<UiNode>,
        old: &mut Vec<Painted>,
        new: Vec<Element>,
    ) {
        // New widgets go last, so everything after the first mismatch is made again to keep the order.
        let same = |(old, new): &(&Painted, &Element)| {
            old.element.name == new.name && can_become(&old.element.look, &new.look)
        };
        let kept = old.iter().zip(&new).take_while(same).count();
        old.drain(kept..).for_each(|gone| ui.send(gone.widget, WidgetMessage::Remove));
        for (index, mut element) in new.into_iter().enumerate() {
            let children = std::mem::take(&mut element.children);
            if index < kept {
                self.update(ui, &old[index], &element);
                old[index].element = element;
            } else {
                let face = self.build(ui, &element);
                let widget = if matches!(element.look, Look::Text { .. }) { hug(ui, face) } else { face };
                ui.send_many(widget, self.layout(element.layout));
                ui.send(widget, WidgetMessage::LinkWith(parent));
                old.push(Painted { widget, face, element, children: Vec::new() });
            }
            self.match_children(ui, old[index].widget, &mut old[index].children, children);
        }
    }

    fn pixels(&self, units: f32) -> f32 {
        (units * self.scale).round()
    }

    /// The messages that set a layout. To fyrox-ui, NaN means "as large as the content".
    fn layout(&self, layout: Layout) -> [WidgetMessage; 6] {
        let Thickness { left, top, right, bottom } = layout.margin;
        let [left, top, right, bottom] = [left, top, right, bottom].map(|side| self.pixels(side));
        [
            WidgetMessage::DesiredPosition(layout.position.map(|axis| self.pixels(axis))),
            WidgetMessage::Width(layout.width.map_or(f32::NAN, |width| self.pixels(width))),
            WidgetMessage::Height(layout.height.map_or(f32::NAN, |height| self.pixels(height))),
            WidgetMessage::Margin(Thickness { left, top, right, bottom }),
            WidgetMessage::HorizontalAlignment(layout.across),
            WidgetMessage::VerticalAlignment(layout.down),
        ]
    }

    fn build(&self, ui: &mut UserInterface, element: &Element) -> Handle<UiNode> {
        let base = WidgetBuilder::new().with_name(element.name).with_clip_to_bounds(false);
        let context = &mut ui.build_ctx();
        match element.look.clone() {
            Look::Layers => GridBuilder::new(base).build(context).to_base(),
            Look::Canvas => CanvasBuilder::new(base).build(context).to_base(),
            Look::Column => StackPanelBuilder::new(base).build(context).to_base(),
            Look::Row => {
                StackPanelBuilder::new(base).with_orientation(Orientation::Horizontal).build(context).to_base()
            }
            Look::Panel { fill, edge, corner } => {
                BorderBuilder::new(base.with_background(solid(fill).into()).with_foreground(solid(edge).into()))
                    .with_stroke_thickness(
                        Thickness::uniform(if corner > 0.0 { self.pixels(1.0).max(1.0) } else { 0.0 }).into(),
                    )
                    .with_corner_radius(self.pixels(corner).into())
                    .with_pad_by_corner_radius(false)
                    .build(context)
                    .to_base()
            }
            Look::Text { words, style, colour, centred } => {
                TextBuilder::new(base.with_foreground(solid(colour).into()))
                    .with_text(words)
                    .with_font(style.font())
                    .with_font_size(self.pixels(style.size()).max(6.0).into())
                    .with_wrap(WrapMode::Word)
                    .with_horizontal_text_alignment(if centred {
                        HorizontalAlignment::Center
                    } else {
                        HorizontalAlignment::Left
                    })
                    .with_shadow(true)
                    .with_shadow_brush(solid(Color::from_rgba(0, 0, 0, 200)))
                    .with_shadow_dilation(0.0)
                    .with_shadow_offset(Vector2::repeat(self.pixels(1.0)))
                    .build(context)
                    .to_base()
            }
            Look::Image { texture, tint, flipped } => ImageBuilder::new(base.with_background(solid(tint).into()))
                .with_opt_texture(texture)
                .with_flip(flipped)
                .with_keep_aspect_ratio(false)
                .with_sync_with_texture_size(false)
                .build(context)
                .to_base(),
        }
    }

    fn update(&self, ui: &UserInterface, old: &Painted, new: &Element) {
        let widget = old.face;
        if old.element.layout != new.layout {
            ui.send_many(old.widget, self.layout(new.layout));
        }
        if old.element.look == new.look {
            return;
        }
        match new.look.clone() {
            Look::Panel { fill, edge, .. } => {
                ui.send_many(
                    widget,
                    [WidgetMessage::Background(solid(fill).into()), WidgetMessage::Foreground(solid(edge).into())],
                );
            }
            Look::Text { words, colour, .. } => {
                ui.send(widget, TextMessage::Text(words));
                ui.send(widget, WidgetMessage::Foreground(solid(colour).into()));
            }
            Look::Image { texture, tint, .. } => {
                ui.send(widget, ImageMessage::Texture(texture));
                ui.send(widget, WidgetMessage::Background(solid(tint).into()));
            }
            Look::Layers | Look::Canvas | Look::Column | Look::Row => {}
        }
    }
}
