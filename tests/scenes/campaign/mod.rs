//! Bosses, growth, and the bot's way to the ending.
