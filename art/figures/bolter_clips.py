"""The bolter's clips: it stalks with its crossbow up, crouches to level it, and is kicked back."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch
from figures.stock_clips import breathing, collapse, marching, strike

# The crossbow is carried upright, so that a level one always means a shot.
STANCE = Pose(
    shift=(0, -0.03, 0),
    chest=(6, 0, 0),
    left=(70, -62, 0.9),
    right=(70, -42, 0.75),
    weapon=(90, 76, 70),
    left_foot=(0.06, 0, 0.08, 0),
    right_foot=(0.06, 0, -0.08, 0),
)

_CRANKING = replace(
    STANCE, chest=(-6, 0, 0), left=(-25, -10, 0.8), right=(35, -10, 0.7), weapon=(10, 55, 0)
)
_AIMED = Pose(
    shift=(0, -0.17, -0.06),
    hips=(0, 30, 0),
    chest=(8, 32, 0),
    head=(4, 0, 10),
    left=(140, 15, 0.9),
    right=(-12, -6, 1),
    weapon=(0, 0, 0),
    left_foot=(0.14, 0, -0.32, 15),
    right_foot=(0.08, 0, 0.3, 0),
    swell=0.5,
)
_KICKED = replace(
    _AIMED,
    shift=(0, -0.12, -0.22),
    chest=(-18, 15, 0),
    head=(-18, 0, 0),
    right=(0, 15, 0.7),
    weapon=(0, 36, 0),
    swell=-0.95,
)
_SPENT = replace(
    _KICKED,
    chest=(4, 15, 0),
    head=(0, 0, 0),
    left=(90, -30, 0.9),
    right=(10, -20, 0.8),
    weapon=(8, 6, 0),
)
_HEAP = Pose(
    head=(15, 50, 0),
    left=(90, 20, 0.9),
    right=(90, -25, 0.95),
    weapon=(90, -35, 0),
    left_foot=(0.2, 0.1, 0.1, -20),
    right_foot=(0.1, 0, 0, 0),
    tumble=(-84, 60, 0),
    swell=-0.95,
)

CLIPS = (
    Clip("idle", 2.2, breathing(STANCE)),
    Gait(speed=2.8, seconds=0.7, stride=0.7, lift=0.22, heel=35).clip(marching(STANCE, 12, 4, 35)),
    *strike(STANCE, _CRANKING, _AIMED, _KICKED, _SPENT, 0.8),
    Clip("hit", 0.35, flinch(STANCE, 1.1)),
    collapse(STANCE, flinch(STANCE, 1.4)(0.2), _HEAP),
)
