"""The fusepot's clips: it scurries, squats, shudders as it swells, and bursts, leaving its legs."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, keyed, wave
from figures.stock_clips import breathing, marching, spinning

STANCE = Pose(shift=(0, -0.01, 0), left_foot=(0.04, 0, 0, 0), right_foot=(0.04, 0, 0, 0))

_SWOLLEN = Pose(
    shift=(0, -0.07, 0),
    chest=(-10, 0, 0),
    left_foot=(0.16, 0, 0.05, -15),
    right_foot=(0.16, 0, 0.05, -15),
    swell=0.6,
)
_BURSTING = replace(_SWOLLEN, shift=(0, 0.04, 0), swell=0.95)
_BURST = replace(_SWOLLEN, swell=-0.97)
_FALLEN = replace(_BURST, left_foot=(0.12, 0, 0.1, -20), tumble=(-80, 25, 0), settle=1)

_SWELLING = keyed(
    (0, STANCE),
    (0.125, replace(STANCE, swell=-0.15)),
    (0.45, replace(_SWOLLEN, swell=0.38)),
    (1, _SWOLLEN),
)


def _windup(phase: float) -> Pose:
    pose = _SWELLING(phase)
    return replace(pose, chest=(pose.chest[0], 0, 12 * phase * wave(5 * phase, 0.25)))


_ATTACK = keyed((0, _SWOLLEN), (0.075, _BURSTING), (0.15, _BURST), (0.7, _BURST), (1, STANCE))
# Its own blast kills it, so this starts where the wind-up ends.
_DEATH = keyed(
    (0, _SWOLLEN), (0.05, _BURSTING), (0.125, _BURST), (0.4, _BURST), (0.7, _FALLEN), (1, _FALLEN)
)

CLIPS = (
    spinning(Clip("idle", 1.4, breathing(STANCE)), 2),
    spinning(
        Gait(speed=4.6, seconds=0.32, stride=0.36, lift=0.1, heel=35).clip(
            marching(STANCE, 14, 12)
        ),
        1,
    ),
    spinning(Clip("windup", 0.9, _windup), 3),
    Clip("attack", 0.5, _ATTACK),
    Clip("hit", 0.35, flinch(STANCE)),
    Clip("death", 0.9, _DEATH),
)
