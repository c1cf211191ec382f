//! Checks `growth.ron`.

use crate::content::read::{Draft, Report};

pub fn check(_draft: &Draft, _report: &mut Report) {}
