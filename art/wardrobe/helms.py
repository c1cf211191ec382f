"""Helms. Each is a whole head, and is known from above by its crown."""

from figures.forms import band, curve, gown, limb, patch, pebble, piping, spread, spun
from figures.hero_colours import (
    BONE,
    BRASS,
    CORAL,
    EYES,
    GOLD,
    INDIGO,
    LEATHER,
    MOSS,
    SAP,
    SCARF,
    SHADOW,
    STEEL,
    TAN,
    TEAL,
    TIDE,
    VERDIGRIS,
)
from figures.hero_head import arch, eyes, hooded, skull
from figures.parts import disc, dress
from gear.parts import leaf
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.shapes import cone, lathe, loft, sphere, torus, tube
from wardrobe.forms import strip, stud, two_faced, wrap


def _bare() -> Model:
    model = Model()
    dress(model, "head", (skull(), SHADOW), (eyes(), EYES))
    return model


def _tipped(shape: Shape) -> Shape:
    """From about the origin onto the brow, and pushed back so that the high camera sees eyes."""
    return shape.turn(x=-17).at(0, 1.53, -0.02)


def _muffler() -> Shape:
    rows = [(0.17, 1.2), (0.245, 1.27), (0.262, 1.35), (0.235, 1.41)]
    return spun(rows, 12, 1).at(0, 0, 0.015)


def leather_cap() -> Model:
    model = _bare()
    dome = [(0.285, 0), (0.275, 0.1), (0.19, 0.21), (0, 0.26)]
    rib = piping(((0, y + 0.002, r) for r, y in curve(dome, 2)), 0.02, 4)
    dress(
        model,
        "head",
        (spun(dome, 14), LEATHER),
        (rib.around(6) + band(0.3, 0.02, 0.1, 0.035), TAN),
        (stud(0.028).at(0, 0.02, 0.328).around(7), STEEL),
        (sphere(0.045, 6, 4).at(0, 0.27, 0), GOLD),
        place=_tipped,
    )
    flap = pebble(0.08, 0.3, 0.23, 0.3, 8).turn(z=14).at(0.29, 1.41, 0)
    nape = gown(((1.5, 0.26, 0.2, -0.28), (1.27, 0.29, 0.2, -0.38)), 3, 0.07, 0.02, arc=80)
    quill = ((0, 0, 0.1, 0.02), (0, 0.12, -0.06, 0.085), (0, 0.17, -0.28, 0.09), (0, 0.1, -0.52, 0))
    dress(
        model,
        "head",
        (flap.paired(), LEATHER),
        (stud(0.035).turn(y=90).at(0.335, 1.38, 0).paired(), GOLD),
        (_muffler() + two_faced(strip(nape, 12, rows=2)), TEAL),
        (limb(quill, 6).scale(0.4, 1, 1).turn(z=40, y=8).at(-0.27, 1.62, -0.02), TEAL),
    )
    return model


def iron_helm() -> Model:
    model = _bare()
    cheeks = wrap((1.58, 0.275, 0.27, -0.28), (1.4, 0.285, 0.29, -0.28), (1.24, 0.31, 0.3, -0.35))

    def guard(across: float, down: float) -> tuple[float, float, float]:
        """Open round the eyes, and nearly shut over the jaw."""
        return cheeks(across * (0.76 if down < 0.55 else 0.94), down)

    dress(
        model,
        "head",
        (spun([(0.285, 0), (0.27, 0.1), (0.17, 0.2), (0, 0.25)], 14), STEEL),
        (band(0.288, 0.015, 0.075, 0.022), GOLD),
        (cone(0.045, 0.16, 6).turn(x=25).at(0, 0.26, 0.16), GOLD),
        place=_tipped,
    )
    plume = (
        (0, 1.76, 0.06, 0.03),
        (0, 1.8, -0.1, 0.1),
        (0, 1.73, -0.3, 0.125),
        (0, 1.54, -0.43, 0.095),
        (0, 1.32, -0.5, 0),
    )
    dress(
        model,
        "head",
        (two_faced(patch(guard, 16, (0, 0.25, 0.5, 0.6, 0.8, 1)), 0.02), STEEL),
        (piping((guard(across, 1) for across in spread(-1, 1, 14)), 0.016, 4), GOLD),
        (leaf(0.24, 0.075, 0.05).turn(x=180).at(0, 1.65, 0.275), GOLD),
        (limb(plume, 8).scale(0.8, 1, 1), TEAL),
    )
    return model


def seers_hood() -> Model:
    model = _bare()
    # From the brim back to the point: size, y and z.
    rows = ((0.95, 1.47, 0.2), (1.04, 1.48, 0.02), (0.8, 1.56, -0.17), (0.42, 1.7, -0.3))

    def ring(size: float, y: float, z: float) -> list[tuple[float, float, float]]:
        return [(x, up, z + (depth - 0.2) * (z + 0.1) / 0.3) for x, up, depth in arch(size, y, 0.2)]

    rings = [ring(*row) for row in curve((*rows, (0.16, 1.82, -0.42)), 2)]
    roll = ((0.94, 0.17), (1.02, 0.2), (0.93, 0.26), (0.78, 0.21))
    cowl = gown(((1.36, 0.27, 0.2, -0.24), (1.27, 0.4, 0.26, -0.4)), 4, 0.16, 0.01, arc=125)
    dress(
        model,
        "head",
        (loft([[(0, 1.85, -0.58)], *reversed(rings)], caps=False), INDIGO),
        (loft([arch(size, 1.47, z) for size, z in roll], caps=False), GOLD),
        (loft([arch(0.78, 1.47, 0.21), arch(0.78, 1.47, 0), [(0, 1.45, 0)]], caps=False), SHADOW),
        (two_faced(strip(cowl, 16, 0, 0.75)), TEAL),
        (strip(cowl, 16, 0.75, 1), GOLD),
        (sphere(0.04, 6, 4).at(0, 1.85, -0.58), GOLD),
        (leaf(0.26, 0.11, 0.11).turn(x=185).at(0, 1.84, -0.59), SCARF),
    )
    lid = lathe([(0, -0.17), (0.075, -0.07), (0.075, 0.07), (0, 0.17)], 6).turn(z=90)
    dress(
        model,
        "head",
        (lid.scale(1.2, 0.55, 1.35).at(0, -0.02, 0), GOLD),
        (lid.scale(1, 0.55, 1), BONE),
        (sphere(0.055, 8, 4).scale(1, 0.5, 1).at(0, 0.03, 0), EYES),
        place=lambda shape: shape.turn(x=12).at(0, 1.81, -0.06),
    )
    return model


def divers_helm() -> Model:
    model = Model()

    def port(radius: float, pitch: float, yaw: float) -> None:
        bar = tube([(-radius, 0, 0.045), (radius, 0, 0.045)], 0.013, 4)
        dress(
            model,
            "head",
            (band(radius, 0, 0.11, 0.035, 10).turn(x=90) + bar + bar.turn(z=90), BRASS),
            (disc(radius, 0.04, 10), TIDE),
            place=lambda shape: shape.at(0, 0, 0.295).turn(x=-pitch, y=yaw).at(0, 1.5, 0),
        )

    for where in ((0.115, 18, 88), (0.115, 18, -88), (0.14, 74, 180)):
        port(*where)
    eye = pebble(0.085, 0.06, 0.03, 0.5, 6).turn(z=14).at(0.06, 0, 0.045)
    dress(
        model,
        "head",
        (band(0.185, 0, 0.14, 0.04, 12).turn(x=90), BRASS),
        (disc(0.185, 0.035, 12), TIDE),
        (disc(0.15, 0.045, 12), SHADOW),
        (eye.paired(), EYES),
        place=lambda shape: shape.at(0, 0, 0.285).turn(x=-14).at(0, 1.5, 0),
    )
    hose = ((0, 1.56, -0.28, 0.06), (0, 1.55, -0.45, 0.06), (-0.12, 1.38, -0.47, 0.06))
    branches = (
        ((0, 0, 0), (0.03, 0.1, 0), (0.02, 0.2, 0.02)),
        ((0.02, 0.06, 0), (0.11, 0.1, -0.02), (0.15, 0.18, -0.03)),
        ((0.02, 0.07, 0), (-0.04, 0.12, -0.06), (-0.05, 0.18, -0.1)),
    )
    coral = join(tube(branch, [0.036, 0.03, 0.02], 5) for branch in branches)
    barnacle = lathe([(0.065, 0), (0.04, 0.08), (0, 0.04)], 6, caps=False).at(0, 0.3, 0)
    dress(
        model,
        "head",
        (sphere(0.325, 14, 8).at(0, 1.5, 0), VERDIGRIS),
        (torus(0.25, 0.05, 12, 4).at(0, 1.27, 0), BRASS),
        (torus(0.31, 0.045, 12, 4).turn(x=14).at(0, 1.33, -0.02), TEAL),
        (limb((*hose, (-0.18, 1.27, -0.2, 0.05)), 6), TEAL),
        (coral.turn(z=-25).at(0.17, 1.72, 0.1), CORAL),
        ((barnacle.turn(x=20, z=30) + barnacle.turn(x=-50, z=42)).at(0, 1.5, 0), BONE),
    )
    return model


def antler_crown() -> Model:
    model = hooded()
    beam = [(0.2, 1.66, 0), (0.38, 1.73, 0.03), (0.53, 1.83, 0.04), (0.6, 1.98, -0.02)]
    tines = (
        [(0.33, 1.71, 0.02), (0.37, 1.78, 0.16), (0.33, 1.88, 0.26)],
        [(0.47, 1.79, 0.04), (0.6, 1.8, 0.15), (0.68, 1.88, 0.22)],
        [(0.46, 1.79, 0.03), (0.4, 1.88, -0.07), (0.33, 1.96, -0.15)],
    )
    antler = tube(beam, [0.055, 0.05, 0.042, 0], 5)
    antler += join(tube(tine, [0.038, 0.032, 0], 4) for tine in tines)
    leaves = join(leaf(0.2, 0.12, 0.04).turn(x=-55, z=z) for z in (-35, -85)).at(0.06, 1.76, 0.1)
    circlet = torus(0.255, 0.04, 10, 4).scale(1, 1, 1.05).turn(x=-16).at(0, 1.68, -0.08)
    dress(
        model,
        "head",
        (antler.paired(), BONE),
        (circlet, LEATHER),
        (leaves.paired(), MOSS),
        (leaf(0.22, 0.13, 0.1).turn(x=-30).at(0, 1.72, 0.2), SAP),
    )
    return model


PIECES = (leather_cap, iron_helm, seers_hood, divers_helm, antler_crown)
