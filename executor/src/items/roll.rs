//! `remnant roll`. Each item is printed or counted and then dropped, so memory does not grow with `--count`.

use super::failure::Failure;
use super::json::{self, ItemJson};
use super::source::Source;
use super::{odds, table};
use indicatif::{ProgressBar, ProgressStyle};
use remnant_rules::content::{Content, Modifier};
use remnant_rules::item::{Item, LineStyle, Reveal, tooltip, weapon_stats};
use remnant_rules::units::ItemLevel;
use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};

const MOST_TOOLTIPS: u64 = 5;
/// Fewer rolls than this are over before a progress bar could be read.
const LONG_RUN: u64 = 100_000;
const PROGRESS_STEP: u64 = 4096;

pub struct Rolls<'a> {
    pub content: &'a Content,
    pub source: &'a Source,
    pub level: ItemLevel,
    pub seed: u64,
    pub count: u64,
}

impl Rolls<'_> {
    pub fn print_json(&self, out: &mut dyn Write) -> Result<(), Failure> {
        // Lines that scroll past on the same screen are their own progress.
        self.each(!io::stdout().is_terminal(), |_, item| json::print_line(out, &ItemJson::of(self.content, item)))
    }

    pub fn print(&self, out: &mut dyn Write) -> Result<(), Failure> {
        if self.count > MOST_TOOLTIPS {
            return self.print_table(out);
        }
        self.each(false, |index, item| {
            if index > 0 {
                writeln!(out)?;
            }
            for line in tooltip(self.content, item, Reveal::Designer) {
                let lead = match line.style {
                    LineStyle::Name => "",
                    LineStyle::Subtitle | LineStyle::Property | LineStyle::Desire | LineStyle::Lore => "  ",
                    LineStyle::Implicit => "  base     ",
                    LineStyle::Affix => "  affix    ",
                    LineStyle::Scaling => "  scaling  ",
                    LineStyle::Echo => "  Echo     ",
                    LineStyle::Burden => "  Burden   ",
                };
                writeln!(out, "{lead}{}", line.text)?;
            }
            Ok(())
        })
    }

    fn each(&self, show_progress: bool, mut visit: impl FnMut(u64, &Item) -> io::Result<()>) -> Result<(), Failure> {
        let progress =
            if show_progress && self.count >= LONG_RUN { ProgressBar::new(self.count) } else { ProgressBar::hidden() };
        if let Ok(style) = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len}, {eta} left") {
            progress.set_style(style);
        }
        for index in 0..self.count {
            visit(index, &self.source.roll(self.content, self.level, self.seed.wrapping_add(index))?)?;
            if index % PROGRESS_STEP == 0 {
                progress.set_position(index);
            }
        }
        progress.finish_and_clear();
        Ok(())
    }

    fn print_table(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let exact = self.source.odds(self.content, self.level, odds::QUICK_STEPS)?;
        let mut seen: BTreeMap<String, Tally> =
            exact.iter().flatten().map(|it| (it.0.clone(), Tally::default())).collect();
        let mut damage = Tally::default();
        self.each(true, |_, item| {
            for rolled in item.all_mods() {
                match seen.get_mut(&rolled.id) {
                    Some(tally) => tally.add(rolled.value),
                    None => seen.entry(rolled.id.clone()).or_default().add(rolled.value),
                }
            }
            if let Some(stats) = weapon_stats(self.content, item) {
                damage.add(Some(stats.total_damage()));
            }
            Ok(())
        })?;

        writeln!(
            out,
            "{} rolls of {} at level {}, from seed {}",
            self.count,
            self.source.id(),
            self.level.get(),
            self.seed
        )?;
        if let Some((least, most)) = damage.span {
            writeln!(out, "Damage from {least:.1} to {most:.1}, mean {:.1}", damage.sum / damage.count as f64)?;
        }
        if exact.is_none() {
            writeln!(out, "The pool is too wide for quick exact odds; `odds` takes the time to find them.")?;
        }
        let rolled = seen.iter().map(|(id, tally)| (id.clone(), tally.count as f64)).collect();
        for (kind, group) in odds::by_kind(self.content, exact.as_ref().unwrap_or(&rolled)) {
            let share = |modifier: &Modifier| seen[modifier.id.as_str()].count as f64 / self.count as f64;
            let longest = group.iter().map(|(modifier, _)| share(modifier)).fold(0.0, f64::max);
            let row = |&(modifier, chance): &(&Modifier, f64)| {
                let values = seen[modifier.id.as_str()].span.map(|(least, most)| format!("{least} to {most}"));
                [
                    format!("{:28}", modifier.id),
                    table::percent(share(modifier)),
                    if exact.is_some() { table::percent(chance) } else { format!("{:>7}", "-") },
                    format!("{:12}", values.unwrap_or_default()),
                    table::bar(share(modifier), longest),
                ]
            };
            writeln!(out)?;
            table::print(
                out,
                [&format!("{kind:?}"), " rolled", "  exact", "values", ""],
                group.iter().map(row).collect(),
            )?;
        }
        Ok(())
    }
}

#[derive(Default)]
struct Tally {
    count: u64,
    sum: f64,
    /// The least and greatest values seen.
    span: Option<(f32, f32)>,
}

impl Tally {
    fn add(&mut self, value: Option<f32>) {
        self.count += 1;
        if let Some(value) = value {
            self.sum += f64::from(value);
            self.span = Some(self.span.map_or((value, value), |(least, most)| (least.min(value), most.max(value))));
        }
    }
}
