"""The allies' colours. Every ally shows `SPIRIT` from above, and none has an enemy's fire."""

from toolkit.palette import swatch

SPIRIT = swatch("#86c8ff", "#4ea4ff", glow=0.9)
BRASS = swatch("#ffdc78", "#d18f2c")
STEEL = swatch("#cbd5e4", "#8391ab")
IRON = swatch("#6c748a", "#3d4254")
# The blue of the hero's cape.
CLOTH = swatch("#35d2e6", "#1583b5")
WOOD = swatch("#cf9456", "#8a5532")
STRAW = swatch("#ffe89a", "#d8ac50")
SACKING = swatch("#ecd8ae", "#b3976c")
EEL = swatch("#2fd6c4", "#0f7f8c", glow=0.45)
