"""The acolyte's clips: it hurries with small steps, lifts its crescent behind it, and reaps."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch
from figures.stock_clips import breathing, collapse, marching, strike

STANCE = Pose(
    shift=(0, -0.01, 0),
    chest=(4, 0, 0),
    left=(5, -35, 0.65),
    right=(65, -42, 0.9),
    weapon=(40, 22, -90),
    left_foot=(0.03, 0, 0.08, 0),
    right_foot=(0.03, 0, -0.06, 0),
)

_BOWED = replace(STANCE, shift=(0, -0.08, 0), chest=(18, -12, 0), weapon=(70, 25, -20))
_COILED = replace(
    STANCE,
    shift=(-0.04, 0, -0.14),
    hips=(-4, -25, 0),
    chest=(-12, -38, -10),
    head=(-12, -10, 0),
    left=(5, 5, 1),
    right=(125, 45, 1),
    weapon=(140, 50, 80),
)
_CUT = replace(
    STANCE,
    shift=(0, -0.08, 0.26),
    hips=(8, 12, 0),
    chest=(14, 20, 0),
    left=(115, -20, 0.95),
    right=(-5, -12, 1),
    weapon=(-10, -2, 90),
    right_foot=(0.04, 0, 0.44, 0),
)
_SPENT = replace(_CUT, chest=(16, 45, 0), right=(-55, -18, 1), weapon=(-100, -4, 90))
_HEAP = Pose(
    head=(15, 40, 0), left=(95, 25, 1), right=(95, -10, 1), weapon=(95, 20, 0), tumble=(-92, -30, 0)
)

CLIPS = (
    Clip("idle", 2.6, breathing(STANCE)),
    Gait(3.3, 0.5, 0.5, 0.1, 25).clip(marching(STANCE, 14, 4)),
    *strike(STANCE, _BOWED, _COILED, _CUT, _SPENT, 0.6),
    Clip("hit", 0.35, flinch(STANCE)),
    collapse(STANCE, flinch(STANCE, 1.3)(0.2), _HEAP),
)
