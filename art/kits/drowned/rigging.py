"""What stands on the flagship's deck, and what has hold of her."""

import math

from kits.baking import sheet
from kits.drowned.colours import (
    GLEAM,
    GOLD,
    HIDE,
    HOLLOW,
    IRON,
    LAMPLIGHT,
    PEARL,
    POOL,
    RUST,
    SAIL,
    SEA_LIGHT,
    SHELL,
    TIMBER,
)
from kits.drowned.growth import encrust, ripple
from kits.drowned.parts import lantern, pool
from kits.forms import band, beam, disc, placed, rectangle, wheel
from kits.piece import Haze, Light, Piece, block, post
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, lathe, torus, tube


def _rag(width: float, drops: tuple[float, ...]) -> Shape:
    """Torn canvas that hangs from the X axis, seen from both sides."""
    points = []
    for index, drop in enumerate(drops):
        x, fold = (index / (len(drops) - 1) - 0.5) * width, 0.12 * (index % 2)
        points += [(x, 0, 0), (x, -drop / 2, 0.25 + fold), (x, -drop, 0.2 + fold * 2)]
    strips = [at for at in range(len(points) - 3) if at % 3 < 2]
    faces = [face for at in strips for face in ((at, at + 1, at + 4), (at, at + 4, at + 3))]
    cloth = Shape.of(points, faces)
    return cloth + cloth.flipped().at(0, 0, -0.01)


def mast() -> Piece:
    """Snapped short, so that it is cover and hides little."""
    model = Model()
    model.add(cylinder(0.95, 0.35, 8, top=0.8).on(0, 0, 0), TIMBER, shade=(0.1, 0.5))
    model.add(cylinder(0.58, 3.2, 8, top=0.48).on(0, 0.3, 0), TIMBER, shade=(0.2, 0.85))
    for index in range(5):
        splinter = cone(0.2, 0.4 + index * 3 % 5 * 0.17, 4).on(0, 3.45, 0.27)
        model.add(splinter.turn(y=index * 72), TIMBER, shade=(0.7, 1))
    model.add(band(0.56, 1.3, 0.16, 8) + band(0.52, 2.6, 0.16, 8), IRON, shade=(0.5, 1))
    for y in (0.45, 0.6):
        model.add(torus(0.62, 0.08, 10, 4).at(0, y, 0), SAIL, shade=(0.2, 0.7))
    yard = Model()
    yard.add(tube([(-1.9, 0, 0), (0, 0, 0), (1.7, 0, 0)], [0.08, 0.14, 0.1], 5), TIMBER)
    yard.add(_rag(1.5, (0.5, 1.2, 0.7, 1.4, 0.6)).at(-1.05, 0, 0), SAIL, shade=(0.3, 1))
    yard.include(lantern(PEARL), placed(1.4, -0.85, 0, size=0.8))
    model.include(yard, lambda shape: shape.turn(z=9).at(0, 3.0, 0.55))
    encrust(model, 1, ((0.6, 0.2, 0.4), 0.7), ((-0.6, 0.2, -0.3), 0.7))
    return Piece(model, [post(0.9, 3.0)], [Light((1.4, 2.6, 1.2), LAMPLIGHT, 7.0, 1.8)])


def sunken_mast() -> Piece:
    """All that shows of another ship of the fleet."""
    spar = Model()
    spar.add(cylinder(0.28, 5.4, 6, top=0.16).on(0, -0.6, 0), TIMBER, shade=(0, 0.8))
    spar.add(lathe([(0.3, 3.6), (0.7, 3.8), (0.75, 4.2), (0.6, 4.2), (0.5, 3.9)], 8), TIMBER)
    spar.add(beam((-2.3, 3.0, 0.25), (2.3, 3.0, 0.25), 0.18, 0.18), TIMBER, shade=(0.5, 0.9))
    drops = (1.2, 2.3, 1.7, 2.6, 1.3, 1.9, 0.8, 1.5)
    spar.add(_rag(4.2, drops).at(0, 3.0, 0.3), SAIL, shade=(0.1, 0.9))
    spar.add(tube([(0, 3.7, 0), (1.6, -0.6, -0.8)], 0.035, 4).paired(), SAIL, shade=(0, 0.4))
    spar.include(lantern(GLEAM), placed(0, 4.75, 0, size=0.7))
    model = Model()
    model.include(spar, lambda shape: shape.turn(x=-20, z=12))
    ripple(model, 2.0, 2.0)
    return Piece(model)


def hatch() -> Piece:
    """A burst grating over the flooded hold, low enough to fight across."""
    model = Model()
    model.add(sheet(rectangle(0, 0, 2.5, 2.5), 0.02), HOLLOW)
    model.add(disc(1.15, 0.025), POOL, shade=lambda x, _, z: 1 - math.hypot(x, z) * 0.85)
    model.add(box(2.6, 0.16, 0.24, 0.04).on(0.12, 0, 1.3).around(4), TIMBER, shade=(0.3, 0.8))
    model.add(box(0.36, 0.2, 0.36, 0.04).on(1.3, 0, 1.3).around(4), GOLD, shade=(0.2, 0.8))
    for x, length in ((-0.75, 1.2), (-0.25, 0.65), (0.25, 0.65), (0.75, 1.2)):
        bar = box(0.09, 0.07, length, 0).at(0, 0, -length / 2).turn(x=(1.2 - length) * 25)
        model.add(bar.at(x, 0.07, 1.2).around(4), RUST, shade=(0.3, 0.9))
    model.add(disc(0.25, 0.035, 6), GLEAM)
    return Piece(model, hazes=[Haze("Sparkle", (0, 0.3, 0), 1.8, SEA_LIGHT)])


def breach() -> Piece:
    """Sprung planks, and the sea that has come up through them. It is walked over."""
    model = Model()
    pool(model, 6.0, 4.6, 6)
    for index in range(9):
        board = box(0.4, 0.07, 0.9 + index % 3 * 0.25, 0).turn(x=14 + index % 2 * 12)
        model.add(board.at(0, 0.12, 1.2).turn(y=index * 40 + index % 3 * 9), TIMBER, shade=(0, 0.7))
    model.add(disc(0.75, 0.036, 9), HOLLOW)
    return Piece(model, hazes=[Haze("Sparkle", (0, 0.2, 0), 2.0, SEA_LIGHT)])


def rail() -> Piece:
    """Runs along X, on the quarterdeck's side."""
    model = Model()
    baluster = lathe([(0.06, 0), (0.11, 0.2), (0.05, 0.66)], 5, caps=False)
    for index in range(7):
        model.add(baluster.at(index * 0.5 - 1.4, 0, 0), GOLD, shade=(0.1, 0.7))
    model.add(box(0.3, 0.95, 0.3).on(-1.85, 0, 0), TIMBER, shade=(0.2, 0.8))
    model.add(box(4.0, 0.12, 0.26, 0.03).on(0, 0.64, 0), TIMBER, shade=(0.4, 0.75))
    return Piece(model)


def cannon() -> Piece:
    """Aims toward +Z."""
    model = Model()
    model.add(box(0.8, 0.4, 1.3).on(0, 0.15, -0.1), TIMBER, shade=(0.2, 0.7))
    for z in (-0.5, 0.35):
        model.add(wheel(0.27, 0.12, 4, 8).turn(z=90).at(0.48, 0.27, z).paired(), TIMBER)
    barrel = [(0, -0.9), (0.3, -0.7), (0.32, -0.4), (0.2, 0.95), (0.27, 1.05), (0.16, 1.1)]
    model.add(lathe([*barrel, (0, 0.7)], 8).turn(x=80).at(0, 0.8, 0.1), IRON, shade=(0.2, 1))
    model.add(band(0.27, 0.1, 0.12, 8).turn(x=80).at(0, 0.8, 0.1), GOLD)
    encrust(model, 1, ((0.4, 0, -0.7), 0.5))
    return Piece(model, [block(1.1, 1.1, 1.6)])


def casks() -> Piece:
    model = Model()
    for x, z, size in ((-0.4, 0.2, 1.1), (0.5, 0.3, 0.95), (0.1, -0.5, 0.8)):
        staves = lathe([(0.36, 0), (0.45, 0.5), (0.36, 1.0), (0.3, 1.0), (0.3, 0.95)], 8)
        model.add(staves.scale(size).at(x, 0, z), TIMBER, shade=(0.1, 0.8))
        hoops = band(0.4, 0.25, 0.08, 8) + band(0.4, 0.75, 0.08, 8)
        model.add(hoops.scale(size).at(x, 0, z), IRON, shade=(0.4, 1))
    encrust(model, 2, ((-0.6, 0, -0.5), 0.7))
    return Piece(model, [post(0.85, 1.1)])


def tentacle() -> Piece:
    """Rises 6 m from the sea, and curls toward -Z, where the camera sees its suckers."""
    model, spine, radii = Model(), [], []
    y, z, heading = -0.5, 0.0, -18.0
    for step in range(14):
        spine.append((0.35 * math.sin(step * 0.55), y, z))
        radii.append(0.85 * (1 - step / 13.6))
        along, across = math.cos(math.radians(heading)), math.sin(math.radians(heading))
        if 1 < step < 12:
            sucker = lathe([(0.42, 0), (0.48, 0.35), (0.3, 0.35), (0, 0.15)], 6, caps=False)
            row = sucker.turn(x=90).at(0, 0, 0.8).turn(y=38).paired().scale(radii[-1])
            model.add(row.turn(x=heading).at(*spine[-1]), SHELL, shade=(0.3, 0.9))
            spot = cone(0.2, 0.5, 4).turn(x=-90).at(0, 0, -1.05).scale(radii[-1])
            model.add(spot.turn(x=heading).at(*spine[-1]), GLEAM)
        stride = 1.0 - step * 0.05
        y, z, heading = y + along * stride, z + across * stride, heading + step * 3.6
    model.add(tube(spine, radii, 8), HIDE, smooth=True)
    turned = Model()
    turned.include(model, placed(0, 0, 0, turn=150))
    ripple(turned, 2.6, 2.6)
    return Piece(turned)


PIECES = (mast, sunken_mast, hatch, breach, rail, cannon, casks, tentacle)
