//! A description of what should be on screen, in layout units. The painter makes real widgets match it.

use super::{
    shapes::Shapes,
    theme::{Type, faded},
};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    gui::{HorizontalAlignment, Thickness, VerticalAlignment},
    resource::texture::TextureResource,
};

/// Names something that can be pointed at, focused and pressed. The index tells apart those of one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Id(pub &'static str, pub usize);

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self(name, 0)
    }
}

/// What the player can do with an element besides focusing and pressing it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Handling {
    #[default]
    Press,
    /// Holding the press repeats it.
    Repeat,
    Drag,
    /// Left and right change it rather than move the focus, and so does a click on either half of its track.
    Step,
    /// As `Step`, but the pointer sets it by its place along the track.
    Slide,
    /// Pressing it begins typing.
    Type,
}

/// The name of the part of a chooser or slider that the pointer is measured against.
pub(super) const TRACK: &str = "track";

#[derive(Clone, Debug)]
pub(super) struct Element {
    /// Becomes the widget's name, which is how tests find it.
    pub name: &'static str,
    pub look: Appearance,
    pub layout: Placement,
    pub target: Option<(Id, Handling)>,
    /// Whether what is inside is cut off at its edge.
    pub clips: bool,
    pub children: Vec<Element>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Appearance {
    /// Children lie on top of one another, each anchored within it.
    Layers,
    /// Children are placed by position.
    Canvas,
    Column,
    Row,
    /// Its child stands next to this part of the screen, and wholly on the screen.
    Beside(Rect<f32>),
    Panel {
        fill: Color,
        edge: Color,
        corner: f32,
    },
    /// A picture in `art/ui` whose corners, each a third of it, are drawn at this size while the rest stretches.
    Frame {
        art: &'static str,
        tint: Color,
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
    Shapes(Shapes),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Placement {
    pub position: Vector2<f32>,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub margin: Thickness,
    pub across: HorizontalAlignment,
    pub down: VerticalAlignment,
}

fn element(look: Appearance, children: impl IntoIterator<Item = Element>) -> Element {
    let children = children.into_iter().collect();
    Element { name: "", look, layout: Placement::default(), target: None, clips: false, children }
}

pub(super) fn layers(children: impl IntoIterator<Item = Element>) -> Element {
    element(Appearance::Layers, children)
}

pub(super) fn canvas(children: impl IntoIterator<Item = Element>) -> Element {
    element(Appearance::Canvas, children)
}

pub(super) fn column(children: impl IntoIterator<Item = Element>) -> Element {
    element(Appearance::Column, children)
}

pub(super) fn row(children: impl IntoIterator<Item = Element>) -> Element {
    element(Appearance::Row, children)
}

pub(super) fn gap(width: f32, height: f32) -> Element {
    layers([]).size(width, height)
}

/// Floats over the whole panel, wherever in it this is put, on the side of `anchor` that has more room.
pub(super) fn beside(anchor: Rect<f32>, content: Element) -> Element {
    element(Appearance::Beside(anchor), [content])
}

pub(super) fn panel(fill: Color, edge: Color, corner: f32) -> Element {
    element(Appearance::Panel { fill, edge, corner }, [])
}

pub(super) fn frame(art: &'static str, tint: Color, corner: f32) -> Element {
    element(Appearance::Frame { art, tint, corner }, [])
}

/// Always plain text: markup in it is never read.
pub(super) fn text(words: impl Into<String>, style: Type, colour: Color) -> Element {
    element(Appearance::Text { words: words.into(), style, colour, centred: false }, [])
}

pub(super) fn image(texture: Option<TextureResource>, tint: Color) -> Element {
    element(Appearance::Image { texture, tint, flipped: false }, [])
}

/// Any number of flat shapes as one widget, measured from its top left corner.
pub(super) fn drawn(shapes: Shapes) -> Element {
    element(Appearance::Shapes(shapes), [])
}

impl Element {
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Makes it something to point at, focus and press, and names it after the id.
    pub fn id(self, id: impl Into<Id>) -> Self {
        let id = id.into();
        Self { name: id.0, target: Some((id, Handling::Press)), ..self }
    }

    /// For an element that has an id.
    pub fn handled(self, handling: Handling) -> Self {
        Self { target: self.target.map(|(id, _)| (id, handling)), ..self }
    }

    pub fn clipped(self) -> Self {
        Self { clips: true, ..self }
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

    pub fn height(mut self, height: f32) -> Self {
        self.layout.height = Some(height);
        self
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Space to the left and right, then above and below.
    pub fn margin(self, across: f32, down: f32) -> Self {
        self.inset(across, down, across, down)
    }

    pub fn inset(mut self, left: f32, top: f32, right: f32, bottom: f32) -> Self {
        self.layout.margin = Thickness { left, top, right, bottom };
        self
    }

    pub fn anchored(mut self, across: HorizontalAlignment, down: VerticalAlignment) -> Self {
        (self.layout.across, self.layout.down) = (across, down);
        self
    }

    /// At the left of the space it is given, half way down.
    pub fn left(self) -> Self {
        self.anchored(HorizontalAlignment::Left, VerticalAlignment::Center)
    }

    pub fn right(self) -> Self {
        self.anchored(HorizontalAlignment::Right, VerticalAlignment::Center)
    }

    /// In the middle of the space it is given. Text is centred line by line, too.
    pub fn centred(mut self) -> Self {
        if let Appearance::Text { centred, .. } = &mut self.look {
            *centred = true;
            return self.anchored(HorizontalAlignment::Stretch, VerticalAlignment::Center);
        }
        self.anchored(HorizontalAlignment::Center, VerticalAlignment::Center)
    }

    /// Render targets are stored bottom up.
    pub fn flipped(mut self) -> Self {
        if let Appearance::Image { flipped, .. } = &mut self.look {
            *flipped = true;
        }
        self
    }

    /// Fades it and all that is in it.
    pub fn opacity(mut self, opacity: f32) -> Self {
        if opacity >= 1.0 {
            return self;
        }
        match &mut self.look {
            Appearance::Panel { fill, edge, .. } => (*fill, *edge) = (faded(*fill, opacity), faded(*edge, opacity)),
            Appearance::Frame { tint, .. } | Appearance::Image { tint, .. } | Appearance::Text { colour: tint, .. } => {
                *tint = faded(*tint, opacity)
            }
            Appearance::Shapes(shapes) => shapes.fade(opacity),
            Appearance::Layers | Appearance::Canvas | Appearance::Column | Appearance::Row | Appearance::Beside(_) => {}
        }
        self.children = self.children.into_iter().map(|child| child.opacity(opacity)).collect();
        self
    }

    /// Takes out all that floats, which is drawn last and against the whole screen.
    pub fn take_floating(&mut self) -> Vec<Element> {
        let mut floating: Vec<_> =
            self.children.extract_if(.., |it| matches!(it.look, Appearance::Beside(_))).collect();
        floating.extend(self.children.iter_mut().flat_map(Self::take_floating));
        floating
    }
}
