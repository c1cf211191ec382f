"""The game's name in chiselled gold capitals, before a broken ring."""

import numpy as np

from images.pictures.fields import blend, clouds, softened, tint
from images.raster import Field, encode_colour, grow, shrink, smoothstep
from images.shapes import Shape, arc, band, curve, flip, mirrored, move, points, star
from images.stencil import Stencil

WIDTH, HEIGHT = 1200, 520
_FINE = 2


def _stem(x: float, weight: float = 10) -> Shape:
    """An upright, 100 high, that flares into a wedge at either end."""
    side = np.column_stack([np.add(weight, (9, 1, -1, 1, 9)), (0, 9, 50, 91, 100)])
    return move(np.vstack([side, flip(side)[::-1]]), x, 0)


def _letter(name: str, tail: float = 0) -> tuple[float, list[Shape]]:
    """A capital's width and strokes. `tail` lengthens the leg of an R."""
    foot = points("19,89 50,89 60,83 69,71 66,100 19,100")
    spine = curve("60,22 52,6 22,4 8,22 20,42 50,55 62,76 48,96 16,95 5,76", 2)
    leg = curve(
        f"35,52 52,72 {68 + 0.3 * tail},{96 + 0.4 * tail} {90 + tail},{101 + 0.5 * tail}", 2
    )
    letters = {
        "R": (
            86,
            [
                _stem(19),
                band(curve("19,5 52,4 66,28 52,52 22,53", 2), 10, 13, 20, 13, 9),
                band(leg, 19, 21, 16, 1),
            ],
        ),
        "E": (
            73,
            [
                _stem(19),
                foot,
                points("19,0 64,0 66,26 58,15 50,11 19,11"),
                points("19,44 46,44 54,36 54,62 46,54 19,54"),
            ],
        ),
        "M": (114, [_stem(15, 6), _stem(93), points("2,0 30,0 58,66 84,0 94,4 53,104 13,14")]),
        "N": (
            93,
            [
                _stem(15, 6),
                points("60,0 90,0 82,9 80,106 70,80 68,9"),
                points("0,0 29,0 79,74 80,106 12,12"),
            ],
        ),
        "A": (
            92,
            [
                points("45,-7 85,91 94,100 57,100 63,91 38,28 20,91 26,100 -4,100 6,91"),
                points("22,60 66,60 68,70 20,70"),
            ],
        ),
        "T": (84, [_stem(40), move(mirrored("39,0 41,28 32,15 24,11"), 40, 0)]),
        "L": (72, [_stem(19), foot]),
        "S": (
            70,
            [
                band(spine, 8, 10, 17, 22, 18, 10, 8),
                points("52,8 63,-1 63,32 56,22"),
                points("2,66 10,78 14,92 2,101"),
            ],
        ),
    }
    return letters[name]


def _write(
    stencil: Stencil, word: str, baseline: float, size: float, spacing: float, initial: float
) -> None:
    letters = [
        (*_letter(word[0], 14 * (initial > 1)), initial * size),
        *((*_letter(name), size) for name in word[1:]),
    ]
    x = -(sum(width * scale for width, _, scale in letters) + spacing * (len(word) - 1)) / 2
    for width, strokes, scale in letters:
        top = baseline - 100 * size - 70 * (scale - size)
        stencil.add(*(move(stroke * scale, x, top) for stroke in strokes))
        x += width * scale + spacing


def _stencil() -> Stencil:
    return Stencil(WIDTH * _FINE, HEIGHT * _FINE, HEIGHT)


def _lettering() -> Field:
    stencil = _stencil()
    _write(stencil, "REMNANT", 22, 1.62, 2, 1.3)
    _write(stencil, "REALMS", 156, 0.98, 20, 1)
    for side in (1, -1):
        stencil.add(points("350,101 520,112 350,115") * (side, 1), star(side * 328, 108, 19, 0.45))
    return stencil.alpha()


def _ring() -> Field:
    stencil = _stencil()
    for start, end, drift in (
        (-140, -62, 0),
        (-59, -8, 0),
        (8, 27, 0),
        (31, 43, 9),
        (48, 55, 18),
        (64, 140, 0),
        (143, 217, 0),
    ):
        stencil.add(band(arc(0, 0, 205 + drift, start, end, steps=16), 24))
    stencil.add(star(0, -205, 42, 0.36))
    return stencil.alpha()


def _chiselled(mask: Field, face: Field, shadow: str, light: str) -> Field:
    """Bevel a mask and light it from the upper left."""
    outside, depth = 1 - mask, np.zeros_like(mask)
    for _ in range(9):
        depth += 1 - outside
        outside = grow(outside, 2)
    down, across = np.gradient(softened(depth, 2))
    lit = np.clip(1.9 * (0.8 * down + 0.6 * across), -1, 1)
    return blend(
        blend(face, tint(light), np.maximum(lit, 0) * 0.85), tint(shadow), np.maximum(-lit, 0) * 0.8
    )


def picture() -> bytes:
    letters, ring = _lettering(), _ring()
    rows = np.arange(HEIGHT * _FINE)[:, None] / _FINE - HEIGHT / 2
    wear = 0.1 * clouds(7, WIDTH * _FINE, HEIGHT * _FINE, 60)
    fall = np.interp(rows, (-170, 40, 55, 160), (0, 1, 0.1, 1)) + wear
    gold = _chiselled(letters, blend(tint("#ffeeb0"), tint("#e8902c"), fall), "#80381c", "#fffdf0")
    teal = _chiselled(
        ring,
        blend(tint("#48d8e8"), tint("#186c98"), smoothstep(-260, 260, rows) + wear),
        "#103050",
        "#d8ffff",
    )
    dark = np.zeros_like(gold) + tint("#140e20")
    outlines = [smoothstep(0.06, 0.16, softened(mask, 8)) for mask in (ring, letters)]
    shadow = np.clip(1.5 * softened(np.roll(letters, 14, axis=0), 22), 0, 0.85)
    colour, alpha = np.zeros_like(gold), np.zeros_like(letters)
    for paint, cover in (
        (dark, outlines[0]),
        (teal, ring),
        (dark, shadow),
        (dark, outlines[1]),
        (gold, letters),
    ):
        colour, alpha = blend(colour, paint, cover), alpha + (1 - alpha) * cover
    colour, alpha = shrink(colour, _FINE), np.clip(shrink(alpha, _FINE), 0, 1)
    return encode_colour(colour / np.maximum(alpha, 1e-4)[..., None], alpha, shrink(dark, _FINE))
