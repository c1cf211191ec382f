//! The string table of one run, and filling in a line of it.

use crate::content::text::fill;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, types::FluentNumber};
use fluent_syntax::ast;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// Nothing changes it once it is made, so a panic cannot leave it half changed.
pub type Bundle = AssertUnwindSafe<FluentBundle<Arc<FluentResource>>>;

/// What Fluent calls the placeholder `{+value}`, since a variable cannot start with a sign.
pub const SIGNED_VALUE: &str = "signed_value";
/// An `f64` keeps this many digits, and plural rules overflow on many more.
pub const LONGEST_NUMBER: usize = 15;

/// By dotted key.
#[derive(Clone, Debug, Default)]
pub struct StringTable(pub(super) BTreeMap<String, Line>);

impl StringTable {
    /// By its key, or by its message's id.
    pub fn line(&self, key: &str) -> Option<&Line> {
        self.0.get(key).or_else(|| key.contains('-').then(|| self.0.get(&key_of(key)))?)
    }
}

pub fn key_of(id: &str) -> String {
    id.replace('-', ".")
}

pub fn variable_of(placeholder: &str) -> &str {
    if placeholder == "+value" { SIGNED_VALUE } else { placeholder }
}

#[derive(Clone)]
pub struct Line {
    /// With a `{name}` placeholder for each variable.
    pub plain: String,
    /// `None` for a line that was written with such placeholders.
    message: Option<Arc<Message>>,
}

/// One that is known to resolve.
pub struct Message {
    pub bundle: Arc<Bundle>,
    pub resource: Arc<FluentResource>,
    /// Among the resource's entries.
    pub index: usize,
    pub variables: BTreeSet<String>,
}

impl Line {
    pub(super) fn template(plain: &str) -> Self {
        Self { plain: plain.into(), message: None }
    }

    pub(super) fn message(message: Message) -> Self {
        Self { plain: message.format(&[("", ""); 0]), message: Some(Arc::new(message)) }
    }

    pub fn is_message(&self) -> bool {
        self.message.is_some()
    }

    pub fn fill(&self, arguments: &[(&str, impl Display)]) -> String {
        self.message.as_ref().map_or_else(|| fill(&self.plain, arguments), |message| message.format(arguments))
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.plain, out)
    }
}

impl Message {
    /// A variable that is not given is left as a placeholder.
    fn format(&self, arguments: &[(&str, impl Display)]) -> String {
        let Some(ast::Entry::Message(ast::Message { value: Some(pattern), .. })) = self.resource.get_entry(self.index)
        else {
            unreachable!("only a message with a value is made into a line");
        };
        let mut values = FluentArgs::with_capacity(self.variables.len());
        for variable in &self.variables {
            let written = match arguments.iter().find(|(name, _)| variable_of(name) == variable) {
                Some((_, argument)) => argument.to_string(),
                None if variable == SIGNED_VALUE => "{+value}".into(),
                None => format!("{{{variable}}}"),
            };
            values.set(variable.as_str(), value(written));
        }
        self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into()
    }
}

/// A number, which can choose a plural, only if it would print as it was given: a hero may be named 007.
fn value(written: String) -> FluentValue<'static> {
    let prints_alike = |number: &FluentNumber| number.value.is_finite() && number.as_string() == written;
    let number = written.parse().ok().filter(|number| written.len() <= LONGEST_NUMBER && prints_alike(number));
    number.map_or_else(|| written.into(), FluentValue::Number)
}
