//! The password that a host gives its friends, and the key that it is stretched to.

use argon2::Argon2;
use renetcode::{NETCODE_KEY_BYTES, generate_random_bytes};

/// 256 words that are easy to say and to spell, so that a random byte picks one evenly.
const WORDS: &str = include_str!("password_words.txt");
const WORDS_IN_A_PASSWORD: usize = 5;
/// Both sides must reach the key before they have spoken, so it cannot be random.
const SALT: &[u8] = b"Remnant Realms party";

pub fn make_up_password() -> String {
    let words: Vec<_> = WORDS.split_whitespace().collect();
    generate_random_bytes::<WORDS_IN_A_PASSWORD>().map(|byte| words[usize::from(byte)]).join(" ")
}

/// Whoever has it is let in, and every packet is sealed with keys that it protects.
#[derive(Clone, PartialEq)]
pub struct Key(pub(crate) [u8; NETCODE_KEY_BYTES]);

impl Key {
    /// Capitals, spaces, hyphens and commas do not count, since a password is read aloud and typed again. `None` if
    /// nothing else is left. It is slow on purpose.
    pub fn from_password(typed: &str) -> Option<Self> {
        let counts = |letter: &char| !letter.is_whitespace() && !matches!(letter, '-' | ',');
        let letters: String = typed.to_lowercase().chars().filter(counts).collect();
        let mut key = [0; NETCODE_KEY_BYTES];
        let stretched = Argon2::default().hash_password_into(letters.as_bytes(), SALT, &mut key);
        (stretched.is_ok() && !letters.is_empty()).then_some(Self(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn every_byte_picks_a_different_word() {
        assert_eq!((WORDS.split_whitespace().count(), BTreeSet::from_iter(WORDS.split_whitespace()).len()), (256, 256));
        assert_ne!(make_up_password(), make_up_password());
    }

    #[test]
    fn a_password_may_be_typed_in_any_case_and_spacing_but_not_left_blank() {
        let key = Key::from_password("oak amber tide");
        assert!(key.is_some() && key == Key::from_password(" Oak-AMBER,\u{a0} tide\n"));
        assert!(key != Key::from_password("oak amber tile") && Key::from_password(" - ").is_none());
    }
}
