//! The world map: its nodes and roads over a drawn picture, and a card for the one that is chosen.

use super::{ScreenPoint, marker, name_of};
use crate::{
    colours::era_colour,
    controls::Action,
    ui::{Sources, element::*, panel::*, shapes::Shapes, theme::*, widgets::*},
};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    client::Client,
    command::Command,
    content::{Atlas, MapPoint},
    dungeon::{Destination, Expedition, Journey},
};

/// Each node by its index in the atlas, and then the descent.
const NODE: &str = "map.node";
const DEPTH: Id = Id("map.depth", 0);
const DIFFICULTY: Id = Id("map.difficulty", 0);
const SET_OUT: Id = Id("map.set_out", 0);
const GO_BACK: Id = Id("map.go_back", 0);
const SIZE: (f32, f32) = (896.0, 560.0);
const CARD_WIDTH: f32 = 262.0;
const BADGE: f32 = 38.0;
const SEPIA: Color = Color::opaque(62, 38, 24);
const DASH: f32 = 11.0;

pub(in crate::ui) struct WorldMap {
    chosen: usize,
    depth: u32,
}

fn on_picture((x, y): MapPoint) -> ScreenPoint {
    ScreenPoint::new(x * SIZE.0, y * SIZE.1)
}

fn draw_road(roads: &mut Shapes, from: MapPoint, to: MapPoint, is_open: bool) {
    let (from, to) = (on_picture(from), on_picture(to));
    let bow = ScreenPoint::new(from.y - to.y, to.x - from.x) * 0.35;
    let along = |share: f32| from.lerp(&to, share) + bow * share * (1.0 - share);
    let dashes = ((to - from).norm() / DASH).ceil();
    let (width, colour) = if is_open { (3.0, SEPIA) } else { (2.0, faded(SEPIA, 0.4)) };
    for dash in (0..dashes as u32).map(|dash| dash as f32) {
        roads.line(along(dash / dashes), along((dash + 0.6) / dashes), width, colour);
    }
}

fn roads(atlas: &Atlas, journey: &Journey) -> Shapes {
    let mut roads = Shapes::default();
    atlas.nodes.first().into_iter().for_each(|first| draw_road(&mut roads, atlas.camp, first.at, true));
    for node in &atlas.nodes {
        let onward = node.unlocks.iter().filter_map(|id| Some(atlas.node(id)?.at));
        for to in onward.chain(atlas.descent.iter().filter(|_| node.ending).map(|descent| descent.at)) {
            draw_road(&mut roads, node.at, to, journey.cleared.contains(&node.id));
        }
    }
    roads
}

/// The dungeon that the player can go back to.
fn waiting(client: &Client) -> Option<&Destination> {
    client.snapshot().way_back.as_ref().map(|way| &way.destination).filter(|_| client.hero().in_camp)
}

impl WorldMap {
    pub fn new(client: &Client) -> Self {
        let (atlas, journey) = (client.content().atlas(), &client.character().journey);
        let next_depth = journey.depth.saturating_add(1);
        let below = Some(Destination::Descent(next_depth)).filter(|it| journey.is_open(atlas, it));
        let here = client.level().destination.as_ref().or(waiting(client)).cloned();
        let (chosen, depth) = match here.or(below).unwrap_or_else(|| journey.next(atlas)) {
            Destination::Node(id) => (atlas.nodes.iter().position(|node| node.id == id), next_depth),
            Destination::Descent(depth) => (None, depth),
            _ => (None, next_depth),
        };
        Self { chosen: chosen.unwrap_or(atlas.nodes.len()), depth }
    }

    fn has_chosen_what_waits(&self, client: &Client) -> bool {
        waiting(client) == Some(&self.destination(client.content().atlas(), self.chosen))
    }

    fn destination(&self, atlas: &Atlas, index: usize) -> Destination {
        atlas.nodes.get(index).map_or(Destination::Descent(self.depth), |node| Destination::Node(node.id.clone()))
    }

    fn badge(&self, sources: &mut Sources, index: usize, at: MapPoint) -> Option<Element> {
        let (atlas, journey) = (sources.content.atlas(), &sources.client.character().journey);
        let destination = self.destination(atlas, index);
        let expedition = atlas.expedition(&destination)?;
        let (is_open, is_cleared) = (journey.is_open(atlas, &destination), journey.is_cleared(&destination));
        let (mark, tint) = match destination {
            _ if waiting(sources.client) == Some(&destination) => ("hero", SPIRIT),
            _ if !is_open => ("lock", MUTED),
            Destination::Descent(_) => ("descent", ECHO),
            _ if is_cleared => ("cleared", STAMINA),
            _ if expedition.boss => ("boss", HARM),
            _ => ("node", GOLD),
        };
        let (middle, mut disc) = (ScreenPoint::repeat(BADGE * 0.5), Shapes::default());
        let radius = if is_open { 16.0 } else { 12.5 };
        if is_open && !is_cleared {
            let wave = (sources.clock * 0.8).fract();
            disc.disc(middle, radius + 13.0 * wave, faded(GOLD, 0.8 * (1.0 - wave)));
        }
        if self.chosen == index || sources.is_focused(Id(NODE, index)) {
            disc.disc(middle, radius + 6.5, SEPIA);
            disc.disc(middle, radius + 5.0, if sources.is_focused(Id(NODE, index)) { Color::WHITE } else { GOLD });
        }
        disc.disc(middle, radius + 2.0, if is_open { BRASS } else { SEPIA });
        disc.disc(middle, radius, INK.with_new_alpha(255));
        let mark = canvas([marker(sources, mark, tint, middle, radius * 1.45)]);
        let badge = layers([drawn(disc).size(BADGE, BADGE), mark]).size(BADGE, BADGE).id(Id(NODE, index));
        let name = is_open.then(|| plaque(text(expedition.name, Type::Label, PARCHMENT)).centred());
        let stack = column([badge.anchored(Across::Center, Down::Top)]).with(name).width(170.0);
        Some(stack.at(on_picture(at) - ScreenPoint::new(85.0, BADGE * 0.5)))
    }

    fn facts(sources: &mut Sources, expedition: &Expedition) -> Element {
        let content = sources.content;
        let mut fact = |mark: &str, tint: Color, words: String| {
            let mark = canvas([marker(sources, mark, tint, ScreenPoint::repeat(10.0), 20.0)]).size(20.0, 20.0).left();
            row([mark, text(words, Type::Body, PARCHMENT).margin(8.0, 0.0).left()]).margin(0.0, 2.0)
        };
        let percent = (expedition.portal_chance * 100.0).round() as u32;
        let key = if percent == 100 { "map.portal_always" } else { "map.portal" };
        let mut lines = vec![fact("node", GOLD, content.phrase("map.rooms", &[("rooms", &expedition.rooms)]))];
        lines.extend(expedition.boss.then(|| fact("boss", HARM, content.text("map.boss").into())));
        lines.push(fact("portal", PARCHMENT, content.phrase(key, &[("percent", &percent)])).named("map.portal"));
        let total: u64 = expedition.eras.iter().map(|&(_, weight)| u64::from(weight)).sum();
        for (id, weight) in expedition.eras.iter().filter(|&&(_, weight)| weight > 0 && percent > 0) {
            let (era, share) =
                (content.era(id).map_or(id, |era| &era.name), (u64::from(*weight) * 100 + total / 2) / total);
            let words = content.phrase("map.era", &[("era", era), ("percent", &share)]);
            lines.push(text(words, Type::Label, era_colour(content, Some(id))).inset(28.0, 1.0, 0.0, 1.0));
        }
        column(lines)
    }

    fn card(&self, sources: &mut Sources) -> Option<Element> {
        let (content, atlas, journey) = (sources.content, sources.content.atlas(), &sources.client.character().journey);
        let shown = sources.focus().filter(|id| id.0 == NODE).map_or(self.chosen, |id| id.1);
        let destination = self.destination(atlas, shown);
        let expedition = atlas.expedition(&destination)?;
        let is_open = journey.is_open(atlas, &destination);
        let level = expedition.level.get();
        let is_beyond = sources.client.hero().hero_level.get() + 3 < level;
        let place = content.phrase("map.place", &[("domain", &content.domain_name(&destination)?), ("level", &level)]);
        let (left, in_camp) = (waiting(sources.client), sources.client.hero().in_camp);
        let waits = left == Some(&destination);
        let state = match destination {
            _ if waits => Some(("map.waiting", SPIRIT)),
            _ if !is_open => Some(("map.locked", MUTED)),
            _ if !in_camp => Some(("map.away", MUTED)),
            _ if journey.is_cleared(&destination) => Some(("map.cleared", STAMINA)),
            _ => is_beyond.then_some(("map.beyond", HARM)),
        };
        let about = column([
            text(name_of(content, &destination), Type::Title, GOLD).named("map.name"),
            text(place, Type::Label, MUTED).margin(0.0, 3.0),
            sources.mark("rule", BRASS).size(CARD_WIDTH, 10.0).margin(0.0, 6.0),
            text(expedition.lore, Type::Lore, PARCHMENT).margin(0.0, 4.0),
            sources.mark("rule", BRASS).size(CARD_WIDTH, 10.0).margin(0.0, 6.0),
            Self::facts(sources, &expedition),
        ]);
        let depth = (shown == atlas.nodes.len() && is_open).then(|| {
            let words = content.phrase("map.depth", &[("depth", &self.depth)]);
            chooser(sources, DEPTH, "", words).margin(0.0, 4.0)
        });
        let record = (shown == atlas.nodes.len() && journey.depth > 0).then(|| {
            let longest = sources.client.character().ledger.exploits.longest_run;
            text(content.phrase("map.record", &[("depth", &journey.depth), ("run", &longest)]), Type::Small, GOLD)
                .named("map.record")
        });
        let state =
            state.map(|(key, colour)| text(content.text(key), Type::Body, colour).named("map.state").margin(0.0, 8.0));
        let closes = left.filter(|_| is_open && !waits).map(|left| {
            let words = content.phrase("map.closes", &[("place", &name_of(content, left))]);
            text(words, Type::Small, HARM).named("map.closes").inset(0.0, 0.0, 0.0, 8.0)
        });
        let back = waits.then(|| button(sources, GO_BACK, content.text("map.go_back")).inset(0.0, 0.0, 0.0, 6.0));
        let words = content.text(if waits { "map.start_anew" } else { "map.set_out" });
        let go = in_camp.then(|| button_if(sources, SET_OUT, words, is_open));
        let hints = hints(sources, &[(Action::Confirm, "map.choose"), (Action::Back, "map.close")]).margin(0.0, 8.0);
        let foot = column(state)
            .with(closes)
            .with(record)
            .with(depth)
            .with(back)
            .with(go)
            .with([hints])
            .anchored(Across::Stretch, Down::Bottom);
        Some(layers([about.anchored(Across::Stretch, Down::Top), foot]).size(CARD_WIDTH, SIZE.1))
    }

    fn difficulty(sources: &mut Sources) -> Option<Element> {
        let content = sources.content;
        let chosen = sources.client.character().difficulty(content).filter(|_| sources.client.hero().in_camp)?;
        let lines = column([
            chooser(sources, DIFFICULTY, content.text("map.difficulty"), &chosen.name),
            text(chosen.describe(content), Type::Small, PARCHMENT).named("map.difficulty_text").margin(4.0, 3.0),
        ]);
        Some(plaque(lines.width(350.0)).margin(8.0, 8.0).anchored(Across::Left, Down::Top))
    }

    fn set_out(&self, context: &mut PanelContext) {
        let destination = self.destination(context.client.content().atlas(), self.chosen);
        let can_go = context.client.hero().in_camp
            && context.client.character().journey.is_open(context.client.content().atlas(), &destination);
        // Sent either way, so that the rules say why not.
        context.command(Command::Embark(destination));
        if can_go {
            context.close();
        }
    }
}

impl Panel for WorldMap {
    fn draw(&self, sources: &mut Sources) -> Element {
        let (content, atlas) = (sources.content, sources.content.atlas());
        let places = atlas.nodes.iter().map(|node| node.at).chain(atlas.descent.iter().map(|descent| descent.at));
        let badges: Vec<_> = places.enumerate().filter_map(|(index, at)| self.badge(sources, index, at)).collect();
        let map = layers([
            image(sources.texture(&atlas.picture), Color::WHITE),
            drawn(roads(atlas, &sources.client.character().journey)).size(SIZE.0, SIZE.1),
            canvas([marker(sources, "camp", SEPIA, on_picture(atlas.camp), 30.0)]),
            canvas(badges),
        ])
        .with(Self::difficulty(sources));
        let both = row([map.size(SIZE.0, SIZE.1), gap(22.0, 0.0)]).with(self.card(sources));
        veil(window(content.text("map.title"), both).named("map").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        match signal {
            Signal::Activate(Id(NODE, index))
                if index != self.chosen || index >= context.client.content().atlas().nodes.len() =>
            {
                self.chosen = index;
                let button = if self.has_chosen_what_waits(context.client) { GO_BACK } else { SET_OUT };
                context.focus = Some(button).filter(|_| context.client.hero().in_camp).or(context.focus);
            }
            Signal::Activate(Id(NODE, _) | GO_BACK) if self.has_chosen_what_waits(context.client) => {
                context.command(Command::GoBack);
                context.close();
            }
            Signal::Activate(Id(NODE, _) | SET_OUT) => self.set_out(context),
            Signal::Step(DIFFICULTY, by) => {
                let (content, all) = (context.client.content(), context.client.content().difficulties());
                let chosen = all.iter().position(|&it| Some(it) == context.client.character().difficulty(content));
                let next = chosen.map(|chosen| all[cycled(chosen, by, all.len())].id.clone());
                next.into_iter().for_each(|id| context.command(Command::ChooseDifficulty(id)));
            }
            Signal::Step(DEPTH, by) => {
                let depths = context.client.character().journey.depth as usize + 1;
                self.depth = cycled(self.depth as usize - 1, by, depths) as u32 + 1;
            }
            _ => {}
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id(NODE, self.chosen))
    }

    fn shortcut(&self) -> Option<Action> {
        Some(Action::Map)
    }
}
