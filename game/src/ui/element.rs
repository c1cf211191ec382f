//! A description of what should be on screen, in layout units. The painter makes real widgets match it.

use super::{bag::Cell, theme::Type};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{HorizontalAlignment, Thickness, VerticalAlignment},
    resource::texture::TextureResource,
};

#[derive(Clone, Debug)]
pub(super) struct Element {
    /// Becomes the widget's name, which is how tests find it.
    pub name: &'static str,
    pub look: Look,
    pub layout: Layout,
    /// The item cell that pointing at this element, or at anything in it, means.
    pub cell: Option<Cell>,
    pub children: Vec<Element>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Look {
    /// Children lie on top of one another, each anchored within it.
    Layers,
    /// Children are placed by position.
    Canvas,
    Column,
    Row,
    Panel {
        fill: Color,
        edge: Color,
        corner: f32,
    },
    Text {
        words: String,
        style: Type,
        colour: Color,
        centred: bool,
    },
    Image {
        texture: Option<TextureResource>,
        tint: Color,
        flipped: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Layout {
    pub position: Vector2<f32>,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub margin: Thickness,
    pub across: HorizontalAlignment,
    pub down: VerticalAlignment,
}

fn element(look: Look, children: impl IntoIterator<Item = Element>) -> Element {
    Element { name: "", look, layout: Layout::default(), cell: None, children: children.into_iter().collect() }
}

pub(super) fn layers(children: impl IntoIterator<Item = Element>) -> Element {
    element(Look::Layers, children)
}

pub(super) fn canvas(children: impl IntoIterator<Item = Element>) -> Element {
    element(Look::Canvas, children)
}

pub(super) fn column(children: impl IntoIterator<Item = Element>) -> Element {
    element(Look::Column, children)
}

pub(super) fn row(children: impl IntoIterator<Item = Element>) -> Element {
    element(Look::Row, children)
}

pub(super) fn panel(fill: Color, edge: Color, corner: f32) -> Element {
    element(Look::Panel { fill, edge, corner }, [])
}

/// Always plain text: markup in it is never read.
pub(super) fn text(words: impl Into<String>, style: Type, colour: Color) -> Element {
    element(Look::Text { words: words.into(), style, colour, centred: false }, [])
}

pub(super) fn image(texture: Option<TextureResource>, tint: Color) -> Element {
    element(Look::Image { texture, tint, flipped: false }, [])
}

impl Element {
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn at(mut self, position: Vector2<f32>) -> Self {
        self.layout.position = position;
        self
    }

    pub fn width(mut self, width: f32) -> Self {
        self.layout.width = Some(width);
        self
    }

    pub fn size(mut self, width: f32, height: f32) -> Self {
        (self.layout.width, self.layout.height) = (Some(width), Some(height));
        self
    }

    /// Space to the left and right, then above and below.
    pub fn margin(mut self, across: f32, down: f32) -> Self {
        self.layout.margin = Thickness { left: across, right: across, top: down, bottom: down };
        self
    }

    pub fn anchored(mut self, across: HorizontalAlignment, down: VerticalAlignment) -> Self {
        (self.layout.across, self.layout.down) = (across, down);
        self
    }

    /// In the middle of the space it is given. Text is centred line by line, too.
    pub fn centred(mut self) -> Self {
        if let Look::Text { centred, .. } = &mut self.look {
            *centred = true;
            return self.anchored(HorizontalAlignment::Stretch, VerticalAlignment::Center);
        }
        self.anchored(HorizontalAlignment::Center, VerticalAlignment::Center)
    }

    /// Render targets are stored bottom up.
    pub fn flipped(mut self) -> Self {
        if let Look::Image { flipped, .. } = &mut self.look {
            *flipped = true;
        }
        self
    }
}
