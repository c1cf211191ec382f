"""The Crypt's palette: cold slate and pale marble, warmed only by candles."""

from kits.baking import Lamp
from kits.rift import RIFT, RIFT_LAMP
from toolkit.palette import swatch

STONE = swatch("#8c98ac", "#363c54")
WARM_STONE = swatch("#c8a880", "#60483c", glow=0.22)
DARK_STONE = swatch("#4c546c", "#14161f")
ROOF = swatch("#363c50", "#0e1018")
MARBLE = swatch("#d8dce0", "#68728c")
BONE = swatch("#f0e6c8", "#8c8068")
HOLLOW = swatch("#14141c", "#08080c")
IRON = swatch("#565a6c", "#1c1c26")
BRONZE = swatch("#d8a858", "#6a4a28")
VERDIGRIS = swatch("#6cb49c", "#284c4c")
GOLD = swatch("#ffdc70", "#c08428", glow=0.3)
CLOTH = swatch("#7a54a4", "#33224e")
OAK = swatch("#8a6a50", "#3a2a28")
CLAY = swatch("#b89878", "#584444")
WAX = swatch("#ffeec0", "#b89060", glow=0.45)
WICK = swatch("#fff4c0", "#ffb040", glow=1.0)
FIRE = swatch("#ffe490", "#ff9428", glow=1.0)
NICHE = swatch("#3c2414", "#f0a848", glow=0.8)
WRAITH = swatch("#d0ffe0", "#40d898", glow=1.0)

FLAGSTONE = "#5a6478"
PALE_FLAG = "#7c8494"
DARK_FLAG = "#3e445a"
JOINT = "#1c1f2c"
CARPET = "#46305e"
BRAID = "#94784a"
MOULD = "#3e5c54"

CANDLELIGHT = "#ffbe6e"
LAMPS = {
    WICK: Lamp(CANDLELIGHT, 1.6, 0.22),
    FIRE: Lamp(CANDLELIGHT, 2.5, 1.1),
    WRAITH: Lamp("#70f0b0", 2.6, 0.9),
    RIFT: RIFT_LAMP,
}
