//! Dungeons and the world map.
