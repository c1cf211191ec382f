"""The Ashlands' palette: black rock, pale ash, and fire that runs gold, since red is a warning."""

from kits.baking import Lamp
from kits.rift import RIFT, RIFT_LAMP
from toolkit.palette import swatch

BASALT = swatch("#55535e", "#0e0d12")
DEEP_BASALT = swatch("#34333c", "#0a090d")
SCORCHED = swatch("#1c181c", "#c88420", glow=0.55)
OBSIDIAN = swatch("#6c6490", "#0c0a14")
ASH = swatch("#c4c0bc", "#5c5a60")
RUIN = swatch("#8c8888", "#2c2a30")
BONE = swatch("#ece4d0", "#6c645c")
CHAR = swatch("#4c4444", "#121012")
HOLLOW = swatch("#141216", "#08080a")
STEEL = swatch("#b0b4c0", "#3c3c48")
GOLD = swatch("#f4cc64", "#946420", glow=0.2)
INLAY = swatch("#9c8450", "#4c4030")
CLOTH = swatch("#e0d8c4", "#4c4440")
EMBER = swatch("#ffd860", "#f09018", glow=1.0)
FIRE = swatch("#fff0a0", "#ffa820", glow=1.0)

ROCK = "#3c3b44"
DRIFT = "#77757a"
HEAT = {
    0.0: "#141318",
    0.22: "#2c1e14",
    0.45: "#a85c10",
    0.7: "#f4a420",
    0.9: "#ffd454",
    1.0: "#ffec98",
}

EMBERLIGHT = "#ffbc50"
LAMPS = {EMBER: Lamp(EMBERLIGHT, 1.4, 0.08), FIRE: Lamp(EMBERLIGHT, 2.6, 0.9), RIFT: RIFT_LAMP}
SPARKS = (255, 190, 70)
SMOKE = (120, 116, 122)
