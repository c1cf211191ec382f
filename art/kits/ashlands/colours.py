"""The Ashlands' palette: black rock, pale ash, and fire that runs gold, since red is a warning."""

from toolkit.palette import swatch

BASALT = swatch("#605e6a", "#121118")
DEEP_BASALT = swatch("#44424e", "#0e0d12")
PLATE = swatch("#68666e", "#383740")
SCORCHED = swatch("#1c181c", "#c88420", glow=0.55)
OBSIDIAN = swatch("#8480a0", "#100e18")
ASH = swatch("#c4c0bc", "#5c5a60")
DUST = swatch("#98969a", "#3c3b42")
RUIN = swatch("#b4aca0", "#3c3838")
BONE = swatch("#ece4d0", "#6c645c")
CHAR = swatch("#4c4444", "#121012")
HOLLOW = swatch("#141216", "#08080a")
STEEL = swatch("#b0b4c0", "#3c3c48")
GOLD = swatch("#f4cc64", "#946420", glow=0.2)
INLAY = swatch("#9c8450", "#4c4030")
CLOTH = swatch("#e0d8c4", "#4c4440")
EMBER = swatch("#ffc444", "#e08014", glow=0.85)
FIRE = swatch("#ffd868", "#e88c18", glow=0.9)

ROCK = "#403f48"
DRIFT = "#69686e"
HEAT = {
    0.0: "#141318",
    0.22: "#2c1e14",
    0.45: "#8c5010",
    0.7: "#d88c1c",
    0.9: "#f0b438",
    1.0: "#ffd468",
}

EMBERLIGHT = "#ffbc50"
EMBER_GLOW = (255, 188, 0)
SPARKS = (255, 190, 70)
SMOKE = (120, 116, 122)
