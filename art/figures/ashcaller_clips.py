"""The ashcaller's clips: it glides, lifts its staff until the fire roars, and points it."""

from dataclasses import replace

from figures.pose import Clip, Pose, flinch
from figures.stock_clips import breathing, collapse, flickering, marching, strike

STANCE = Pose(
    shift=(0, 0.05, 0),
    head=(-6, 0, 0),
    left=(45, -35, 0.75),
    right=(62, -30, 0.9),
    weapon=(60, 76, 0),
)

_BOWED = replace(STANCE, chest=(18, 0, 0), head=(20, 0, 0), left=(-20, -10, 0.7), swell=-0.3)
_CALLING = Pose(
    shift=(0, 0.26, -0.05),
    chest=(-16, 0, 0),
    head=(-32, 0, 0),
    left=(90, 40, 1),
    right=(80, 45, 1),
    weapon=(90, 78, 0),
    swell=1.2,
)
_POINTING = Pose(
    shift=(0, 0.03, 0.14),
    hips=(6, 10, 0),
    chest=(16, 18, 0),
    head=(8, 0, 0),
    left=(120, -20, 0.9),
    right=(0, -10, 1),
    weapon=(-8, 18, 0),
    swell=-0.3,
)
_SPENT = replace(_POINTING, right=(10, -25, 0.9), weapon=(0, 28, 0), swell=-0.5)
_HEAP = Pose(
    head=(-30, 60, 0),
    left=(85, 10, 0.9),
    right=(85, 0, 0.9),
    weapon=(90, 60, 0),
    swell=-0.97,
    tumble=(96, -30, 0),
)

CLIPS = (
    flickering(Clip("idle", 2.6, breathing(STANCE, 0.02)), 7),
    flickering(Clip("move", 1.0, marching(STANCE, 10, 4, 12)), 3),
    *strike(STANCE, _BOWED, _CALLING, _POINTING, _SPENT, 1.1),
    Clip("hit", 0.35, flinch(STANCE)),
    collapse(STANCE, _CALLING, _HEAP),
)
