"""The hero's clips with both hands on the weapon. Each is its namesake plus `_two_hand`."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from figures.hero_attacks import STANCE
from figures.pose import Clip, Pose

_CARRIED = (48, 32, -60)
_SHOULDERED = (118, 38, -70)
_BARRED = (-72, 24, 90)


def _gripped(pose: Pose) -> Pose:
    """Both fists stay before the chest, and a raised blade leans out past the hood."""
    facing = pose.hips[1] + pose.chest[1]
    bearing, elevation, _ = pose.right
    beside = float(np.interp(bearing + facing, (-60, 0, 130), (-50, -32, 12)))
    rise = float(np.interp(elevation, (-50, 0, 60), (-32, -14, 24)))
    aim, pitch, twist = pose.weapon
    lean = float(np.interp(pitch, (80, 130), (0, 42)))
    return replace(
        pose, right=(beside - facing, rise, 1), weapon=(aim - lean, pitch, twist), grasp=1
    )


def _two_handed(clip: Clip) -> Clip:
    held = {"move": _SHOULDERED, "block": _BARRED}.get(clip.name)

    def motion(phase: float) -> Pose:
        pose = clip.motion(phase)
        if clip.name == "move":
            pitch, yaw, roll = pose.chest
            pose = replace(pose, chest=(pitch, 0.6 * yaw - 18, roll))
        resting = (
            1
            if clip.name.startswith(("idle", "hit"))
            else np.interp(phase, (0, 0.15, 0.75, 1), (1, 0, 0, 1))
        )
        aim, pitch, twist = held or pose.weapon + resting * np.subtract(_CARRIED, STANCE.weapon)
        return _gripped(replace(pose, weapon=(aim, pitch, twist)))

    return Clip(f"{clip.name}_two_hand", clip.seconds, motion)


def variants(clips: Iterable[Clip]) -> list[Clip]:
    """Rolling, drinking and dying need a free hand, so they have none."""
    names = (
        "idle",
        "move",
        "block",
        "hit",
        "hit_2",
        "hit_3",
        "strike_1",
        "strike_2",
        "strike_3",
        "heavy",
        "skill_leap",
    )
    return [_two_handed(clip) for clip in clips if clip.name in names]
