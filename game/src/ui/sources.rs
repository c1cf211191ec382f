//! What the screens are drawn from.

use super::{
    element::{Element, Id, image},
    focus::Focus,
    party::NetworkStatus,
    theme,
};
use crate::{
    Failure,
    appraisal::Appraisals,
    controls::{Action, Controls, Device},
    library::Library,
    settings::Settings,
};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    resource::texture::{TextureResource, TextureWrapMode},
};
use remnant_rules::{client::Client, content::Content};

pub(super) struct Sources<'a> {
    pub client: &'a Client,
    pub content: &'a Content,
    pub library: &'a mut Library,
    pub controls: &'a Controls,
    pub settings: &'a Settings,
    pub network: &'a NetworkStatus,
    pub appraisals: &'a Appraisals,
    /// The texture that the hero's figure is drawn to. It is drawn only while a screen takes it.
    pub portrait: Option<TextureResource>,
    pub attention: &'a Focus,
    /// The screen, in layout units.
    pub size: Vector2<f32>,
    /// Seconds, for pulses and flashes. It runs on while the game is paused.
    pub clock: f32,
    /// Seconds since the panel being drawn was opened.
    pub age: f32,
    /// The first picture that would not load.
    pub failure: Option<Failure>,
}

impl Sources<'_> {
    pub fn texture(&mut self, path: &str) -> Option<TextureResource> {
        let texture = self.library.texture(path).map_err(|failure| self.failure.get_or_insert(failure)).ok()?;
        // A repeating picture would show a line of its far edge along its near one.
        if texture.data_ref().s_wrap_mode() != TextureWrapMode::ClampToEdge {
            texture.data_ref().set_s_wrap_mode(TextureWrapMode::ClampToEdge);
            texture.data_ref().set_t_wrap_mode(TextureWrapMode::ClampToEdge);
        }
        Some(texture)
    }

    /// One of the white marks in `art/ui`, tinted.
    pub fn mark(&mut self, name: &str, tint: Color) -> Element {
        image(self.texture(&format!("art/ui/{name}.png")), tint)
    }

    pub fn icon(&mut self, base: &str) -> Element {
        match self.content.base(base) {
            Some(base) => image(self.texture(&base.icon), Color::WHITE),
            None => self.mark("seal", theme::MUTED),
        }
    }

    /// What the pointer is over, or what the keys or the pad have moved to.
    pub fn focus(&self) -> Option<Id> {
        self.attention.on
    }

    pub fn is_focused(&self, id: impl Into<Id>) -> bool {
        self.focus() == Some(id.into())
    }

    /// What is being dragged, and the point that it has been dragged to.
    pub fn dragged(&self) -> Option<(Id, Vector2<f32>)> {
        self.attention.dragged()
    }

    /// Where something was in the last frame. It is `None` in the frame that first draws it.
    pub fn bounds(&self, id: Id) -> Option<Rect<f32>> {
        self.attention.target(id).map(|target| target.bounds)
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.controls.is_down(action)
    }

    pub fn device(&self) -> Device {
        self.controls.device()
    }

    /// The key or button that gives an action, on the device in use.
    pub fn button_name(&self, action: Action) -> String {
        self.controls.button_name(action, self.content)
    }
}
