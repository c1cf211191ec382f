//! Asks before something that cannot be undone. The focus starts on the safe answer.

use crate::ui::{Sources, element::*, panel::*, theme::*, widgets::button};

const YES: Id = Id("question_yes", 0);
const NO: Id = Id("question_no", 0);

pub(in crate::ui) struct Question {
    /// The group in the string table that holds its title and its two answers.
    pub about: &'static str,
    pub words: String,
    pub on_yes: Box<dyn FnMut(&mut PanelContext)>,
}

impl Panel for Question {
    fn draw(&self, sources: &mut Sources) -> Element {
        let say = |part: &str| sources.content.text(&format!("{}.{part}", self.about)).to_owned();
        let answers =
            [(NO, "no"), (YES, "yes")].map(|(id, part)| button(sources, id, say(part)).width(190.0).margin(6.0, 0.0));
        let words = text(&self.words, Type::Body, PARCHMENT).centred().inset(0.0, 4.0, 0.0, 20.0);
        veil(window(say("title"), column([words, row(answers).centred()]).width(430.0)).named("question").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        if let Signal::Activate(answer) = signal {
            context.close();
            if answer == YES {
                (self.on_yes)(context);
            }
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(NO)
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }
}
