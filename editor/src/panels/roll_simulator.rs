//! The Roll Simulator: the item that a seed gives, and how often each modifier comes beside its exact chance.

use super::{Panel, item_card};
use crate::{
    form::{Form, Gauge, REST, Tone},
    scene::Workspace,
};
use fyrox::core::color::Color;
use fyroxed_base::Editor;
use remnant_rules::{
    content::Content,
    item::{self, Reveal, RollError},
    units::ItemLevel,
};
use std::collections::BTreeMap;

const ERA: &str = "era: ";
/// This many take a small part of a second.
const MOST_ROLLS: u32 = 100_000;
const ROLLED: Color = Color::opaque(255, 184, 84);
const EXACT: Color = Color::opaque(110, 170, 255);

pub struct RollSimulator {
    /// A base's id, or an era's after [`ERA`].
    source: String,
    level: ItemLevel,
    seed: String,
    rolls: u32,
    shows_sealed: bool,
    histogram: Option<(Sample, Vec<Bar>)>,
}

#[derive(Clone, PartialEq)]
struct Sample {
    id: String,
    level: ItemLevel,
    seed: u64,
    rolls: u32,
    content: u64,
}

/// A modifier, the share of the rolls that had it, and its exact chance.
type Bar = (String, f64, f64);

impl Default for RollSimulator {
    fn default() -> Self {
        let (source, seed) = (String::new(), "1".into());
        Self { source, level: ItemLevel::FIRST, seed, rolls: 2000, shows_sealed: true, histogram: None }
    }
}

impl Sample {
    fn bars(&self, content: &Content) -> Result<Vec<Bar>, RollError> {
        let odds = match content.era(&self.id) {
            Some(_) => item::remnant_odds(content, content.reward_pool(&self.id, None)?, self.level)?,
            None => item::odds(content, &self.id, self.level)?,
        };
        let mut counts = BTreeMap::<String, u32>::new();
        for index in 0..self.rolls {
            let item = item::give(content, &self.id, self.level, self.seed.wrapping_add(index.into()))?;
            item.all_mods().for_each(|rolled| *counts.entry(rolled.id.clone()).or_default() += 1);
        }
        let share = |id: &String| f64::from(counts.get(id).copied().unwrap_or(0)) / f64::from(self.rolls);
        let mut bars: Vec<_> = odds.iter().map(|(id, &chance)| (id.clone(), share(id), chance)).collect();
        bars.sort_by(|a, b| b.2.total_cmp(&a.2));
        Ok(bars)
    }
}

impl Panel for RollSimulator {
    fn title(&self) -> &'static str {
        "Roll Simulator"
    }

    fn floats_at(&self) -> Option<(f32, f32)> {
        Some((900.0, 600.0))
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, _: &mut Editor) {
        let Some(content) = item_card::content(form, workspace) else { return };
        form.row(&[380.0, REST], |form| {
            let sample = form.column(|form| self.one_roll(form, workspace, &content));
            form.column(|form| sample.map(|sample| self.many_rolls(form, &content, sample)));
        });
    }
}

impl RollSimulator {
    fn one_roll(&mut self, form: &mut Form, workspace: &mut Workspace, content: &Content) -> Option<Sample> {
        let eras = content.eras().iter().map(|era| format!("{ERA}{}", era.id));
        let sources = eras.chain(content.bases().iter().map(|base| base.id.clone())).collect();
        form.labelled("Base or era", |form| form.choice("Source", sources, &mut self.source));
        form.level(&mut self.level);
        form.row(&[92.0, REST, 80.0], |form| {
            form.text("Seed", Tone::Muted);
            form.field("Seed", &mut self.seed);
            if form.button("Next seed", "") {
                self.seed = self.seed.trim().parse().map_or(1, |seed: u64| seed.wrapping_add(1)).to_string();
            }
        });
        form.labelled("Rolls", |form| form.whole("Rolls", &mut self.rolls, 1..=MOST_ROLLS));
        form.check("Show what is sealed, with ids and tiers", &mut self.shows_sealed);
        let Ok(seed) = self.seed.trim().parse() else {
            form.text(format!("A seed is a whole number from 0 to {}.", u64::MAX), Tone::Error);
            return None;
        };
        let id = self.source.trim_start_matches(ERA);
        let item = item::give(content, id, self.level, seed)
            .map_err(|error| form.text(error.to_string(), Tone::Error))
            .ok()?;
        item_card::send_button(form, workspace, content, &item);
        item_card::tooltip(form, content, &item, if self.shows_sealed { Reveal::Designer } else { Reveal::Player });
        item_card::damage(form, content, &item);
        Some(Sample { id: id.into(), level: self.level, seed, rolls: self.rolls, content: content.fingerprint() })
    }

    fn many_rolls(&mut self, form: &mut Form, content: &Content, sample: Sample) {
        if self.histogram.as_ref().is_none_or(|(old, _)| *old != sample) {
            self.histogram = sample.bars(content).ok().map(|bars| (sample, bars));
        }
        let Some((sample, bars)) = &self.histogram else { return };
        const COLUMNS: [f32; 4] = [200.0, REST, 58.0, 58.0];
        form.row(&COLUMNS, |form| {
            form.text(format!("In {} rolls from this seed", sample.rolls), Tone::Heading);
            form.text("", Tone::Muted);
            form.text("rolled", Tone::Own(ROLLED));
            form.text("exact", Tone::Own(EXACT));
        });
        let widest = bars.iter().map(|bar| bar.1.max(bar.2)).fold(f64::MIN_POSITIVE, f64::max);
        for (id, rolled, exact) in bars {
            form.row(&COLUMNS, |form| {
                form.text(id, Tone::Plain);
                let bars = vec![((rolled / widest) as f32, ROLLED), ((exact / widest) as f32, EXACT)];
                form.track("", Gauge { bars, ..Gauge::default() });
                form.text(format!("{:.1}%", rolled * 100.0), Tone::Own(ROLLED));
                form.text(format!("{:.1}%", exact * 100.0), Tone::Own(EXACT));
            });
        }
    }
}
