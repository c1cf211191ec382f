//! The numbers that a power's text can show. They are found by their fields' names, so a new field needs nothing here.

use super::Power;
use crate::content::{Content, figure};
use serde_json::Value;

/// The fields that hold a share, which a text shows in percent.
const SHARES: [&str; 10] =
    ["power", "chance", "share", "limit", "shelters", "mends", "burns", "takes", "deals", "slows"];
/// The fields that hold other fields, in the order that their numbers are counted.
const NESTED: [&str; 12] =
    ["kind", "reward", "cast", "rules", "when", "numbers", "swing", "hit", "effects", "ending", "buff", "passives"];

fn gather<'a>(value: &'a Value, word: &impl Fn(&str) -> String, found: &mut Vec<(&'a str, String)>) {
    let fields = match value {
        Value::Array(all) => return all.iter().for_each(|each| gather(each, word, found)),
        Value::Object(fields) => fields,
        _ => return,
    };
    let mut fields: Vec<_> = fields.iter().map(|(name, value)| (name.as_str(), value)).collect();
    fields.retain(|&(name, _)| name != "flourishes");
    fields.sort_by_key(|&(name, _)| (NESTED.iter().position(|&it| it == name), name));
    for (name, value) in fields {
        match (name, value.as_f64(), value.as_str().map(str::to_lowercase)) {
            (_, Some(number), _) => {
                let scale = if SHARES.contains(&name) { 100.0 } else { 1.0 };
                found.push((name, figure(number.abs() as f32 * scale, 2)));
            }
            ("damage_type", _, Some(it)) => found.push((name, word(&format!("item.damage.{it}")))),
            ("leaves" | "status", _, Some(it)) => found.push((name, word(&format!("item.status.{it}")))),
            _ => gather(value, word, found),
        }
    }
}

impl Power {
    /// Each placeholder, with what fills it: `power` is the first field of that name, `power2` the second. No number has
    /// a sign, so the words must say which way it goes.
    pub(in crate::content) fn arguments(&self, word: impl Fn(&str) -> String) -> Vec<(String, String)> {
        let (tree, mut found) = (serde_json::to_value(self).expect("it is plain data"), Vec::new());
        gather(&tree, &word, &mut found);
        let numbered = |(index, (name, shown)): (usize, &(&str, String))| match found[..index]
            .iter()
            .filter(|earlier| earlier.0 == *name)
            .count()
        {
            0 => (name.to_string(), shown.clone()),
            earlier => (format!("{name}{}", earlier + 1), shown.clone()),
        };
        found.iter().enumerate().map(numbered).collect()
    }

    pub(in crate::content) fn key(&self, part: &str) -> String {
        format!("power.{}.{part}", self.id)
    }

    /// What it does, in the content's language. It is empty for one whose modifier says it.
    pub fn describe(&self, content: &Content) -> String {
        let arguments = self.arguments(|key| content.text(key).into());
        let arguments: Vec<_> = arguments.iter().map(|(name, shown)| (name.as_str(), shown)).collect();
        content.entry_phrase(&self.key("text"), &self.text, &arguments)
    }
}
