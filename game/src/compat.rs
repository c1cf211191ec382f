//! What earlier releases offered and the game no longer uses itself. Programs that were written against them do.

use crate::{Play, host::Host, render::DrawList};
use fyrox::scene::Scene;

/// Its parts are now in [`audio`](crate::audio), [`render`](crate::render) and [`scripts`](crate::scripts).
pub mod present {
    pub use crate::{
        audio::{MOST_VOICES, Volumes},
        render::{Crowd, Display, Preset, Quality, Reading, Sprite, is_software},
        scripts::{GLOW_SHADER, HazeKind},
    };

    #[deprecated = "use `render::DrawList`"]
    pub type Sketch = crate::render::DrawList;
}

impl Play {
    #[deprecated = "use `draw_list`"]
    pub fn sketch(&mut self, scene: &Scene) -> DrawList {
        self.draw_list(scene)
    }
}

impl Host {
    #[deprecated = "use `draw_list`"]
    pub fn sketch(&mut self) -> DrawList {
        self.draw_list()
    }
}
