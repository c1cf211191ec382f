"""The starweaver's clips: it drifts, rises as its rings open wide, and snaps them shut."""

from dataclasses import replace

from figures.pose import Clip, Pose, flinch
from figures.stock_clips import breathing, collapse, spinning, strike

STANCE = Pose(head=(-6, 0, 0), left=(60, -28, 0.8), right=(60, -28, 0.8))

_DRIFTING = replace(STANCE, hips=(14, 0, 0), left=(120, -35, 0.9), right=(120, -35, 0.9))
_FOLDED = Pose(
    shift=(0, -0.1, 0),
    chest=(16, 0, 0),
    head=(22, 0, 0),
    left=(-15, -15, 0.6),
    right=(-15, -15, 0.6),
    swell=-0.2,
)
_OPEN = Pose(
    shift=(0, 0.32, 0),
    chest=(-14, 0, 0),
    head=(-22, 0, 0),
    left=(90, 42, 1),
    right=(90, 42, 1),
    swell=0.75,
)
_THROWN = Pose(
    shift=(0, -0.12, 0.12),
    hips=(8, 0, 0),
    chest=(20, 0, 0),
    head=(14, 0, 0),
    left=(18, -8, 1),
    right=(18, -8, 1),
    swell=-0.3,
)
_SPENT = replace(_THROWN, head=(4, 0, 0), left=(35, -22, 0.9), right=(35, -22, 0.9), swell=-0.15)
_HEAP = Pose(
    head=(-10, 20, 0), left=(95, -20, 0.9), right=(95, 15, 0.9), tumble=(98, 50, 0), swell=-0.95
)

_WINDUP, _ATTACK = strike(STANCE, _FOLDED, _OPEN, _THROWN, _SPENT, 1.1)

CLIPS = (
    spinning(Clip("idle", 4.0, breathing(STANCE, 0.05)), 1),
    spinning(Clip("move", 2.4, breathing(_DRIFTING, 0.04)), 1),
    spinning(_WINDUP, 1),
    _ATTACK,
    Clip("hit", 0.35, flinch(STANCE)),
    collapse(STANCE, _OPEN, _HEAP),
)
