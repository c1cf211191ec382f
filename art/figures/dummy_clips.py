"""The dummy's clips: it rocks on its post as on a spring, and its head follows late."""

import math

from figures.pose import Clip, Motion, Pose, keyed, wave
from figures.reactions import mirrored


def _leaning(pitch: float, yaw: float = 0, roll: float = 0) -> Pose:
    return Pose(chest=(pitch, yaw, roll), head=(1.3 * pitch, yaw, 1.3 * roll))


def _sway(degrees: float) -> Motion:
    def motion(phase: float) -> Pose:
        return Pose(
            chest=(0, degrees * wave(phase), degrees * wave(phase, 0.25)),
            head=(0, 0, 2.5 * degrees * wave(phase, 0.35)),
        )

    return motion


def _spring(phase: float, swings: float) -> float:
    """Starts and ends at rest, and swings less each time."""
    return math.sin(math.tau * swings * phase) * math.pow(1 - phase, 1.6)


def _wobble(phase: float) -> Pose:
    late = max(0, phase - 0.05) / 0.95
    return Pose(
        chest=(-32 * _spring(phase, 2.5), 34 * _spring(phase, 1.5), 10 * _spring(phase, 2)),
        head=(-58 * _spring(late, 2.5), 40 * _spring(late, 1.5), 22 * _spring(late, 2)),
    )


_UPRIGHT, _DRAWN, _FLAT = Pose(), _leaning(-24, -50), Pose(chest=(-80, 0, 0), head=(-85, 0, 25))
_ATTACK = keyed(
    (0, _DRAWN),
    (0.1, _leaning(26, 40)),
    (0.4, _leaning(-12, -15)),
    (0.7, _leaning(5)),
    (1, _UPRIGHT),
)
_DEATH = keyed(
    (0, _UPRIGHT),
    (0.2, _leaning(16)),
    (0.55, _FLAT),
    (0.7, _leaning(-66)),
    (0.85, _FLAT),
    (1, _FLAT),
)
_HIT = Clip("hit", 0.8, _wobble)

CLIPS = (
    Clip("idle", 3.2, _sway(2.5)),
    Clip("move", 0.8, _sway(8)),
    Clip("windup", 0.6, keyed((0, _UPRIGHT), (1, _DRAWN))),
    Clip("attack", 0.7, _ATTACK),
    _HIT,
    mirrored(_HIT, "hit_2"),
    Clip("death", 1.0, _DEATH),
    mirrored(Clip("death", 1.0, _DEATH), "death_2"),
)
