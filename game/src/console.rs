//! The developer console's commands. Each becomes an input, so it is recorded like any other.

use crate::{data::DataSource, outbox::Outgoing};
use remnant_rules::{
    client::Client,
    command::Cheat,
    content::did_you_mean,
    dungeon::Destination,
    event::{Event, Refusal},
    math::Circle,
    units::ItemLevel,
};
use std::{fmt::Display, str::FromStr};

const USAGE: [(&str, &str); 7] = [
    ("give", "give BASE_OR_ERA [LEVEL] [SEED]"),
    ("reload", "reload"),
    ("spawn", "spawn ENEMY [COUNT]"),
    ("embark", "embark NODE_OR_DEPTH"),
    ("experience", "experience AMOUNT"),
    ("invulnerable", "invulnerable on|off"),
    ("help", "help"),
];
const LINES_KEPT: usize = 200;

#[derive(Debug, Default)]
pub(crate) struct Console {
    pub typed: String,
    /// Each with whether it is an error.
    pub lines: Vec<(String, bool)>,
    /// The next item taken is the answer to `give`.
    awaits_item: bool,
}

fn number<T: FromStr<Err: Display>>(word: Option<&&str>, what: &str, default: T) -> Result<T, String> {
    word.map_or(Ok(default), |word| word.parse().map_err(|error| format!("`{word}` is not a {what}: {error}")))
}

impl Console {
    fn say(&mut self, text: &str, is_error: bool) {
        self.lines.extend(text.lines().map(|line| (line.to_owned(), is_error)));
        self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT));
    }

    pub fn submit(&mut self, client: &Client, data: &DataSource) -> Option<Outgoing> {
        let line = std::mem::take(&mut self.typed);
        self.say(&format!("> {line}"), false);
        self.parse(&line, client, data).map_err(|error| self.say(&error, true)).ok()?
    }

    fn parse(&mut self, line: &str, client: &Client, data: &DataSource) -> Result<Option<Outgoing>, String> {
        let (hero, level, words) = (client.hero(), client.level(), line.split_whitespace().collect::<Vec<_>>());
        let cheat = match words.as_slice() {
            [] => return Ok(None),
            ["help"] => {
                USAGE.iter().for_each(|(_, usage)| self.say(usage, false));
                return Ok(None);
            }
            ["reload"] => {
                return data.content_files().map(|files| Some(Outgoing::Reload(files))).map_err(|it| it.0);
            }
            ["give", id, rest @ ..] if rest.len() <= 2 => {
                let level = ItemLevel::try_from(number(rest.first(), "level", level.level.get())?);
                let (level, seed) =
                    (level.map_err(|error| error.to_string())?, number(rest.get(1), "seed", client.snapshot().tick)?);
                self.awaits_item = true;
                Cheat::Give { id: id.to_string(), level, seed }
            }
            ["spawn", enemy, rest @ ..] if rest.len() <= 1 => {
                let count: u32 = number(rest.first(), "count", 1)?;
                let area = Circle { centre: hero.pose.at, radius: 4.0 + (count as f32).sqrt() * 0.5 };
                Cheat::Spawn { enemy: enemy.to_string(), count, area }
            }
            ["embark", place] => {
                let nodes = client.content().atlas().nodes.iter().map(|node| node.id.as_str());
                Cheat::Embark(match place.parse() {
                    Ok(depth) => Destination::Descent(depth),
                    Err(_) if nodes.clone().any(|id| id == *place) => Destination::Node(place.to_string()),
                    Err(_) => return Err(format!("there is no node `{place}`: {}", did_you_mean(place, nodes))),
                })
            }
            ["experience", amount] => Cheat::Experience(number(Some(amount), "whole number", 0)?),
            ["invulnerable", switch @ ("on" | "off")] => Cheat::Invulnerable(*switch == "on"),
            [word, ..] => {
                return Err(match USAGE.iter().find(|(name, _)| name == word) {
                    Some((_, usage)) => format!("usage: {usage}"),
                    None => {
                        format!("there is no command `{word}`: {}", did_you_mean(word, USAGE.map(|(name, _)| name)))
                    }
                });
            }
        };
        Ok(Some(Outgoing::Cheat(cheat)))
    }

    pub fn on_event(&mut self, event: &Event, client: &Client) {
        match event {
            Event::ContentReloaded => {
                client.content().warnings().iter().for_each(|warning| self.say(&warning.to_string(), true));
                self.say("content reloaded", false);
            }
            Event::ContentKept { problems } => {
                problems.iter().for_each(|problem| self.say(problem, true));
                self.say("the reload failed, and the old content is still in use", true);
            }
            Event::ItemTaken { item, .. } if std::mem::take(&mut self.awaits_item) => {
                if let Some((_, owned)) = client.belongings().find(*item) {
                    self.say(&format!("{} is in the bag", owned.item.name(client.content())), false);
                }
            }
            Event::Refused { why, .. }
                if std::mem::take(&mut self.awaits_item) || matches!(why, Refusal::BadCheat(_)) =>
            {
                self.say(&why.text(client.content()), true);
            }
            _ => {}
        }
    }
}
