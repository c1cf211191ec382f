"""The deckhand's clips: it rolls along on sea legs, swings its hook back, and hacks down."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch
from figures.stock_clips import breathing, collapse, marching, strike

STANCE = Pose(
    shift=(0, -0.03, 0),
    chest=(8, 0, -5),
    head=(-4, 0, 6),
    left=(55, -60, 0.9),
    right=(60, -45, 0.8),
    weapon=(25, 48, -70),
    left_foot=(0.1, 0, 0.08, 0),
    right_foot=(0.1, 0, -0.08, 0),
)

_DIPPED = replace(STANCE, shift=(0, -0.12, 0), chest=(18, -15, 0), weapon=(40, 35, -50))
_HEAVED = replace(
    STANCE,
    shift=(0, 0, -0.16),
    hips=(-4, -20, 0),
    chest=(-16, -25, -8),
    head=(-14, 0, 0),
    left=(15, 10, 1),
    right=(95, 58, 1),
    weapon=(-28, 135, -50),
    left_foot=(0.1, 0.12, 0.28, -20),
)
_HACKED = replace(
    STANCE,
    shift=(0, -0.14, 0.16),
    hips=(10, 10, 0),
    chest=(20, 18, 0),
    head=(10, 0, 0),
    right=(-18, -30, 0.95),
    weapon=(-6, -10, 20),
    grasp=1,
    left_foot=(0.1, 0, 0.36, 0),
)
_HAULED = replace(_HACKED, shift=(0, -0.12, -0.04), chest=(6, -8, 0), right=(5, -55, 0.8))
_HEAP = Pose(
    head=(10, -40, 0),
    left=(100, 20, 1),
    right=(95, -20, 1),
    weapon=(92, 60, 0),
    left_foot=(0.2, 0, 0, 0),
    tumble=(-86, 20, 0),
)

CLIPS = (
    Clip("idle", 2.6, breathing(STANCE, 0.02)),
    Gait(2.9, 0.66, 0.64, 0.14, 25).clip(marching(STANCE, 10, 12, 25)),
    *strike(STANCE, _DIPPED, _HEAVED, _HACKED, _HAULED, 0.7),
    Clip("hit", 0.35, flinch(STANCE)),
    collapse(STANCE, flinch(STANCE, 1.3)(0.2), _HEAP),
)
