"""The Harvest palette: straw and gourd over dark loam. Whatever is alive glows in `SAP`."""

from toolkit.palette import swatch

STRAW = swatch("#ffe9a0", "#b8863c", glow=0.06)
WHEAT = swatch("#ffd870", "#946428", glow=0.12)
GOURD = swatch("#ffa030", "#b8480e", glow=0.08)
LEAF = swatch("#8cb040", "#24482c")
HEDGE = swatch("#84a440", "#24402a")
TIMBER = swatch("#a87848", "#4a3024")
STONE = swatch("#c8bca0", "#58504c")
FLAG = swatch("#948870", "#403a30")
LOAM = swatch("#8c6844", "#3c2a20")
LINEN = swatch("#fff6e0", "#b8a890", glow=0.06)
WOAD = swatch("#8c88e8", "#44408c", glow=0.1)
STEEL = swatch("#ffffff", "#a9b7cc", glow=0.1)
DARK = swatch("#38241c", "#1c1214")
PETAL = swatch("#ffe838", "#ffa818", glow=0.3)
SAP = swatch("#f0ff80", "#a8e020", glow=1.0)
CANDLE = swatch("#fff0a0", "#ffb030", glow=1.0)

CANDLELIGHT = (255, 186, 96)
SAP_GLINT = (200, 232, 64)
