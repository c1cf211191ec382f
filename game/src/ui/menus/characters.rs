//! Choosing, deleting and naming characters.

use super::question::Question;
use crate::{
    Failure,
    controls::Action,
    profile::{CharacterId, Listing},
    session::{Pilot, Setup},
    ui::{Screen, Sources, element::*, panel::*, theme::*, widgets::*},
};
use remnant_rules::{
    belongings::Slot,
    content::Content,
    save::{Character, LONGEST_NAME},
};
use std::{
    cell::RefCell,
    rc::Rc,
    time::{SystemTime, UNIX_EPOCH},
};

const PLAY: &str = "character";
const DELETE: &str = "character_delete";
const NEW: Id = Id("title.new", 0);
const BACK: Id = Id("menu.back", 0);
const NAME: Id = Id("name_field", 0);
const BEGIN: Id = Id("naming.begin", 0);
const PER_PAGE: usize = 5;
const WIDTH: f32 = 620.0;

/// The profile's characters, last played first. The title screen shares it, so that it sees a deletion.
pub(super) type CharacterList = Rc<RefCell<Vec<Listing>>>;

pub(super) fn byline(content: &Content, character: &Character) -> String {
    content.phrase("characters.byline", &[("name", &character.name), ("level", &character.level.get())])
}

fn begin(setup: Option<Result<Setup, Failure>>, then: Option<Screen>, context: &mut PanelContext) {
    match setup {
        Some(Ok(setup)) if let Some(screen) = then => context.depart(Departure::PlayAndShow(Box::new(setup), screen)),
        Some(Ok(setup)) => context.depart(Departure::Play(Box::new(setup))),
        Some(Err(failure)) => context.warn(failure.0),
        None => {}
    }
}

pub(super) fn resume(id: CharacterId, then: Option<Screen>, context: &mut PanelContext) {
    begin(
        context.profile.map(|profile| Setup::opening(Pilot::Person, profile, id, context.client.content())),
        then,
        context,
    );
}

pub(super) struct Characters {
    roster: CharacterList,
    pager: Pager,
}

impl Characters {
    pub fn new(roster: CharacterList) -> Self {
        Self { roster, pager: Pager::new("characters_page", PER_PAGE) }
    }

    fn ask_to_delete(&self, listing: &Listing, context: &mut PanelContext) {
        let (content, id, roster) = (context.client.content(), listing.id, self.roster.clone());
        let who = listing.character.as_ref().map_or_else(|_| unreadable(content, id), |it| byline(content, it));
        let on_yes = move |context: &mut PanelContext| {
            let Some(profile) = context.profile else { return };
            if let Err(error) = profile.delete(id) {
                context.warn(error.text(context.client.content()));
            }
            roster.replace(profile.characters());
        };
        let words = content.phrase("delete.words", &[("who", &who)]);
        context.open(Question { about: "delete", words, on_yes: Box::new(on_yes) });
    }
}

fn unreadable(content: &Content, id: CharacterId) -> String {
    content.phrase("characters.unreadable", &[("number", &id)])
}

fn line(sources: &mut Sources, index: usize, listing: &Listing) -> Element {
    let content = sources.content;
    let (emblem, name, details, ink) = match &listing.character {
        Ok(character) => {
            let Character { name, level, belongings, journey, kills, .. } = character;
            let next = journey.next(content.atlas());
            let place = content.atlas().expedition(&next).map_or("", |it| it.name);
            let details = content.phrase(
                "characters.details",
                &[("level", &level.get()), ("place", &place), ("kills", kills), ("gold", &belongings.gold)],
            );
            let weapon = belongings.worn.get(&Slot::Weapon).map(|worn| sources.icon(&worn.item.base));
            (weapon.unwrap_or_else(|| sources.mark("slot_weapon", EDGE)), name.clone(), details, MUTED)
        }
        Err(_) => {
            (sources.mark("lock", HARM), unreadable(content, listing.id), content.text("characters.why").into(), HARM)
        }
    };
    let lit = if sources.is_focused(Id(PLAY, index)) { GOLD } else { PARCHMENT };
    let words = column([text(name, Type::Title, lit), text(details, Type::Small, ink)]).width(WIDTH - 160.0).left();
    let summary = row([emblem.size(48.0, 48.0).margin(12.0, 0.0).left(), words]).clipped();
    let cross = sources.mark("cross", if sources.is_focused(Id(DELETE, index)) { HARM } else { MUTED });
    let delete = well(sources, Id(DELETE, index), None).with([cross.margin(11.0, 11.0)]).size(40.0, 40.0).right();
    layers([well(sources, Id(PLAY, index), None).with([summary]).size(WIDTH - 50.0, 68.0).left(), delete])
        .margin(0.0, 3.0)
}

impl Panel for Characters {
    fn draw(&self, sources: &mut Sources) -> Element {
        let (content, roster) = (sources.content, self.roster.borrow());
        let lines: Vec<_> = self.pager.shown(roster.len()).map(|index| line(sources, index, &roster[index])).collect();
        let buttons = [NEW, BACK].map(|id| button(sources, id, content.text(id.0)).width(190.0).margin(6.0, 0.0));
        let list = column([
            column(lines).height(74.0 * roster.len().clamp(2, PER_PAGE) as f32),
            self.pager.draw(sources, roster.len()),
            row(buttons).centred(),
            hints(sources, &[(Action::Confirm, "characters.play"), (Action::Discard, "delete.yes")])
                .inset(0.0, 12.0, 0.0, 0.0)
                .centred(),
        ]);
        veil(window(content.text("title.characters"), list.width(WIDTH)).named("characters").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        let roster = self.roster.borrow().clone();
        self.pager.handle(signal, roster.len());
        match (signal, context.focus) {
            (Signal::Activate(Id(PLAY, index)), _) => {
                roster.get(index).into_iter().for_each(|it| resume(it.id, None, context))
            }
            (Signal::Activate(Id(DELETE, index)), _) | (Signal::Action(Action::Discard), Some(Id(PLAY, index))) => {
                roster.get(index).into_iter().for_each(|listing| self.ask_to_delete(listing, context))
            }
            (Signal::Activate(NEW), _) => context.open(Naming::before(None)),
            (Signal::Activate(BACK), _) => context.close(),
            _ => {}
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id(PLAY, 0))
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }
}

pub(super) struct Naming(TextField, Option<Screen>);

impl Naming {
    /// The screen is shown once the character is made.
    pub fn before(screen: Option<Screen>) -> Self {
        Self(TextField::new(NAME, LONGEST_NAME), screen)
    }
}

impl Panel for Naming {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let buttons = [BACK, BEGIN].map(|id| button(sources, id, content.text(id.0)).width(190.0).margin(6.0, 0.0));
        let form = column([
            text(content.text("naming.words"), Type::Lore, MUTED).centred(),
            self.0.draw(sources, content.text("saves.default_name")).margin(6.0, 16.0),
            row(buttons).centred(),
        ]);
        // It stands above the middle, clear of a pad's keyboard.
        veil(window(content.text("title.new"), form.width(404.0)).named("naming").inset(0.0, 0.0, 0.0, 130.0).centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        self.0.handle(signal);
        match signal {
            Signal::Typed(NAME) | Signal::Activate(BEGIN) => {
                let seed = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64);
                let content = context.client.content();
                begin(
                    context.profile.map(|it| Setup::creating(Pilot::Person, it, &self.0.text, content, seed)),
                    self.1,
                    context,
                );
            }
            Signal::Activate(BACK) => context.close(),
            _ => {}
        }
    }

    fn first_typing(&self) -> Option<Id> {
        Some(NAME)
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }
}
