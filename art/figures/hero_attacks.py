"""The hero's fighting stance and attacks. The game expects every attack to land at `BLOW`."""

from dataclasses import replace

from figures.pose import Clip, Motion, Pose, keyed

BLOW = 0.4

# The weapon is held low and flat: raised, it would point at the camera and vanish.
STANCE = Pose(
    shift=(0, -0.03, 0),
    hips=(0, -10, 0),
    chest=(3, 2, 0),
    head=(-5, 0, 0),
    left=(38, -48, 0.8),
    right=(58, -48, 0.86),
    weapon=(30, 8, -75),
    shield=(65, 22),
    left_foot=(0.05, 0, 0.1, 0),
    right_foot=(0.06, 0, -0.1, 0),
    cape=(2, 2, 0),
)
_REST = (1.0, STANCE)

# Wound to the right, with the blade behind the shoulder.
_COILED = replace(
    STANCE,
    shift=(-0.05, -0.1, -0.08),
    hips=(0, -30, 0),
    chest=(0, -38, 0),
    head=(0, -18, 0),
    left=(-15, -15, 0.8),
    right=(135, 5, 0.9),
    weapon=(175, 25, 80),
    left_foot=(0.05, 0.05, 0.16, -10),
    right_foot=(0.09, 0, -0.16, 0),
    cape=(8, 4, -14),
)
# Unwound to the left, where the slash ends and the backslash starts.
_SPENT = replace(
    STANCE,
    shift=(0.05, -0.14, 0.14),
    hips=(8, 32, 0),
    chest=(10, 42, 0),
    head=(6, 22, 0),
    left=(135, -30, 0.85),
    right=(-62, -12, 0.98),
    weapon=(-112, 2, 90),
    shield=(80, 15),
    left_foot=(0.1, 0, -0.14, 18),
    right_foot=(0.04, 0, 0.36, 0),
    cape=(42, 16, -28),
)


def _slash() -> Motion:
    blow = replace(
        _SPENT,
        shift=(0, -0.13, 0.13),
        hips=(8, 10, 0),
        chest=(10, 18, 0),
        head=(4, 4, 0),
        left=(85, -35, 0.8),
        right=(0, -12, 1),
        weapon=(0, 0, 90),
        cape=(32, 0, 16),
    )
    eased = replace(_SPENT, right=(-58, -24, 0.9), weapon=(-105, 14, 70), cape=(16, 18, -10))
    return keyed((0, STANCE), (0.25, _COILED), (BLOW, blow), (0.525, _SPENT), (0.7, eased), _REST)


def _backslash() -> Motion:
    # Part-way through the slash's recovery, so the chain flows however early it is cut.
    start = _slash()(0.85)
    coiled = replace(
        _SPENT,
        shift=(0.06, -0.16, 0),
        chest=(6, 54, 0),
        right=(-78, 0, 0.9),
        weapon=(-150, 16, -85),
        cape=(12, 4, 10),
    )
    blow = replace(
        _COILED,
        shift=(0, -0.12, 0.14),
        hips=(8, 6, 0),
        chest=(8, 12, 0),
        head=(4, 0, 0),
        left=(80, -35, 0.8),
        right=(0, -10, 1),
        weapon=(0, 2, -90),
        left_foot=(0.05, 0, 0.34, 0),
        right_foot=(0.1, 0, -0.14, 18),
        cape=(32, 0, -16),
    )
    spent = replace(
        blow,
        shift=(-0.06, -0.1, 0.14),
        hips=(4, -26, 0),
        chest=(0, -34, 0),
        head=(0, -20, 0),
        left=(10, -28, 0.75),
        right=(112, 6, 1),
        weapon=(128, 14, -90),
        cape=(44, 16, 28),
    )
    eased = replace(spent, right=(105, -10, 0.92), weapon=(115, 22, -70), cape=(16, 18, 10))
    return keyed((0, start), (0.25, coiled), (BLOW, blow), (0.525, spent), (0.7, eased), _REST)


def _finisher() -> Motion:
    crouch = replace(
        _COILED,
        shift=(0, -0.18, -0.08),
        chest=(14, -20, 0),
        right=(85, 10, 0.85),
        weapon=(40, 85, 0),
        left_foot=STANCE.left_foot,
    )
    leap = Pose(
        shift=(0, 0.42, 0.02),
        hips=(-8, -12, 0),
        chest=(-18, -16, -8),
        head=(-14, 0, -6),
        left=(60, 10, 0.9),
        right=(80, 66, 1),
        weapon=(-8, 158, 0),
        left_foot=(0.03, 0.6, 0.24, 10),
        right_foot=(0.04, 0.52, -0.26, 50),
        cape=(22, -12, 0),
    )
    blow = Pose(
        shift=(0, -0.2, 0.2),
        hips=(16, 14, 0),
        chest=(24, 22, 0),
        head=(18, 4, 0),
        left=(125, -15, 0.95),
        right=(-12, -22, 1),
        weapon=(-3, -14, -30),
        left_foot=(0.1, 0, -0.22, 42),
        right_foot=(0.07, 0, 0.42, 0),
        cape=(62, 30, 0),
    )
    sunk = replace(blow, shift=(0, -0.24, 0.2), right=(-12, -27, 0.97), cape=(48, -24, 0))
    held = replace(blow, head=(4, 0, 0), right=(-8, -28, 0.92), cape=(-4, 4, 0))
    return keyed(
        (0, STANCE), (0.1, crouch), (0.275, leap), (BLOW, blow), (0.5, sunk), (0.7, held), _REST
    )


def _bow_shot() -> Motion:
    nocked = replace(
        STANCE,
        shift=(0, -0.08, 0),
        hips=(0, 30, 0),
        chest=(2, 22, 0),
        head=(0, 6, 0),
        left=(-32, -14, 1),
        right=(-8, -6, 0.85),
        weapon=(-90, 58, -90),
        shield=(100, 30),
        left_foot=(0.03, 0, -0.18, 0),
        right_foot=(0.03, 0, 0.22, 0),
    )
    drawn = replace(nocked, chest=(-6, 38, 0), left=(-5, -22, 0.62), right=(-8, -2, 1))
    loosed = replace(drawn, shift=(0, -0.08, -0.07), left=(130, -5, 0.9), cape=(24, 14, 0))
    eased = replace(loosed, left=(115, -20, 0.85), cape=(4, 10, 0))
    return keyed((0, STANCE), (0.15, nocked), (BLOW, drawn), (0.475, loosed), (0.7, eased), _REST)


def _crossbow_shot() -> Motion:
    aimed = replace(
        STANCE,
        shift=(0, -0.1, 0),
        hips=(4, -8, 0),
        chest=(6, -8, 0),
        head=(6, 0, 8),
        left=(-32, -18, 1),
        right=(-14, -14, 0.85),
        weapon=(0, 0, -90),
    )
    kicked = replace(
        aimed,
        shift=(0, -0.08, -0.12),
        chest=(-10, -18, 0),
        head=(-10, 0, 0),
        right=(0, 0, 0.7),
        weapon=(0, 26, -90),
        cape=(26, 12, 0),
    )
    return keyed((0, STANCE), (0.22, aimed), (BLOW, aimed), (0.475, kicked), (0.75, aimed), _REST)


ATTACKS = (
    Clip("strike_1", 0.5, _slash()),
    Clip("strike_2", 0.5, _backslash()),
    Clip("strike_3", 0.8, _finisher()),
    Clip("shoot_bow", 0.7, _bow_shot()),
    Clip("shoot_crossbow", 0.7, _crossbow_shot()),
)
