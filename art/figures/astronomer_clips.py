"""The Astronomer's clips: it sweeps its telescope, sights a beam along it, or pulls stars down."""

from dataclasses import replace

from figures.pose import Clip, Pose, flinch, keyed
from figures.stock_clips import (
    BLOW,
    breathing,
    collapse,
    jolt,
    last_act,
    numbered,
    roar,
    spinning,
    strike,
)

STANCE = Pose(head=(-4, 0, 0), left=(50, -35, 0.75), right=(62, -42, 0.9), weapon=(50, 74, 0))

_DRIFTING = replace(
    STANCE, hips=(10, 0, 0), left=(115, -45, 0.9), weapon=(30, 64, 0), cape=(16, 0, 0)
)
_BOWED = replace(STANCE, shift=(0, -0.14, 0), chest=(14, -10, 0), head=(12, 0, 0))
_WOUND = replace(
    STANCE,
    shift=(-0.1, 0.1, -0.2),
    hips=(0, -28, 0),
    chest=(-6, -42, -6),
    head=(0, -18, 0),
    left=(-20, 0, 0.95),
    right=(130, 8, 1),
    weapon=(150, 16, 0),
    cape=(0, 0, 12),
)
_SWEPT = replace(
    STANCE,
    shift=(0, -0.2, 0.3),
    hips=(8, 12, 0),
    chest=(12, 22, 0),
    left=(120, -15, 1),
    right=(0, -28, 1),
    weapon=(0, -12, 0),
    cape=(12, 0, -18),
)
_FOLLOWED = replace(_SWEPT, chest=(12, 48, 0), right=(-58, -25, 1), weapon=(-105, -10, 0))

_SIGHTING = replace(
    STANCE,
    shift=(0, -0.2, -0.15),
    hips=(6, -14, 0),
    chest=(10, -16, 0),
    head=(12, 0, 10),
    right=(-10, -4, 0.75),
    weapon=(-4, -6, 0),
    grasp=1,
    extend=0.55,
    cape=(10, 0, 0),
)
_RECOILING = replace(
    _SIGHTING,
    shift=(0, -0.1, -0.6),
    hips=(-6, -14, 0),
    weapon=(-4, 2, 0),
    cape=(-22, 0, 0),
    extend=0,
)

_REACHING = replace(
    STANCE,
    shift=(0, 0.55, 0),
    chest=(-14, 0, 0),
    head=(-14, 0, 0),
    left=(80, 62, 1),
    right=(85, 50, 1),
    weapon=(80, 76, 0),
    swell=10,
)
_PULLED = replace(
    STANCE,
    shift=(0, -0.22, 0.1),
    chest=(20, 0, 0),
    head=(6, 0, 0),
    left=(45, -52, 1),
    right=(50, -30, 0.95),
    cape=(14, 0, 0),
    swell=15,
)
_BELLOWING = replace(_REACHING, left=(95, 30, 1), right=(95, 15, 1), weapon=(90, 55, 0))
_HEAP = Pose(
    head=(10, 30, 0),
    left=(100, 15, 1),
    right=(100, -15, 1),
    weapon=(96, 55, 0),
    swell=-0.9,
    tumble=(88, -15, 0),
)


def _spun(windup: Clip, attack: Clip) -> tuple[Clip, Clip]:
    return spinning(windup, 1), spinning(attack, 1)


def _starfall() -> tuple[Clip, Clip]:
    windup, _ = strike(STANCE, _BOWED, _REACHING, _PULLED, _PULLED, 1.3)
    spent = replace(_PULLED, swell=-0.9)
    keys = ((BLOW * 1.5, _PULLED), (0.25, _PULLED), (0.3, spent), (0.55, spent))
    ended = replace(STANCE, swell=-0.9)
    return _spun(windup, Clip("attack", 1.1, keyed((0, _REACHING), *keys, (1, ended))))


def _dazzled() -> Clip:
    """It swings like a lantern, and shields its lens."""
    struck = replace(
        STANCE, shift=(0, 0.12, -0.35), hips=(-16, 0, 8), head=(-26, 20, 0), cape=(-24, 0, -12)
    )
    shielding = replace(
        STANCE, hips=(8, 0, -4), head=(14, -24, 0), left=(-32, 38, 0.74), cape=(18, 0, 8)
    )
    return spinning(jolt(STANCE, struck, shielding), -1)


def _fall_from_orbit() -> Clip:
    """It spirals up after its stars, which go out."""
    rising = replace(_BELLOWING, shift=(0, 0.5, 0), cape=(0, 0, 18), tumble=(0, 300, 0))
    grasping = replace(_REACHING, shift=(0, 1.2, 0), left=(20, 80, 1), swell=14, tumble=(0, 720, 0))
    keys = ((0.1, _BOWED), (0.3, rising), (0.525, grasping), (0.625, replace(grasping, swell=-0.9)))
    heap = replace(_HEAP, tumble=(88, 740, 0), settle=1)
    return last_act(2.8, (0, STANCE), *keys, heap=heap)


CLIPS = (
    spinning(Clip("idle", 5.0, breathing(STANCE, 0.07)), 1),
    spinning(Clip("move", 3.0, breathing(_DRIFTING, 0.06)), 1),
    *strike(STANCE, _BOWED, _WOUND, _SWEPT, _FOLLOWED, 1.0),
    *numbered(2, *_spun(*strike(STANCE, _BOWED, _SIGHTING, _RECOILING, _RECOILING, 1.2))),
    *numbered(3, *_starfall()),
    spinning(roar(STANCE, _BOWED, _BELLOWING), 2),
    Clip("hit", 0.4, flinch(STANCE, 0.4)),
    # It always falls on its face, since its rings would prop it up on its back.
    replace(collapse(STANCE, _BELLOWING, _HEAP), seconds=2.2),
    _dazzled(),
    _fall_from_orbit(),
)
