//! The shipped items in fights. The tests walk the content, so whatever is added to it is tested too.

mod burdens;
mod carriers;
mod echoes;
mod modifiers;
mod sparring;
mod tooltips;
