"""The presses over the slag sea, and the colossus that they were making."""

from kits.factory.colours import (
    BRASS,
    COPPER,
    DARK_IRON,
    INLAY,
    IRON,
    LAMP,
    MOLTEN,
    PATINA,
    SPARKS,
    STEAM,
    STEEL,
)
from kits.factory.parts import gauge, pipe
from kits.forms import band, beam, cog, disc, front_stud, hoop, placed, plaque, wheel
from kits.piece import Haze, Light, Piece, block
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, sphere, tapered_box, tube


def press() -> Piece:
    """The frame, on its own pier. A `press_ram` goes in it."""
    model = Model()
    model.add(tapered_box((3.6, 2.0), (4.6, 2.6), 4.2).on(0, -4.2, 0), DARK_IRON)
    model.add(box(4.8, 0.5, 2.8, 0.08).on(0, 0, 0), IRON, shade=(0.1, 0.6))
    model.add(box(2.2, 0.4, 1.8).on(0, 0.5, 0.2), STEEL, shade=(0, 0.5))
    model.add(
        tapered_box((0.95, 1.7), (0.7, 1.0), 2.9).on(1.75, 0.5, -0.3).paired(),
        PATINA,
        shade=(0, 0.8),
    )
    head = extrude(
        [(-2.3, 0), (2.3, 0), (2.3, 0.45), (1.0, 0.95), (-1.0, 0.95), (-2.3, 0.45)], 1.3, 0.08
    )
    model.add(head.at(0, 3.3, -0.3), PATINA, shade=(0.4, 1))
    model.add(join(front_stud(x * 0.5, 3.5, 0.35, 0.08) for x in (2, 3, 4)).paired(), BRASS)
    model.add(cylinder(0.6, 0.6, 10).on(0, 4.2, -0.3), COPPER)
    model.add(cog(1.15, 0.24, 12).turn(y=90).at(2.5, 2.7, -0.3).paired(), BRASS, shade=(0.2, 1))
    model.include(gauge(0.38), placed(0, 3.8, 0.42, lean=-20))
    pipe(model, [(0, 4.5, -0.8), (0, 4.5, -1.6), (0, -4.0, -1.6)], 0.2)
    return Piece(model, [block(4.8, 4.0, 2.8)])


def _ram(foot: float) -> Model:
    model = Model()
    model.add(cylinder(0.3, 3.4 - foot, 8, bevel=0).on(0, foot, -0.1), STEEL, shade=(0.4, 1))
    model.add(box(2.3, 0.8, 1.6, 0.08).on(0, foot, 0.2), DARK_IRON, shade=(0.4, 1))
    stripes = join(
        beam((x, 0.2, 1.0), (x + 0.3, 0.6, 1.0), 0.05, 0.2, 0) for x in (-0.9, -0.4, 0.1, 0.6)
    )
    model.add(stripes.at(0, foot, 0), BRASS)
    return model


def press_ram() -> Piece:
    """Raised over a hot billet."""
    model = _ram(2.4)
    model.add(tapered_box((1.6, 1.2), (1.4, 1.0), 0.3).on(0, 0.9, 0.4), MOLTEN)
    hazes = [Haze("Embers", (0, 1.2, 0.5), 1.6, SPARKS), Haze("Smoke", (0, 4.8, -0.3), 1.0, STEAM)]
    return Piece(model, (), [Light((0, 1.7, 1.8), (255, 150, 60), 8.0, 5.0)], hazes)


def press_ram_stopped() -> Piece:
    return Piece(_ram(0.9))


def stopcock() -> Piece:
    """The wheel that shuts off a press."""
    model = Model()
    model.add(cog(0.95, 0.04, 10).turn(x=90).on(0, 0, 0), INLAY, shade=(0.1, 0.7))
    body = [
        (0.45, 0),
        (0.45, 0.14),
        (0.24, 0.2),
        (0.24, 0.4),
        (0.38, 0.55),
        (0.24, 0.75),
        (0.08, 0.8),
        (0.08, 1.1),
    ]
    model.add(lathe(body, 8), COPPER, shade=(0.2, 1))
    model.add(wheel(0.65, 0.12, 6).at(0, 1.1, 0), BRASS, shade=(0.5, 1))
    model.add(sphere(0.17, 8, 4).at(0, 1.2, 0), LAMP)
    return Piece(model)


def stanchion() -> Piece:
    """A winch drum, low enough to see past and wide enough to hide behind."""
    model = Model()
    model.add(cylinder(1.0, 0.3, 8).on(0, 0, 0), DARK_IRON, shade=(0.3, 1))
    model.add(cylinder(0.66, 1.2, 10, bevel=0).on(0, 0.3, 0), IRON, shade=(0, 0.5))
    model.add(join(band(0.7, 0.5 + step * 0.2, 0.13, 10) for step in range(4)), COPPER)
    model.add(cog(0.98, 0.2, 10).turn(x=90).on(0, 1.4, 0), IRON, shade=(0.2, 0.8))
    model.add(cylinder(0.36, 0.2, 8, top=0.25).on(0, 1.6, 0), BRASS)
    return Piece(model, [block(1.7, 1.7, 1.7)])


_HEAD = placed(0, 0.2, 0, lean=-24)


def colossus() -> Piece:
    """Head and shoulders, half plated, rising from the slag sea. It looks up at the gantry."""
    model, head = Model(), Model()
    model.add(tapered_box((8, 4.5), (10, 4.0), 3.6, 0.4).on(0, -4.2, -0.6), IRON, shade=(0, 0.6))
    model.add(hoop(1.7, 2.9, 0.7, 10, 0.1).at(0, -0.4, -0.3), COPPER)
    pauldron = lathe([(2.5, -1.2), (2.4, 0), (1.7, 1.0), (0, 1.45)], 10, caps=False)
    model.add(pauldron.turn(z=-18).at(6, -0.6, -0.4), BRASS, shade=(0, 0.8))
    model.add(band(2.45, -0.3, 0.4, 10).turn(z=-18).at(6, -0.6, -0.4), PATINA)
    # The other shoulder was never plated.
    for x, radius, metal in ((-5.0, 2.2, COPPER), (-5.9, 1.7, STEEL), (-6.7, 1.95, BRASS)):
        model.add(
            cog(radius, 0.55, 12).turn(z=x * 20, y=90).at(x, -1.0, -0.4), metal, shade=(0, 0.9)
        )
    model.add(tube([(6.3, -1.4, -0.4), (8.8, -4.4, 1.2)], 1.25, 8).paired(), DARK_IRON)
    skull = [(1.6, -0.4), (2.25, 0.7), (2.35, 2.6), (1.9, 3.6), (0.9, 4.15), (0, 4.25)]
    head.add(lathe(skull, 8), BRASS, shade=(0.1, 0.9))
    head.add(cog(2.3, 0.5, 14).turn(y=90).at(0, 2.8, -0.2), COPPER, shade=(0.2, 1))
    head.add(
        extrude([(0.2, 1.6), (1.55, 1.7), (1.7, 2.5), (0.2, 2.2)], 0.7, 0.05)
        .at(0, 0, 1.9)
        .paired(),
        DARK_IRON,
        shade=(0, 0.2),
    )
    head.add(
        box(1.9, 0.42, 0.9, 0.08).turn(z=12).at(0.95, 2.55, 2.0).paired(), IRON, shade=(0.4, 1)
    )
    head.add(tapered_box((0.7, 0.9), (0.36, 0.5), 1.3).on(0, 1.15, 2.15), BRASS, shade=(0.5, 1))
    head.add(
        tapered_box((2.2, 1.4), (3.2, 1.7), 1.3, 0.12).on(0, -0.3, 1.55), IRON, shade=(0.2, 0.9)
    )
    head.add(
        join(plaque(x * 0.42, 0.4, 0.22, 0.8) for x in range(-2, 3)).turn(x=6).at(0, 0, 2.27),
        DARK_IRON,
        shade=(0, 0.1),
    )
    head.add(cylinder(0.8, 0.6, 10).turn(z=90).at(2.35, 1.6, 0).paired(), PATINA)
    model.include(head, _HEAD)
    return Piece(model, lights=[Light((0, 0.5, 4.5), (255, 140, 56), 9.0, 4.0)])


def colossus_eyes() -> Piece:
    """Put over the colossus, this wakes it."""
    model, glow = Model(), Model()
    glow.add(
        extrude([(0.35, 1.72), (1.42, 1.8), (1.52, 2.32), (0.35, 2.08)], 0.06, 0)
        .at(0, 0, 2.27)
        .paired(),
        LAMP,
    )
    glow.add(
        join(plaque(x * 0.42, 0.4, 0.2, 0.76) for x in range(-2, 3)).turn(x=6).at(0, 0, 2.3), MOLTEN
    )
    model.include(glow, _HEAD)
    hazes = [Haze("Flame", (x, 2.8, 1.4), 0.8, SPARKS) for x in (-0.95, 0.95)]
    return Piece(model, (), [Light((0, 3.2, 3.6), (255, 170, 70), 10.0, 6.0)], hazes)


def colossus_hand() -> Piece:
    """Reaches from the sea to grip a terrace's edge, which lies at Z = 0."""
    model = Model()
    model.add(tube([(0, -4.4, -4.2), (0, 0.9, -2.2)], [1.3, 0.95], 8), IRON, shade=(0, 0.8))
    model.add(tube([(0, 0, -2.55), (0, 0.7, -2.28)], 1.25, 8), PATINA)
    model.add(box(2.9, 0.9, 2.1, 0.2).turn(x=-35).at(0, 1.9, -1.7), BRASS, shade=(0.2, 0.9))
    for step in range(4):
        x = step * 0.74 - 1.11
        joints = [(x, 2.45, -1.0), (x * 1.1, 2.75, -0.25), (x * 1.15, 1.5, 0.15)]
        for start, end in zip(joints, joints[1:], strict=False):
            model.add(beam(start, end, 0.56, 0.52, 0.08), BRASS, shade=(0.4, 1))
            model.add(
                cylinder(0.36, 0.62, 8, bevel=0).turn(z=90).at(*start), DARK_IRON, shade=(0.4, 1)
            )
    return Piece(model)


def sunken_wheel() -> Piece:
    """8 m across, and up to its axle in the slag sea."""
    gear, model = Model(), Model()
    gear.add(hoop(2.7, 3.5, 0.9, 16, 0.08).turn(x=90), IRON, shade=(0, 0.8))
    gear.add(
        tapered_box((0.8, 0.8), (0.5, 0.7), 0.7, 0).at(0, 3.7, 0).around(16, "z"),
        COPPER,
        shade=(0, 0.9),
    )
    gear.add(box(0.5, 2.4, 0.5, 0).at(0, 1.7, 0).around(6, "z"), DARK_IRON)
    gear.add(cylinder(0.9, 1.4, 8).turn(x=90), BRASS, shade=(0, 0.7))
    model.include(gear, placed(0, -3.8, 0, lean=-28))
    return Piece(model)


def vat() -> Piece:
    """A ladle on a pier in the slag sea."""
    model = Model()
    model.add(cylinder(1.3, 2.2, 8, top=1.0).on(0, -4.2, 0), DARK_IRON)
    model.add(
        lathe([(1.0, -2.2), (1.8, -1.5), (1.95, 0), (1.65, 0), (1.6, -0.3)], 12, caps=False),
        IRON,
        shade=(0, 0.8),
    )
    model.add(band(1.93, -0.35, 0.25), BRASS, shade=(0.2, 0.7))
    model.add(disc(1.62, -0.25), MOLTEN, shade=(0.35, 0.35))
    model.add(
        tube(
            [(0, -0.1, 1.5), (0, 0, 2.1), (0, -0.7, 2.5), (0, -4, 2.6)], [0.3, 0.25, 0.18, 0.14], 5
        ),
        MOLTEN,
        shade=(0.2, 0.8),
    )
    return Piece(model, hazes=[Haze("Embers", (0, 0, 0), 2.4, SPARKS)])


PIECES = (
    press, press_ram, press_ram_stopped, stopcock, stanchion, colossus, colossus_eyes,
    colossus_hand, sunken_wheel, vat,
)  # fmt: skip
