"""The great telescope, and the lens that it lacks."""

from kits.astral.colours import BLUE_GLINT, GOLD, ICE, LAPIS, NIGHT, STONE
from kits.astral.parts import island, star
from kits.forms import band, beam, cog, disc, hoop, placed
from kits.piece import Haze, Light, Piece
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.shapes import cylinder, lathe, sphere


def lens() -> Piece:
    """It floats in a cradle, tipped back so that it shows its face from any side."""
    model = Model()
    model.add(
        lathe([(0, 0.15), (0.3, 0.45), (0.75, 0.62), (0.7, 0.72), (0, 0.72)], 8),
        STONE,
        shade=(0.1, 0.8),
    )
    model.add(hoop(0.85, 0.95, 0.06, 16).at(0, 0.45, 0), ICE, shade=(0.5, 0.5))
    model.add(beam((0.5, 0.65, 0), (1.0, 1.5, 0), 0.14, 0.14).paired(), GOLD, shade=(0.1, 0.8))
    glass = sphere(0.85, 12, 6).scale(1, 0.25, 1)
    for shape, colour in ((glass, ICE), (hoop(0.82, 0.98, 0.2, 12, 0.04), GOLD)):
        model.add(shape.turn(x=-38).at(0, 1.5, 0), colour, shade=(0.1, 0.9))
    return Piece(
        model,
        lights=[Light((0, 2.8, 0), BLUE_GLINT, 6.5, 2.2)],
        hazes=[Haze("Sparkle", (0, 1.5, 0), 1.8, BLUE_GLINT)],
    )


def _aimed(shape: Shape) -> Shape:
    """Low and across the picture, which has little room above the far side of a floor."""
    return shape.turn(x=80, y=-104).at(0, 1.9, 0)


def great_telescope() -> Piece:
    """11 m long, on a rock of its own."""
    model = Model()
    model.include(island(3.0, 5), placed(0, -0.8, 0))
    model.add(cylinder(2.3, 0.9, 12, bevel=0.1).on(0, -0.9, 0), STONE, shade=(0.1, 0.6))
    model.add(cog(1.9, 0.2, 18).turn(x=90).at(0, 0.1, 0), GOLD, shade=(0.1, 0.5))
    model.add(cylinder(1.0, 1.0, 8, top=0.7).on(0, 0.2, 0), NIGHT)
    model.add(cog(1.15, 0.18, 14).at(0, 0, -1.1).turn(y=-14).at(0, 1.7, 0), GOLD, shade=(0.1, 1))
    barrel = [(0.25, -5), (0.25, -4), (0.6, -3.7), (0.7, -1.6), (0.95, -1.3), (1.2, 5.4)]
    model.add(_aimed(lathe(barrel, 12)), LAPIS, shade=(0.3, 1))
    for radius, y, height in (
        (0.28, -4.9, 0.3),
        (0.66, -3.5, 0.3),
        (1.0, -1.1, 0.4),
        (1.14, 2.6, 0.25),
        (1.28, 5.3, 0.7),
    ):
        model.add(_aimed(band(radius, y, height)), GOLD, shade=(0.1, 1))
    model.add(_aimed(cylinder(0.22, 2.6, 8).at(0, 1.6, -1.45)), GOLD, shade=(0.3, 1))
    return Piece(model)


def starbeam() -> Piece:
    """The light that the great telescope gathers through its lens. Place the two together."""
    model = Model()
    model.add(_aimed(disc(1.22, 5.6)), ICE)
    model.add(_aimed(star(0.7).at(0, -5.5, 0)), ICE, shade=(0.6, 1))
    for index in range(6):
        ray = lathe([(0.1, 5.6), (0, 13 + index % 3 * 3)], 4, caps=False).at(0, 0, 0.85)
        model.add(_aimed(ray.turn(y=index * 60)), ICE, shade=(1, 0.5))
    return Piece(model, lights=[Light((0, 4.5, -3), BLUE_GLINT, 10.0, 2.5)])


PIECES = (lens, great_telescope, starbeam)
