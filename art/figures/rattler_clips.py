"""The rattler's clips: it jogs with its teeth chattering, winds its blade back, and slashes."""

from dataclasses import replace

from figures.pose import Clip, Gait, Motion, Pose, flinch, wave
from figures.stock_clips import breathing, collapse, marching, strike

STANCE = Pose(
    shift=(0, -0.04, 0),
    chest=(8, 0, 4),
    head=(-6, 0, -8),
    left=(55, -45, 0.8),
    right=(60, -40, 0.85),
    weapon=(34, 10, -100),
    left_foot=(0.06, 0, 0.1, 0),
    right_foot=(0.06, 0, -0.1, 0),
)

_DUCKED = replace(STANCE, shift=(0, -0.12, 0), chest=(18, -15, 0), weapon=(70, 20, 0))
_COILED = replace(
    STANCE,
    shift=(-0.04, -0.02, -0.12),
    hips=(0, -25, 0),
    chest=(-12, -35, -8),
    head=(-16, -10, 0),
    left=(5, 0, 0.95),
    right=(125, 35, 1),
    weapon=(150, 40, 80),
    jaw=30,
)
_CUT = replace(
    STANCE,
    shift=(0, -0.12, 0.2),
    hips=(8, 12, 0),
    chest=(14, 20, 0),
    left=(110, -25, 0.9),
    right=(-5, -12, 1),
    weapon=(-15, -2, 90),
    right_foot=(0.04, 0, 0.4, 0),
    jaw=20,
)
_SPENT = replace(_CUT, chest=(18, 42, 0), right=(-55, -22, 0.95), weapon=(-105, -4, 90), jaw=0)
_HEAP = Pose(
    head=(10, 60, 30),
    left=(105, 20, 1),
    right=(95, -20, 1),
    weapon=(95, 30, 0),
    left_foot=(0.25, 0, 0, 0),
    right_foot=(0.12, 0, 0, 20),
    jaw=35,
    tumble=(-88, -25, 0),
)


def _chattering(body: Motion, beats: int) -> Motion:
    return lambda phase: replace(body(phase), jaw=9 - 9 * wave(beats * phase))


CLIPS = (
    Clip("idle", 2.0, _chattering(breathing(STANCE), 8)),
    Gait(speed=3.2, seconds=0.56, stride=0.6, lift=0.18, heel=35).clip(
        _chattering(marching(STANCE, 10, 7, 35), 2)
    ),
    *strike(STANCE, _DUCKED, _COILED, _CUT, _SPENT, 0.6),
    Clip("hit", 0.35, flinch(STANCE, 1.2)),
    collapse(STANCE, replace(flinch(STANCE, 1.3)(0.2), jaw=35), _HEAP),
)
