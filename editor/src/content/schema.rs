//! The shape of each of the content's types, which the build script reads from their declarations.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Text,
    Whole,
    Number,
    Flag,
    /// A variant that holds nothing.
    Word,
    List(&'static Shape),
    Map(&'static Shape, &'static Shape),
    Tuple(&'static [Shape]),
    Record(&'static [Part]),
    Choice(&'static [Part]),
    Named(&'static str),
}

/// A field or a variant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub name: &'static str,
    pub tip: &'static str,
    pub shape: Shape,
    pub is_optional: bool,
}

const TYPES: &[(&str, Shape)] = include!(concat!(env!("OUT_DIR"), "/schema.rs"));

/// An era's field that the reader takes apart from its type.
pub const FOUND_IN: Part = Part {
    name: "found_in",
    tip: "The lands whose portals may lead to it, each with a weight.",
    shape: Shape::List(&Shape::Tuple(&[Shape::Text, Shape::Whole])),
    is_optional: true,
};

impl Shape {
    /// One that stays `Named` is of no known type, and is edited as text.
    pub fn resolved(self) -> Self {
        let Self::Named(name) = self else { return self };
        TYPES.iter().find(|known| known.0 == name).map_or(self, |known| known.1.resolved())
    }

    /// Whether it fits on one line of a form.
    pub fn is_simple(self) -> bool {
        match self.resolved() {
            Self::List(_) | Self::Map(..) | Self::Record(_) => false,
            Self::Tuple(parts) => parts.iter().all(|part| part.is_simple()),
            Self::Choice(variants) => variants.iter().all(|variant| variant.shape == Self::Word),
            _ => true,
        }
    }

    /// The least that can be written for it. `text` gives the value of a piece of text, by its field's name.
    pub fn least(self, field: &str, text: &dyn Fn(&str) -> String) -> String {
        match self.resolved() {
            Self::Text => text(field),
            Self::Whole => "1".into(),
            Self::Number => "1.0".into(),
            Self::Flag => "true".into(),
            Self::Word => String::new(),
            Self::List(_) => "[]".into(),
            Self::Map(..) => "{}".into(),
            Self::Tuple(parts) => {
                format!("({})", Vec::from_iter(parts.iter().map(|it| it.least(field, text))).join(", "))
            }
            Self::Record(parts) => {
                let needed = parts.iter().filter(|part| !part.is_optional);
                let fields = needed.map(|part| format!("{}: {}", part.name, part.shape.least(part.name, text)));
                format!("({})", Vec::from_iter(fields).join(", "))
            }
            Self::Choice(variants) => variants.first().map(|first| first.least_variant(text)).unwrap_or_default(),
            Self::Named(_) => "()".into(),
        }
    }
}

impl Part {
    pub fn least_variant(&self, text: &dyn Fn(&str) -> String) -> String {
        format!("{}{}", self.name, self.shape.least(self.name, text))
    }
}
