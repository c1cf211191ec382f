//! The screens that take the keyboard: pause, with its list of controls, and the developer console.

use super::{Sources, element::*, theme::*, tooltip};
use crate::{console::Console, controls::Action};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::content::Content;

const CONSOLE_LINES: usize = 22;

pub(super) fn controls(content: &Content, style: Type, spacing: f32) -> Element {
    let movement = [Action::Up, Action::Left, Action::Down, Action::Right].map(|action| action.button_name(content));
    let others = [
        Action::Strike,
        Action::Heavy,
        Action::Skill,
        Action::Block,
        Action::Dodge,
        Action::Flask,
        Action::Interact,
        Action::Bag,
        Action::ReturnToCamp,
    ];
    let others = others
        .map(|action| key_hint(content, action, content.text(&format!("action.{}", <&str>::from(action))), style));
    let lines = [keyed(movement.join(" "), content.text("action.move"), style)].into_iter().chain(others);
    column(lines.map(|line| line.margin(0.0, spacing)))
}

pub(super) fn pause(sources: &mut Sources) -> Element {
    let content = sources.content;
    let hint = |action, key: &str| key_hint(content, action, content.text(key), Type::Heading).margin(0.0, 4.0);
    let lines = column([
        text(content.text("pause.title"), Type::Banner, GOLD).centred(),
        tooltip::rule(sources, BRASS),
        controls(content, Type::Body, 4.0),
        tooltip::rule(sources, BRASS),
        hint(Action::Pause, "pause.resume"),
        hint(Action::Confirm, "pause.quit"),
    ]);
    panel(VEIL, Color::TRANSPARENT, 0.0).named("pause").with([card(BRASS, lines).centred()])
}

pub(super) fn console(console: &Console) -> Element {
    let recent = &console.lines[console.lines.len().saturating_sub(CONSOLE_LINES)..];
    let lines = recent
        .iter()
        .map(|(line, is_error)| text(line, Type::Body, if *is_error { HARM } else { MUTED }).named("console.line"));
    let typed = text(format!("> {}_", console.typed), Type::Heading, PARCHMENT).named("console.typed").margin(0.0, 4.0);
    card(EDGE, column([column(lines), typed])).named("console").margin(12.0, 12.0).anchored(Across::Stretch, Down::Top)
}
