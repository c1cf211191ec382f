"""The Factory's palette. Floors stay dull, so that fire and telegraphs stand out."""

from toolkit.palette import swatch

PLATE = swatch("#6c635e", "#383233")
RUSTED = swatch("#706052", "#38302c")
BLUED = swatch("#626670", "#30323c")
PAVING = swatch("#6a5c52", "#362e2c")
INLAY = swatch("#94784a", "#54422e")
IRON = swatch("#7c7e92", "#363646")
DARK_IRON = swatch("#484858", "#1e1d28")
STEEL = swatch("#b4b6c4", "#62647a")
BRASS = swatch("#ecbc58", "#8e5c24")
COPPER = swatch("#d27e4e", "#6e3628")
PATINA = swatch("#5aa094", "#28504f")
BRICK = swatch("#8e5644", "#40292a")
TIMBER = swatch("#b48858", "#60422c")
COAL = swatch("#565668", "#1a1920")
DIAL = swatch("#f4ead0", "#c8b890", glow=0.35)
FIRE = swatch("#f2581a", "#ffd05a", glow=1.0)
MOLTEN = swatch("#ffdc70", "#ff6a1a", glow=1.0)
EMBER = swatch("#f07820", "#4a1810", glow=0.9)
# Amber and dim, so that a grate is not taken for a red telegraph.
UNDERGLOW = swatch("#d8922c", "#2c1c14", glow=0.8)
LAMP = swatch("#ffe6a0", "#ffa83c", glow=1.0)

SPARKS = (255, 160, 60)
SOOT = (96, 80, 76)
STEAM = (225, 215, 210)
