"""Body armour. Each has the torso, skirt, upper arms and cape, and is known by its shoulders."""

from figures.forms import band, gown, lining, patch, piping, spread, spun, trunk
from figures.hero import BUILD
from figures.hero_colours import (
    CLOTH,
    GOLD,
    IRON,
    LEATHER,
    LINEN,
    MAIL,
    MOSS,
    NIGHT,
    STARLIGHT,
    STEEL,
    TEAL,
)
from figures.parts import disc, dress
from gear.parts import leaf
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, extrude, lathe
from wardrobe import capes
from wardrobe.forms import add_quilting, both_sides, hoop, proud, strip, stud, two_faced, wrap

_CHEST = wrap(
    (1.21, 0.14, 0.12, -0.12),
    (1.08, 0.28, 0.22, -0.2),
    (0.92, 0.26, 0.235, -0.19),
    (0.72, 0.21, 0.175, -0.165),
)
_SKIRT = wrap((0.76, 0.21, 0.175, -0.17), (0.6, 0.285, 0.235, -0.22), (0.46, 0.33, 0.28, -0.26))


def _sleeved(colour: Swatch) -> Model:
    model = Model()
    sleeve = spun([(0.065, 0.7), (0.08, 0.84), (0.095, 1.0), (0.06, 1.15)], 8)
    both_sides(model, "whole_arm", (sleeve, colour))
    return model


def _add_belt(model: Model, colour: Swatch) -> None:
    belt = band(0.23, 0.745, 0.1, 0.025).scale(1, 1, 0.85)
    dress(model, "long_skirt", (belt, colour), (box(0.12, 0.11, 0.04).at(0, 0.745, 0.215), GOLD))


def _add_collar(model: Model, colour: Swatch) -> None:
    roll = spun([(0.17, 1.12), (0.275, 1.16), (0.25, 1.23), (0.15, 1.3)], 12, 1)
    dress(model, "spine", (roll.warp(lambda x, y, z: (x, y - 0.2 * max(z, -0.1), z)), colour))


def _add_skirt(model: Model, colour: Swatch, cells: tuple[int, int], hem: Swatch) -> None:
    add_quilting(model, "long_skirt", _SKIRT, colour, cells)
    edge = piping((_SKIRT(across, 1) for across in spread(-1, 1, 14)), 0.024, 4)
    dress(model, "long_skirt", (edge, hem), (lining(strip(_SKIRT, 10, rows=2), 0.02), CLOTH))


def _add_tabard(model: Model) -> None:
    """So that there is teal to see from the front."""

    def flap(across: float, down: float) -> Vec3:
        y = 0.71 - down * (0.36 - 0.07 * abs(across))
        return (0.1 + 0.04 * down) * across, y, 0.235 + 0.1 * down**0.6 - 0.025 * across**2

    dress(model, "long_skirt", (two_faced(patch(flap, 4, spread(0, 1, 3))), TEAL))


def _on_shoulder(shape: Shape) -> Shape:
    return shape.turn(z=-24).at(0.345, 1.1, 0).paired()


def padded_coat() -> Model:
    model = _sleeved(LINEN)
    add_quilting(model, "spine", _CHEST, LINEN, (20, 6))
    _add_skirt(model, LINEN, (20, 4), MOSS)
    puff = wrap(
        (1.23, 0.02, 0.02, -0.02),
        (1.18, 0.125, 0.13, -0.13),
        (1.06, 0.145, 0.15, -0.15),
        (0.93, 0.1, 0.1, -0.1),
    )
    x = BUILD.shoulder[0] + 0.01
    add_quilting(model, "arm_l", puff, LINEN, (12, 6), lambda shape: shape.at(x, 0, 0))
    add_quilting(model, "arm_r", puff, LINEN, (12, 6), lambda shape: shape.at(-x, 0, 0))
    both_sides(model, "arm", (band(0.108, 0.93, 0.07, 0.022, 10), MOSS))
    for bone, cloth in (("spine", _CHEST), ("long_skirt", _SKIRT)):
        placket = piping((proud(cloth, 1, down, 0.004) for down in spread(0, 1, 4)), 0.036, 4)
        dress(model, bone, (placket, MOSS))
    _add_collar(model, MOSS)
    _add_belt(model, LEATHER)
    capes.add_half_cape(model)
    return model


def chain_hauberk() -> Model:
    model = _sleeved(IRON)
    add_quilting(model, "spine", _CHEST, MAIL, (28, 8))
    _add_skirt(model, MAIL, (28, 6), GOLD)
    bell = wrap(
        (1.21, 0.02, 0.02, -0.02),
        (1.16, 0.105, 0.115, -0.115),
        (1.04, 0.125, 0.13, -0.13),
        (0.9, 0.145, 0.145, -0.145),
    )
    x = BUILD.shoulder[0]
    add_quilting(model, "arm_l", bell, MAIL, (16, 6), lambda shape: shape.at(x, 0, 0))
    add_quilting(model, "arm_r", bell, MAIL, (16, 6), lambda shape: shape.at(-x, 0, 0))
    cuff = lathe([(0.07, 0.91), (0.155, 0.875), (0.152, 0.92), (0.13, 0.93)], 10, caps=False)
    both_sides(model, "arm", (cuff, GOLD))
    _add_collar(model, TEAL)
    _add_belt(model, LEATHER)
    _add_tabard(model)
    capes.add_swallow_tails(model)
    return model


def plate_cuirass() -> Model:
    model = _sleeved(CLOTH)
    breast = (
        (0.76, 0.215, 0.19, -0.17),
        (0.92, 0.28, 0.27, -0.2),
        (1.08, 0.3, 0.25, -0.21),
        (1.2, 0.15, 0.12, -0.12),
    )
    keeled = trunk(breast, 12).warp(lambda x, y, z: (x, y, z + 0.025 * (abs(x) < 0.01 < z)))
    dress(model, "spine", (keeled, STEEL))
    dress(model, "chest", (leaf(0.25, 0.15, 0.07).turn(x=-4).at(0, 0.87, 0.295), GOLD))
    _add_collar(model, TEAL)
    for top, reach in ((0.76, 0.215), (0.66, 0.25), (0.56, 0.285)):
        fauld = lathe([(0.1, top - 0.08), (reach + 0.07, top - 0.13), (reach, top)], 12, caps=False)
        dress(model, "long_skirt", (fauld.scale(1, 1, 0.84), STEEL))
        dress(
            model,
            "long_skirt",
            (hoop(reach + 0.073, top - 0.145, top - 0.12, 12).scale(1, 1, 0.84), IRON),
        )
    _add_belt(model, LEATHER)
    _add_tabard(model)

    def lame(size: float, x: float, y: float, droop: float) -> None:
        plate = lathe([(0.2, -0.03), (0.19, 0.04), (0.11, 0.125), (0, 0.15)], 6)
        dress(
            model,
            "chest",
            (plate, STEEL),
            (band(0.2, -0.015, 0.05, 0.018, 6), GOLD),
            place=lambda shape: _on_shoulder(
                shape.turn(y=30).scale(size, size, 1.15 * size).turn(z=-droop).at(x, y, 0)
            ),
        )

    lame(1.12, 0.05, 0.04, -8)
    lame(0.9, 0.18, -0.01, 8)
    guard = extrude([(-0.17, 0), (0.17, 0), (0.12, 0.13), (-0.2, 0.2)], 0.035, 0).turn(y=-90)
    dress(model, "chest", (_on_shoulder(guard.turn(z=-8).at(0, 0.13, 0)), GOLD))
    both_sides(model, "arm", (spun([(0.115, 0.89), (0.112, 1.0), (0.08, 1.06)], 8, 1), STEEL))
    capes.add_banner(model)
    return model


def mantle_of_night() -> Model:
    model = _sleeved(NIGHT)
    dress(model, "spine", (strip(_CHEST, 12, rows=5), NIGHT))
    rows = ((0.76, 0.21, 0.17, -0.17), (0.6, 0.29, 0.25, -0.23), (0.42, 0.35, 0.31, -0.28))
    robe = gown(rows, 6, 0.06, 0.03)
    dress(
        model,
        "long_skirt",
        (strip(robe, 24, 0, 0.86, 3) + lining(strip(robe, 12, rows=2), 0.03), NIGHT),
        (strip(robe, 24, 0.86), STARLIGHT),
        (band(0.22, 0.745, 0.08, 0.025).scale(1, 1, 0.85), TEAL),
    )

    def wing(across: float, down: float) -> Vec3:
        """A shoulder that sweeps out to a point, and up."""
        out = down * (0.44 + 0.04 * (across == 0) - 0.2 * abs(across))
        y = 1.25 - 0.17 * across**2 - 0.35 * out + 1.1 * out**2
        return 0.2 + out, y, -across * (0.19 + 0.07 * down)

    dress(
        model,
        "chest",
        (two_faced(patch(wing, 6, spread(0, 0.75, 3))).paired(), NIGHT),
        (two_faced(strip(wing, 6, 0.75)).paired(), STARLIGHT),
        (disc(0.085, 0.04).turn(x=-20).at(0, 1.04, 0.25), GOLD),
        (stud(0.06, 6).turn(x=-20).at(0, 1.053, 0.285), STARLIGHT),
    )
    _add_collar(model, TEAL)
    capes.add_night_sky(model)
    return model


PIECES = (padded_coat, chain_hauberk, plate_cuirass, mantle_of_night)
