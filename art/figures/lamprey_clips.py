"""The lamprey's clips: it slithers, rears back with its maw gaping, and lunges flat."""

from dataclasses import replace

from figures.pose import Clip, Pose, flinch, wave
from figures.stock_clips import breathing, collapse, flickering, spinning, strike

STANCE = Pose()

_DUCKED = Pose(chest=(14, 0, 0), head=(14, 0, 0), swell=-0.15)
_REARED = Pose(
    shift=(0, 0.14, -0.34), hips=(-8, 0, 0), chest=(-28, 0, 0), head=(-22, 0, 0), swell=0.65
)
_LUNGED = Pose(shift=(0, 0.12, 0.5), chest=(48, 0, 0), head=(22, 0, 0), swell=0.55)
_BITTEN = replace(_LUNGED, shift=(0, 0, 0.4), swell=-0.15)
_HEAP = Pose(chest=(60, 0, 0), head=(10, 20, 0), swell=-0.1, tumble=(0, 30, 100))


def _slither(phase: float) -> Pose:
    return Pose(
        shift=(0.07 * wave(phase), 0, 0),
        chest=(18, 0, 12 * wave(phase, 0.1)),
        head=(6, 10 * wave(phase, 0.25), 0),
    )


_WINDUP, _ATTACK = strike(STANCE, _DUCKED, _REARED, _LUNGED, _BITTEN, 0.5)

CLIPS = (
    spinning(flickering(Clip("idle", 1.8, breathing(STANCE, 0)), 2), 1),
    spinning(Clip("move", 0.45, _slither), 1),
    spinning(_WINDUP, 1),
    spinning(_ATTACK, 1),
    Clip("hit", 0.35, flinch(STANCE)),
    collapse(STANCE, replace(_REARED, key=180), replace(_HEAP, key=540)),
)
