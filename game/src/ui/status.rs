//! What a panel must not hide: that the game is paused under it, how long a closing realm has left, and a call.

use super::{Sources, element::*, theme::*};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::snapshot::HoldView;

/// In the corner that every panel leaves free.
pub(super) fn over_a_panel(sources: &Sources, says_paused: bool) -> Element {
    let content = sources.content;
    let paused = says_paused.then(|| text(content.text("pause.title"), Type::Heading, MUTED).named("status.paused"));
    let closing = match sources.client.level().hold {
        Some(HoldView::Closing { left }) => {
            let words = content.phrase("hold.closing", &[("seconds", &left.seconds().ceil())]);
            Some(text(words, Type::Heading, HARM).named("status.closing"))
        }
        _ => None,
    };
    let call = super::party::call_words(sources.client).map(|it| text(it, Type::Heading, GOLD).named("status.call"));
    let plaques = paused.into_iter().chain(closing).chain(call).map(|words| plaque(words).margin(3.0, 0.0));
    row(plaques).named("status").margin(9.0, 6.0).anchored(Across::Right, Down::Top)
}
