"""A figure, and the solver that puts it in a `Pose`.

A head or a limb with nothing modelled on it is left out, so a figure may float or stand on a post.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import bpy  # noqa: F401  (mathutils cannot be imported until bpy has been)
import numpy as np
from mathutils import Matrix, Vector

from figures.pose import Clip, Foot, Pose
from figures.skeleton import SIDES, Bone, Build, Stops
from toolkit.geometry import Points, Vec2, Vec3
from toolkit.model import Model
from toolkit.palette import Palette

# Bone names and their 4x4 matrices.
Frames = dict[str, Any]

# Each bone's share of each of some points.
Blend = Callable[[Points], Mapping[str, Points]]

# Elbows flare, which keeps them out of a chunky torso.
_ELBOW_FLARE = 40
# A hood or an antler may sink this far into the ground before it props the body up.
_HEAD_GIVE = 0.2
_WEIGHT_BEARING = {"hips": 0, "chest": 0, "shin_l": 0, "shin_r": 0, "head": _HEAD_GIVE}
# A thigh is modelled this much too long, and the spare length hides in the hips.
THIGH_SLACK = 1.25


@dataclass(frozen=True)
class Figure:
    name: str
    model: Model
    build: Build
    # The first clip's first pose is how the figure stands when nothing plays.
    clips: Sequence[Clip]
    max_triangles: int
    extra_bones: Mapping[str, Bone] = field(default_factory=dict)
    # Cloth and flesh: what is modelled on one of these names is shared among its stops.
    drapes: Mapping[str, Stops] = field(default_factory=dict)
    # The same, for sharing that height alone cannot describe.
    blends: Mapping[str, Blend] = field(default_factory=dict)
    # How much larger than it is modelled it stands in the game.
    size: float = 1
    # Stone, ice and blades keep the flat shading of the parts that are not added as smooth.
    keeps_facets: bool = False
    # The tip of the gear that the game puts on a bone, which must clear the floor too.
    holds: Mapping[str, Vec3] = field(default_factory=dict)
    # The parts of `model`, shared among named meshes, if it is not to be exported as one.
    meshes: Mapping[str, Model] = field(default_factory=dict)
    # A palette that other files have too, in place of one of its own swatches.
    palette: Palette | None = None

    @cached_property
    def modelled(self) -> set[str | None]:
        names = {part.bone for part in self.model.parts}
        return names | {bone for name in names for _, bone in self.drapes.get(name or "", ())}

    @cached_property
    def bones(self) -> dict[str, Bone]:
        kept = self.modelled | {"hips", "chest"}
        body = {name: bone for name, bone in self.build.bones().items() if name in kept}
        return {**body, **self.extra_bones}

    def lowest(self, bone: str, frame: Any) -> float:
        """The height of the lowest point on a bone that has been moved to `frame`."""
        return float((self._offsets[bone] @ np.array(frame[1][:3])).min() + frame[1][3])

    def sole(self, shin: str) -> Vec2:
        """How far forward of the ankle its heel and its toe are."""
        points = self._offsets[shin]
        forward = points[points[:, 1] < points[:, 1].min() + 0.01, 2]
        return float(forward.min()), float(forward.max())

    @cached_property
    def _offsets(self) -> dict[str, Points]:
        """The points that are modelled on each bone, and its joint if there are none."""
        offsets = {}
        for name, bone in self.bones.items():
            parts = [part.shape.points for part in self.model.parts if part.bone == name]
            offsets[name] = np.vstack(parts or [np.array([bone.at])]) - bone.at
        return offsets


def _turn(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Any:
    return (
        Matrix.Rotation(math.radians(yaw), 4, "Y")
        @ Matrix.Rotation(math.radians(pitch), 4, "X")
        @ Matrix.Rotation(math.radians(roll), 4, "Z")
    )


def _carried(figure: Figure, frames: Frames, name: str) -> Any:
    """A bone's frame when it only follows its parent."""
    bone = figure.bones[name]
    assert bone.parent is not None
    offset = Vector(bone.at) - Vector(figure.bones[bone.parent].at)
    return frames[bone.parent] @ Matrix.Translation(offset)


def _aimed(figure: Figure, frames: Frames, name: str, rotation: Any) -> Any:
    """A bone's frame when its parent places it but does not turn it."""
    return Matrix.Translation(_carried(figure, frames, name).translation) @ rotation


def _corner(first: float, second: float, opposite: float) -> float:
    cosine = (first**2 + second**2 - opposite**2) / (2 * first * second)
    return math.degrees(math.acos(max(-1, min(1, cosine))))


def _solve_arm(figure: Figure, frames: Frames, side: str, sign: int, hand: Vec3) -> None:
    bearing, elevation, reach = hand
    build = figure.build
    upper, lower = build.shoulder[1] - build.elbow, build.elbow - build.hand
    span = reach * (upper + lower)
    aim = _turn(-90 - elevation, sign * bearing) @ _turn(yaw=-sign * _ELBOW_FLARE)
    bends = {"arm": _corner(upper, span, lower), "forearm": -_corner(lower, span, upper)}
    for bone, bend in bends.items():
        frames[f"{bone}_{side}"] = _aimed(figure, frames, f"{bone}_{side}", aim @ _turn(bend))


def _grip(pose: Pose) -> Any:
    bearing, elevation, twist = pose.weapon
    return _turn(90 - elevation, -bearing) @ _turn(yaw=twist)


def _hands(figure: Figure, frames: Frames, pose: Pose) -> tuple[Vec3, Vec3]:
    """The left and right hands. A shared grip is drawn in until both arms can reach it."""
    if pose.grasp <= 0:
        return pose.left, pose.right
    length = figure.build.shoulder[1] - figure.build.hand
    shoulders = {sign: _carried(figure, frames, f"arm_{side}").translation for side, sign in SIDES}
    free = {
        sign: shoulders[sign] + _turn(-elevation, sign * bearing).col[2].xyz * reach * length
        for sign, (bearing, elevation, reach) in ((1, pose.left), (-1, pose.right))
    }
    offsets = {1: _grip(pose).col[1].xyz * figure.build.second_grip, -1: Vector((0, 0, 0))}
    grip = free[-1].copy()
    for sign in (1, -1) * 12:
        arm = grip + offsets[sign] - shoulders[sign]
        grip -= arm.normalized() * max(0, arm.length - length)

    def hand(sign: int) -> Vec3:
        arm = free[sign].lerp(grip + offsets[sign], pose.grasp) - shoulders[sign]
        bearing, elevation = math.atan2(sign * arm.x, arm.z), math.asin(arm.y / arm.length)
        return math.degrees(bearing), math.degrees(elevation), arm.length / length

    return hand(1), hand(-1)


def _solve_leg(figure: Figure, frames: Frames, thigh: str, shin: str, foot: Foot) -> None:
    """Place the boot, then join its knee to the hip: soles stay level with no foot bone."""
    out, up, forward, pitch = foot
    (x, top, z), height = figure.bones[thigh].at, figure.bones[shin].at[1]
    sign = math.copysign(1, x)
    boot = _turn(pitch, sign * 10)
    knee = Vector((x + sign * out, 0, z + forward)) + boot @ Vector((0, height, 0))
    # A boot rocks on its toe or its heel, which therefore stays where it is.
    edge = Vector((0, 0, figure.sole(shin)[pitch > 0]))
    knee += _turn(yaw=sign * 10) @ edge - boot @ edge
    knee.y = up - figure.lowest(shin, boot)
    hip = _carried(figure, frames, thigh).translation
    length = top - height
    rise = hip - knee
    knee = hip - rise.normalized() * min(rise.length, length * THIGH_SLACK)
    lean = Vector((0, 1, 0)).rotation_difference(rise).to_matrix().to_4x4()
    frames[thigh] = Matrix.Translation(knee + rise.normalized() * length) @ lean
    frames[shin] = Matrix.Translation(knee) @ boot


def _shield_rotation(frames: Frames, pose: Pose) -> Any:
    """Upright and flat along the forearm, so that the arm never passes through the board."""
    bearing, elevation = pose.shield
    wish = (frames["chest"] @ _turn(-elevation, bearing)).col[2].xyz
    along = frames["forearm_l"].col[1].xyz
    front = (wish - 0.7 * wish.project(along)).normalized()
    across = frames["chest"].col[1].xyz.cross(front).normalized()
    return Matrix((across, front.cross(across), front)).transposed().to_4x4()


def _solve_extras(figure: Figure, frames: Frames, pose: Pose) -> None:
    lift, hem, swing = pose.cape
    aims = dict.fromkeys(("socket_weapon", "hammer", "weapon"), _grip(pose))
    bearing, elevation, twist = pose.left_weapon
    aims["left_weapon"] = _turn(90 - elevation, bearing) @ _turn(yaw=-twist)
    aims["shield"] = _turn(-pose.shield[1], pose.shield[0])
    if "socket_offhand" in figure.bones:
        aims["socket_offhand"] = _shield_rotation(frames, pose)
    turns = {
        "cape": _turn(lift, 0, swing),
        "cape_hem": _turn(hem, 0, swing * 0.6),
        "scarf": _turn(lift * 1.1 + hem * 0.4, 0, swing * 1.6),
        "key": _turn(roll=pose.key),
        "jaw": _turn(pose.jaw),
    }
    for name, bone in figure.extra_bones.items():
        if name in aims:
            frames[name] = _aimed(figure, frames, name, aims[name])
        else:
            turn = turns.get(name, _turn(*bone.turn(pose)))
            slide = Matrix.Translation(bone.slide(pose))
            frames[name] = _carried(figure, frames, name) @ slide @ turn
        if bone.swells:
            frames[name] = frames[name] @ Matrix.Scale(1 + pose.swell, 4)


def placed(figure: Figure, pose: Pose) -> Frames:
    """Every bone's frame, in the figure's space."""
    pivot = Matrix.Translation(Vector(figure.bones["hips"].at) + Vector(pose.shift))
    frames = {"hips": pivot @ _turn(*pose.hips)}
    frames["chest"] = _carried(figure, frames, "chest") @ _turn(*pose.chest)
    if "head" in figure.bones:
        frames["head"] = _aimed(figure, frames, "head", _turn(*pose.head))
    if figure.build.on_all_fours:
        _solve_leg(figure, frames, "arm_l", "forearm_l", pose.left_paw)
        _solve_leg(figure, frames, "arm_r", "forearm_r", pose.right_paw)
    elif "arm_l" in figure.bones:
        left, right = _hands(figure, frames, pose)
        _solve_arm(figure, frames, "l", 1, left)
        _solve_arm(figure, frames, "r", -1, right)
    if "thigh_l" in figure.bones:
        _solve_leg(figure, frames, "thigh_l", "shin_l", pose.left_foot)
        _solve_leg(figure, frames, "thigh_r", "shin_r", pose.right_foot)
    _solve_extras(figure, frames, pose)

    whole = pivot @ _turn(*pose.tumble) @ pivot.inverted()
    gap = min(
        figure.lowest(name, whole @ frames[name]) + give
        for name, give in _WEIGHT_BEARING.items()
        if name in figure.modelled
    )
    is_falling = bool(pose.tumble[0] or pose.tumble[2])
    whole = Matrix.Translation((0, -gap * (pose.settle if gap > 0 else is_falling), 0)) @ whole
    return {name: whole @ frame for name, frame in frames.items()}


def solve(figure: Figure, pose: Pose) -> Frames:
    """Every bone's frame, relative to its parent's."""
    frames = placed(figure, pose)
    return {
        name: frames[bone.parent].inverted() @ frames[name] if bone.parent else frames[name]
        for name, bone in figure.bones.items()
    }
