"""The Last Hour's clips: it shears with both hands, stabs them into the ground, or strikes."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, wave
from figures.stock_clips import (
    BLOW,
    breathing,
    collapse,
    jolt,
    last_act,
    marching,
    numbered,
    roar,
    shuddering,
    spinning,
    strike,
)
from toolkit.geometry import Vec3


def _both(pose: Pose, hands: Vec3, blades: Vec3) -> Pose:
    return replace(pose, left=hands, right=hands, weapon=blades, left_weapon=blades)


_PLANTED = Pose(shift=(0, -0.04, 0), left_foot=(0.12, 0, 0.2, 0), right_foot=(0.12, 0, -0.15, 0))
_LEANING = replace(_PLANTED, shift=(0, 0.03, -0.3), chest=(-14, 0, 0), head=(-14, 0, 0))
_LUNGING = replace(
    _PLANTED,
    shift=(0, -0.3, 0.35),
    hips=(6, 0, 0),
    chest=(16, 0, 0),
    head=(10, 0, 0),
    left_foot=(0.14, 0, 0.8, 0),
)

SIZE = 1.1
STANCE = _both(_PLANTED, (62, -55, 0.88), (32, -18, 0))

_STOOPED = _both(replace(_LUNGING, shift=(0, -0.2, 0)), (45, -50, 0.8), (15, -10, 0))
_OPEN = _both(replace(_LEANING, shift=(0, -0.2, -0.3)), (108, -12, 1), (122, 4, 0))
_SHEARED = replace(_both(_LUNGING, (-4, -36, 1), (-14, -10, 0)), left_weapon=(-14, -4, 0))
_CROSSED = replace(_both(_LUNGING, (-26, -36, 1), (-58, -10, 0)), left_weapon=(-58, -3, 0))

_RAISED = _both(replace(_LEANING, shift=(0, 0.1, -0.3)), (60, 70, 1), (6, -30, 0))
_STABBED = _both(
    replace(_LUNGING, shift=(0, -0.5, 0.35), chest=(24, 0, 0)), (8, -18, 0.9), (0, -68, 0)
)

# Both hands stand at twelve.
_MIDNIGHT = replace(_both(_LEANING, (20, 72, 1), (-90, 70, 90)), swell=0.16)
_STRIKING = replace(
    _both(replace(_LEANING, chest=(-20, 0, 0), head=(-28, 0, 0)), (92, 6, 1), (90, 12, 90)),
    swell=0.3,
)
_BELLOWING = replace(_both(_STRIKING, (85, 25, 1), (80, 52, 90)), swell=0.2)
_HEAP = replace(
    _both(Pose(), (100, -15, 1), (100, -35, 90)), head=(10, 25, 0), tumble=(-86, 0, 0), swell=-0.1
)


def _strike_the_hour() -> tuple[Clip, Clip]:
    windup, attack = strike(STANCE, _STOOPED, _MIDNIGHT, _STRIKING, _STRIKING, 1.5)

    def ringing(phase: float) -> Pose:
        pose = attack.motion(phase)
        shiver = min(phase / BLOW, 1) * (1 - phase) * wave(10 * phase)
        return replace(pose, swell=pose.swell + 0.07 * shiver)

    return spinning(shuddering(windup, 2), 4), Clip("attack", 1.3, ringing)


def _lose_time() -> Clip:
    """Its minute hand runs backward, and its blades cross before its dial."""
    struck = replace(_both(_LEANING, (85, -30, 1), (75, 10, 0)), swell=-0.14)
    guarding = replace(_both(_PLANTED, (14, -22, 0.8), (-62, 48, 90)), head=(12, 0, 0), swell=0.08)
    return spinning(jolt(STANCE, struck, guarding), -1)


def _wind_down() -> Clip:
    """Its arms tick down from twelve, each tick later than the last."""
    keys = [(0.0, STANCE)]
    for tick, (start, end) in enumerate(((0.1, 0.15), (0.175, 0.25), (0.275, 0.4), (0.425, 0.6))):
        height = 78 - 38 * tick
        pose = replace(
            _both(_PLANTED, (90, height, 1), (90, max(height, -24), 90)),
            shift=(0, -0.04 - 0.07 * tick, 0),
            head=(-20 + 18 * tick, 0, 0),
            key=90 * tick,
        )
        keys += [(start, pose), (end, pose)]
    heap = replace(_HEAP, shift=(0, 0, 1), key=270, tumble=(84, 0, 0), settle=1)
    return last_act(3.2, *keys, heap=heap)


CLIPS = (
    spinning(Clip("idle", 4.0, breathing(STANCE, 0.05)), 1),
    spinning(Gait(2.8 / SIZE, 1.3, 1.35, 0.26, 18).clip(marching(STANCE, 5, 4, 10)), 1),
    *strike(STANCE, _STOOPED, _OPEN, _SHEARED, _CROSSED, 1.1),
    *numbered(2, *strike(STANCE, _STOOPED, _RAISED, _STABBED, _STABBED, 1.2)),
    *numbered(3, *_strike_the_hour()),
    spinning(roar(STANCE, _STOOPED, _BELLOWING), -3),
    Clip("hit", 0.4, flinch(STANCE, 0.3)),
    replace(collapse(STANCE, _BELLOWING, _HEAP), seconds=2.8),
    _lose_time(),
    _wind_down(),
)
