"""What ships have left behind."""

from kits.drowned.colours import RUST, TIMBER
from kits.drowned.growth import encrust, ripple
from kits.forms import beam
from kits.piece import Piece, block, post
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.shapes import box, cone, torus, tube


def wreck() -> Piece:
    """The ribs and last planks of a hull, with its prow toward +Z."""
    hull = Model()
    keel = [(0, -0.2, -3.6), (0, 0.1, 2.2), (0, 0.9, 3.4), (0, 2.3, 3.9)]
    hull.add(tube(keel, [0.2, 0.22, 0.2, 0.12], 4), TIMBER, shade=(0.2, 1))
    ribs: list[list[Vec3]] = []
    for index, width in enumerate((1.5, 1.7, 1.75, 1.65, 1.35, 0.85)):
        z, lift = index * 1.1 - 2.9, index * 0.09
        section = ((0, -0.2), (0.6, 0), (0.92, 0.55), (1, 1.1), (0.97, 1.6))
        ribs.append([(x * width, y + lift, z) for x, y in section])
        hull.add(tube(ribs[-1], 0.12, 4).paired(), TIMBER, shade=(0.1, 1))
    for strake, first in ((1, 0), (2, 1), (3, 3)):
        line = [*(rib[strake] for rib in ribs[first:]), (0.05, strake * 0.5, 2.8 + strake * 0.26)]
        for start, end in zip(line, line[1:], strict=False):
            plank = beam(start, end, 0.12, 0.48, 0).at(0.1, 0, 0)
            hull.add(plank.paired(), TIMBER, shade=(strake * 0.15, 0.3 + strake * 0.15))
    hull.add(tube([(0, 0, 0), (0.2, 3.0, -0.5)], [0.2, 0.14], 6), TIMBER)
    hull.add(beam((-1.1, 1.9, -0.3), (1.4, 2.5, -0.4), 0.15, 0.15), TIMBER, shade=(0.6, 1))
    encrust(hull, 0, ((0.4, 0.1, 1.6), 1.2), ((-0.6, 0.1, -1.2), 1.1), ((0.7, 0, -2.2), 1.1))
    model = Model()
    model.include(hull, lambda shape: shape.turn(z=14, x=-5))
    ripple(model, 4.0, 8.0)
    return Piece(model, [block(3.4, 2.0, 7.0)])


def anchor() -> Piece:
    iron = Model()
    iron.add(box(0.22, 2.0, 0.22).on(0, 0, 0), RUST)
    arm = tube([(0, 0.05, 0), (0.55, 0.2, 0), (0.9, 0.7, 0)], [0.16, 0.13, 0.1], 5)
    fluke = cone(0.26, 0.55, 4).turn(z=-22).at(0.96, 0.88, 0)
    iron.add((arm + fluke).paired(), RUST, shade=(0.2, 0.9))
    iron.add(box(1.3, 0.2, 0.26).at(0, 1.65, 0), TIMBER, shade=(0.5, 1))
    iron.add(torus(0.24, 0.07, 8, 4).turn(x=90).at(0, 2.18, 0), RUST, shade=(0.6, 1))
    model = Model()
    model.include(iron, lambda shape: shape.turn(x=-24, z=12).at(0.1, -0.05, 0.3))
    for link in range(6):
        ring = torus(0.13, 0.045, 6, 4).scale(1.4, 1, 1).turn(x=link % 2 * 70, y=link * 12)
        model.add(ring.at(0.5 + link * 0.24, 0.03, -0.3 - link * link * 0.025), RUST)
    encrust(model, 1, ((-0.1, 0, 0.4), 0.7), ((-0.5, 0, -0.3), 0.6))
    return Piece(model, [post(0.75, 1.8)])


PIECES = (wreck, anchor)
