"""The linehand's clips: it marches, cranks its spanner high overhead, and brings it down."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch
from figures.stock_clips import breathing, collapse, marching, spinning, strike

STANCE = Pose(
    shift=(0, -0.03, 0),
    chest=(6, 0, 0),
    left=(60, -58, 0.85),
    right=(55, -42, 0.8),
    weapon=(38, 32, 0),
    left_foot=(0.06, 0, 0.08, 0),
    right_foot=(0.06, 0, -0.08, 0),
)

_DIPPED = replace(STANCE, shift=(0, -0.12, 0), chest=(18, -10, 0), weapon=(40, 10, 0))
_RAISED = replace(
    STANCE,
    shift=(0, 0.02, -0.14),
    chest=(-18, -12, -8),
    head=(-12, 0, 0),
    left=(35, 5, 1),
    right=(70, 74, 1),
    weapon=(-8, 122, 0),
    left_foot=(0.06, 0.2, 0.24, -20),
)
_STRUCK = replace(
    STANCE,
    shift=(0, -0.16, 0.18),
    hips=(12, 10, 0),
    chest=(22, 22, 0),
    head=(16, 0, 0),
    left=(130, -20, 0.95),
    right=(-14, -38, 1),
    weapon=(-10, -16, 0),
    left_foot=(0.06, 0, 0.36, 0),
    right_foot=(0.06, 0, -0.12, 20),
)
_HEAP = Pose(
    head=(-10, 50, 20),
    left=(100, 25, 1),
    right=(95, -15, 1),
    weapon=(95, 35, 90),
    left_foot=(0.2, 0, 0, 0),
    right_foot=(0.1, 0, 0, 20),
    tumble=(88, 20, 0),
)
_WINDUP, _ATTACK = strike(STANCE, _DIPPED, _RAISED, _STRUCK, replace(_STRUCK, head=(0, 0, 0)), 0.7)

CLIPS = (
    spinning(Clip("idle", 2.4, breathing(STANCE)), 1),
    spinning(Gait(3.0, 0.62, 0.66, 0.2, 25).clip(marching(STANCE, 6, 6, 40)), 1),
    spinning(_WINDUP, 2),
    _ATTACK,
    Clip("hit", 0.35, flinch(STANCE)),
    collapse(STANCE, flinch(STANCE, 1.3)(0.2), _HEAP),
)
