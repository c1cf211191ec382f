"""Paints a clearing's ground: moss, trails, water, shade and dapples of sun."""

import numpy as np

from kits.forest.clearing import Clearing, patch
from kits.forest.colours import DEPTHS
from kits.forms import rectangle
from kits.painting import Painted, Pixels, ramp, smoothstep
from toolkit.geometry import Shape
from toolkit.palette import rgb

MOSS_TONES = {
    -2.2: "#305440",
    -0.7: "#355b42",
    -0.5: "#3c6242",
    0.5: "#416742",
    0.7: "#486e42",
    2.2: "#527642",
}
_EARTH = {-2.0: "#524c3e", -0.3: "#5a5242", -0.1: "#625846", 2.0: "#6a604c"}
_WATER = {
    -2.6: "#144450",
    -1.2: "#1a5c64",
    -0.45: "#2a7c78",
    -0.2: "#3c8c7c",
    -0.1: "#7cb8a0",
    0.0: "#34483a",
}
_SEASONS = {
    "Spring": {-2.0: "#4c7444", -0.1: "#567c44", 0.1: "#628648", 2.0: "#6e8e4c"},
    "Autumn": {-2.0: "#4a5638", -0.5: "#525a38", -0.3: "#5c603a", 0.7: "#62623a", 0.9: "#6c683c"},
    "Withered": {-2.0: "#38384c", -0.1: "#424058", 0.1: "#4a4660", 2.0: "#56506c"},
}


def _over(under: Pixels, colour: Pixels | str, cover: Pixels) -> Pixels:
    paint = np.array(rgb(colour)) if isinstance(colour, str) else colour
    return np.asarray(under + (paint - under) * cover[..., None])


def _dapples(clearing: Clearing) -> Pixels:
    """Whole pools of sun under each beam, which break into flecks around it."""
    reach = clearing.outside([patch(radius, (x, z)) for x, z, radius in clearing.sunbeams])
    gaps = clearing.noise(1.0, 20) * 0.6 + clearing.noise(2.6, 21) * 0.4
    pools = smoothstep(-0.18, 0.18, gaps - np.minimum(reach * 0.55, 1.15))
    return (pools * 0.7 + smoothstep(2.5, -1.5, reach) * 0.3) * clearing.inland


def _cracks(clearing: Clearing) -> Pixels:
    """Rays and broken rings about the heart, as in struck glass."""
    assert clearing.heart
    (x, z), (heart_x, heart_z) = clearing.places, clearing.heart.points[0]
    reach, angle = np.hypot(x - heart_x, z - heart_z), np.arctan2(x - heart_x, z - heart_z)
    rays = abs(np.sin(angle * 4.5 + 0.22 * clearing.noise(2.2, 30))) * reach / 4.5
    rings = abs(np.sin(reach * 1.5 + 0.15 * clearing.noise(2, 31))) / 1.5
    rings += smoothstep(-0.2, 0.5, clearing.noise(3, 32)) * 0.2
    return smoothstep(0.09, 0.02, np.minimum(rays, rings)) * smoothstep(0.3, 1, clearing.in_season)


def painted(clearing: Clearing) -> Painted:
    grain, inland = clearing.noise(0.36, 10), clearing.inland
    patches = (0.9 * clearing.noise(4.5, 11) + 0.3 * clearing.noise(0.9, 12)) * inland + 0.2 * grain
    colour = ramp(patches, MOSS_TONES)
    if clearing.season != "Summer":
        colour = _over(colour, ramp(patches, _SEASONS[clearing.season]), clearing.in_season)

    worn = clearing.to_trail + 0.2 * clearing.noise(2.2, 13) * inland + 0.08 * grain
    worn = np.minimum(worn, clearing.to_paving + 1.35 + 0.15 * grain + 0.3 * patches)
    kept = 1 - clearing.in_season * (clearing.season == "Withered")
    colour = _over(colour, "#5c6a3a", smoothstep(1.6, 0.9, worn) * 0.6 * kept)
    earth = ramp(clearing.noise(1.8, 14) * inland + 0.3 * grain, _EARTH)
    colour = _over(colour, earth, smoothstep(0.98, 0.84, worn) * kept)
    colour = _over(colour, "#34502f", smoothstep(0.2, -0.6, clearing.to_paving) * 0.75 * kept)

    water = smoothstep(0.06, -0.02, clearing.to_water)
    colour = _over(colour, "#34483a", smoothstep(0.7, 0.1, clearing.to_water + 0.08 * grain) * 0.8)
    colour = _over(colour, ramp(clearing.to_water, _WATER), water)
    waves = np.abs(np.sin(clearing.to_water * 5 + clearing.noise(2, 15)))
    ripples = smoothstep(0.3, 0.05, waves) * smoothstep(0, 1, clearing.noise(1.5, 16))
    colour = _over(colour, "#70b8ac", ripples * water * 0.45)

    sun = _dapples(clearing) * kept * (1 - 0.6 * water)
    colour = _over(colour, colour * np.array([1.44, 1.33, 1.08]) + 4, sun)
    shade = clearing.in_thicket + 0.16 * patches
    colour = _over(colour, "#20443e", smoothstep(-2.2, 0.3, shade) * 0.6 * (1 - water))
    colour = _over(colour, DEPTHS, smoothstep(-0.2, 1.0, clearing.in_thicket))
    glow = (0.1 * sun + 0.3 * water) * smoothstep(0.6, -0.6, clearing.in_thicket)
    if clearing.season == "Withered":
        cracks = _cracks(clearing)
        colour, glow = _over(colour, "#b090f0", cracks), np.maximum(glow, cracks * 0.6)

    corners = rectangle(0, 0, clearing.half[0] * 2, clearing.half[1] * 2)
    floor = Shape.of([(x, 0, z) for x, z in corners], [range(4)])
    # Coarser steps halve the file, and do not show.
    return Painted(
        floor, clearing.span, np.round(colour / 2) * 2, np.round(glow * 48) / 48, indexed=True
    )
