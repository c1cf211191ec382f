"""The lodestone's clips: it levels its magnet as its field closes in, then throws the field out."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, keyed, wave
from figures.stock_clips import BLOW, breathing, collapse, marching, spinning

STANCE = Pose(head=(-10, 0, 0), left_foot=(0.1, 0, 0, 0), right_foot=(0.1, 0, 0, 0))

_BRACED = Pose(
    shift=(0, -0.06, -0.1),
    chest=(6, 0, 0),
    head=(58, 0, 0),
    left_foot=(0.2, 0, 0.2, -25),
    right_foot=(0.2, 0, 0.2, -25),
    swell=7,
)
_STRAINING = replace(_BRACED, shift=(0, 0.06, -0.2), chest=(-14, 0, 0), head=(42, 0, 0), swell=1.6)
_PULSE = Pose(
    shift=(0, -0.16, 0),
    head=(-24, 0, 0),
    left_foot=(0.26, 0, 0, 0),
    right_foot=(0.26, 0, 0, 0),
    swell=8,
)
_HEAP = Pose(head=(0, 30, 10), left_foot=(0.2, 0, 0.1, -20), tumble=(-80, 20, 0))
_PULLING = keyed((0, STANCE), (0.2, _BRACED), (1, _STRAINING))


def _windup(phase: float) -> Pose:
    pose = _PULLING(phase)
    return replace(pose, head=(pose.head[0], 0, 9 * phase * wave(8 * phase, 0.25)))


# The field goes out between two keys, or it would seem to pull a second time.
_ATTACK = keyed(
    (0, _STRAINING),
    (BLOW, _PULSE),
    (0.25, replace(_PULSE, swell=10)),
    (0.275, replace(_PULSE, swell=0)),
    (1, STANCE),
)

CLIPS = (
    spinning(Clip("idle", 2.2, breathing(STANCE, 0.02)), 1),
    spinning(Gait(2.3, 0.52, 0.5, 0.14, 18).clip(marching(STANCE, 4, 8)), 1),
    spinning(Clip("windup", 1.2, _windup), 1),
    Clip("attack", 0.8, _ATTACK),
    Clip("hit", 0.35, flinch(STANCE, 0.7)),
    collapse(STANCE, flinch(STANCE)(0.2), _HEAP),
)
