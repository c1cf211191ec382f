"""The Crypt's palette: cold slate and pale marble, warmed only by candles."""

from toolkit.palette import swatch

STONE = swatch("#8c98ac", "#363c54")
DARK_STONE = swatch("#4c546c", "#14161f")
PAVING = swatch("#767a82", "#424552")
ROOF = swatch("#444a60", "#10121c")
MARBLE = swatch("#d8dce0", "#68728c")
BONE = swatch("#f0e6c8", "#8c8068")
HOLLOW = swatch("#14141c", "#08080c")
IRON = swatch("#565a6c", "#1c1c26")
BRONZE = swatch("#d8a858", "#6a4a28")
VERDIGRIS = swatch("#6cb49c", "#284c4c")
GOLD = swatch("#ffdc70", "#c08428", glow=0.3)
CLOTH = swatch("#3c8470", "#183834")
OAK = swatch("#8a6a50", "#3a2a28")
CLAY = swatch("#b89878", "#584444")
WAX = swatch("#fff0cc", "#b09c80", glow=0.4)
WICK = swatch("#ffe070", "#ff9020", glow=1.0)
FIRE = swatch("#ffd060", "#e86c14", glow=0.9)
NICHE = swatch("#3c2414", "#f0a848", glow=0.8)
WRAITH = swatch("#a0ffc8", "#20a070", glow=0.9)

FLAGSTONE = "#60646c"
PALE_FLAG = "#80848c"
DARK_FLAG = "#424552"
JOINT = "#1c1f2c"
CARPET = "#24463e"
BRAID = "#94784a"
MOULD = "#485852"

# Yellower than a flame, since the blue in the stone would turn orange to pink.
CANDLELIGHT = (255, 180, 0)
WRAITHLIGHT = (110, 240, 160)
