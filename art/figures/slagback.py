"""The slagback: a knuckle-walking heap of ashen rock that carries a small volcano."""

from figures.domains import BLAZE, CINDER, IVORY, MAGMA, flame, glare, spike
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.slagback_clips import CLIPS
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, lathe, rock, sphere, tube

BRIMSTONE = swatch("#e0c070", "#806038", glow=0.04)

BUILD = Build(
    hip=(0.34, 0.62, -0.12),
    knee=0.34,
    waist=0.75,
    neck=(0, 1.36, 0.5),
    shoulder=(0.8, 1.45, 0.1),
    elbow=0.95,
    hand=0.35,
)


def _head(model: Model) -> None:
    tusk = tube([(0.2, 1.18, 0.88), (0.3, 1.3, 1.02), (0.28, 1.52, 1.04)], [0.07, 0.06, 0], 4)
    for shape, colour in (
        (box(0.52, 0.42, 0.5, 0.1).turn(x=-14).at(0, 1.42, 0.66), CINDER),
        (rock(0.62, 0.18, 0.4, 3, 12).at(0, 1.66, 0.6), BRIMSTONE),
        (glare(0.16).turn(x=-20, y=10).at(0.125, 1.51, 0.89).paired(), MAGMA),
        (box(0.42, 0.1, 0.4, 0).at(0, 1.27, 0.78), MAGMA),
        (box(0.62, 0.2, 0.56, 0.06).at(0, 1.16, 0.76), BRIMSTONE),
        (tusk.paired(), IVORY),
    ):
        model.add(shape, colour, bone="head", shade=(0.4, 1))


def _on_back(shape: Shape) -> Shape:
    return shape.turn(x=-12).at(0, 1.6, -0.14)


def _torso(model: Model) -> None:
    model.add(sphere(0.66, 8, 5).scale(1.08, 0.9, 0.9).at(0, 1.26, 0), MAGMA, bone="chest")
    for seed, (rise, yaw) in enumerate(
        ((25, 52), (20, 105), (22, 155), (-25, 25), (-25, 85), (-22, 150))
    ):
        plate = rock(0.68, 0.56, 0.32, seed, 12).at(0, 0, 0.55).turn(x=-rise, y=yaw)
        model.add(plate.at(0, 1.26, 0).paired(), BRIMSTONE if rise > 0 else CINDER, bone="chest")
    cone = lathe([(0.58, 0), (0.4, 0.3), (0.33, 0.56), (0.25, 0.56), (0.22, 0.46)], 8)
    model.add(_on_back(cone.jitter(0.03, 2)), CINDER, bone="chest", shade=(0.3, 1))
    runs = join(
        tube([(0, 0.56, 0.26), (0.03, 0.3, 0.38), (-0.04, 0.02, 0.55)], [0.08, 0.06, 0.03], 4).turn(
            y=yaw
        )
        for yaw in (20, 130, 215, 290)
    )
    model.add(_on_back(runs + lathe([(0.26, 0.5), (0, 0.56)], 8)), MAGMA, bone="chest")
    model.add(_on_back(flame(0.5).at(0, 0.46, 0)), BLAZE, bone="plume")
    model.add(rock(0.85, 0.5, 0.66, 8).at(0, 0.68, -0.1), CINDER, bone="hips")


def _limbs(model: Model) -> None:
    shards = spike((0.1, 1.7, 0), (0.3, 2.02, -0.05), 0.13) + spike(
        (0.22, 1.55, 0), (0.52, 1.68, 0), 0.1
    )
    for shape, colour, bone in (
        (rock(0.66, 0.6, 0.68, 4).at(0.04, 1.5, 0), BRIMSTONE, "arm"),
        (shards, CINDER, "arm"),
        (lathe([(0.17, 0.88), (0.2, 1.35)], 6), MAGMA, "arm"),
        (rock(0.54, 0.56, 0.56, 5).at(0, 0.78, 0), BRIMSTONE, "forearm"),
        (lathe([(0.25, 0.42), (0.23, 0.62)], 6), MAGMA, "forearm"),
        (rock(0.68, 0.5, 0.68, 6).at(0, 0.26, 0), BRIMSTONE, "forearm"),
        (lathe([(0.16, 0.28), (0.2, 0.7)], 5), CINDER, "thigh"),
        (rock(0.46, 0.4, 0.58, 7, 12).on(0, 0, 0.05), BRIMSTONE, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _limbs):
        add(model)
    plume = Bone("chest", (0, 2.05, -0.24), swells=True)
    return Figure("slagback", model, BUILD, CLIPS, 1600, {"plume": plume})
