"""What runs on the ore line. Each heads toward +Z."""

from kits.factory.colours import (
    BRASS,
    COAL,
    COPPER,
    DARK_IRON,
    EMBER,
    ENAMEL,
    IRON,
    LAMP,
    MOLTEN,
    RUST,
    SLEEPER,
    SOOT,
    SPARKS,
    STEAM,
    STEEL,
)
from kits.factory.railway import GAUGE
from kits.forms import band, beam, plaque, polar, wheel
from kits.piece import Haze, Light, Piece, block
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, cylinder, extrude, lathe, rock, tapered_box


def _axles(model: Model, radius: float, places: tuple[float, ...], metal: Swatch) -> None:
    for z in places:
        disc = cylinder(radius, 0.14, 10, bevel=0) + cylinder(radius * 0.3, 0.3, 6, bevel=0)
        model.add(
            disc.turn(z=90).at(GAUGE + 0.05, radius + 0.03, z).paired(), metal, shade=(0.1, 0.8)
        )


def _load(
    model: Model, half: tuple[float, float], y: float, lumps: tuple[Swatch, ...], count: int
) -> None:
    for index in range(count):
        reach = ((index + 0.5) / count) ** 0.5
        x, z = polar(reach, index * 137.5)
        lump = rock(0.62, 0.5, 0.66, index, 8).turn(y=index * 70)
        model.add(
            lump.at(x * half[0], y + 0.3 * (1 - reach), z * half[1]),
            lumps[index % len(lumps)],
            shade=(0.2, 1),
        )


def cart() -> Piece:
    """A tub of live coals."""
    model = Model()
    _axles(model, 0.3, (-0.55, 0.55), STEEL)
    model.add(box(1.2, 0.18, 2.2).at(0, 0.42, 0), DARK_IRON)
    model.add(tapered_box((1.1, 1.5), (1.5, 2.0), 0.7).on(0, 0.5, 0), COPPER, shade=(0.2, 0.9))
    for z in (-0.5, 0.5):
        model.add(tapered_box((1.18, 0.14), (1.58, 0.14), 0.7, 0).on(0, 0.5, z), DARK_IRON)
    rim = box(0.14, 0.14, 2.1).at(0.74, 0, 0).paired() + box(1.66, 0.18, 0.18).at(0, 0, 1.0).around(
        2
    )
    model.add(rim.at(0, 1.22, 0), BRASS, shade=(0.4, 1))
    model.add(box(1.36, 0.02, 1.86, 0).at(0, 1.21, 0), EMBER, shade=(0.7, 0.7))
    _load(model, (0.42, 0.7), 1.25, (MOLTEN, EMBER, COAL, EMBER), 10)
    hazes = [Haze("Embers", (0, 1.5, 0), 1.2, SPARKS)]
    return Piece(model, (), [Light((0, 2.5, 0), (255, 150, 60), 8.0, 5.0)], hazes)


def _wagon(body: Swatch, lumps: tuple[Swatch, ...]) -> Piece:
    model = Model()
    _axles(model, 0.36, (-1.1, 1.1), IRON)
    model.add(box(1.7, 0.2, 3.6).at(0, 0.65, 0) + box(0.3, 0.14, 4.0, 0).at(0, 0.62, 0), DARK_IRON)
    model.add(tapered_box((1.55, 3.1), (1.9, 3.4), 0.85).on(0, 0.75, 0), body, shade=(0.2, 0.9))
    ribs = join(
        tapered_box((1.65, 0.14), (2.0, 0.14), 0.86, 0).on(0, 0.75, z) for z in (-1.2, 0, 1.2)
    )
    rim = box(0.14, 0.12, 3.5, 0).at(0.93, 0, 0).paired() + box(2.04, 0.16, 0.18, 0).at(
        0, 0, 1.68
    ).around(2)
    model.add(ribs + rim.at(0, 1.63, 0), IRON, shade=(0.1, 0.7))
    model.add(box(1.76, 0.02, 3.26, 0).at(0, 1.62, 0), COAL, shade=(0.1, 0.1))
    _load(model, (0.6, 1.4), 1.66, lumps, 18)
    return Piece(model, [block(1.9, 1.8, 3.8)])


def wagon() -> Piece:
    return _wagon(RUST, (COAL,))


def wagon_b() -> Piece:
    return _wagon(SLEEPER, (RUST, RUST, COPPER))


def locomotive() -> Piece:
    """8 m long, and cold."""
    model = Model()
    model.add(box(2.5, 0.2, 7.2).at(0, 1.15, -0.1), DARK_IRON, shade=(0.4, 1))
    model.add(box(1.3, 0.7, 6.8, 0).at(0, 0.75, -0.1), DARK_IRON, shade=(0, 0.4))
    for z in (-2.3, -0.7, 0.9):
        model.add(wheel(0.76, 0.2, 8).turn(z=90).at(1.3, 0.78, z).paired(), COPPER, shade=(0.3, 1))
    model.add(box(0.08, 0.16, 4.6, 0).at(1.45, 0.55, -0.1).paired(), STEEL)
    model.add(cylinder(0.4, 1.1, 8).turn(x=90).at(1.15, 0.7, 2.5).paired(), BRASS, shade=(0.2, 0.9))
    boiler = Model()
    boiler.add(cylinder(0.98, 3.9, 12, bevel=0).turn(x=90).at(0, 0, 0.4), ENAMEL, smooth=True)
    boiler.add(
        lathe([(1.04, 2.3), (1.04, 3.2), (0.7, 3.45), (0, 3.55)], 12).turn(x=90),
        DARK_IRON,
        shade=(0.3, 1),
    )
    boiler.add(join(band(0.98, z, 0.16) for z in (-1.2, 0, 1.1, 2.25)).turn(x=90), BRASS)
    model.include(boiler, lambda shape: shape.at(0, 2.1, 0))
    stack = [(0.34, 2.9), (0.3, 3.5), (0.7, 4.15), (0.6, 4.4), (0.45, 4.4), (0.3, 4.0), (0, 4.0)]
    model.add(lathe(stack, 10, caps=False).at(0, 0, 2.7), IRON, shade=(0.1, 0.8))
    model.add(band(0.68, 4.17, 0.12, 10).at(0, 0, 2.7), BRASS)
    for z, size in ((0.55, 1.0), (-0.65, 0.7)):
        dome = lathe(
            [(0.55, 0), (0.44, 0.25), (0.44, 0.55), (0.25, 0.78), (0, 0.84)], 10, caps=False
        )
        model.add(dome.scale(size).at(0, 2.9, z), BRASS, smooth=True, shade=(0.3, 1))
    model.add(box(2.4, 2.2, 2.0, 0.08).on(0, 1.25, -2.55), ENAMEL, shade=(0.1, 0.9))
    roof = extrude(
        [(-1.4, 0), (1.4, 0), (1.4, 0.1), (0.6, 0.36), (-0.6, 0.36), (-1.4, 0.1)], 2.5, 0.03
    )
    model.add(roof.at(0, 3.42, -2.6), RUST, shade=(0.3, 0.9))
    model.add(plaque(0, 2.75, 1.4, 0.85).at(0, 0, 1.2).turn(y=90).at(0, 0, -2.55).paired(), BRASS)
    model.add(
        plaque(0, 2.75, 1.15, 0.62).at(0, 0, 1.22).turn(y=90).at(0, 0, -2.55).paired(),
        EMBER,
        shade=(0.8, 0.2),
    )
    for step in range(-3, 4):
        model.add(
            beam((step * 0.36, 0.1, 4.4 - abs(step) * 0.2), (step * 0.3, 1.1, 3.45), 0.14, 0.12, 0),
            COPPER,
        )
    model.add(cylinder(0.34, 0.5, 8).turn(x=90).at(0, 3.0, 3.45), BRASS)
    return Piece(model, [block(2.9, 3.4, 8.0, z=0.3)])


def locomotive_fire() -> Piece:
    """Put over the locomotive, this lights it."""
    model = Model()
    model.add(cylinder(0.28, 0.1, 8, bevel=0).turn(x=90).at(0, 3.0, 3.72), LAMP)
    model.add(cylinder(0.42, 0.05, 10, bevel=0).at(0, 4.32, 2.7), MOLTEN)
    model.add(plaque(0, 2.75, 1.1, 0.58).at(0, 0, 1.24).turn(y=90).at(0, 0, -2.55).paired(), LAMP)
    hazes = [Haze("Flame", (0, 4.4, 2.7), 1.0, SPARKS), Haze("Smoke", (0, 4.8, 2.7), 2.2, SOOT)]
    hazes += [Haze("Smoke", (x, 0.5, 2.9), 1.4, STEAM) for x in (-1.6, 1.6)]
    return Piece(model, (), [Light((0, 4.6, -2.5), (255, 160, 70), 11.0, 6.0)], hazes)


PIECES = (cart, wagon, wagon_b, locomotive, locomotive_fire)
