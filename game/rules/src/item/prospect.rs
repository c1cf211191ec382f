//! One thing that a draw at the bench could give, with its exact odds.

use crate::content::OutcomeVerdict;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// That of an outcome of Corruption, or of an affix of influence.
    pub id: String,
    pub name: String,
    pub text: String,
    pub verdict: OutcomeVerdict,
    /// It comes `weight` times in `out_of`.
    pub weight: u64,
    pub out_of: u64,
}

impl Prospect {
    /// `describe` gives a choice's id, name, text and verdict.
    pub(super) fn list<T>(
        choices: &[(T, u64)],
        describe: impl Fn(&T) -> (String, String, String, OutcomeVerdict),
    ) -> Vec<Self> {
        let out_of = choices.iter().map(|(_, weight)| weight).sum();
        let prospect = |(choice, weight): &(T, u64)| {
            let (id, name, text, verdict) = describe(choice);
            Self { id, name, text, verdict, weight: *weight, out_of }
        };
        choices.iter().map(prospect).collect()
    }

    pub fn chance(&self) -> f64 {
        self.weight as f64 / self.out_of as f64
    }
}
