"""Clips that many powers share. Each takes effect at `BLOW`, on the spot."""

from dataclasses import replace

from figures.hero_attacks import BLOW, STANCE
from figures.pose import Clip, Motion, Pose, keyed

_REST = (1.0, STANCE)


def _thrust() -> Motion:
    coiled = replace(
        STANCE,
        shift=(0, -0.2, -0.12),
        hips=(6, -28, 0),
        chest=(16, -28, 0),
        left=(0, -10, 0.9),
        right=(130, -30, 0.75),
        weapon=(0, 4, -90),
        left_foot=(0.06, 0, 0.18, 0),
        right_foot=(0.08, 0, -0.26, 30),
    )
    running = replace(
        coiled,
        shift=(0, -0.12, 0.06),
        hips=(18, -10, 0),
        left_foot=(0.06, 0, -0.14, 35),
        right_foot=(0.06, 0.2, 0.14, 20),
        cape=(44, 10, 0),
    )
    lunged = Pose(
        shift=(0, -0.25, 0.24),
        hips=(22, 26, 0),
        chest=(16, 26, 0),
        head=(2, 0, 0),
        left=(150, -15, 1),
        right=(-4, 0, 1),
        weapon=(0, 0, -90),
        left_foot=(0.06, 0.02, -0.24, 60),
        right_foot=(0.06, 0, 0.48, 0),
        cape=(62, 22, 0),
    )
    sliding = replace(lunged, shift=(0, -0.27, 0.26), cape=(50, -12, 0))
    rising = replace(lunged, shift=(0, -0.18, 0.16), right=(14, -20, 0.85), cape=(6, 4, 0))
    return keyed(
        (0, STANCE),
        (0.175, coiled),
        (0.3, running),
        (BLOW, lunged),
        (0.625, sliding),
        (0.775, rising),
        _REST,
    )


def _throw() -> Motion:
    """Backhanded, from the right shoulder."""
    wound = replace(
        STANCE,
        shift=(0, -0.1, -0.08),
        hips=(0, -26, 0),
        chest=(6, -34, 0),
        head=(0, -10, 0),
        left=(-105, 15, 0.8),
        right=(120, -45, 0.9),
        weapon=(110, 5, -75),
        left_foot=(0.05, 0.07, 0.16, -10),
    )
    loosed = replace(
        wound,
        shift=(0, -0.14, 0.14),
        hips=(8, -12, 0),
        chest=(10, -14, 0),
        head=(0, 0, 0),
        left=(0, 8, 1),
        left_foot=(0.08, 0, 0.34, 0),
        right_foot=(0.08, 0, -0.18, 30),
        cape=(26, 12, -14),
    )
    spent = replace(loosed, hips=(8, 8, 0), chest=(8, 18, 0), left=(80, 12, 1), cape=(30, 8, 20))
    eased = replace(spent, left=(75, -15, 0.9), weapon=(70, 5, -75), cape=(4, 4, 4))
    return keyed((0, STANCE), (0.25, wound), (BLOW, loosed), (0.525, spent), (0.725, eased), _REST)


def _shout() -> Motion:
    hunched = replace(
        STANCE,
        shift=(0, -0.2, -0.02),
        hips=(10, 0, 0),
        chest=(26, 0, 0),
        head=(28, 0, 0),
        left=(-15, -30, 0.65),
        right=(0, -35, 0.7),
        weapon=(15, 20, -75),
        left_foot=(0.16, 0, 0.04, 0),
        right_foot=(0.16, 0, -0.04, 0),
    )
    roaring = replace(
        hunched,
        shift=(0, -0.07, 0.06),
        hips=(-4, 0, 0),
        chest=(-22, 0, 0),
        head=(-30, 0, 0),
        left=(100, 20, 1),
        right=(100, 20, 1),
        weapon=(90, 38, -75),
        shield=(90, 30),
        cape=(66, 28, 0),
    )
    shaking = replace(roaring, chest=(-26, 0, 3), head=(-34, 8, 0), cape=(54, -14, 10))
    spent = replace(
        roaring, head=(-22, -8, 0), left=(96, 8, 1), right=(96, 8, 1), cape=(44, 14, -8)
    )
    return keyed(
        (0, STANCE), (0.25, hunched), (BLOW, roaring), (0.55, shaking), (0.725, spent), _REST
    )


def _cast() -> Motion:
    raised = replace(
        STANCE,
        shift=(0, 0, -0.05),
        chest=(-12, -8, -10),
        head=(-26, -8, 0),
        left=(80, -40, 0.95),
        right=(80, 62, 1),
        weapon=(70, 80, -30),
        cape=(14, 6, 0),
    )
    stretched = replace(raised, shift=(0, 0.02, -0.08), chest=(-17, -12, -12), weapon=(70, 88, -30))
    swept = Pose(
        shift=(0, -0.13, 0.14),
        hips=(6, 16, 0),
        chest=(10, 22, 0),
        left=(130, -25, 0.95),
        right=(0, 8, 1),
        weapon=(0, 14, -60),
        left_foot=(0.08, 0, -0.16, 28),
        right_foot=(0.07, 0, 0.32, 0),
        cape=(48, 24, 0),
    )
    held = replace(swept, right=(4, -2, 0.97), weapon=(0, 6, -70), cape=(4, -6, 0))
    return keyed((0, STANCE), (0.175, raised), (0.3, stretched), (BLOW, swept), (0.7, held), _REST)


POWERS = (
    Clip("skill_thrust", 0.7, _thrust()),
    Clip("skill_throw", 0.6, _throw()),
    Clip("skill_shout", 0.9, _shout()),
    Clip("skill_cast", 0.9, _cast()),
)
