"""The Astral palette: cold stone and crystal, against the gold of the instruments."""

from toolkit.palette import swatch

PAVING = swatch("#6c6e88", "#303248")
NIGHT = swatch("#4c5480", "#242844")
INLAY = swatch("#b09a70", "#62545a")
CHART = swatch("#e0c088", "#5c5c9c", glow=0.35)
STONE = swatch("#f4ecf8", "#6c648c")
CRAG = swatch("#8480a8", "#201c40")
GOLD = swatch("#ffd478", "#946034", glow=0.15)
AMETHYST = swatch("#f0c8ff", "#6c34d8", glow=0.75)
ICE = swatch("#d0f8ff", "#2c74d8", glow=0.75)
SUN = swatch("#fff4c0", "#ffa040", glow=1.0)
PLANET = swatch("#ffe0c0", "#5068b8", glow=0.55)
STARLIGHT = swatch("#ffffff", "#7868d0", glow=1.0)

VIOLET_GLINT = (200, 150, 255)
BLUE_GLINT = (150, 210, 255)
GOLD_GLINT = (255, 205, 130)
