"""The wick's clips: it drifts, rises as its flame doubles, and throws it. Dying, it is snuffed."""

from dataclasses import replace

from figures.pose import Clip, Pose, flinch
from figures.stock_clips import breathing, collapse, flickering, strike

STANCE = Pose(chest=(-8, 0, 0), left=(62, -2, 0.85), right=(62, -2, 0.85))

_DRIFTING = replace(STANCE, hips=(16, 0, 0), left=(115, 0, 0.95), right=(115, 0, 0.95))
_GUTTERING = Pose(shift=(0, -0.1, 0), left=(10, 0, 0.7), right=(10, 0, 0.7), swell=-0.35)
_FLARING = Pose(
    shift=(0, 0.28, -0.08), chest=(-18, 0, 0), left=(90, 45, 1), right=(90, 45, 1), swell=1
)
_THROWN = Pose(
    shift=(0, 0, 0.16),
    hips=(8, 0, 0),
    chest=(26, 0, 0),
    left=(10, 0, 1),
    right=(10, 0, 1),
    swell=-0.55,
)
_SPENT = replace(_THROWN, chest=(10, 0, 0), left=(35, -15, 0.9), right=(35, -15, 0.9))
_HEAP = Pose(left=(90, -20, 0.9), right=(90, 10, 0.9), swell=-0.98, tumble=(-95, 40, 0))

CLIPS = (
    flickering(Clip("idle", 2.4, breathing(STANCE, 0.05)), 7),
    flickering(Clip("move", 1.4, breathing(_DRIFTING, 0.04)), 5),
    *strike(STANCE, _GUTTERING, _FLARING, _THROWN, _SPENT, 1.0),
    Clip("hit", 0.35, flinch(STANCE)),
    collapse(STANCE, _FLARING, _HEAP),
)
