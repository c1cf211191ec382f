//! What the item tools share: the game's tooltip, a weapon's damage breakdown, and sending an item to the playtest.

use super::playtest;
use crate::{
    form::{Form, REST, Tone},
    scene::Workspace,
};
use fyrox::core::color::Color;
use remnant_rules::{
    content::{Content, DamageType},
    item::{self, Item, LineStyle, Reveal},
};
use std::sync::Arc;
use strum::IntoEnumIterator;

/// The content, or a line that says why there is none.
pub fn content(form: &mut Form, workspace: &Workspace) -> Option<Arc<Content>> {
    if workspace.project.content.is_none() {
        form.text("The content has errors. The Problems panel lists them.", Tone::Error);
    }
    workspace.project.content.clone()
}

pub fn tooltip(form: &mut Form, content: &Content, item: &Item, reveal: Reveal) {
    let era = item.remnant().and_then(|remnant| content.era(&remnant.era));
    let own = |(red, green, blue)| Tone::Own(Color::opaque(red, green, blue));
    form.column(|form| {
        for line in item::tooltip(content, item, reveal) {
            let tone = match line.style {
                LineStyle::Name => era.map_or(Tone::Heading, |era| own(era.colour)),
                LineStyle::Property => Tone::Plain,
                LineStyle::Affix => own((150, 185, 255)),
                LineStyle::Echo => own((120, 235, 220)),
                LineStyle::Burden => Tone::Error,
                LineStyle::Desire => Tone::Heading,
                _ => Tone::Muted,
            };
            form.text(line.text, tone);
        }
    });
}

pub fn damage(form: &mut Form, content: &Content, item: &Item) {
    form.column(|form| {
        let Some(stats) = item::weapon_stats(content, item) else { return };
        form.text("One hit = (base x level x quality + flat) x increased", Tone::Heading);
        for kind in DamageType::iter().filter(|&kind| stats.damage[kind as usize] > 0.0) {
            let (lane, hit) = (stats.lanes[kind as usize], stats.damage[kind as usize]);
            let (level, quality, increased) = (stats.level_scale, stats.quality, 1.0 + lane.increased / 100.0);
            form.row(&[70.0, REST], |form| {
                form.text(format!("{kind:?}"), Tone::Muted);
                let sum = format!("({} x {level:.2} x {quality:.2} + {}) x {increased:.2}", lane.base, lane.flat);
                form.text(format!("{sum} = {hit:.1}"), Tone::Plain);
            });
        }
        form.text(format!("{:.1} in all, before the wearer's attributes", stats.total_damage()), Tone::Good);
    });
}

pub fn send_button(form: &mut Form, workspace: &mut Workspace, content: &Content, item: &Item) {
    if form.button("Send to game", "Puts this very item in the bag of the running playtest, or else of the next.") {
        let sent = playtest::profile().inbox().send(item);
        workspace.tell(sent.map(|()| format!("Sent {} to the playtest.", item.name(content))));
    }
}
