//! The rules that fields declare their ranges with, as in `#[garde(custom(range::share))]`.
//!
//! A rule covers every number in its field, so it serves an option, a list, a tuple or a map as it does a lone number.

use super::tier::ValueRange;
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt::Debug;

/// Up to here, an `f32` holds every whole number exactly, with room to spare.
pub const LARGEST: f32 = 1_000_000.0;
/// Of arrows, stacks, summons or stars at once. It bounds the work of a tick.
pub const HANDFUL: f32 = 32.0;
/// Stands for "above zero", with room to divide by it.
pub const TINY: f32 = 0.001;

/// Both ends are allowed. Unlike garde's own `range`, it refuses NaN and names the value.
pub fn between<T: Numbers>(least: f32, most: f32) -> impl Fn(&T, &()) -> garde::Result {
    move |field, ()| {
        let outliers = field.outliers(least, most);
        if outliers.is_empty() {
            return Ok(());
        }
        // garde's errors hold only text.
        Err(garde::Error::new(ron::to_string(&outliers).expect("it is plain data")))
    }
}

macro_rules! named {
    ($($(#[$doc:meta])* $name:ident: $least:expr, $most:expr;)*) => {$(
        $(#[$doc])*
        pub fn $name<T: Numbers>(field: &T, context: &()) -> garde::Result {
            between($least, $most)(field, context)
        }
    )*};
}

named! {
    /// A chance, or a part of a whole.
    share: 0.0, 1.0;
    percent: 0.0, 100.0;
    degrees: 0.0, 360.0;
    colour: 0.0, 255.0;
    /// Whatever may be nothing, and does no harm when it is huge: a cost, a weight, a cooldown.
    amount: 0.0, LARGEST;
    positive: TINY, LARGEST;
    at_least_one: 1.0, LARGEST;
    signed: -LARGEST, LARGEST;
    /// A multiplier that cannot take all away.
    multiplier: 0.1, 100.0;
    /// A share that may pass the whole, such as one that is gained each second.
    rate: 0.0, 100.0;
    handful: 1.0, HANDFUL;
    handful_or_none: 0.0, HANDFUL;
    /// Seconds that a player sits through.
    wait: 0.0, 60.0;
    /// Seconds that an action of the hero's takes.
    action: 0.01, 60.0;
    /// Seconds that pass while play goes on.
    seconds: 0.0, 3600.0;
    metres: 0.0, 1000.0;
    /// Metres that something must have to be there at all.
    size: TINY, 1000.0;
    /// Metres forward, or back if it is negative.
    shove: -1000.0, 1000.0;
    /// Metres a second, of something that must arrive.
    speed: TINY, 10_000.0;
}

/// For the keys of a map, which the other rules pass over.
pub fn keyed_by_level<T>(map: &BTreeMap<u32, T>, context: &()) -> garde::Result {
    amount(&BTreeMap::from_iter(map.keys().map(|&level| (level, level))), context)
}

/// One step from a value to a part of it.
#[derive(Clone, Serialize, Deserialize)]
pub enum Step {
    /// A field's name, or a map's key.
    Key(String),
    Index(usize),
}

/// A number outside its range.
#[derive(Serialize, Deserialize)]
pub struct Outlier {
    pub path: Vec<Step>,
    value: String,
    pub fix: String,
}

impl Outlier {
    /// The nearest word on the way to it.
    pub fn name(&self) -> &str {
        let word = self.path.iter().rev().find_map(|step| match step {
            Step::Key(key) if key.parse::<u32>().is_err() => Some(key.as_str()),
            _ => None,
        });
        word.unwrap_or_default()
    }

    pub fn message(&self) -> String {
        format!("`{}` cannot be {}", self.name(), self.value)
    }

    fn under(mut self, steps: &[Step]) -> Self {
        self.path.splice(..0, steps.iter().cloned());
        self
    }
}

/// Every number in a value that breaks the rule of its field.
pub fn outliers(value: &impl Validate<Context = ()>) -> Vec<Outlier> {
    let step = |part: &str| match part.strip_suffix(']').and_then(|index| index.parse().ok()) {
        Some(index) => Step::Index(index),
        None => Step::Key(part.into()),
    };
    let mut all = Vec::new();
    for (path, error) in value.validate().err().map(garde::Report::into_inner).unwrap_or_default() {
        let steps = Vec::from_iter(path.to_string().split(['.', '[']).filter(|part| !part.is_empty()).map(step));
        // One of garde's own rules gives only its words.
        let foreign = |_| vec![Outlier { path: Vec::new(), value: "this".into(), fix: format!("it is {error}") }];
        let found = ron::from_str(error.message()).unwrap_or_else(foreign);
        all.extend(found.into_iter().map(|outlier| outlier.under(&steps)));
    }
    all
}

/// What a rule can be put on.
pub trait Numbers {
    fn outliers(&self, least: f32, most: f32) -> Vec<Outlier>;
}

macro_rules! lone_numbers {
    ($($number:ty),*) => {$(
        impl Numbers for $number {
            fn outliers(&self, least: f32, most: f32) -> Vec<Outlier> {
                Vec::from_iter(outlier(*self as f32, self, least, most))
            }
        }
    )*};
}

lone_numbers!(f32, f64, u8, u32, u64, usize);

fn outlier(number: f32, exact: &dyn Debug, least: f32, most: f32) -> Option<Outlier> {
    (!(least..=most).contains(&number)).then(|| {
        let fault = if number > most { "large" } else { "small" };
        // Debug writes 1e30 where Display writes thirty zeros.
        let value = format!("{exact:?}").trim_end_matches(".0").into();
        Outlier { path: Vec::new(), value, fix: format!("that is too {fault}: use a number from {least} to {most}") }
    })
}

fn parts<'a>(parts: impl IntoIterator<Item = (Step, &'a dyn Numbers)>, least: f32, most: f32) -> Vec<Outlier> {
    let mut all = Vec::new();
    for (step, part) in parts {
        all.extend(part.outliers(least, most).into_iter().map(|it| it.under(std::slice::from_ref(&step))));
    }
    all
}

fn in_order<'a>(items: impl IntoIterator<Item = &'a dyn Numbers>, least: f32, most: f32) -> Vec<Outlier> {
    parts((0..).map(Step::Index).zip(items), least, most)
}

/// The id beside a number.
impl Numbers for String {
    fn outliers(&self, _: f32, _: f32) -> Vec<Outlier> {
        Vec::new()
    }
}

/// The level beside a number. Its type holds it to its own range.
impl Numbers for ItemLevel {
    fn outliers(&self, _: f32, _: f32) -> Vec<Outlier> {
        Vec::new()
    }
}

impl<T: Numbers> Numbers for Option<T> {
    fn outliers(&self, least: f32, most: f32) -> Vec<Outlier> {
        self.as_ref().map_or_else(Vec::new, |it| it.outliers(least, most))
    }
}

impl<T: Numbers> Numbers for Vec<T> {
    fn outliers(&self, least: f32, most: f32) -> Vec<Outlier> {
        in_order(self.iter().map(|it| it as &dyn Numbers), least, most)
    }
}

impl<A: Numbers, B: Numbers> Numbers for (A, B) {
    fn outliers(&self, least: f32, most: f32) -> Vec<Outlier> {
        in_order([&self.0 as &dyn Numbers, &self.1], least, most)
    }
}

impl<T: Numbers> Numbers for (T, T, T) {
    fn outliers(&self, least: f32, most: f32) -> Vec<Outlier> {
        in_order([&self.0 as &dyn Numbers, &self.1, &self.2], least, most)
    }
}

impl Numbers for ValueRange {
    fn outliers(&self, least: f32, most: f32) -> Vec<Outlier> {
        (self.0, self.1).outliers(least, most)
    }
}

impl<K: Debug, T: Numbers> Numbers for BTreeMap<K, T> {
    fn outliers(&self, least: f32, most: f32) -> Vec<Outlier> {
        let step = |key: &K| Step::Key(format!("{key:?}").trim_matches('"').into());
        parts(self.iter().map(|(key, it)| (step(key), it as &dyn Numbers)), least, most)
    }
}
