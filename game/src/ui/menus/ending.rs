//! The ending, with what the hero did, and the credits.

use super::{logo, title::embers};
use crate::ui::{Sources, element::*, panel::*, theme::*, widgets::button};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};

const ONWARD: Id = Id("ending.onward", 0);
const CLOSE: Id = Id("menu.close", 0);
/// The seconds between one verse and the next.
const VERSE: f32 = 2.2;

pub(in crate::ui) struct EndingPanel;

#[derive(Default)]
pub(super) struct Credits {
    follows_the_ending: bool,
}

fn deeds(sources: &Sources) -> Option<Element> {
    let character = sources.client.character();
    let deeds = [
        ("ending.level", u64::from(character.level.get())),
        ("ending.kills", character.kills),
        ("ending.realms", character.realms_won),
        ("ending.awakened", character.awakened_remnants() as u64),
        ("ending.deaths", character.deaths),
    ];
    Some(row(deeds.map(|(key, count)| {
        let figure = text(count.to_string(), Type::Banner, GOLD).centred();
        column([figure, text(sources.content.text(key), Type::Small, PARCHMENT).centred()]).width(140.0)
    })))
}

impl Panel for EndingPanel {
    fn draw(&self, sources: &mut Sources) -> Element {
        let (content, age) = (sources.content, sources.age);
        let name = &sources.client.character().name;
        let verses = content.text("ending.verses").lines().enumerate().map(|(index, verse)| {
            text(verse, Type::Verse, PARCHMENT).centred().margin(0.0, 3.0).opacity(eased(
                age,
                0.8 + VERSE * index as f32,
                1.2,
            ))
        });
        let told = 0.8 + VERSE * content.text("ending.verses").lines().count() as f32;
        let story = column([text(content.text("ending.title"), Type::Display, GOLD).centred(), divider(GOLD, 460.0)])
            .with(verses);
        let tally = column([
            text(content.phrase("ending.deeds", &[("name", &name)]), Type::Heading, PARCHMENT).centred(),
            layers(deeds(sources)).margin(0.0, 8.0).centred(),
        ]);
        let foot = column([
            shaded(tally).opacity(eased(age, told, 1.0)),
            button(sources, ONWARD, content.text(ONWARD.0)).margin(0.0, 12.0).centred(),
        ]);
        layers([
            embers(sources),
            shaded(layers([story.width(760.0).margin(0.0, 14.0)]))
                .margin(0.0, 22.0)
                .anchored(Across::Center, Down::Top)
                .opacity(eased(age, 0.0, 1.2)),
            foot.margin(0.0, 14.0).anchored(Across::Center, Down::Bottom),
        ])
        .named("ending")
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        if signal == Signal::Activate(ONWARD) {
            self.back(context);
        }
    }

    fn back(&mut self, context: &mut PanelContext) {
        context.close();
        context.open(Credits { follows_the_ending: true });
    }

    fn first_focus(&self) -> Option<Id> {
        Some(ONWARD)
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }

    fn backdrop(&self) -> Option<&'static str> {
        Some("ending")
    }
}

impl Panel for Credits {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let parts =
            content.text("credits.parts").lines().filter_map(|line| line.split_once(": ")).map(|(role, who)| {
                column([text(role, Type::Heading, GOLD).centred(), text(who, Type::Body, PARCHMENT).centred()])
                    .margin(0.0, 6.0)
            });
        let roll = column([logo(sources, 260.0), divider(BRASS, 400.0)]).with(parts).with([
            divider(BRASS, 400.0),
            text(content.text("credits.thanks"), Type::Verse, PARCHMENT).centred(),
            button(sources, CLOSE, content.text(CLOSE.0)).width(190.0).inset(0.0, 12.0, 0.0, 0.0).centred(),
        ]);
        layers([window(content.text("title.credits"), roll.width(540.0)).named("credits").centred()])
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        if signal == Signal::Activate(CLOSE) {
            self.back(context);
        }
    }

    fn back(&mut self, context: &mut PanelContext) {
        context.close();
        if self.follows_the_ending {
            context.tell(context.client.content().text("ending.descent").to_owned());
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(CLOSE)
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }

    fn backdrop(&self) -> Option<&'static str> {
        self.follows_the_ending.then_some("ending")
    }
}
