"""Keeps a posed figure out of the floor, its feet on it, and a dead one's limbs lying along it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from mathutils import Matrix

from figures.pose import Clip, Pose
from figures.rig import Figure, Frames, placed
from figures.skin import Skin
from toolkit.geometry import Points

# Degrees that a bone may turn up, from one key to the next.
_SWINGS = np.arange(-20.0, 40.25, 0.5)
# Degrees that each may drop in death, by the start of its name.
_SLACK = {
    "chest": 14,
    "head": 30,
    "arm": 60,
    "forearm": 60,
    "thigh": 25,
    "shin": 25,
    "weapon": 80,
    "left_weapon": 80,
    "socket_weapon": 80,
    "hammer": 80,
    "cape": 30,
    "scarf": 50,
    "stone": 40,
}
# The share of a turn that lasts to the next key.
_KEPT = 0.75
# Metres that a sole may press into the floor.
_GIVE = 0.008
# As a share of its height. A figure that needs more has a fault in its clip, for export to refuse.
_MAX_LIFT = 0.08


def _between(start: Points, end: Points, share: float) -> Points:
    return np.array(Matrix(start.tolist()).lerp(Matrix(end.tolist()), share))


def _about(pivot: Points, radians: float, x: float, z: float) -> Points:
    """The turn that raises what lies toward (x, z) from a pivot."""
    turn = np.array(Matrix.Rotation(float(radians), 4, (-z, 0, x)))
    turn[:3, 3] = pivot - turn[:3, :3] @ pivot
    return turn


def _steadied(turns: list[Points]) -> list[Points]:
    """Limbs that push one another about would twitch, and must be still at the end."""
    series = np.array(turns)
    series[-4:] = series[-6:].mean(axis=0)
    for _ in range(4):
        series[1:-1] = (series[:-2] + 2 * series[1:-1] + series[2:]) / 4
    left, _, right = np.linalg.svd(series[..., :3, :3])
    series[..., :3, :3] = left @ right
    return list(series)


class Ground:
    def __init__(self, figure: Figure) -> None:
        self._figure, skin = figure, Skin.of(figure)
        self._names = list(figure.bones)
        joints = np.array([bone.at for bone in figure.bones.values()])
        offsets = np.insert(skin.points[:, None] - joints, 3, 1, axis=2)
        # A point's weighted place from every joint, so that skinning is one product.
        rows = (offsets * skin.weights[..., None]).reshape(len(offsets), -1)
        owners = skin.weights.argmax(axis=1)
        self._own = {name: rows[owners == at] for at, name in enumerate(self._names)}
        self._carried = {name: [at] for at, name in enumerate(self._names)}
        for name, bone in reversed(figure.bones.items()):
            if bone.parent:
                self._carried[bone.parent] += self._carried[name]
        self._parents = [self._names.index(b.parent) for b in figure.bones.values() if b.parent]
        self._height = float(skin.points[:, 1].max())
        # A robe or a shell on the body's own axis bears weight, and does not swing aside.
        self._trunk = ["hips", "chest"] + [
            name
            for name, bone in figure.extra_bones.items()
            if bone.parent in ("hips", "chest") and bone.at[0] == bone.at[2] == 0
        ]
        pairs = (("thigh", "shin"), ("arm", "forearm"))[: 1 + figure.build.on_all_fours]
        self._legs = {f"{bone}_{side}" for pair in pairs for bone in pair for side in "lr"}

    def _points(self, frames: Points, *bones: str) -> Points:
        """Where the points that these bones move most have gone."""
        moves = frames[:, :3].transpose(0, 2, 1).reshape(-1, 3)
        return np.vstack([self._own[bone] @ moves for bone in bones])

    def _lowest(self, frames: Points, *bones: str) -> float:
        return float(self._points(frames, *bones)[:, 1].min(initial=math.inf))

    def _placed(self, pose: Pose) -> Points:
        frames = placed(self._figure, pose)
        return np.array([frames[name] for name in self._names])

    def _standing(self, pose: Pose) -> Points:
        """The hips give until every planted foot is down, and rise if a hem would sink."""
        feet = {"shin_l": pose.left_foot, "shin_r": pose.right_foot}
        feet |= {"forearm_l": pose.left_paw, "forearm_r": pose.right_paw}
        planted = [b for b in self._names if b in feet and b in self._legs and feet[b][1] < 0.005]
        frames = self._placed(pose)
        for _ in range(6):
            move = np.array([0.0, max(0, -self._lowest(frames, *self._trunk)), 0])
            for at in () if move.any() else map(self._names.index, planted):
                thigh = frames[self._parents[at - 1], :3, 1]
                gap = self._figure.lowest(self._names[at], frames[at])
                move -= thigh * gap / max(thigh[1], 0.25) * 0.8
            if np.abs(move).max() < 0.002:
                break
            x, y, z = pose.shift + move
            pose = replace(pose, shift=(x, y, z))
            frames = self._placed(pose)
        return frames

    def _rock(self, frames: Points, limp: float) -> None:
        """A fallen body tips until both its ends are down, as one on a wide robe would not be."""
        x, _, z = frames[0, :3, 1]
        points = self._points(frames, *self._trunk, *{"head"} & set(self._names))
        if (level := math.hypot(x, z)) < 0.3 or not len(points):
            return
        angles = np.radians(np.arange(-24.0, 25))[:, None]
        heights = np.cos(angles) * points[:, 1] + np.sin(angles) * (points @ (x, 0, z)) / level
        rise = (
            np.ptp(heights, axis=1) / 2 + heights.mean(axis=1) - heights.min(axis=1)
        ) / self._height
        angle = np.average(angles[:, 0], weights=np.exp(-150 * (rise - rise.min())))
        frames[:] = _about(frames[0, :3, 3], limp * angle, x, z) @ frames

    def _swing(
        self, frames: Points, name: str, points: Points, drop: float, most: float = 40
    ) -> None:
        """Turn a bone as near to `drop` degrees down as the floor lets it."""
        if not len(points) or (drop == 0 and points[:, 1].min() > -_GIVE / 2):
            return
        pivot = frames[self._names.index(name), :3, 3].copy()
        offsets = points - pivot
        # Far points count most, or a fist's many would outvote a blade's few.
        x, y, z = np.average(offsets, axis=0, weights=(offsets**2).sum(axis=1) ** 2)
        level = math.hypot(x, z)
        # A ring or a shell about its own joint has no end to lift.
        if math.hypot(level, y) < 0.25 * np.linalg.norm(offsets, axis=1).max() or level < 1e-6:
            return
        outward = offsets @ (x / level, 0, z / level)
        angles = np.radians(_SWINGS)[:, None]
        lowest = pivot[1] + (np.cos(angles) * offsets[:, 1] + np.sin(angles) * outward).min(axis=1)
        wish = -min(drop * (1 - _KEPT), math.degrees(math.atan2(level, -y)))
        strain = 0.002 * (_SWINGS - wish) ** 2 + 1e6 * (most < _SWINGS)
        if drop and name.endswith(("weapon", "hammer")):
            # A dead hand does not hold a weapon upright: a bulky one props the arm instead.
            strain += np.maximum(_SWINGS + math.degrees(math.atan2(y, level)) - 25, 0) ** 2 / 50
        best = (np.maximum(-lowest, 0) * 400 / self._height + strain).argmin()
        turn = _about(pivot, angles[best, 0], x, z)
        frames[self._carried[name]] = turn @ frames[self._carried[name]]

    def _clear(self, frames: Points, tilt: float, limp: float) -> None:
        """Turn each bone out of the floor, or down onto it as far as the figure is `limp`."""
        loose = [n for n in self._names if n not in self._trunk and (tilt or n not in self._legs)]
        self._swing(frames, "chest", self._points(frames, "chest"), limp * _SLACK["chest"])
        for name in loose:
            points = self._points(frames, name)
            if name in self._figure.holds:
                tip = frames[self._names.index(name)] @ (*self._figure.holds[name], 1)
                points = np.vstack([points, tip[:3]])
            slack = next((most for start, most in _SLACK.items() if name.startswith(start)), 0)
            self._swing(frames, name, points, limp * slack)
        # What cannot clear the floor by itself lifts the bone that carries it.
        for name in reversed(loose):
            carried = [self._names[at] for at in self._carried[name]]
            if len(carried) > 1:
                self._swing(frames, name, self._points(frames, *carried), 0, 12 if limp else 40)

    def _relative(self, frames: Points) -> Points:
        return np.concatenate([frames[:1], np.linalg.inv(frames[self._parents]) @ frames[1:]])

    def _absolute(self, locals_: Points) -> Points:
        frames = locals_.copy()
        for at, parent in enumerate(self._parents, 1):
            frames[at] = frames[parent] @ locals_[at]
        return frames

    def _turns(self, clip: Clip, poses: Sequence[Pose]) -> tuple[list[Points], list[Points]]:
        """Each key's frames as posed, and the turns that the floor adds to them."""
        keys, turns = [], []
        # Most of a turn is kept from key to key, or a limb could flip from one side to the other.
        kept = np.array([np.identity(4)] * len(self._names))
        for pose in poses:
            posed = self._relative(self._standing(pose) if clip.is_planted else self._placed(pose))
            frames = self._absolute(posed @ kept)
            tilt = min(1, max(abs(pose.tumble[0]), abs(pose.tumble[2])) / 70)
            limp = tilt * pose.settle**2 if clip.name.startswith("death") else 0
            if limp:
                self._rock(frames, limp)
            if math.isfinite(trunk := self._lowest(frames, *self._trunk)):
                frames[:, 1, 3] -= trunk * (limp if trunk > 0 else 1)
            if limp or self._figure.holds or self._lowest(frames, *self._names) < -_GIVE:
                self._clear(frames, tilt, limp)
            keys.append(posed)
            turns.append(np.linalg.inv(posed) @ self._relative(frames))
            kept[1:] = [_between(np.identity(4), turn, _KEPT) for turn in turns[-1][1:]]
        return keys, _steadied(turns) if clip.name.startswith("death") else turns

    def keys(self, clip: Clip, poses: Sequence[Pose]) -> list[Frames]:
        """For each pose, every bone's frame relative to its parent's."""
        keys = [posed @ turns for posed, turns in zip(*self._turns(clip, poses), strict=True)]
        for key in keys:
            key[0, 1, 3] -= min(0, self._lowest(self._absolute(key), *self._names) + _GIVE)
        # A fast swing cuts its corner between two keys.
        for before, after in pairwise(keys):
            halfway = np.array([_between(*pair, 0.5) for pair in zip(before, after, strict=True)])
            depth = -self._lowest(self._absolute(halfway), *self._names) - 3 * _GIVE
            for key in (before, after):
                key[0, 1, 3] += np.clip(depth, 0, _MAX_LIFT * self._height)
        return [
            {name: Matrix(frame.tolist()) for name, frame in zip(self._names, key, strict=True)}
            for key in keys
        ]
