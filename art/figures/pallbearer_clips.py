"""The pallbearer's clips: a funeral march behind the lid, which it must open to swing its spade."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch
from figures.stock_clips import breathing, collapse, marching, strike

STANCE = Pose(
    shift=(0, -0.03, 0),
    chest=(4, -14, 0),
    left=(-22, -32, 0.85),
    right=(70, -40, 0.8),
    weapon=(50, 50, 0),
    shield=(0, 16),
    left_foot=(0.05, 0, 0.14, 0),
    right_foot=(0.07, 0, -0.14, 0),
)

_BRACED = replace(STANCE, shift=(0, -0.12, 0), chest=(12, -22, 0), weapon=(80, 30, 0))
_RAISED = replace(
    STANCE,
    shift=(0, 0, -0.14),
    chest=(-14, -22, -8),
    head=(-14, 0, 0),
    left=(60, -25, 0.95),
    right=(95, 55, 1),
    weapon=(-15, 128, 0),
    shield=(60, 14),
    left_foot=(0.08, 0.16, 0.26, -18),
)
_STRUCK = replace(
    STANCE,
    shift=(0, -0.14, 0.2),
    hips=(10, 12, 0),
    chest=(18, 22, 0),
    head=(14, 0, 0),
    left=(88, -8, 0.85),
    right=(-8, -30, 1),
    weapon=(-6, -22, 0),
    shield=(75, 14),
    left_foot=(0.08, 0, 0.4, 0),
    right_foot=(0.08, 0, -0.14, 30),
)
_SPENT = replace(_STRUCK, head=(0, 0, 0), right=(-4, -36, 0.95), weapon=(-4, -18, 0))
# Laid out under its own lid.
_HEAP = Pose(
    left=(-42, -42, 0.9),
    right=(98, 0, 0.95),
    weapon=(95, 30, 90),
    shield=(0, 0),
    tumble=(-88, 25, 0),
)

CLIPS = (
    Clip("idle", 2.8, breathing(STANCE, 0.02)),
    Gait(speed=2.2, seconds=0.8, stride=0.62, lift=0.14, heel=25).clip(marching(STANCE, 4, 5)),
    *strike(STANCE, _BRACED, _RAISED, _STRUCK, _SPENT, 0.9),
    Clip("hit", 0.35, flinch(STANCE, 0.55)),
    collapse(STANCE, replace(flinch(STANCE)(0.2), shield=(50, 20)), _HEAP),
)
