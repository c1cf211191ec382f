"""The thornling's clips: it scampers, leans back with both thorns high, and pounces."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch
from figures.stock_clips import breathing, collapse, marching, strike

STANCE = Pose(left=(62, -22, 0.85), right=(62, -22, 0.85))

_RUNNING = replace(STANCE, left=(110, -8, 0.95), right=(125, 0, 0.95))
_SQUAT = Pose(shift=(0, -0.1, 0), chest=(20, 0, 0), left=(20, -25, 0.7), right=(20, -25, 0.7))
_REARED = Pose(shift=(0, 0.02, -0.12), chest=(-26, 0, 0), left=(95, 48, 1), right=(95, 48, 1))
_POUNCED = Pose(
    shift=(0, 0.1, 0.34),
    chest=(32, 0, 0),
    left=(-5, -10, 1),
    right=(-5, -10, 1),
    left_foot=(0, 0.14, 0.1, 50),
    right_foot=(0, 0.12, 0.06, 60),
)
_LANDED = replace(_SQUAT, shift=(0, -0.08, 0.2), left=(-15, -30, 0.9), right=(-15, -30, 0.9))
_HEAP = Pose(left=(95, 0, 1), right=(100, 25, 1), left_foot=(0.1, 0, 0.1, 0), tumble=(-100, 30, 0))

CLIPS = (
    Clip("idle", 1.2, breathing(STANCE, 0.025)),
    Gait(speed=4.4, seconds=0.34, stride=0.42, lift=0.14, heel=45).clip(marching(_RUNNING, 14, 9)),
    *strike(STANCE, _SQUAT, _REARED, _POUNCED, _LANDED, 0.5),
    Clip("hit", 0.3, flinch(STANCE, 1.2)),
    collapse(STANCE, replace(_REARED, shift=(0, 0.3, -0.1)), _HEAP),
)
