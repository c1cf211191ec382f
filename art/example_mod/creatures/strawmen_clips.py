"""The strawmen's clips: a loose-jointed walk, a level swing of the scythe, and the Reeve's chop."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch
from figures.stock_clips import breathing, collapse, marching, numbered, roar, strike

_STANCE = Pose(
    shift=(0, -0.03, 0),
    chest=(6, 0, 6),
    head=(-4, 0, -12),
    left=(80, -35, 0.95),
    right=(55, -45, 0.8),
    weapon=(22, 66, -60),
    left_foot=(0.08, 0, 0.08, 0),
    right_foot=(0.08, 0, -0.08, 0),
)
_TURNING = replace(_STANCE, chest=(8, -25, 0), right=(80, -25, 0.9), weapon=(80, 30, 80))
_WOUND = replace(
    _STANCE,
    shift=(0, -0.1, -0.1),
    hips=(0, -30, 0),
    chest=(4, -45, -8),
    left=(-10, -10, 1),
    right=(125, 5, 1),
    weapon=(145, 16, 90),
    left_foot=(0.14, 0, 0.25, 0),
)
_SWUNG = replace(
    _WOUND,
    shift=(0, -0.16, 0.14),
    hips=(8, 25, 0),
    chest=(14, 35, 6),
    left=(110, -20, 1),
    right=(-35, -22, 1),
    weapon=(-55, -6, 90),
)
_CARRIED = replace(_SWUNG, chest=(16, 48, 8), right=(-55, -25, 0.9), weapon=(-100, 0, 90))
_LIFTING = replace(_STANCE, shift=(0, -0.12, 0), right=(40, 10, 0.9), weapon=(5, 85, 0))
_RAISED = replace(
    _STANCE, chest=(-20, 0, 0), head=(-20, 0, 0), right=(10, 75, 1), weapon=(0, 140, 0), grasp=1
)
_CHOPPED = replace(
    _RAISED,
    shift=(0, -0.2, 0.2),
    chest=(34, 0, 0),
    head=(10, 0, 0),
    right=(-15, -25, 1),
    weapon=(0, 2, 0),
    left_foot=(0.1, 0, 0.45, 0),
)
_CALLING = replace(
    _STANCE, chest=(-18, 0, 0), head=(-30, 0, 0), left=(90, 35, 1), right=(90, 35, 1)
)
_HEAP = Pose(
    head=(10, -40, 0),
    left=(100, 20, 1),
    right=(95, -20, 1),
    weapon=(92, 60, 0),
    tumble=(-86, 20, 0),
)


def _common(gait: Gait) -> tuple[Clip, ...]:
    return (
        Clip("idle", 2.6, breathing(_STANCE, 0.02)),
        gait.clip(marching(_STANCE, 8, 12, 22)),
        *strike(_STANCE, _TURNING, _WOUND, _SWUNG, _CARRIED, 0.9),
        Clip("hit", 0.35, flinch(_STANCE)),
        collapse(_STANCE, flinch(_STANCE, 1.3)(0.2), _HEAP),
    )


def mower() -> tuple[Clip, ...]:
    return _common(Gait(2.7, 0.72, 0.72, 0.16, 25))


def reeve(size: float) -> tuple[Clip, ...]:
    return (
        *_common(Gait(2.9, 1.0, 0.7 * size, 0.16 * size, 25)),
        *numbered(2, *strike(_STANCE, _LIFTING, _RAISED, _CHOPPED, _CHOPPED, 1.1)),
        roar(_STANCE, _LIFTING, _CALLING),
    )
