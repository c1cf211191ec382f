"""A boss's rounded skull, whose jaw is a bone of its own."""

from collections.abc import Callable

from figures.domains import HOLLOW
from figures.forms import limb, pebble
from figures.parts import dress
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import lathe


def add_round_skull(
    model: Model, place: Callable[[Shape], Shape], bone: Swatch, eyes: Swatch
) -> None:
    """It has a radius of 1 before `place`, and is tipped up to the camera."""

    def placed(shape: Shape) -> Shape:
        return place(shape.turn(x=-16))

    teeth = join(
        pebble(0.17, 0.3, 0.16, 0.5, 6).at(0, -0.8, 0.5).turn(y=yaw).at(0, 0, 0.4)
        for yaw in (-50, -30, -10, 10, 30, 50)
    )
    brow = limb([(0.05, 0.14, 0.96, 0.1), (0.42, 0.38, 0.82, 0.15), (0.8, 0.3, 0.45, 0.1)], 6)
    cheek = pebble(0.5, 0.34, 0.6, 0, 6).at(0.58, -0.36, 0.55)
    muzzle = pebble(1.05, 0.66, 0.95, 0.4, 8).at(0, -0.45, 0.5)
    dress(
        model,
        "head",
        (pebble(1.9, 1.8, 1.9, 0, 14) + muzzle + teeth + (brow + cheek).paired(), bone),
        (pebble(0.62, 0.54, 0.4, 0.2, 8).turn(z=18, y=24).at(0.4, 0.02, 0.74).paired(), HOLLOW),
        (lathe([(0.15, -0.46), (0, -0.14)], 3).at(0, 0, 0.97), HOLLOW),
        (pebble(0.3, 0.3, 0.2, 0, 8).at(0.42, 0.02, 0.9).paired(), eyes),
        place=placed,
    )
    chin = [
        (-0.6, -0.6, 0.1),
        (-0.45, -1.05, 0.55),
        (0, -1.08, 0.8),
        (0.45, -1.05, 0.55),
        (0.6, -0.6, 0.1),
    ]
    dress(model, "jaw", (limb([(*point, 0.17) for point in chin], 6), bone), place=placed)
