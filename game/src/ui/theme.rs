//! The interface's colours, and the small parts that every screen shares.

pub(super) use super::typeface::Type;

use super::element::*;
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment, VerticalAlignment},
};

/// Screens are laid out for this size, and scaled to fit the window.
pub(super) const DESIGN_SIZE: (f32, f32) = (1280.0, 720.0);

pub(super) const INK: Color = Color::from_rgba(13, 16, 27, 240);
pub(super) const VEIL: Color = Color::from_rgba(10, 12, 22, 175);
pub(super) const WELL: Color = Color::opaque(27, 32, 48);
pub(super) const EDGE: Color = Color::opaque(70, 76, 100);
pub(super) const BRASS: Color = Color::opaque(186, 150, 88);
pub(super) const GOLD: Color = Color::opaque(255, 214, 130);
pub(super) const PARCHMENT: Color = Color::opaque(240, 232, 214);
pub(super) const MUTED: Color = Color::opaque(160, 166, 186);
pub(super) const AFFIX: Color = Color::opaque(150, 185, 255);
pub(super) const ECHO: Color = Color::opaque(120, 235, 220);
pub(super) const HARM: Color = Color::opaque(255, 110, 105);
pub(super) const HEALTH: Color = Color::opaque(214, 52, 66);
pub(super) const SPIRIT: Color = Color::opaque(96, 200, 255);
pub(super) const STAMINA: Color = Color::opaque(116, 196, 112);

pub(super) fn faded(colour: Color, opacity: f32) -> Color {
    colour.with_new_alpha((f32::from(colour.a) * opacity.clamp(0.0, 1.0)) as u8)
}

/// A small solid window with a fine edge, such as a tooltip.
pub(super) fn card(edge: Color, content: Element) -> Element {
    frame("card", Color::WHITE, 20.0).with([frame("card_edge", edge, 20.0), content.margin(18.0, 14.0)])
}

/// A panel's ornamented window. It is 48 wider than its content, and 78 taller.
pub(super) fn window(title: impl Into<String>, content: Element) -> Element {
    let title = text(title, Type::Title, GOLD).named("window.title").centred().inset(52.0, 0.0, 52.0, 3.0);
    let banner = frame("banner", Color::WHITE, 22.0).with([title]).height(44.0);
    layers([
        frame("window", Color::WHITE, 56.0).inset(0.0, 18.0, 0.0, 0.0),
        content.inset(24.0, 54.0, 24.0, 24.0),
        banner.anchored(HorizontalAlignment::Center, VerticalAlignment::Top),
    ])
}

/// A see-through backing that keeps words readable on any floor.
pub(super) fn plaque(content: Element) -> Element {
    frame("plaque", Color::WHITE, 12.0).with([content.margin(12.0, 7.0)])
}

/// An ornamented line between two parts of a panel.
pub(super) fn divider(colour: Color, width: f32) -> Element {
    frame("rule", colour, 0.0).size(width, (width / 32.0).clamp(8.0, 14.0)).margin(0.0, 6.0).centred()
}

/// A band of shadow that fades out to each side, behind words that stand on the world.
pub(super) fn shaded(content: Element) -> Element {
    frame("shade", Color::WHITE, 0.0).with([content.margin(90.0, 12.0)])
}

/// Rises from 0 to 1 over `span` seconds from `start`, easing out.
pub(super) fn eased(seconds: f32, start: f32, span: f32) -> f32 {
    1.0 - (1.0 - ((seconds - start) / span).clamp(0.0, 1.0)).powi(2)
}

/// Darkens the whole screen behind something.
pub(super) fn veil(content: Element) -> Element {
    panel(VEIL, Color::TRANSPARENT, 0.0).with([content])
}

/// Its inner part, named `fill_name`, is as wide as the share that is filled.
pub(super) fn bar(fill_name: &'static str, width: f32, height: f32, share: f32, colour: Color) -> Element {
    let fill =
        frame("bar_fill", colour, 0.0).named(fill_name).size((width - 4.0) * share.clamp(0.0, 1.0), height - 4.0);
    frame("bar", Color::WHITE, 4.0).size(width, height).with([fill.margin(2.0, 0.0).left()])
}
