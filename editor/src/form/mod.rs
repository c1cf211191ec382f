//! A panel describes itself by calling a [`Form`], and a [`Sheet`] keeps real widgets in step with that.
//!
//! When a widget is used, the panel runs once with that input, and the call that made the widget returns true.

mod chooser;
mod picker;
mod sheet;
mod track;

pub use chooser::Chooser;
pub use picker::Picker;
pub use sheet::Sheet;
pub use track::Gauge;

use fyrox::{core::color::Color, resource::texture::TextureResource};
use remnant_rules::{
    content::{Place, Problem, Severity},
    units::ItemLevel,
};
use std::{collections::HashMap, ops::RangeInclusive};

/// As a column's width: an equal share of what the others leave.
pub const REST: f32 = 0.0;
const LABEL_WIDTH: f32 = 92.0;
const SHORT_LABEL_WIDTH: f32 = 62.0;
const INDENT: f32 = 14.0;

/// Whether a text has every word of a search.
pub fn matches(text: &str, search: &str) -> bool {
    let text = text.to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Muted,
    Heading,
    Good,
    Warning,
    Error,
    Own(Color),
}

impl Tone {
    pub fn colour(self) -> Color {
        match self {
            Self::Plain => Color::opaque(222, 222, 222),
            Self::Muted => Color::opaque(160, 164, 172),
            Self::Heading => Color::opaque(255, 214, 130),
            Self::Good => Color::opaque(140, 215, 140),
            Self::Warning => Color::opaque(255, 184, 84),
            Self::Error => Color::opaque(255, 128, 120),
            Self::Own(colour) => colour,
        }
    }
}

pub fn problem_tone(problem: &Problem) -> Tone {
    if problem.severity == Severity::Error { Tone::Error } else { Tone::Warning }
}

pub fn problem_words(problem: &Problem, with_its_file: bool) -> String {
    let place = match (&problem.place, with_its_file.then_some(&problem.file)) {
        (Place::Node(node), Some(file)) => format!("{file}, {node}: "),
        (Place::Node(node), None) => format!("{node}: "),
        (Place::Line(line), Some(file)) => format!("{file}:{line}: "),
        (Place::File, Some(file)) => format!("{file}: "),
        (_, None) => String::new(),
    };
    format!("{place}{}\nFix: {}", problem.message, problem.fix)
}

#[derive(Clone, Debug, PartialEq)]
enum Look {
    Column,
    Row(Vec<f32>),
    Text(String, Tone),
    /// With its tip.
    Label(String, String),
    /// A button with a picture over its label.
    Tile(String, Option<TextureResource>, bool),
    /// With a tone it is a line of a list, and otherwise a centred button.
    Button {
        label: String,
        tip: String,
        tone: Option<Tone>,
        lit: bool,
    },
    Check(String, bool),
    /// One that is live reports each letter, and any other only Enter or the loss of focus.
    Field {
        value: String,
        is_live: bool,
    },
    Number {
        value: f64,
        range: RangeInclusive<f64>,
        decimals: u8,
    },
    Choice(Vec<String>, String),
    Track(Gauge),
}

struct Element {
    /// Names the widget, and is unique in its form. Empty for one that takes no input.
    key: String,
    look: Look,
    children: Vec<Element>,
}

enum Input {
    Click,
    Check(bool),
    Text(String),
    Number(f64),
    Drag(Drag),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// How far along the track, from 0 to 1.
    pub share: f32,
    pub is_dropped: bool,
}

#[derive(Default)]
pub struct Form {
    elements: Vec<Element>,
    input: Option<(String, Input)>,
    uses: HashMap<String, u32>,
    is_closed: bool,
}

impl Form {
    fn add(&mut self, name: &str, look: Look) -> Option<Input> {
        let uses = self.uses.entry(name.into()).and_modify(|uses| *uses += 1).or_insert(1);
        let key = if *uses == 1 || name.is_empty() { name.into() } else { format!("{name} #{uses}") };
        let input = self.input.take_if(|(used, _)| *used == key);
        self.elements.push(Element { key, look, children: Vec::new() });
        input.map(|(_, input)| input)
    }

    fn group<T>(&mut self, look: Look, fill: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::take(&mut self.elements);
        let result = fill(self);
        let children = std::mem::replace(&mut self.elements, before);
        self.elements.push(Element { key: String::new(), look, children });
        result
    }

    /// Each element that `fill` adds goes in the next column.
    pub fn row<T>(&mut self, widths: &[f32], fill: impl FnOnce(&mut Self) -> T) -> T {
        self.group(Look::Row(widths.into()), fill)
    }

    pub fn column<T>(&mut self, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.group(Look::Column, fill)
    }

    pub fn labelled<T>(&mut self, label: &str, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.row(&[LABEL_WIDTH, REST], |form| {
            form.text(label, Tone::Muted);
            fill(form)
        })
    }

    /// The same with a narrow label.
    pub fn briefly<T>(&mut self, label: &str, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.row(&[SHORT_LABEL_WIDTH, REST], |form| {
            form.text(label, Tone::Muted);
            fill(form)
        })
    }

    pub fn text(&mut self, text: impl Into<String>, tone: Tone) {
        self.add("", Look::Text(text.into(), tone));
    }

    pub fn label(&mut self, label: &str, tip: &str) {
        self.add("", Look::Label(label.into(), tip.into()));
    }

    pub fn indented<T>(&mut self, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.row(&[INDENT, REST], |form| {
            form.column(|_| {});
            form.column(fill)
        })
    }

    /// One bar of a chart. `share` is of the whole width.
    pub fn bar(&mut self, label: &str, (share, tone): (f32, Tone), figure: &str) {
        self.row(&[REST, REST, 72.0], |form| {
            form.text(label, if tone == Tone::Heading { tone } else { Tone::Muted });
            form.track("", Gauge { bars: vec![(share, tone.colour())], ..Gauge::default() });
            form.text(figure, Tone::Plain);
        });
    }

    pub fn tile(&mut self, name: &str, picture: Option<TextureResource>, lit: bool) -> bool {
        self.add(name, Look::Tile(name.replace('_', " "), picture, lit)).is_some()
    }

    /// For one whose label would not tell it from others.
    pub fn named_button(&mut self, name: &str, label: &str) -> bool {
        self.add(name, Look::Button { label: label.into(), tip: String::new(), tone: None, lit: false }).is_some()
    }

    /// Red, green and blue, beside the colour that they make.
    pub fn colour(&mut self, name: &str, colour: &mut Color) -> bool {
        self.row(&[REST, REST, REST, 22.0], |form| {
            let mut is_changed = false;
            for (part, value) in [("red", &mut colour.r), ("green", &mut colour.g), ("blue", &mut colour.b)] {
                let mut number = u32::from(*value);
                is_changed |= form.whole(&format!("{name} {part}"), &mut number, 0..=255);
                *value = number as u8;
            }
            form.track("", Gauge { bars: vec![(1.0, *colour)], ..Gauge::default() });
            is_changed
        })
    }

    /// A labelled line of text.
    pub fn fact(&mut self, label: &str, text: impl Into<String>) {
        self.labelled(label, |form| form.text(text, Tone::Plain));
    }

    pub fn button(&mut self, label: &str, tip: &str) -> bool {
        self.toggle(label, tip, false)
    }

    pub fn toggle(&mut self, label: &str, tip: &str, lit: bool) -> bool {
        self.add(label, Look::Button { label: label.into(), tip: tip.into(), tone: None, lit }).is_some()
    }

    /// A line of a list, which can be clicked.
    pub fn entry(&mut self, label: &str, tone: Tone, lit: bool) -> bool {
        self.add(label, Look::Button { label: label.into(), tip: String::new(), tone: Some(tone), lit }).is_some()
    }

    pub fn check(&mut self, label: &str, value: &mut bool) -> bool {
        self.named_check(label, label, value)
    }

    pub fn named_check(&mut self, name: &str, label: &str, value: &mut bool) -> bool {
        let Some(Input::Check(checked)) = self.add(name, Look::Check(label.into(), *value)) else { return false };
        *value = checked;
        true
    }

    pub fn field(&mut self, name: &str, value: &mut String) -> bool {
        self.typed(name, value, true)
    }

    /// A field that changes its value only once the typing is done.
    pub fn finished_field(&mut self, name: &str, value: &mut String) -> bool {
        self.typed(name, value, false)
    }

    fn typed(&mut self, name: &str, value: &mut String, is_live: bool) -> bool {
        let Some(Input::Text(typed)) = self.add(name, Look::Field { value: value.clone(), is_live }) else {
            return false;
        };
        std::mem::replace(value, typed) != *value
    }

    pub fn choice(&mut self, name: &str, choices: Vec<String>, value: &mut String) -> bool {
        if !choices.contains(value) {
            *value = choices.first().cloned().unwrap_or_default();
        }
        self.pick(name, choices, value)
    }

    /// The same, but a value that is not among the choices stays.
    pub fn pick(&mut self, name: &str, choices: Vec<String>, value: &mut String) -> bool {
        let Some(Input::Text(chosen)) = self.add(name, Look::Choice(choices, value.clone())) else { return false };
        *value = chosen;
        true
    }

    pub fn number(&mut self, name: &str, value: &mut f32, range: RangeInclusive<f32>, decimals: u8) -> bool {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        match self.add(name, Look::Number { value: f64::from(*value), range, decimals }) {
            Some(Input::Number(typed)) if typed.is_finite() => *value = typed as f32,
            _ => return false,
        }
        true
    }

    pub fn whole(&mut self, name: &str, value: &mut u32, range: RangeInclusive<u32>) -> bool {
        let mut number = *value as f32;
        let is_changed = self.number(name, &mut number, *range.start() as f32..=*range.end() as f32, 0);
        *value = (number.round() as u32).clamp(*range.start(), *range.end());
        is_changed
    }

    pub fn level(&mut self, level: &mut ItemLevel) -> bool {
        let mut number = level.get();
        let is_changed = self.labelled("Level", |form| form.whole("Level", &mut number, 1..=ItemLevel::MAX.get()));
        *level = number.try_into().unwrap_or(*level);
        is_changed
    }

    /// Bars, or a marker that can be dragged.
    pub fn track(&mut self, name: &str, gauge: Gauge) -> Option<Drag> {
        match self.add(name, Look::Track(gauge)) {
            Some(Input::Drag(drag)) => Some(drag),
            _ => None,
        }
    }

    /// Closes the panel's window.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }
}
