//! Saves, and files that are damaged or edited by hand.
