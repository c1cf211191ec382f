"""The keystone's clips: it strides on its piers, unrolls them overhead, and crashes down."""

from dataclasses import replace

from figures.parts import HIDDEN
from figures.pose import Clip, Pose, flinch, wave
from figures.stock_clips import collapse, spinning, strike

STANCE = Pose()

_HUNCHED = Pose(shift=(0, -0.12, 0), chest=(12, 0, 0), extend=-5, swell=-0.2)
_UNROLLED = Pose(shift=(0, 0.35, -0.1), chest=(-10, 0, 0), extend=44, swell=0.7)
_CRASHED = Pose(shift=(0, -0.26, 0), chest=(10, 0, 0), extend=8, swell=0.3)
_HEAP = Pose(tumble=(-90, 15, 0), extend=4, swell=HIDDEN)


def _hover(phase: float) -> Pose:
    return Pose(
        shift=(0, 0.05 * wave(phase, 0.25), 0),
        chest=(0, 5 * wave(phase), 0),
        extend=2.5 * wave(phase, 0.35),
    )


def _stride(phase: float) -> Pose:
    swing = 30 * wave(phase, 0.25)
    bearing, elevation, reach = STANCE.left
    return Pose(
        shift=(0, 0.05 * wave(2 * phase) - 0.05, 0),
        chest=(6, -swing / 3, 5 * wave(phase)),
        left=(bearing + swing, elevation, reach),
        right=(bearing - swing, elevation, reach),
    )


_WINDUP, _ATTACK = strike(STANCE, _HUNCHED, _UNROLLED, _CRASHED, replace(_CRASHED, swell=-0.2), 1.1)

CLIPS = (
    spinning(Clip("idle", 3.4, _hover), 1),
    spinning(Clip("move", 1.2, _stride), 1),
    spinning(_WINDUP, 2),
    _ATTACK,
    Clip("hit", 0.35, flinch(STANCE, 0.5)),
    replace(collapse(STANCE, replace(_UNROLLED, extend=18), _HEAP), seconds=1.4),
)
