"""Circles of invented glyphs, for marks on the ground. Radii are percentages of the half-width."""

import numpy as np

from images.raster import Field, blur, encode_white, smoothstep
from images.shapes import Shape, band, disc, move, points, star, turn
from images.stencil import Stencil

# Strokes on a grid from -2 to 2, separated by "|".
ALPHABET = (
    "0,-2 0,2|-1.4,-0.8 0,0.6 1.4,-0.8|-1,2 1,2",
    "0,-2 1.4,-0.6 0,0.8 -1.4,-0.6 0,-2|-1.2,2 1.2,2",
    "-1.3,2 -1.3,-2 1.3,-0.6 1.3,0.8|0,0.6 0,2",
    "-1.4,-2 1.4,-2 0,0.2 -1.4,-2|-1.4,2 0,1.2 1.4,2",
    "-1.4,-0.6 0,-2 1.4,-0.6|-1.4,1 0,-0.4 1.4,1|0,1.3 0,2",
    "1.3,-2 -1.3,-0.8 -1.3,2 1.3,0.8 1.3,-0.4 0,0.2",
    "-1.4,-2 -1.4,0.4 0,2 1.4,0.4 1.4,-2|0,-1.2 0,0.2",
    "0,-2 0,-0.4 1.4,2 -1.4,2 0,-0.4|-1.3,-1.2 1.3,-1.2",
    "-0.4,-2 -1.4,0 -0.4,2|0.4,-1.2 1.4,0 0.4,1.2 0.4,-1.2",
    "-1.4,2 -1.4,-0.8 0,-2 1.4,-0.8 1.4,0.4 0,1.4|0,-0.5 0,0.1",
    "-1.4,-2 0,-0.8 1.4,-2|0,-0.8 0,2 1.4,0.8|-1.4,0.4 -1.4,1.4",
    "-1.4,-2 1.4,-2|1,-0.8 -1.2,-0.8 1.2,0.8 -1,0.8|0,0.8 0,2",
)


def _circle(s: Stencil, radius: float, width: float) -> None:
    """Clears everything inside it, so circles are drawn from the outside in."""
    s.add(disc(0, 0, radius + width / 2, sides=360))
    s.cut(disc(0, 0, radius - width / 2, sides=360))


def _stroke(s: Stencil, path: Shape, width: float) -> None:
    for index in range(len(path) - 1):
        s.add(band(path[index : index + 2], width))
    s.add(*(disc(x, y, width / 2) for x, y in path))


def _inscribe(s: Stencil, radius: float, height: float, words: int, letters: int) -> None:
    """A ring of words with a diamond between each two."""
    rng = np.random.default_rng(7)
    step = 360 / (words * (letters + 1))
    for word in range(words):
        start = word * 360 / words
        s.add(turn(star(0, -radius, height * 0.42, 0.5), start))
        for place, letter in enumerate(rng.permutation(len(ALPHABET))[:letters], start=1):
            for stroke in ALPHABET[letter].split("|"):
                path = move(points(stroke) * height / 4, 0, -radius)
                _stroke(s, turn(path, start + place * step), height * 0.14)


def _lit(lines: Field, sigma: float, strength: float) -> bytes:
    axis = np.linspace(-1, 1, len(lines))
    inside = smoothstep(1, 0.98, np.hypot(axis[:, None], axis[None, :]))
    return encode_white(np.maximum(lines, blur(lines, sigma) * strength * inside))


def rune_ring() -> bytes:
    s = Stencil(1024, 1024, span=200)
    _circle(s, 98, 1)
    _circle(s, 89, 0.35)
    _inscribe(s, 93.3, 4.6, words=12, letters=7)
    for degrees in range(0, 360, 30):
        s.add(turn(points("-1.3,-89 1.3,-89 0,-86.5"), degrees))
    return _lit(s.alpha(), 3, 0.5)


def sigil() -> bytes:
    s = Stencil(256, 256, span=200)
    _circle(s, 95.5, 4)
    _circle(s, 67, 2.4)
    _circle(s, 26, 2.4)
    _inscribe(s, 81, 15, words=4, letters=5)
    for degrees in range(0, 360, 90):
        _stroke(s, turn(points("-18.4,-18.4 0,-66 18.4,-18.4"), degrees), 2.6)
        s.add(turn(points("0,-60 6,-45 0,-35 -6,-45"), degrees + 45))
    s.add(star(0, 0, 19, 0.36))
    return _lit(s.alpha(), 3, 0.6)
