//! Draws the scene: the camera, the enemies' figures, the list of what a frame holds, and the passes that draw it.

pub(crate) mod camera;
mod display;
pub(crate) mod draw_list;
pub(crate) mod figures;
pub(crate) mod gl;
pub(crate) mod governor;
mod meter;
pub(crate) mod recent;
pub(crate) mod sprites;

pub use display::{Display, Preset, Quality, is_software};
pub use draw_list::{DrawList, Sprite};
pub use figures::Crowd;
pub use meter::Reading;

pub(crate) use camera::Camera;
pub(crate) use display::share;
pub(crate) use meter::FrameMeter;
