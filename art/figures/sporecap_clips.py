"""The sporecap's clips: it waddles, leans back as its sac fills, and bows to fling it."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch
from figures.stock_clips import breathing, collapse, flickering, marching, strike

STANCE = Pose(left=(65, -35, 0.9), right=(65, -35, 0.9))

_SQUAT = Pose(shift=(0, -0.1, 0), head=(12, 0, 0), left=(20, -20, 0.7), right=(20, -20, 0.7))
_FILLED = Pose(
    shift=(0, 0.02, -0.08),
    chest=(-18, 0, 0),
    head=(-14, 0, 0),
    left=(80, 30, 1),
    right=(80, 30, 1),
    swell=1.3,
)
_FLUNG = Pose(
    shift=(0, -0.04, 0.1),
    chest=(24, 0, 0),
    head=(58, 0, 0),
    left=(130, -10, 1),
    right=(130, -10, 1),
    swell=-0.9,
)
_SPENT = replace(_FLUNG, chest=(12, 0, 0), head=(30, 0, 8), swell=-0.7)
_HEAP = Pose(head=(30, 0, 20), left=(90, 0, 1), right=(90, 10, 1), swell=-0.95, tumble=(-80, 35, 0))

CLIPS = (
    flickering(Clip("idle", 2.4, breathing(STANCE, 0.02)), 2),
    Gait(speed=2.2, seconds=0.5, stride=0.36, lift=0.1, heel=25).clip(marching(STANCE, 2, 10, 20)),
    *strike(STANCE, _SQUAT, _FILLED, _FLUNG, _SPENT, 1.0),
    Clip("hit", 0.35, flinch(STANCE, 0.8)),
    collapse(STANCE, _FILLED, _HEAP),
)
