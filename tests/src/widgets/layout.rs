//! Finds what fyrox-ui has laid out badly: words off the screen, cut short, or lying over other words.

use super::shown;
use crate::{Run, sound};
use fyrox::{core::math::Rect, gui::text::Text};
use remnant_rules::command::Input;

/// In pixels. Layout rounds each widget to whole ones.
const SLACK: f32 = 2.0;

impl Run {
    /// Changes the language of a game that is offline.
    #[track_caller]
    pub fn speak(&mut self, tag: &str) {
        self.send(Input::ReloadContent(sound(self.data().clone().in_language(tag).content_files())));
        self.let_the_interface_answer();
    }

    /// The misfits in English, in the stretched pseudo-language and in German. It ends in English.
    #[track_caller]
    pub fn misfits_in_any_language(&mut self, names: &[&str]) -> Vec<String> {
        let mut misfits = Vec::new();
        for tag in ["en-XA", "de", "en"] {
            self.speak(tag);
            misfits.extend(self.misfits(names).into_iter().map(|misfit| format!("in {tag}, {misfit}")));
        }
        misfits
    }

    /// Each fault of layout among the words inside the widgets of these names.
    #[track_caller]
    pub fn misfits(&self, names: &[&str]) -> Vec<String> {
        let (ui, mut misfits) = (self.host.ui(), Vec::new());
        let screen = Rect { position: Default::default(), size: ui.screen_size() };
        let holds = |outer: Rect<f32>, inner: Rect<f32>| {
            let outer = outer.inflate(SLACK, SLACK);
            outer.contains(inner.position) && outer.contains(inner.right_bottom_corner())
        };
        let mut placed: Vec<(String, Rect<f32>)> = Vec::new();
        for name in names {
            let bounds = self.widget(name).bounds;
            misfits.extend((!holds(screen, bounds)).then(|| format!("{name} is off the screen, at {bounds:?}")));
            for (root, part) in shown(ui, ui.root()).filter(|(_, node)| node.name() == *name) {
                for (_, node) in shown(ui, root) {
                    let Some(words) = node.cast::<Text>().map(Text::text).filter(|it| !it.is_empty()) else { continue };
                    let bounds = node.screen_bounds();
                    if node.desired_size().y > node.actual_local_size().y + SLACK {
                        misfits.push(format!("\"{words}\" has too little height"));
                    }
                    if !holds(part.screen_bounds(), bounds) {
                        misfits.push(format!("\"{words}\" is outside {name}"));
                    }
                    let under = placed.iter().filter(|(_, other)| other.deflate(SLACK, SLACK).intersects(bounds));
                    misfits.extend(under.map(|(other, _)| format!("\"{words}\" lies over \"{other}\"")));
                    placed.push((words, bounds));
                }
            }
        }
        misfits
    }
}
