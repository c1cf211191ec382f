"""The slagback's clips: it lumbers, lifts both fists as its back erupts, and slams them down."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, wave
from figures.stock_clips import breathing, collapse, flickering, marching, strike

STANCE = Pose(chest=(6, 0, 0), head=(-8, 0, 0), left=(35, -58, 0.95), right=(35, -58, 0.95))

_HUNCHED = replace(
    STANCE, shift=(0, -0.14, 0), chest=(18, 0, 0), left=(20, -40, 0.8), right=(20, -40, 0.8)
)
_REARED = Pose(
    shift=(0, 0.04, -0.15),
    hips=(-8, 0, 0),
    chest=(-22, 0, 0),
    head=(-32, 0, 0),
    left=(55, 66, 1),
    right=(55, 66, 1),
    swell=1.3,
)
_SLAMMED = Pose(
    shift=(0, -0.18, 0.2),
    hips=(12, 0, 0),
    chest=(24, 0, 0),
    head=(10, 0, 0),
    left=(-20, -36, 1),
    right=(-20, -36, 1),
    left_foot=(0.1, 0, 0.1, 10),
    right_foot=(0.1, 0, 0, 20),
    swell=0.5,
)
_SPENT = replace(_SLAMMED, head=(-6, 0, 0), swell=-0.4)
_HEAP = Pose(
    head=(-45, 25, 0), left=(80, 20, 0.95), right=(85, -10, 0.95), swell=-0.97, tumble=(72, 10, 0)
)


def _lumber(phase: float) -> Pose:
    swing = wave(phase, 0.25)
    return replace(
        marching(STANCE, 8, 7)(phase),
        left=(50 - 35 * swing, -56 + 8 * swing, 0.9),
        right=(50 + 35 * swing, -56 - 8 * swing, 0.9),
    )


CLIPS = (
    flickering(Clip("idle", 2.8, breathing(STANCE, 0.03)), 7),
    flickering(Gait(speed=2.1, seconds=0.85, stride=0.7, lift=0.16, heel=18).clip(_lumber), 3),
    *strike(STANCE, _HUNCHED, _REARED, _SLAMMED, _SPENT, 1.1),
    Clip("hit", 0.4, flinch(STANCE, 0.45)),
    collapse(STANCE, replace(_REARED, left=(90, 10, 1), right=(90, 25, 1)), _HEAP),
)
