"""The astronomers' brass."""

from kits.astral.colours import AMETHYST, GOLD, GOLD_GLINT, ICE, NIGHT, STONE, SUN
from kits.forms import band, beam, cog, disc, hoop, polar
from kits.piece import Haze, Light, Piece, post
from toolkit.model import Model
from toolkit.shapes import cylinder, lathe, sphere, tube


def orrery() -> Piece:
    model, height = Model(), 2.1
    model.add(cylinder(1.9, 0.3, 12, bevel=0.07).on(0, 0, 0), STONE, shade=(0.1, 0.6))
    model.add(cylinder(1.5, 0.25, 12).on(0, 0.3, 0), NIGHT, shade=(0.2, 0.8))
    model.add(cog(1.1, 0.12, 16).turn(x=90).at(0, 0.62, 0), GOLD, shade=(0.1, 0.5))
    model.add(lathe([(0.5, 0.65), (0.2, 0.95), (0.26, 1.2), (0.1, 1.6)], 8), GOLD, shade=(0.1, 0.8))
    model.add(sphere(0.62, 12, 8).at(0, height, 0), SUN, smooth=True)
    for reach, heading, tilt, size, colour in (
        (1.15, 60, 24, 0.22, ICE), (1.75, 290, -13, 0.3, AMETHYST),
        (2.35, 140, 9, 0.36, ICE), (2.9, 20, -4, 0.28, STONE),
    ):  # fmt: skip
        x, z = polar(reach, heading)
        orbit = hoop(reach - 0.055, reach + 0.055, 0.09, 28)
        spoke = tube([(0, -1.1, 0), (x * 0.75, -0.8, z * 0.75), (x, 0, z)], 0.05, 4)
        model.add((orbit + spoke).turn(z=tilt).at(0, height, 0), GOLD, shade=(0.2, 1))
        globe = sphere(size).at(x, size * 0.4, z).turn(z=tilt)
        model.add(globe.at(0, height, 0), colour, smooth=True, shade=(0, 0.8))
    return Piece(
        model,
        [post(1.9, 3.0)],
        [Light((0, 3.4, 0), (255, 190, 110), 9.0, 4.5)],
        [Haze("Sparkle", (0, height, 0), 3.5, GOLD_GLINT)],
    )


def telescope() -> Piece:
    """Aimed up and toward +Z."""
    model = Model()
    model.add(cylinder(0.95, 0.2, 8).on(0, 0, 0), STONE, shade=(0.1, 0.6))
    model.add(beam((0, 0.2, 0.7), (0, 1.3, 0.05), 0.14, 0.14).around(3), GOLD, shade=(0, 0.7))
    model.add(cog(0.42, 0.08, 10).turn(y=90).at(0.36, 1.4, 0).paired(), GOLD)
    barrel = lathe([(0.1, -1.2), (0.1, -0.8), (0.22, -0.75), (0.3, 0.3), (0.38, 1.3)], 10)
    rings = band(0.23, -0.65, 0.14, 10) + band(0.31, 0.3, 0.14, 10) + band(0.4, 1.25, 0.22, 10)
    for shape, colour in ((barrel, NIGHT), (rings, GOLD), (disc(0.37, 1.33, 10), ICE)):
        model.add(shape.turn(x=55).at(0, 1.5, 0), colour, shade=(0.5, 1))
    return Piece(model, [post(0.9, 2.0)])


PIECES = (orrery, telescope)
