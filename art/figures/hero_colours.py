"""Every colour that the hero can wear. One palette lets the game draw an outfit in one call."""

from toolkit.palette import Palette, Swatch, swatch

TEAL = swatch("#35d2e6", "#0f6ea6")
LINING = swatch("#1a78ab", "#114d7e")
SCARF = swatch("#c9fbff", "#55d6ea")
STEEL = swatch("#eef3fa", "#72829f")
GOLD = swatch("#ffd977", "#d8922f")
LEATHER = swatch("#b07044", "#54301f")
CLOTH = swatch("#46527a", "#232840")
SHADOW = swatch("#0c1424", "#0c1424")
EYES = swatch("#a8fbff", "#38e4ff", glow=1.0)

TAN = swatch("#e6b878", "#a87440")
LINEN = swatch("#fff6dc", "#b09868")
MOSS = swatch("#6cb04c", "#2f6a34")
MAIL = swatch("#9ea6b2", "#25282f")
IRON = swatch("#62646e", "#2c2d34")
INDIGO = swatch("#4a68b8", "#1e2a62")
BONE = swatch("#fff6e0", "#b8a888")
BRASS = swatch("#d9a648", "#855420")
COPPER = swatch("#b87840", "#66401f")
VERDIGRIS = swatch("#2f7468", "#143a3c")
CORAL = swatch("#ffd0b4", "#e0987e")
NIGHT = swatch("#4c3494", "#1c1444")

# Each era's glow is a middle tone: dull while a Remnant is sealed, and not white at its last rank.
FURNACE = swatch("#d87424", "#c05c18", glow=1.0)
TIDE = swatch("#30b098", "#209884", glow=1.0)
STARLIGHT = swatch("#8c5cdc", "#7444c8", glow=1.0)
PEARL = swatch("#b4dcd0", "#58b8a8", glow=0.7)
SAP = swatch("#c4f878", "#6cd040", glow=1.0)
KNELL = swatch("#c8dcf8", "#88a8e0", glow=0.8)

PALETTE = Palette(value for value in list(globals().values()) if isinstance(value, Swatch))
