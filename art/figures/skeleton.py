"""The skeleton that every figure uses.

At rest the limbs hang straight down and every bone has the figure's own axes.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from figures.pose import Pose
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.palette import Swatch

# (height, bone) pairs, lowest first. A point between two is shared between their bones.
Stops = Sequence[tuple[float, str]]

SIDES = (("l", 1), ("r", -1))


@dataclass(frozen=True)
class Bone:
    parent: str | None
    at: Vec3
    # For a bone of the figure's own: its turn from its parent, in a pose.
    turn: Callable[[Pose], Vec3] = lambda _: (0, 0, 0)
    swells: bool = False
    # How far it has slid from its place, along its parent's axes.
    slide: Callable[[Pose], Vec3] = lambda _: (0, 0, 0)


@dataclass(frozen=True, kw_only=True)
class Build:
    """Where the joints are. Limbs are given for the left side, at +X."""

    hip: Vec3
    knee: float = 0
    waist: float
    neck: Vec3 = (0, 0, 0)
    shoulder: Vec3 = (0, 0, 0)
    elbow: float = 0
    hand: float = 0
    # The arms are forelegs, and reach the ground.
    on_all_fours: bool = False
    # How far along a weapon, from the right hand, the left hand holds it.
    second_grip: float = -0.2

    def bones(self) -> dict[str, Bone]:
        """Parents come before their children."""
        bones = {
            "hips": Bone(None, (0, self.hip[1], 0)),
            "chest": Bone("hips", (0, self.waist, 0)),
            "head": Bone("chest", self.neck),
        }
        for side, sign in SIDES:
            x, y, z = self.shoulder
            bones[f"arm_{side}"] = Bone("chest", (sign * x, y, z))
            bones[f"forearm_{side}"] = Bone(f"arm_{side}", (sign * x, self.elbow, z))
            x, y, z = self.hip
            bones[f"thigh_{side}"] = Bone("hips", (sign * x, y, z))
            bones[f"shin_{side}"] = Bone(f"thigh_{side}", (sign * x, self.knee, z))
        return bones

    def grip(self) -> Bone:
        """The bone in the right hand that `Pose.weapon` aims."""
        return Bone("forearm_r", (-self.shoulder[0], self.hand, self.shoulder[2]))

    def joints(self) -> dict[str, Stops]:
        """Drapes that bend: each side's `whole_arm` and `whole_leg`, and the `spine`."""
        stops: dict[str, Stops] = {}
        for limb, root, upper, lower, top, middle in (
            ("whole_arm", "chest", "arm", "forearm", self.shoulder[1], self.elbow),
            ("whole_leg", "hips", "thigh", "shin", self.hip[1], self.knee),
        ):
            span = top - middle
            for side, _ in SIDES:
                stops[f"{limb}_{side}"] = (
                    (middle - 0.25 * span, f"{lower}_{side}"),
                    (middle + 0.25 * span, f"{upper}_{side}"),
                    (top - 0.25 * span, f"{upper}_{side}"),
                    (top + 0.25 * span, root),
                )
        neck = self.neck[1]
        span = neck - self.waist
        stops["spine"] = (
            (self.waist - 0.15 * span, "hips"),
            (self.waist + 0.4 * span, "chest"),
            (neck - 0.05 * span, "chest"),
            (neck + 0.25 * span, "head"),
        )
        return stops

    def add_limbs(self, model: Model, shape: Shape, swatch: Swatch, bone: str) -> None:
        """Add a part to both sides. It is modelled for the left, about the limb's own axis."""
        x, _, z = self.shoulder if bone.endswith("arm") else self.hip
        left = shape.at(x, 0, z)
        model.add(left, swatch, bone=f"{bone}_l", smooth=True)
        model.add(left.mirrored(), swatch, bone=f"{bone}_r", smooth=True)
