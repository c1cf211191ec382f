"""The large pictures: the world map, the key art and the logo."""
