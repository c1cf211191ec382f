//! Makes fyrox-ui widgets match trees of elements, touching only what has changed since the last frame.

pub(crate) mod batches;
mod looks;
mod parts;

use super::{
    element::{Appearance, Element, Placement, TRACK},
    focus::FocusTarget,
};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        math::Rect,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{Thickness, UiNode, UserInterface, widget::WidgetMessage},
    resource::texture::TextureResource,
};

/// Finds a frame's picture by its name.
type Art<'a> = &'a mut dyn FnMut(&str) -> Option<TextureResource>;

#[derive(Default)]
pub(super) struct WidgetPainter {
    /// Each with its pixels to a layout unit, and its one root.
    sheets: Vec<(f32, Vec<Painted>)>,
}

/// An element as it was last painted, less its children.
struct Painted {
    widget: Handle<UiNode>,
    face: Handle<UiNode>,
    element: Element,
    children: Vec<Painted>,
}

/// What one sheet is painted with.
struct Easel<'a> {
    ui: &'a mut UserInterface,
    scale: f32,
    art: Art<'a>,
}

impl Painted {
    fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        self.children.iter().for_each(|child| child.visit(visitor));
    }
}

impl WidgetPainter {
    /// Each sheet covers the screen at a scale of its own, and later ones lie over earlier ones.
    pub fn paint(&mut self, ui: &mut UserInterface, screen: Vector2<f32>, sheets: Vec<(f32, Element)>, art: Art) {
        if !self.sheets.iter().map(|sheet| sheet.0).eq(sheets.iter().map(|sheet| sheet.0)) {
            self.sheets.iter().flat_map(|sheet| &sheet.1).for_each(|old| ui.send(old.widget, WidgetMessage::Remove));
            super::typeface::forget_glyphs();
            self.sheets = sheets.iter().map(|sheet| (sheet.0, Vec::new())).collect();
        }
        for ((scale, root), (_, painted)) in sheets.into_iter().zip(&mut self.sheets) {
            let (parent, root) = (ui.root(), root.size(screen.x / scale, screen.y / scale));
            Easel { ui: &mut *ui, scale, art: &mut *art }.match_children(parent, painted, vec![root]);
        }
        while ui.poll_message().is_some() {}
    }

    /// All that has an id, where fyrox-ui has laid it out, in its sheet's units.
    pub fn targets(&self, ui: &UserInterface) -> Vec<FocusTarget> {
        let mut targets = Vec::new();
        for (scale, roots) in &self.sheets {
            let place = |painted: &Painted| {
                let pixels = ui.node(painted.widget).screen_bounds();
                Rect { position: pixels.position / *scale, size: pixels.size / *scale }
            };
            let mut note = |painted: &Painted| {
                let Some((id, handling)) = painted.element.target else { return };
                let mut track = painted;
                painted.visit(&mut |part| track = if part.element.name == TRACK { part } else { track });
                targets.push(FocusTarget { id, handling, bounds: place(painted), track: place(track) });
            };
            roots.iter().for_each(|root| root.visit(&mut note));
        }
        targets
    }
}

impl Easel<'_> {
    fn match_children(&mut self, parent: Handle<UiNode>, old: &mut Vec<Painted>, new: Vec<Element>) {
        // New widgets go last, so everything after the first mismatch is made again to keep the order.
        let same = |(Painted { element: old, .. }, new): &(&Painted, &Element)| {
            (old.name, old.clips) == (new.name, new.clips) && looks::can_become(&old.look, &new.look)
        };
        let kept = old.iter().zip(&new).take_while(same).count();
        old.drain(kept..).for_each(|gone| self.ui.send(gone.widget, WidgetMessage::Remove));
        for (index, mut element) in new.into_iter().enumerate() {
            let children = std::mem::take(&mut element.children);
            let before = old.get(index);
            let (widget, face) = before.map_or_else(|| self.build(&element), |it| (it.widget, it.face));
            if before.is_none_or(|it| it.element.layout != element.layout) {
                self.ui.send_many(widget, self.layout(element.layout));
            }
            if before.is_none_or(|it| it.element.look != element.look) {
                self.restyle(face, &element.look);
            }
            if index < kept {
                old[index].element = element;
            } else {
                self.ui.send(widget, WidgetMessage::LinkWith(parent));
                old.push(Painted { widget, face, element, children: Vec::new() });
            }
            let painted = &mut old[index];
            self.match_children(widget, &mut painted.children, children);
            if matches!(painted.element.look, Appearance::Beside(_)) {
                painted.children.iter().for_each(|child| self.shrink_to_fit(child.widget));
            }
        }
    }

    /// By the size that the widget had in the last frame.
    fn shrink_to_fit(&self, widget: Handle<UiNode>) {
        let node = self.ui.node(widget);
        let room = self.ui.screen_size().add_scalar(-2.0 * looks::FLOAT_SPACE * self.scale);
        let was = node.layout_transform().m11;
        let shrink = (room.component_div(&node.desired_size()).min() * was).min(1.0);
        if shrink < was - 0.001 || shrink > was + 0.01 || shrink == 1.0 && was < 1.0 {
            self.ui.send(widget, WidgetMessage::LayoutTransform(Matrix3::new_scaling(shrink)));
        }
    }

    fn pixels(&self, units: f32) -> f32 {
        (units * self.scale).round()
    }

    /// The messages that set a layout. To fyrox-ui, NaN means "as large as the content".
    fn layout(&self, layout: Placement) -> [WidgetMessage; 6] {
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
}
