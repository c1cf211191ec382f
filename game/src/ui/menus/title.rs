//! The title screen.

use super::{
    SettingsPanel,
    characters::{self, CharacterList, Characters, Naming},
    choice,
    ending::Credits,
    logo,
};
use crate::{
    profile::Profile,
    ui::{Screen, Sources, element::*, panel::*, shapes::Shapes, theme::*},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};

const CONTINUE: &str = "title.continue";
const NEW: &str = "title.new";
const CHARACTERS: &str = "title.characters";
const FRIENDS: &str = "title.friends";
const MODS: &str = "title.mods";
const SETTINGS: &str = "title.settings";
const CREDITS: &str = "title.credits";
const QUIT: &str = "title.quit";
const EMBERS: usize = 26;

pub(in crate::ui) struct Title {
    roster: CharacterList,
}

impl Title {
    pub fn new(profile: Option<&Profile>) -> Self {
        Self { roster: CharacterList::new(profile.map(Profile::characters).unwrap_or_default().into()) }
    }
}

/// Sparks that drift up the screen, each on a path of its own.
pub(super) fn embers(sources: &mut Sources) -> Element {
    let sparks = (0..EMBERS).map(|index| {
        let [a, b, c] = [0.618_034, 0.754_878, 0.569_84].map(|step: f32| (index as f32 * step).fract());
        let through = (b + sources.clock * (0.025 + 0.04 * c)).fract();
        let sway = (sources.clock * (0.4 + c) + a * 40.0).sin() * 0.015;
        let at = Vector2::new(a + sway + through * 0.08 - 0.04, 1.0 - through * 0.85).component_mul(&sources.size);
        let (side, glow) = (7.0 + 9.0 * c, (through * std::f32::consts::PI).sin());
        sources.mark("spark", faded(Color::opaque(255, 190, 110), glow)).size(side, side).at(at)
    });
    canvas(sparks.collect::<Vec<_>>())
}

/// Darkens the left of the picture, where the words stand.
fn dusk(size: Vector2<f32>) -> Element {
    let mut shade = Shapes::default();
    for [(from, a), (to, b)] in [(0.0, 0.82), (330.0, 0.66), (520.0, 0.26), (700.0, 0.0)].array_windows() {
        let corner = |x: f32, y: f32, depth: f32| (Vector2::new(x, y), faded(INK, depth));
        shade.blend(&[
            corner(*from, 0.0, *a),
            corner(*to, 0.0, *b),
            corner(*to, size.y, *b),
            corner(*from, size.y, *a),
        ]);
    }
    drawn(shade)
}

impl Panel for Title {
    fn draw(&self, sources: &mut Sources) -> Element {
        let roster = self.roster.borrow();
        let resume = roster.first().map(|last| {
            let who = last.character.as_ref().map(|it| characters::byline(sources.content, it)).unwrap_or_default();
            column([
                choice(sources, CONTINUE),
                text(who, Type::Lore, PARCHMENT).named("title_last").centred().inset(0.0, 2.0, 0.0, 8.0),
            ])
        });
        let others = [NEW, CHARACTERS, FRIENDS, MODS, SETTINGS, CREDITS, QUIT]
            .into_iter()
            .filter(|&id| id != CHARACTERS || !roster.is_empty());
        let choices = column(resume).with(others.map(|id| choice(sources, id)).collect::<Vec<_>>());
        let menu = column([logo(sources, 400.0), choices.width(340.0).inset(0.0, 18.0, 0.0, 0.0).centred()]);
        let version = text(env!("CARGO_PKG_VERSION"), Type::Small, faded(MUTED, 0.7));
        layers([
            dusk(sources.size),
            embers(sources),
            menu.named("title").margin(50.0, 0.0).left().opacity(eased(sources.age, -0.05, 0.6)),
            version.margin(16.0, 12.0).anchored(Across::Left, Down::Bottom),
        ])
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        let Signal::Activate(Id(chosen, _)) = signal else { return };
        match chosen {
            CONTINUE => {
                self.roster.borrow().first().into_iter().for_each(|last| characters::resume(last.id, None, context))
            }
            FRIENDS => match self.roster.borrow().first() {
                Some(last) => characters::resume(last.id, Some(Screen::Party), context),
                None => context.open(Naming::before(Some(Screen::Party))),
            },
            NEW => context.open(Naming::before(None)),
            CHARACTERS => context.open(Characters::new(self.roster.clone())),
            MODS => context.depart(Departure::Mods(String::new())),
            SETTINGS => context.open(SettingsPanel::default()),
            CREDITS => context.open(Credits::default()),
            _ => context.depart(Departure::Quit),
        }
    }

    fn back(&mut self, context: &mut PanelContext) {
        context.focus = Some(QUIT.into());
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.roster.borrow().is_empty() { NEW } else { CONTINUE }.into())
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }

    fn backdrop(&self) -> Option<&'static str> {
        Some("title")
    }
}
