//! Menus, settings and controls.
