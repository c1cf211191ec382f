//! What is for developers: the console, and the frame's timings.

use super::{Sources, element::*, theme::*};
use crate::{console::Console, render::Reading};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};

const CONSOLE_LINES: usize = 22;

pub(super) fn console(console: &Console) -> Element {
    let recent = &console.lines[console.lines.len().saturating_sub(CONSOLE_LINES)..];
    let lines = recent
        .iter()
        .map(|(line, is_error)| text(line, Type::Body, if *is_error { HARM } else { MUTED }).named("console.line"));
    let typed = text(format!("> {}_", console.typed), Type::Body, PARCHMENT).named("console.typed").margin(0.0, 4.0);
    card(EDGE, column([column(lines), typed])).named("console").margin(12.0, 12.0).anchored(Across::Stretch, Down::Top)
}

pub(super) fn timings(sources: &Sources, reading: Reading) -> Element {
    let Reading { frame_ms, tick_ms, draw_calls, triangles } = reading;
    let (frame, tick) = (format!("{frame_ms:.1}"), format!("{tick_ms:.2}"));
    let words = sources.content.phrase(
        "timings.line",
        &[("frame", &frame), ("tick", &tick), ("calls", &draw_calls), ("triangles", &triangles)],
    );
    plaque(text(words, Type::Label, ECHO)).named("timings").anchored(Across::Center, Down::Top)
}
