"""The interface's frames. The game draws each corner, a third of the picture, at a fixed size."""

from collections.abc import Callable, Iterator

import numpy as np

from images.raster import Field, blur, encode_colour, smoothstep
from images.shapes import Shape, arc, band, box, curve, disc, move, points, star, turn
from images.stencil import Stencil

# Pixels to a layout unit: enough for a 3840x2160 screen.
DENSITY = 3

Colour = tuple[float, float, float]
WHITE: Colour = (1, 1, 1)
BLACK: Colour = (0, 0, 0)
NIGHT: Colour = (0.047, 0.055, 0.094)
SLATE: Colour = (0.098, 0.114, 0.180)
BRASS: Colour = (0.73, 0.59, 0.35)
GOLD: Colour = (1.0, 0.84, 0.51)
TEAL: Colour = (0.35, 0.85, 0.80)
METAL = np.array([(0.16, 0.10, 0.06), (0.47, 0.33, 0.16), BRASS, GOLD, (1.0, 0.97, 0.85)])


class Plate:
    """A square picture, measured in layout units from its centre and painted in layers."""

    def __init__(self, side: float) -> None:
        self.side, self.pixels = side, round(side * DENSITY)
        axis = ((np.arange(self.pixels) + 0.5) / self.pixels - 0.5) * side
        self.x, self.y = np.meshgrid(axis, axis)
        self._colour = np.zeros((self.pixels, self.pixels, 3))
        self._alpha = np.zeros((self.pixels, self.pixels))

    def mask(self, *shapes: Shape) -> Field:
        stencil = Stencil(self.pixels, self.pixels, self.side)
        stencil.add(*shapes)
        return stencil.alpha()

    def inside(self, inset: float, chamfer: float) -> Field:
        return self.mask(box(0, 0, self.side - 2 * inset, self.side - 2 * inset, chamfer))

    def line(self, inset: float, width: float, chamfer: float) -> Field:
        inner = self.inside(inset + width, max(chamfer - width * 0.586, 0.01))
        return np.clip(self.inside(inset, chamfer) - inner, 0, 1)

    def corners(self, *shapes: Shape) -> Field:
        """Shapes measured from the top left corner, mirrored in its diagonal and all round."""
        half = self.side / 2
        both = [move(it, -half, -half) for shape in shapes for it in (shape, shape[:, ::-1])]
        return self.mask(*(it * (x, y) for it in both for x in (1, -1) for y in (1, -1)))

    def down(self, top: Colour, bottom: Colour) -> Field:
        share = (self.y / self.side + 0.5)[..., None]
        return np.asarray(np.array(top) * (1 - share) + np.array(bottom) * share)

    def paint(self, colour: Colour | Field, alpha: Field) -> None:
        self._colour = np.array(colour) * alpha[..., None] + self._colour * (1 - alpha[..., None])
        self._alpha = alpha + self._alpha * (1 - alpha)

    def shadow(self, mask: Field, reach: float, depth: float) -> None:
        self.paint(BLACK, np.clip(blur(mask, reach * DENSITY) * depth, 0, 1))

    def metal(self, mask: Field, shine: float = 0.5) -> None:
        """Brass, bevelled and lit from above."""
        self.shadow(mask, 0.7, 1.2)
        rise_down, rise_across = np.gradient(blur(mask, 0.55 * DENSITY))
        light = np.clip(shine + (rise_down * 1.9 + rise_across * 0.8), 0, 1)
        stops = np.linspace(0, 1, len(METAL))
        self.paint(np.dstack([np.interp(light, stops, channel) for channel in METAL.T]), mask)

    def png(self) -> bytes:
        colour = self._colour / np.maximum(self._alpha, 1e-6)[..., None]
        return encode_colour(colour, self._alpha, colour)


def window() -> Plate:
    p = Plate(168)
    body = p.inside(4, 11)
    p.shadow(body, 1.6, 1.3)
    p.paint(p.down(SLATE, NIGHT), body * 0.975)
    p.paint(BLACK, body * (1 - blur(body, 6 * DENSITY)) * 0.9)
    p.paint(BRASS, p.line(9.5, 0.7, 13) * 0.4)
    vine = band(curve("9,30 14,23 15,16 22,10.5 32,13 38,8 52,6", 3), 0.4, 1.9, 1.4, 0.3)
    leaf = points("30,4.8 36,1.2 45,4.8 36,8")
    p.metal(np.maximum(p.line(4, 1.9, 11), p.corners(vine, leaf, star(10, 10, 9.6, 0.56))))
    p.paint(NIGHT, p.corners(star(10, 10, 4.9, 0.68)))
    p.paint(TEAL, p.corners(star(10, 10, 3.5, 0.68)))
    p.paint(WHITE, p.corners(disc(9.3, 9.3, 0.9)) * 0.9)
    return p


def banner() -> Plate:
    """It is drawn two corners high, so its middle third is never seen."""
    p = Plate(66)

    def ribbon(inset: float) -> Field:
        top, tip = 29.5 - inset, 31 - inset * 1.35
        half = np.array([[tip - 15, -top], [tip, -11], [tip, 11], [tip - 15, top]])
        return p.mask(np.vstack([half, -half]))

    p.shadow(ribbon(0), 1.2, 1.3)
    p.paint(p.down((0.20, 0.17, 0.27), NIGHT), ribbon(0))
    p.paint(BRASS, (ribbon(4) - ribbon(4.7)) * 0.45)
    gem = points("0,-16 4.5,-11 4.5,11 0,16 -4.5,11 -4.5,-11")
    p.metal(np.maximum(ribbon(0) - ribbon(1.9), p.mask(move(gem, -28, 0), move(gem, 28, 0))), 0.56)
    return p


def card() -> Plate:
    p = Plate(60)
    body = p.inside(2, 6)
    p.shadow(body, 0.9, 1.2)
    p.paint(p.down(SLATE, NIGHT), body * 0.985)
    return p


def card_edge() -> Plate:
    p = Plate(60)
    p.paint(WHITE, p.line(2, 1.1, 6) * 0.85)
    p.paint(WHITE, p.corners(band("5.5,17 5.5,9.5 7.6,7.4", 0.2, 1.3), star(4, 4, 3, 0.6)))
    return p


def plaque() -> Plate:
    p = Plate(36)
    p.paint(NIGHT, p.inside(0.5, 5) * 0.8)
    p.paint(BRASS, p.line(0.5, 0.8, 5) * 0.38)
    return p


def key() -> Plate:
    p = Plate(24)
    p.paint((0.24, 0.18, 0.10), p.inside(0.2, 2.6))
    face = box(0, -1, 23.6, 21.6, 2.6)
    p.paint(p.down((0.86, 0.71, 0.43), (0.52, 0.40, 0.22)), p.mask(face))
    p.paint(p.down((0.16, 0.18, 0.26), NIGHT), p.mask(box(0, -1, 21.6, 19.6, 2)))
    return p


def _button(top: Colour, bottom: Colour, shine: float) -> Plate:
    p = Plate(48)
    body = p.inside(1.5, 8)
    p.shadow(body, 0.7, 1.2)
    p.paint(p.down(top, bottom), body)
    p.paint(BLACK, body * (1 - blur(body, 2.5 * DENSITY)) * 0.7)
    p.metal(p.line(1.5, 1.4, 8), shine)
    return p


def button() -> Plate:
    return _button((0.17, 0.19, 0.29), (0.07, 0.08, 0.14), 0.3)


def button_lit() -> Plate:
    return _button((0.45, 0.30, 0.14), (0.17, 0.11, 0.08), 0.68)


def socket() -> Plate:
    p = Plate(42)
    p.paint(BLACK, (1 - blur(p.inside(0, 0.01), 3.5 * DENSITY)) * 0.9)
    p.paint(WHITE, p.line(0, 1, 0.01) * 0.7)
    p.paint(WHITE, p.corners(points("0,0 6,0 0,6")))
    return p


def socket_lit() -> Plate:
    p = Plate(42)
    p.paint(WHITE, (1 - blur(p.inside(0, 0.01), 3 * DENSITY)) * 0.6)
    p.paint(WHITE, np.maximum(p.line(0, 1.4, 0.01), p.corners(points("0,0 12,0 10,2.8 2.8,2.8"))))
    return p


def highlight() -> Plate:
    p = Plate(36)
    fade = 1 - 0.85 * smoothstep(-6, 6, p.x)
    p.paint(WHITE, fade * 0.17)
    p.paint(WHITE, p.line(0, 0.7, 0.01) * fade * 0.3)
    p.paint(WHITE, smoothstep(-15.2, -15.6, p.x))
    return p


def gleam() -> Plate:
    p = Plate(42)
    across = smoothstep(21, 2, np.abs(p.x))
    p.paint(WHITE, across * smoothstep(19.5, 18.5, np.abs(p.y)) * 0.16)
    p.paint(WHITE, across * smoothstep(0.8, 0.3, np.abs(np.abs(p.y) - 19)) * 0.75)
    return p


def tab() -> Plate:
    p = Plate(36)
    across = smoothstep(18, 7, np.abs(p.x))
    p.paint(WHITE, across * smoothstep(-16, 22, p.y) * 0.24)
    p.paint(WHITE, across * smoothstep(15.4, 15.9, p.y) * smoothstep(18, 17.5, p.y))
    return p


def bar() -> Plate:
    p = Plate(12)
    p.paint(NIGHT, p.inside(0, 1.5) * 0.92)
    p.paint((0.42, 0.38, 0.34), p.line(0, 0.9, 1.5))
    return p


def great_bar() -> Plate:
    p = Plate(36)
    p.paint(p.down(BLACK, (0.14, 0.07, 0.09)), p.inside(1, 4) * 0.94)
    p.metal(p.line(1, 2, 4))
    return p


def bar_fill() -> Plate:
    p = Plate(16)
    gloss = np.interp(p.y, [-8, -5, -1, 0, 8], [0.86, 1, 0.9, 0.8, 0.58])
    p.paint(np.dstack([gloss] * 3), np.ones_like(gloss))
    return p


def shade() -> Plate:
    p = Plate(64)
    p.paint(NIGHT, smoothstep(32, 14, np.abs(p.x)) * smoothstep(32, 22, np.abs(p.y)) * 0.8)
    return p


def medallion() -> Plate:
    """Two rings, with a clear channel between them for the game to fill."""
    p = Plate(84)
    radius = np.hypot(p.x, p.y)

    def ring(inner: float, outer: float) -> Field:
        return smoothstep(inner - 0.2, inner + 0.2, radius) * smoothstep(
            outer + 0.2, outer - 0.2, radius
        )

    p.paint(p.down((0.17, 0.18, 0.29), NIGHT), ring(-1, 28))
    p.paint(BLACK, ring(-1, 28) * smoothstep(16, 30, radius) * 0.6)
    spike = points("0,-41.5 4.5,-36.5 0,-34.5 -4.5,-36.5")
    studs = [turn(band(arc(0, 0, 38.3, -11, 11), 0.3, 3, 0.3), 45 + 90 * it) for it in range(4)]
    ornaments = p.mask(*(turn(spike, 90 * it) for it in range(4)), *studs)
    p.metal(np.maximum.reduce([ring(35, 38), ring(28, 30), ornaments]))
    return p


def glow() -> Plate:
    p = Plate(43)
    p.paint(WHITE, smoothstep(21.5, -4, np.hypot(p.x, p.y)) ** 1.5)
    return p


def spark() -> Plate:
    p = Plate(16)
    radius = np.hypot(p.x, p.y)
    p.paint(WHITE, np.maximum(smoothstep(8, 0, radius) ** 2 * 0.6, smoothstep(2.2, 1.2, radius)))
    return p


def rays() -> Plate:
    p = Plate(128)
    radius, angle = np.hypot(p.x, p.y) / 64, np.arctan2(p.y, p.x)
    beams = np.abs(np.cos(angle * 6)) ** 6 * (0.7 + 0.3 * np.cos(angle * 4))
    light = beams * smoothstep(1, 0, radius) * 0.8 + smoothstep(0.62, 0, radius) * 0.8
    p.paint(WHITE, np.clip(light, 0, 1))
    return p


FRAMES: tuple[Callable[[], Plate], ...] = (
    *(window, banner, card, card_edge, plaque, key, button, button_lit, socket, socket_lit),
    *(highlight, gleam, tab, bar, great_bar, bar_fill, shade, medallion, glow, spark, rays),
)


def images() -> Iterator[tuple[str, bytes]]:
    for draw in FRAMES:
        yield draw.__name__, draw().png()
