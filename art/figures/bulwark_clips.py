"""The bulwark's clips: it plods behind its shield, and must swing that aside to use its anchor."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch
from figures.stock_clips import breathing, collapse, marching, strike

STANCE = Pose(
    shift=(0, -0.04, 0),
    chest=(4, -16, 0),
    left=(-32, -28, 0.85),
    right=(62, -52, 0.85),
    weapon=(25, 62, 0),
    shield=(0, 8),
    left_foot=(0.06, 0, 0.14, 0),
    right_foot=(0.08, 0, -0.14, 0),
)

_BRACED = replace(
    STANCE, shift=(0, -0.12, 0), chest=(10, -22, 0), head=(12, 0, 0), weapon=(70, 50, 0)
)
_RAISED = replace(
    STANCE,
    shift=(0, 0, -0.14),
    chest=(-14, -20, -8),
    head=(-12, 0, 0),
    left=(55, -22, 0.95),
    right=(90, 58, 1),
    weapon=(-20, 118, 0),
    shield=(55, 12),
    left_foot=(0.08, 0.16, 0.26, -18),
)
_SLAMMED = replace(
    STANCE,
    shift=(0, -0.14, 0.2),
    hips=(10, 12, 0),
    chest=(18, 22, 0),
    head=(14, 0, 0),
    left=(85, -12, 0.85),
    right=(-8, -26, 1),
    weapon=(-4, -26, 0),
    shield=(72, 10),
    left_foot=(0.08, 0, 0.4, 0),
    right_foot=(0.08, 0, -0.14, 30),
)
_SPENT = replace(_SLAMMED, head=(0, 0, 0), right=(-4, -34, 0.95), weapon=(-2, -22, 0))
_HEAP = Pose(
    head=(0, -40, 0),
    left=(-30, -50, 0.8),
    right=(98, 0, 0.95),
    weapon=(95, 30, 0),
    shield=(12, 0),
    left_foot=(0.15, 0, 0, 0),
    right_foot=(0.1, 0, 0.05, 0),
    tumble=(-86, 55, 0),
)

CLIPS = (
    Clip("idle", 2.6, breathing(STANCE, 0.02)),
    Gait(speed=2.4, seconds=0.75, stride=0.62, lift=0.14, heel=25).clip(marching(STANCE, 4, 4)),
    *strike(STANCE, _BRACED, _RAISED, _SLAMMED, _SPENT, 0.9),
    Clip("hit", 0.35, flinch(STANCE, 0.55)),
    collapse(STANCE, replace(flinch(STANCE)(0.2), shield=(50, 20)), _HEAP),
)
