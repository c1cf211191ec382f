"""The program's icon: the stone portal, with its swirl."""

import io

import numpy as np
from PIL import Image

from images.raster import Field, encode_colour, fill, shrink, smoothstep
from images.shapes import Shape, arc, box, move, points, turn
from toolkit.files import DATA_ART, write_asset

_ICO = DATA_ART.parents[1] / "packaging" / "remnant.ico"
_SIZES = (16, 24, 32, 48, 64, 256)
_OPENING = 31
_INK, _STONE, _LIT = (24, 20, 52), (84, 92, 160), (150, 168, 226)
_FIRE = ((176, 36, 28), (244, 104, 20), (255, 184, 48), (255, 250, 214))
_RUNES = ("0,-3.5 2.4,0 0,3.5 -2.4,0", "0,-4 1,-1 3,0 1,1 0,4 -1,1 -3,0 -1,-1")


def _swirl(radius: Field, angle: Field, small: bool) -> Field:
    # Small sizes have room for only two arms.
    arms = np.sin((2 if small else 3) * (angle + (4.2 if small else 5) * radius**0.8))
    heat = 0.92 - 0.62 * radius + 0.5 * (smoothstep(-0.2, 0.2, arms) - 0.5) * radius**0.5
    heat += 0.12 * smoothstep(0.7, 0.85, arms) + 0.3 * np.exp(-((radius / 0.2) ** 2))
    return np.dstack([np.interp(heat, (0, 0.35, 0.68, 1), it) for it in np.transpose(_FIRE)])


def _block(inner: float, outer: float, half: float) -> Shape:
    return np.vstack([arc(0, 0, outer, -half, half, steps=1), arc(0, 0, inner, half, -half)])


def _portal(size: int) -> bytes:
    small = size <= 32
    factor = 4 if size > 64 else 8
    side = size * factor
    axis = (np.arange(side) + 0.5) / side * 100 - 50
    x, y = np.meshgrid(axis, axis - 1)
    radius = np.hypot(x, y) / _OPENING
    colour, alpha = np.full((side, side, 3), _INK, np.float64), np.zeros((side, side))

    def paint(shape: Shape, ink: Field | tuple[int, int, int]) -> None:
        mask = fill(move(shape, 50, 51) * side / 100, side, side) > 0
        colour[mask] = np.broadcast_to(ink, colour.shape)[mask]
        alpha[mask] = 1

    def stone(lightness: float) -> Field:
        lit = np.clip(lightness - y / 130 - x / 300, 0, 1)[..., None]
        cool = np.array(_STONE) * (1 - lit) + np.array(_LIT) * lit
        warmth = smoothstep(1.25, 0.95, radius)[..., None] * (0 if small else 0.55)
        return np.asarray(cool * (1 - warmth) + np.array(_FIRE[1]) * warmth)

    places = range(-120, 121, 40 if small else 30)
    half = places.step / 2
    for degrees in places:
        paint(turn(_block(0, 48.5 if degrees else 51.5, half + 0.5), degrees), _INK)
    paint(box(0, 28, 66, 12), _INK)
    paint(box(0, 37, 82, 12, 2), _INK)
    paint(box(0, 43, 98, 12, 2), _INK)
    paint(arc(0, 0, _OPENING + 2, 0, 360, steps=64), _INK)
    paint(arc(0, 0, _OPENING, 0, 360, steps=64), _swirl(radius, np.arctan2(x, -y), small))
    for index, degrees in enumerate(places):
        outer = 46.5 if degrees else 49.5
        paint(turn(_block(_OPENING + 1.5, outer, half - 1.1), degrees), stone(0.8))
        if not small:
            face = _block(_OPENING + 1.5, outer - 2, half - 2.8)
            paint(turn(face, degrees), stone(0.25 + 0.15 * (index % 2)))
        if size > 48:
            rune = points(_RUNES[1 - index % 2])
            paint(turn(move(rune, 0, -38.2 if degrees else -40), degrees), (255, 220, 130))
    for top, width in ((32.5, 78), (40.5, 94)):
        paint(box(0, top + 3.4, width, 6.8, 1), stone(0.45))
        paint(box(0, top + 1.2, width - 1, 2.4), stone(1.2))
        paint(box(0, top + 1.2, width - 40, 2.4), (255, 196, 128))
    cover = shrink(alpha, factor)
    straight = shrink(colour * alpha[..., None], factor) / np.maximum(cover, 1e-6)[..., None]
    return encode_colour(straight / 255, cover, np.array(_INK) / 255)


def build() -> None:
    pngs = [_portal(size) for size in _SIZES]
    write_asset("icon.png", pngs[-1], added=True)
    *smaller, largest = (Image.open(io.BytesIO(png)) for png in pngs)
    _ICO.parent.mkdir(exist_ok=True)
    largest.save(_ICO, sizes=[(it, it) for it in _SIZES], append_images=smaller)
