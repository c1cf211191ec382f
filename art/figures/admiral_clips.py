"""The Admiral's clips: it sweeps its anchor round, hurls it ahead, or signals a broadside."""

from dataclasses import replace

from figures.pose import Clip, Gait, Pose, flinch, keyed
from figures.stock_clips import (
    BLOW,
    breathing,
    collapse,
    jolt,
    last_act,
    marching,
    numbered,
    roar,
    strike,
)

STANCE = Pose(
    shift=(0, -0.03, 0),
    chest=(2, 0, -3),
    head=(-4, 0, 0),
    left=(70, -58, 0.78),
    right=(62, -22, 0.8),
    weapon=(48, -42, 0),
    left_foot=(0.08, 0, 0.16, 0),
    right_foot=(0.08, 0, -0.14, 0),
)

_STOOPED = replace(STANCE, shift=(0, -0.16, 0), chest=(14, -14, 0), weapon=(75, -24, 0))
_WOUND = replace(
    STANCE,
    shift=(-0.1, -0.2, -0.15),
    hips=(0, -30, 0),
    chest=(6, -42, 0),
    head=(0, -20, 0),
    left=(-25, -5, 0.95),
    right=(135, -8, 1),
    weapon=(150, -4, 0),
    extend=0.5,
    jaw=12,
)
_SWEPT = replace(
    STANCE,
    shift=(0, -0.2, 0.25),
    hips=(6, 12, 0),
    chest=(10, 24, 0),
    left=(120, -15, 0.95),
    right=(0, -18, 1),
    weapon=(0, -12, 0),
    cape=(12, 0, -14),
    extend=0.9,
    jaw=25,
)
_FOLLOWED = replace(
    _SWEPT, hips=(6, 28, 0), chest=(10, 42, 0), right=(-62, -18, 1), weapon=(-110, -14, 0)
)

_HOISTED = replace(
    STANCE,
    shift=(0, 0, -0.3),
    hips=(-6, -12, 0),
    chest=(-18, -18, -10),
    head=(-14, 0, 0),
    left=(5, 8, 1),
    right=(80, 66, 1),
    weapon=(-12, 128, 0),
    left_foot=(0.1, 0.34, 0.45, -20),
    jaw=15,
)
_HURLED = replace(
    _SWEPT,
    shift=(0, -0.26, 0.35),
    chest=(20, 28, 0),
    right=(-18, -14, 1),
    weapon=(-3, -10, 0),
    cape=(18, 0, 0),
    left_foot=(0.1, 0, 0.6, 0),
    extend=4.5,
)
_HAULING = replace(
    _HURLED, shift=(0, -0.2, -0.1), chest=(-8, -10, 0), right=(20, -35, 0.7), extend=1.2
)

_SIGNALLING = replace(
    STANCE,
    shift=(0, 0.02, -0.1),
    chest=(-14, 14, 10),
    head=(-22, 0, 0),
    left=(85, 62, 1),
    weapon=(70, -48, 0),
    jaw=14,
    swell=6,
    key=180,
)
_POINTING = replace(
    STANCE,
    shift=(0, -0.14, 0.25),
    hips=(4, -14, 0),
    chest=(8, -30, 0),
    left=(-4, 8, 1),
    right=(120, -25, 0.9),
    weapon=(120, -32, 0),
    left_foot=(0.08, 0, 0.6, 0),
    cape=(20, 0, 0),
    swell=7.5,
    key=180,
    jaw=36,
)
_BELLOWING = replace(
    STANCE,
    chest=(-18, 0, 0),
    head=(-30, 0, 0),
    left=(90, 28, 1),
    right=(88, 40, 1),
    weapon=(80, 62, 0),
    cape=(16, 0, 0),
    jaw=36,
)
_HEAP = Pose(
    head=(15, 25, 0),
    left=(100, 10, 1),
    right=(100, -15, 1),
    weapon=(105, 20, 0),
    left_foot=(0.2, 0, 0, 0),
    cape=(-32, 0, 0),
    jaw=30,
    tumble=(-86, 12, 0),
)


def _hurl() -> tuple[Clip, Clip]:
    windup, _ = strike(STANCE, _STOOPED, _HOISTED, _HURLED, _HURLED, 1.1)
    loosed = replace(_HURLED, weapon=(-3, 6, 0), extend=2)
    keys = ((BLOW * 0.75, loosed), (BLOW * 1.5, _HURLED), (0.5, _HURLED), (0.78, _HAULING))
    return windup, Clip("attack", 1.3, keyed((0, _HOISTED), *keys, (1, STANCE)))


def _save_the_hat() -> Clip:
    struck = replace(STANCE, chest=(-14, -14, -6), head=(-34, -26, -18), left=(70, 10, 0.9), jaw=34)
    clutching = replace(STANCE, chest=(6, 8, 4), head=(8, 6, 10), left=(-5, 62, 0.86))
    return jolt(STANCE, struck, clutching)


def _go_down_saluting() -> Clip:
    """He comes to attention, and falls as a mast does."""
    reeling = replace(_STOOPED, chest=(28, 12, 8), head=(24, 0, 0), left=(-25, -40, 0.6), jaw=28)
    saluting = Pose(
        chest=(-8, 0, 0),
        head=(-12, 0, 0),
        left=(-22, 48, 0.74),
        right=(80, -55, 1),
        weapon=(85, -20, 0),
    )
    leaning = replace(saluting, shift=(0, 0, -0.25), tumble=(-14, 0, 0))
    flat = replace(
        saluting,
        shift=(0, 0, -1.1),
        weapon=(90, 0, 0),
        cape=(-32, 0, 0),
        jaw=34,
        tumble=(-84, 0, 0),
        settle=1,
    )
    keys = ((0.1, reeling), (0.2, reeling), (0.35, saluting), (0.525, saluting), (0.675, leaning))
    return last_act(2.8, (0, STANCE), *keys, heap=flat)


CLIPS = (
    Clip("idle", 3.2, breathing(STANCE, 0.035)),
    Gait(2.4, 1.05, 1.1, 0.22, 22).clip(marching(replace(STANCE, cape=(8, 0, 0)), 5, 5, 22)),
    *strike(STANCE, _STOOPED, _WOUND, _SWEPT, _FOLLOWED, 1.1),
    *numbered(2, *_hurl()),
    *numbered(
        3, *strike(STANCE, _STOOPED, _SIGNALLING, _POINTING, replace(_POINTING, swell=0), 1.2)
    ),
    roar(STANCE, _STOOPED, _BELLOWING),
    Clip("hit", 0.4, flinch(STANCE, 0.35)),
    replace(collapse(STANCE, _BELLOWING, _HEAP), seconds=2.2),
    _save_the_hat(),
    _go_down_saluting(),
)
