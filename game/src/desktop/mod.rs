//! What differs between one desktop and another.

mod swap_interval;
#[cfg(windows)]
mod windows;

pub(crate) use swap_interval::set_vsync;

#[cfg(windows)]
pub(crate) use windows::hold_back_sticky_keys;
#[cfg(windows)]
pub use windows::{attach_terminal, show_unseen_error};

/// On Windows, a program with no console of its own prints to the terminal that started it.
#[cfg(not(windows))]
pub fn attach_terminal() {}

/// On Windows, shows an error in a dialog if there is no terminal or file for it to be read in.
#[cfg(not(windows))]
pub fn show_unseen_error(_words: &str) {}

/// On Windows, five presses of Shift, which blocks, would ask about Sticky Keys.
#[cfg(not(windows))]
pub(crate) fn hold_back_sticky_keys(_is_playing: bool) {}
