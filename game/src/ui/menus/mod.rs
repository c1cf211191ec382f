//! The screens round the game: title, characters, pause, settings, the ending and the credits.

mod characters;
mod ending;
mod mod_files;
mod mods;
mod options;
mod pause;
mod question;
mod rebinding;
mod settings;
mod title;

pub(super) use ending::EndingPanel;
pub(super) use mods::ModsPanel;
pub(super) use pause::{Pause, leave_unsaved};
pub(super) use question::Question;
pub(super) use settings::SettingsPanel;
pub(super) use title::Title;

use super::{Sources, element::*, theme::*};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    resource::texture::TextureResource,
};

/// The width of a picture over its height.
fn shape(texture: &Option<TextureResource>) -> f32 {
    let size = texture.as_ref().and_then(|texture| texture.data_ref().kind().rectangle_size());
    size.map_or(1.0, |size| size.x as f32 / size.y as f32)
}

/// A picture of `art/pictures` that covers the screen, cut off at the sides or above and below.
pub(super) fn backdrop(sources: &mut Sources, name: &str) -> Element {
    let texture = sources.texture(&format!("art/pictures/{name}.png"));
    let height = sources.size.y.max(sources.size.x / shape(&texture));
    let size = Vector2::new(height * shape(&texture), height);
    canvas([image(texture, Color::WHITE).size(size.x, size.y).at((sources.size - size) * 0.5)]).named("backdrop")
}

fn logo(sources: &mut Sources, width: f32) -> Element {
    let texture = sources.texture("art/pictures/logo.png");
    let height = width / shape(&texture);
    image(texture, Color::WHITE).size(width, height).centred()
}

/// A choice of a main menu: bare words that light up. `id` is also the key of those words.
fn choice(sources: &mut Sources, id: &'static str) -> Element {
    let (glow, ink) = if sources.is_focused(id) { (GOLD, GOLD) } else { (Color::TRANSPARENT, PARCHMENT) };
    let mut gem = || sources.mark("knob", glow).size(12.0, 12.0).margin(12.0, 0.0).left();
    let (before, after) = (gem(), gem());
    let words = row([before, text(sources.content.text(id), Type::Title, ink).left(), after]);
    frame("gleam", glow, 0.0).with([words.centred()]).height(42.0).id(id)
}
