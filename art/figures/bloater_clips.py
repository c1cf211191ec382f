"""The bloater's clips: it waddles, puffs itself up off the ground, and flops. Dying, it bursts."""

from dataclasses import replace

from figures.parts import HIDDEN
from figures.pose import Clip, Gait, Motion, Pose, flinch, keyed, wave
from figures.stock_clips import breathing, marching, shuddering, strike

STANCE = Pose(left_foot=(0.06, 0, 0, 0), right_foot=(0.06, 0, 0, 0))

_SQUAT = replace(STANCE, shift=(0, -0.12, 0), chest=(10, 0, 0), swell=-0.1, jaw=-30)
_PUFFED = Pose(
    shift=(0, 0.45, -0.15),
    chest=(-24, 0, 0),
    left_foot=(0.16, 0.4, 0.1, 30),
    right_foot=(0.16, 0.4, 0.1, 30),
    swell=0.38,
    jaw=50,
)
_FLOPPED = Pose(
    shift=(0, -0.2, 0.2),
    hips=(20, 0, 0),
    chest=(22, 0, 0),
    left_foot=(0.2, 0.1, -0.25, 70),
    right_foot=(0.2, 0.1, -0.25, 70),
    swell=0.22,
    jaw=-25,
)
_TAUT = replace(STANCE, shift=(0, 0.04, 0), chest=(-14, 0, 0), swell=0.6, jaw=55)
_BURST = replace(STANCE, swell=HIDDEN, extend=0.7)
_STREWN = replace(
    _BURST,
    shift=(0, -0.22, 0),
    left_foot=(0.2, 0, 0.35, -75),
    right_foot=(0.25, 0, 0.3, -75),
    extend=1.1,
    settle=1,
)
_DEATH = keyed(
    (0, STANCE),
    (0.15, replace(_TAUT, swell=0.4)),
    (0.3, _TAUT),
    (0.35, _BURST),
    (0.6, _STREWN),
    (1, _STREWN),
)


def _flapping(body: Motion, beats: int) -> Motion:
    return lambda phase: replace(
        body(phase), jaw=24 * wave(beats * phase), swell=0.04 * wave(phase, 0.25)
    )


_WINDUP, _ATTACK = strike(STANCE, _SQUAT, _PUFFED, _FLOPPED, replace(_FLOPPED, swell=-0.05), 1.0)

CLIPS = (
    Clip("idle", 2.2, _flapping(breathing(STANCE, 0.02), 3)),
    Gait(2.2, 0.56, 0.5, 0.16, 25).clip(_flapping(marching(STANCE, 0, 12), 2)),
    shuddering(_WINDUP, 6, 5),
    _ATTACK,
    Clip("hit", 0.35, flinch(STANCE, 0.8)),
    Clip("death", 1.0, _DEATH),
)
