//! Finds what fyrox-ui has laid out badly: words off the screen, cut short, or lying over other words.

use super::shown;
use crate::Run;
use fyrox::{core::math::Rect, gui::text::Text};

/// In pixels. Layout rounds each widget to whole ones.
const SLACK: f32 = 2.0;

impl Run {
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
