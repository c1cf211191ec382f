//! The messages and terms of one language, and following a message through all that it refers to.
//!
//! Fluent finds a mistake only in the variant that it happens to show, so every variant is followed here, on loading.

use super::line::{Bundle, LONGEST_NUMBER, Line, Message};
use super::parse::Parsed;
use crate::content::problem::did_you_mean;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use unic_langid::LanguageIdentifier;

/// Fluent gives up on a message with more.
const MOST_PLACEABLES: usize = 100;

pub struct Scope<'a> {
    bundle: Arc<Bundle>,
    /// Messages and terms share their ids, as they do in the bundle.
    entries: BTreeMap<&'a str, &'a Entry<&'a str>>,
}

/// What a message needs. The names are slices of the files, and so can give their lines.
#[derive(Default)]
pub struct Uses<'a> {
    pub variables: BTreeSet<&'a str>,
    pub messages: BTreeSet<&'a str>,
    placeables: usize,
}

/// Why a message cannot be shown.
pub struct Broken<'a> {
    /// The name that is to blame, if one is.
    pub at: Option<&'a str>,
    pub message: String,
    pub fix: String,
}

pub type Followed<'a> = Result<(Line, Uses<'a>), Broken<'a>>;

pub fn id_of<'a>(entry: &Entry<&'a str>) -> Option<&'a str> {
    match entry {
        Entry::Message(message) => Some(message.id.name),
        Entry::Term(term) => Some(term.id.name),
        _ => None,
    }
}

impl<'a> Scope<'a> {
    /// A later file overrides an earlier one. The tag chooses the plural rules.
    pub fn new(tag: &LanguageIdentifier, files: impl IntoIterator<Item = &'a Parsed>) -> Self {
        let (mut bundle, mut entries) = (FluentBundle::new_concurrent(vec![tag.clone()]), BTreeMap::new());
        // The typefaces would draw the marks as boxes.
        bundle.set_use_isolating(false);
        for file in files {
            bundle.add_resource_overriding(file.resource.clone());
            entries.extend(file.resource.entries().filter_map(|entry| Some((id_of(entry)?, entry))));
        }
        Self { bundle: Arc::new(AssertUnwindSafe(bundle)), entries }
    }

    /// Each message of a file that has a value, by id.
    pub fn lines(&self, file: &'a Parsed) -> Vec<(&'a str, Followed<'a>)> {
        let lines = file.resource.entries().enumerate().filter_map(|(index, entry)| {
            let Entry::Message(message) = entry else { return None };
            let mut uses = Uses::default();
            let line = self.pattern(message.value.as_ref()?, &mut uses).map(|()| {
                let variables = uses.variables.iter().map(|&name| name.into()).collect();
                let (bundle, resource) = (self.bundle.clone(), file.resource.clone());
                (Line::message(Message { bundle, resource, index, variables }), uses)
            });
            Some((message.id.name, line))
        });
        lines.collect()
    }

    fn pattern(&self, pattern: &Pattern<&'a str>, uses: &mut Uses<'a>) -> Result<(), Broken<'a>> {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            uses.placeables += 1;
            if uses.placeables > MOST_PLACEABLES {
                let message = format!("it refers to itself, or has more than {MOST_PLACEABLES} parts in braces");
                return Err(Broken { at: None, message, fix: "write its words out".into() });
            }
            self.expression(expression, uses)?;
        }
        Ok(())
    }

    fn expression(&self, expression: &Expression<&'a str>, uses: &mut Uses<'a>) -> Result<(), Broken<'a>> {
        match expression {
            Expression::Inline(inline) => self.inline(inline, uses),
            Expression::Select { selector, variants } => {
                self.inline(selector, uses)?;
                variants.iter().try_for_each(|variant| self.pattern(&variant.value, uses))
            }
        }
    }

    fn inline(&self, inline: &InlineExpression<&'a str>, uses: &mut Uses<'a>) -> Result<(), Broken<'a>> {
        match inline {
            InlineExpression::NumberLiteral { value } if value.len() > LONGEST_NUMBER => {
                let fix = format!("keep it to {LONGEST_NUMBER} digits");
                return Err(Broken { at: Some(value), message: "a number in it is too long".into(), fix });
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => _ = uses.variables.insert(id.name),
            InlineExpression::Placeable { expression } => self.expression(expression, uses)?,
            InlineExpression::FunctionReference { id, .. } => {
                let (message, fix) = (format!("there is no function `{}`", id.name), "use the variable alone".into());
                return Err(Broken { at: Some(id.name), message, fix });
            }
            InlineExpression::MessageReference { id, attribute } => {
                uses.messages.insert(id.name);
                self.pattern(self.referred_to(false, id.name, attribute)?, uses)?;
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                for arguments in arguments.iter() {
                    let named = arguments.named.iter().map(|argument| &argument.value);
                    arguments.positional.iter().chain(named).try_for_each(|value| self.inline(value, uses))?;
                }
                // A term's variables are its own.
                let outer = std::mem::take(&mut uses.variables);
                self.pattern(self.referred_to(true, id.name, attribute)?, uses)?;
                uses.variables = outer;
            }
        }
        Ok(())
    }

    fn referred_to(
        &self,
        is_term: bool,
        id: &'a str,
        attribute: &Option<Identifier<&'a str>>,
    ) -> Result<&'a Pattern<&'a str>, Broken<'a>> {
        let (value, attributes) = match self.entries.get(id).copied() {
            Some(Entry::Message(message)) if !is_term => (message.value.as_ref(), &message.attributes[..]),
            Some(Entry::Term(term)) if is_term => (Some(&term.value), &term.attributes[..]),
            _ => (None, &[][..]),
        };
        let found = match attribute {
            Some(wanted) => attributes.iter().find(|it| it.id.name == wanted.name).map(|it| &it.value),
            None => value,
        };
        found.ok_or_else(|| {
            let part = attribute.as_ref().map(|it| format!(".{}", it.name)).unwrap_or_default();
            let (message, fix) = if is_term {
                let terms = self.entries.iter().filter(|(_, entry)| matches!(entry, Entry::Term(_)));
                (format!("there is no term `-{id}{part}`"), did_you_mean(id, terms.map(|(id, _)| *id)))
            } else {
                (format!("there is no message `{id}{part}`"), format!("if it is a variable, write `{{ ${id} }}`"))
            };
            Broken { at: Some(id), message, fix }
        })
    }
}
