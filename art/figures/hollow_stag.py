"""The Hollow Stag: a giant of bone, bark and moss, whose open ribs cage a heart of glowing sap."""

from figures.domains import HEARTWOOD, HOLLOW, IVORY, MOSS, SAP, barrel, glare, leaf, spike
from figures.eras import gem
from figures.hollow_stag_clips import CLIPS
from figures.husk import BARK, LEAVES
from figures.rig import Bone, Build, Figure
from toolkit.geometry import Vec3, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import lathe, rock, sphere, tube

ANTLER = swatch("#fffbea", "#e0c898", glow=0.08)
HIDE = swatch("#b88458", "#5c3c34")

BUILD = Build(
    hip=(0.42, 1.6, -1.0),
    knee=0.85,
    waist=1.75,
    neck=(0, 2.6, 1.15),
    shoulder=(0.64, 1.7, 0.62),
    elbow=0.9,
    on_all_fours=True,
)
_HEART: Vec3 = (0, 1.78, -0.15)
_BEAM: list[Vec3] = [
    (0.18, 3.0, 1.3),
    (0.6, 3.25, 1.15),
    (1.15, 3.42, 1.05),
    (1.6, 3.75, 1.1),
    (1.72, 4.3, 1.3),
]
# Each tine leaves a joint of the beam, bends once, and ends in a light.
_TINES: tuple[tuple[int, Vec3, Vec3], ...] = (
    (1, (0.55, 3.35, 1.6), (0.42, 3.62, 1.95)),
    (1, (0.55, 3.7, 0.95), (0.35, 4.05, 0.9)),
    (2, (1.2, 3.5, 1.55), (1.08, 3.8, 1.95)),
    (2, (1.08, 3.85, 0.75), (0.92, 4.25, 0.6)),
    (3, (1.9, 3.72, 1.45), (2.0, 3.95, 1.8)),
    (3, (1.85, 3.9, 0.75), (1.9, 4.2, 0.5)),
)


def _head(model: Model) -> None:
    slices = [(0.2, 2.95, 2.55, 1.05), (0.38, 3.1, 2.45, 1.3), (0.36, 3.04, 2.45, 1.62)]
    slices += [(0.2, 2.76, 2.42, 1.92), (0.13, 2.56, 2.36, 2.3)]
    tines = join(tube([_BEAM[at], bend, tip], [0.11, 0.085, 0.02], 5) for at, bend, tip in _TINES)
    lights = join(gem(0.075, 2).at(*tip) for tip in (_BEAM[-1], *(tine[2] for tine in _TINES)))
    beards = join(
        spike((x, y, z), (x, y - drop, z), 0.11)
        for x, y, z, drop in ((0.8, 3.3, 1.1, 0.5), (1.0, 3.36, 1.08, 0.75), (1.45, 3.6, 1.08, 0.6))
    )
    for shape, colour in (
        (barrel(slices), IVORY),
        (glare(0.5, 0.14).turn(x=-42, y=40).at(0.21, 2.86, 1.69).paired(), HOLLOW),
        (glare(0.2, 0.14).turn(x=-42, y=40).at(0.225, 2.88, 1.71).paired(), SAP),
        (lights.paired(), SAP),
        (spike((0.05, 2.55, 2.26), (0.04, 2.68, 2.05), 0.04).paired(), HOLLOW),
        (leaf(0.6).turn(x=-10, y=105).at(0.3, 2.82, 1.25).paired(), BARK),
        ((tube(_BEAM, [0.14, 0.15, 0.14, 0.11, 0.02], 6) + tines).paired(), ANTLER),
        (beards.paired(), MOSS),
    ):
        model.add(shape, colour, bone="head", shade=(0.1, 1))
    model.add(barrel([(0.25, 2.46, 2.26, 1.3), (0.1, 2.36, 2.26, 2.2)]), BARK, bone="jaw")
    model.add(barrel([(0.2, 2.5, 2.35, 1.3), (0.07, 2.38, 2.3, 2.1)]), SAP, bone="jaw")


def _body(model: Model) -> None:
    breast = [(0.5, 2.4, 1.35, 0.25), (0.62, 2.5, 1.2, 0.6), (0.4, 2.3, 1.45, 1.05)]
    neck = tube([(0, 1.95, 0.65), (0, 2.35, 1.0), (0, 2.72, 1.2)], [0.5, 0.38, 0.26], 7)
    spine = tube([(0, 2.42, 0.4), (0, 2.3, -0.3), (0, 2.15, -0.9)], 0.11, 5)
    model.add(barrel(breast) + neck + spine, HEARTWOOD, bone="chest", shade=(0.3, 1))
    for z, top, reach in ((0.12, 2.38, 0.66), (-0.16, 2.33, 0.62), (-0.44, 2.27, 0.54)):
        path = [(0, top, z), (reach * 0.75, top - 0.14, z), (reach, 1.75, z), (0.2, 1.25, z)]
        rib = tube(path, [0.07, 0.08, 0.07, 0], 4).paired()
        model.add(rib + spike((0, top, z), (0, top + 0.4, z - 0.2), 0.1), IVORY, bone="chest")
    model.add(sphere(0.4, 7, 5).scale(1, 1, 1.2).at(*_HEART), SAP, bone="heart")
    for y, z, length, droop, colour in (
        (2.66, 0.95, 1.0, 18, LEAVES),
        (2.56, 0.7, 1.35, 20, LEAVES),
    ):
        ruff = join(leaf(length, 0.25).turn(x=droop, y=yaw) for yaw in (55, 90, 125, 162))
        model.add(ruff.at(0.06, y, z).paired(), colour, bone="chest", shade=(0.3, 1))
    beard = join(leaf(0.85).turn(x=62, y=yaw) for yaw in (-40, 0, 40))
    model.add(beard.at(0, 2.25, 1.08), LEAVES, bone="chest")
    rump = [(0.25, 2.0, 1.55, -1.48), (0.52, 2.22, 1.35, -1.15), (0.42, 2.22, 1.45, -0.68)]
    model.add(barrel(rump), HIDE, bone="hips")
    model.add(rock(0.85, 0.3, 0.75, 3).at(0, 2.2, -1.05), MOSS, bone="hips", shade=(0.3, 1))
    tail = join(leaf(0.65).turn(x=-15, y=yaw) for yaw in (150, 180, 210))
    model.add(tail.at(0, 2.02, -1.35), LEAVES, bone="hips", shade=(0.4, 1))
    for x, z, size in ((0.2, -0.95, 0.2), (-0.15, -1.15, 0.15), (0.05, -1.25, 0.1)):
        toadstool = lathe([(0.3, 0), (0.25, 0.8), (1, 0.8), (0.6, 1.25), (0, 1.4)], 6)
        model.add(toadstool.scale(size).at(x, 2.3, z), LEAVES, bone="hips", shade=(0.6, 1))


def _legs(model: Model) -> None:
    haunch = lathe([(0.12, 0.8), (0.18, 1.15), (0.33, 1.6), (0.2, 1.95), (0, 2.05)], 6)
    shank = lathe([(0.15, 0.2), (0.09, 0.4), (0.1, 0.7), (0.17, 0.87), (0, 1.0)], 6)
    hoof = lathe([(0.13, 0), (0.08, 0.26)], 4).scale(1, 1, 1.7).at(0.09, 0, 0.05).paired()
    for upper, lower in (("arm", "forearm"), ("thigh", "shin")):
        BUILD.add_limbs(model, haunch.scale(1.2, 1, 1.25), HIDE, upper)
        BUILD.add_limbs(model, shank.scale(1.3, 1, 1.3), BARK, lower)
        BUILD.add_limbs(model, hoof.scale(1.3, 1, 1.3), HEARTWOOD, lower)
        BUILD.add_limbs(model, leaf(0.46).turn(x=55).around(5).at(0, 0.5, 0), MOSS, lower)


def figure() -> Figure:
    model = Model()
    for add in (_head, _body, _legs):
        add(model)
    bones = {"jaw": Bone("head", (0, 2.45, 1.3)), "heart": Bone("chest", _HEART, swells=True)}
    return Figure("hollow_stag", model, BUILD, CLIPS, 3600, bones)
