"""The Drowned palette. Coral is peach, gold and mauve, since red belongs to telegraphs."""

from toolkit.palette import swatch

FLAGSTONE = swatch("#78848c", "#30404c")
SLIMED = swatch("#687e78", "#2e4444")
VERDIGRIS = swatch("#4c8c90", "#24505c")
MARBLE = swatch("#e4e4d4", "#486470")
REEF = swatch("#628088", "#1c3640")
WEED = swatch("#6ca660", "#1e4c44")
PEACH = swatch("#ffb090", "#c05468", glow=0.3)
AMBER = swatch("#ffd070", "#b0622c", glow=0.3)
MAUVE = swatch("#e0a0ec", "#64469c", glow=0.3)
SHELL = swatch("#f4e0cc", "#8c7c94")
GOLD = swatch("#ffc060", "#8c6844")
RUST = swatch("#b87850", "#483438")
TIMBER = swatch("#c09068", "#484040")
HOLLOW = swatch("#143c48", "#081820")
FOAM = swatch("#7cbcb4", "#246c74", glow=0.2)
GLEAM = swatch("#b0fff0", "#28c8c0", glow=1.0)
PEARL = swatch("#fff4d8", "#ffb870", glow=1.0)
POOL = swatch("#3c9c9c", "#0e4052", glow=0.35)
SURF = swatch("#c4ece4", "#4ca4a4", glow=0.3)
SAND = swatch("#948870", "#4c5858")
DRY_STONE = swatch("#9c9888", "#444c54")
BRONZE = swatch("#f0b860", "#3c7c74", glow=0.12)
SLATE = swatch("#587c98", "#203448")
PLANK = swatch("#8c7860", "#2c3234")
STRAKE = swatch("#5c6c74", "#142428")
IRON = swatch("#68747c", "#1c242c")
SAIL = swatch("#c8ccb4", "#4c6864")
HIDE = swatch("#9068b8", "#242c54", glow=0.12)

COURT = "#525c6a"
TESSERAE = ("#3c6874", "#68726c")

SEA_MIST = (56, 116, 124)
SEA_LIGHT = (96, 190, 190)
LAMPLIGHT = (255, 184, 104)
