"""What every Astral trial needs: its altar, and the gates between its stages."""

from kits.astral.colours import AMETHYST, GOLD, NIGHT, STARLIGHT, STONE, VIOLET_GLINT
from kits.astral.parts import root, sparkle, star
from kits.forms import beam, hoop, polar
from kits.piece import Haze, Piece, post
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, tapered_box


def altar() -> Piece:
    """A star in the horns of a moon."""
    model = Model()
    model.add(cylinder(0.88, 0.16, 6).on(0, 0, 0), STONE, shade=(0.1, 0.6))
    model.add(cylinder(0.6, 0.42, 6, top=0.44).on(0, 0.16, 0), NIGHT, shade=(0.3, 1))
    model.add(sparkle(0.15).turn(x=72).at(0, 0.36, 0.465).around(6), AMETHYST)
    model.add(cylinder(0.66, 0.14, 6).on(0, 0.56, 0), STONE, shade=(0.4, 0.9))
    outer = [polar(0.62, 40 + step * 28) for step in range(11)]
    inner = [(x, y + 0.16) for x, y in (polar(0.47, 290 - step * 27.5) for step in range(9))]
    model.add(extrude([*outer, *inner], 0.22, 0).turn(x=20).at(0, 1.24, 0), GOLD, shade=(0.2, 1))
    model.add(star(0.38).turn(x=20).at(0, 1.42, 0.05), STARLIGHT, shade=(0.3, 1))
    return Piece(model)


def gate() -> Piece:
    """Bars of light behind a brass sun."""
    model = Model()
    for y in (0.12, 1.6):
        model.add(box(4, 0.14, 0.16, 0.03).at(0, y, 0), GOLD, shade=(0.1, 0.7))
    for index in range(10):
        x = index * 0.4 - 1.8
        top = 2.2 - abs(x) * 0.16
        bar = lathe([(0.06, 0), (0.06, top - 0.35), (0.12, top - 0.25), (0, top)], 4, caps=False)
        model.add(bar.at(x, 0, 0), AMETHYST, shade=(0, 0.8))
    model.add(hoop(0.52, 0.66, 0.24, 14).turn(x=90).at(0, 0.9, 0), GOLD, shade=(0.2, 1))
    model.add(star(0.52).scale(1, 1, 0.5).at(0, 0.9, 0), GOLD, shade=(0.5, 1))
    model.add(beam((0.62, 0.9, 0), (2, 0.9, 0), 0.18, 0.08, 0).paired(), GOLD, shade=(0.3, 0.6))
    return Piece(model)


def gate_post() -> Piece:
    model = Model()
    model.add(box(1.0, 0.9, 1.0, 0.07).on(0, -0.6, 0), STONE, shade=(0, 0.5))
    model.add(tapered_box((0.76, 0.76), (0.6, 0.6), 1.9).on(0, 0.3, 0), STONE, shade=(0.2, 0.8))
    model.add(sparkle(0.22).scale(1, 1, 2).turn(x=87).at(0, 1.3, 0.345).around(4), AMETHYST)
    model.add(box(0.82, 0.16, 0.82, 0.04).on(0, 2.2, 0), GOLD, shade=(0.2, 0.8))
    model.add(lathe([(0, 2.45), (0.26, 2.8), (0, 3.3)], 4), AMETHYST)
    model.add(root(0.65, 2.4, 1).at(0, -0.6, 0), STONE, shade=(0, 0.2))
    return Piece(model, [post(0.5, 2.4)], hazes=[Haze("Sparkle", (0, 2.8, 0), 1.0, VIOLET_GLINT)])


PIECES = (altar, gate, gate_post)
