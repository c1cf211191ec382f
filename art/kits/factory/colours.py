"""The Factory's palette. Floors stay cool and grey, so that fire and telegraphs stand out."""

from toolkit.palette import swatch

PLATE = swatch("#66636e", "#35333e")
PAVING = swatch("#6c5c58", "#3a3034")
INLAY = swatch("#94784a", "#54422e")
IRON = swatch("#6c6a7a", "#302e3a")
DARK_IRON = swatch("#454350", "#1e1c25")
STEEL = swatch("#b4b6c4", "#62647a")
BRASS = swatch("#ecbc58", "#8e5c24")
COPPER = swatch("#d27e4e", "#6e3628")
PATINA = swatch("#5aa094", "#28504f")
BRICK = swatch("#8e5644", "#40292a")
TIMBER = swatch("#97704c", "#4e3628")
COAL = swatch("#45434f", "#141318")
DIAL = swatch("#f4ead0", "#c8b890", glow=0.35)
FIRE = swatch("#f2581a", "#ffd05a", glow=1.0)
MOLTEN = swatch("#ffdc70", "#ff6a1a", glow=1.0)
EMBER = swatch("#f07820", "#4a1810", glow=0.9)
LAMP = swatch("#ffe6a0", "#ffa83c", glow=1.0)
