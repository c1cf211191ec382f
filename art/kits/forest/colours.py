"""The forest's palette: sunlit greens that fall to teal, pale stone, and a little amber."""

from toolkit.palette import swatch

# Where every room's ground meets its neighbour's.
DEPTHS = "#16302c"

FLOOR = swatch(DEPTHS, DEPTHS)
LEAF = swatch("#7fae48", "#1c4a3e")
SHRUB = swatch("#478454", "#173e3e")
DEEP_LEAF = swatch("#376e58", "#14343a")
DEEP_PINE = swatch("#2f6a5c", "#0e282e")
LIME = swatch("#c4cc58", "#447040")
AMBER = swatch("#f0b440", "#94482a")
BLOSSOM = swatch("#f8ccdc", "#a8649c")
FERN = swatch("#8cc058", "#24583e")
GRASS = swatch("#9cb858", "#3c6438")
MOSS = swatch("#789c44", "#36603e")
TURF = swatch("#567c46", "#365c42")
BARK = swatch("#7c5e44", "#33292a")
BIRCH = swatch("#eee8d4", "#8a948c")
HEARTWOOD = swatch("#c89c64", "#3a2620")
STONE = swatch("#aab0ac", "#44566a")
PAVING = swatch("#6c7a7c", "#38524c")
BONE = swatch("#f0e8d0", "#7c7c74")
CREAM = swatch("#fff4d8", "#b8a888")
VIOLET = swatch("#b898f0", "#6c58b8")
GLOWCAP = swatch("#78e0c0", "#1c7078", glow=0.45)
TOADSTOOL = swatch("#f0a040", "#a04c2c", glow=0.15)
FOXFIRE = swatch("#c0ffd8", "#38c0a0", glow=0.9)
LAMP = swatch("#ffd878", "#ff9028", glow=1.0)
WITHERED = swatch("#948cb0", "#383450")
RIFT = swatch("#f0e0ff", "#9060f0", glow=1.0)

LAMP_GLOW = (255, 184, 96)
SUNLIGHT = (255, 232, 160)
MIST = (125, 175, 175)
