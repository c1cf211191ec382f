"""The mote's clips: it bobs, draws back with its spikes bristling and whirling, and darts."""

from dataclasses import replace

from figures.pose import Clip, Pose, flinch, wave
from figures.stock_clips import collapse, spinning, strike

STANCE = Pose()

_TUCKED = Pose(shift=(0, -0.08, 0), chest=(14, 0, 0), swell=-0.25)
_BRISTLING = Pose(shift=(0, 0.3, -0.28), hips=(-12, 0, 0), swell=0.7)
_DARTING = Pose(shift=(0, 0, 0.55), hips=(42, 0, 0), swell=0.4)
_SPENT = Pose(shift=(0, -0.08, 0.4), hips=(16, 0, 14), swell=-0.15)
# Face down, so that a dead one is not taken for a live one.
_FALLEN = Pose(tumble=(125, 30, 20), swell=-0.35)


def _idle(phase: float) -> Pose:
    return Pose(
        shift=(0, 0.04 * (wave(2 * phase) - 1), 0),
        hips=(0, 16 * wave(phase, 0.25), 0),
        key=12 * wave(phase, 0.25),
    )


def _flit(phase: float) -> Pose:
    return Pose(
        shift=(0.07 * wave(phase), 0.03 * wave(2 * phase), 0),
        hips=(16, 14 * wave(phase, 0.25), -12 * wave(phase)),
    )


_WINDUP, _ATTACK = strike(STANCE, _TUCKED, _BRISTLING, _DARTING, _SPENT, 0.5)

CLIPS = (
    Clip("idle", 2.0, _idle),
    spinning(Clip("move", 1.0, _flit), 1),
    spinning(_WINDUP, 1),
    _ATTACK,
    Clip("hit", 0.35, flinch(STANCE, 1.4)),
    collapse(STANCE, replace(_BRISTLING, swell=0.35), _FALLEN),
)
