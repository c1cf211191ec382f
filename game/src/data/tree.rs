//! Checks that a file's nodes form a tree. The engine follows their links by recursion, and trusts them.

use std::{collections::HashMap, hash::Hash};

/// A rig's longest chain of bones is about a dozen.
const DEEPEST: usize = 128;

/// `links` are each a parent and a child.
pub(super) fn check<N: Copy + Eq + Hash>(links: impl IntoIterator<Item = (N, N)>) -> Result<(), String> {
    let mut parents = HashMap::new();
    for (parent, child) in links {
        if parents.insert(child, parent).is_some() {
            return Err("a node in it has two parents".into());
        }
    }
    let is_too_deep =
        |&node: &N| std::iter::successors(Some(node), |node| parents.get(node).copied()).nth(DEEPEST).is_some();
    match parents.keys().any(is_too_deep) {
        true => Err(format!("its nodes form a loop, or nest more than {DEEPEST} deep")),
        false => Ok(()),
    }
}
