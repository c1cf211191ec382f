"""The hero's clips. The game expects every strike to land at `BLOW`."""

from dataclasses import replace

from figures.pose import Clip, Gait, Motion, Pose, flinch, keyed, wave

BLOW = 0.4

STANCE = Pose(
    shift=(0, -0.03, 0),
    hips=(0, -10, 0),
    chest=(3, 2, 0),
    head=(-5, 0, 0),
    left=(38, -48, 0.8),
    right=(58, -48, 0.86),
    weapon=(28, 32, -30),
    shield=(65, 22),
    left_foot=(0.05, 0, 0.1, 0),
    right_foot=(0.06, 0, -0.1, 0),
    cape=(2, 2, 0),
)


def _idle(phase: float) -> Pose:
    breath, late = wave(phase), wave(phase, 0.15)
    return replace(
        STANCE,
        shift=(0, -0.045 + 0.015 * breath, 0),
        chest=(5.5 - 2.5 * breath, 2, 0),
        head=(-3 - 3 * late, 0, 0),
        left=(38, -50 + 4 * late, 0.8),
        right=(58, -50 + 4 * late, 0.86),
        weapon=(28, 30 + 4 * wave(phase, 0.25), -30),
        cape=(5 + 3 * late, 5 + 6 * wave(phase, 0.35), 4 * wave(phase, 0.6)),
    )


def _run(phase: float) -> Pose:
    swing, bounce = wave(phase, 0.25), wave(2 * phase, 0.55)
    return Pose(
        shift=(0, -0.02 + 0.05 * bounce, 0.04),
        hips=(10, 12 * swing, 0),
        chest=(10 - 2 * bounce, -28 * swing, 3 * wave(phase)),
        head=(3 + 3 * wave(2 * phase, 0.2), -4 * swing, 0),
        left=(55 - 32 * swing, -42 + 12 * swing, 0.75),
        right=(100 + 30 * swing, -42, 0.88),
        weapon=(122 + 16 * wave(phase, 0.33), 18 + 5 * bounce, -70),
        shield=(75, 15),
        cape=(30 + 8 * wave(2 * phase, 0.85), 8 + 18 * wave(2 * phase, 0.1), 9 * wave(phase, 0.45)),
    )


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
        cape=(26, -8, 22),
    )
    eased = replace(_SPENT, right=(-58, -24, 0.9), weapon=(-105, 14, 70), cape=(16, 18, -10))
    return keyed((0, STANCE), (0.25, _COILED), (BLOW, blow), (0.525, _SPENT), (0.7, eased), _REST)


def _backslash() -> Motion:
    start = replace(_SPENT, weapon=(-100, 14, 0), cape=(16, 10, -8))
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
        cape=(26, -8, -22),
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
        weapon=(-3, -14, 0),
        left_foot=(0.1, 0, -0.22, 42),
        right_foot=(0.07, 0, 0.42, 0),
        cape=(62, 30, 0),
    )
    sunk = replace(blow, shift=(0, -0.24, 0.2), right=(-12, -27, 0.97), cape=(48, -24, 0))
    held = replace(blow, head=(4, 0, 0), right=(-8, -28, 0.92), cape=(-4, 4, 0))
    return keyed(
        (0, STANCE), (0.1, crouch), (0.275, leap), (BLOW, blow), (0.5, sunk), (0.7, held), _REST
    )


def _dodge() -> Motion:
    dive = Pose(
        shift=(0, -0.14, 0),
        hips=(20, 0, 0),
        chest=(22, 0, 0),
        head=(40, 0, 0),
        left=(35, -15, 0.8),
        right=(55, -20, 0.85),
        weapon=(85, 5, -60),
        left_foot=(0, 0, 0.1, 20),
        right_foot=(0, 0.05, -0.25, 55),
        cape=(20, 10, 0),
        tumble=(18, 0, 0),
        settle=1,
    )
    ball = replace(
        dive,
        shift=(0, -0.2, -0.1),
        chest=(42, 0, 0),
        head=(92, 0, 0),
        left=(15, -55, 0.65),
        right=(45, -55, 0.7),
        left_foot=(0, 0.12, 0.1, 50),
        right_foot=(0, 0.12, 0.06, 55),
        cape=(-4, -42, 0),
    )
    # The hips circle the middle of the curled body, so that it rolls on the spot.
    tucked = replace(ball, tumble=(70, 0, 0))
    over = replace(ball, shift=(0, -0.2, 0.12), tumble=(190, 0, 0))
    under = replace(ball, shift=(0, -0.2, 0.08), tumble=(290, 0, 0))
    up = (360, 0, 0)
    landed = replace(STANCE, shift=(0, -0.22, 0), chest=(28, 0, 0), head=(20, 0, 0), tumble=up)
    landed = replace(landed, weapon=(70, 15, -50), cape=(45, 30, 0), settle=1)
    return keyed(
        (0, STANCE),
        (0.1, dive),
        (0.25, tucked),
        (0.45, over),
        (0.625, under),
        (0.8, landed),
        (1, replace(STANCE, tumble=up)),
    )


def _death() -> Motion:
    reeling = replace(flinch(STANCE, 1.3)(0.2), left=(80, 15, 1), right=(85, 20, 1))
    kneeling = Pose(
        shift=(0, -0.24, -0.1),
        chest=(14, 0, 5),
        head=(28, 0, 10),
        left=(70, -68, 1),
        right=(70, -62, 1),
        weapon=(55, -6, -80),
        left_foot=(0.03, 0, -0.36, 80),
        right_foot=(0.05, 0, -0.4, 80),
        cape=(8, 16, 0),
    )
    swaying = replace(kneeling, chest=(22, 0, -3), head=(42, 0, 0), cape=(-6, 0, 0))
    fallen = Pose(
        shift=(0, 0, -0.15),
        head=(-16, 55, 0),
        left=(72, -25, 0.95),
        right=(66, 42, 0.95),
        weapon=(88, 50, 0),
        shield=(175, 0),
        left_foot=(0.12, 0, 0.04, 25),
        right_foot=(0.04, 0, 0.02, 30),
        cape=(-10, -14, 6),
        tumble=(86, 12, 0),
        settle=1,
    )
    landing = replace(fallen, cape=(30, 35, 0))
    bounce = replace(fallen, head=(-28, 45, 0), cape=(16, -10, 3), tumble=(80, 12, 0))
    return keyed(
        (0, STANCE),
        (0.1, reeling),
        (0.35, kneeling),
        (0.5, swaying),
        (0.7, landing),
        (0.8, bounce),
        (0.925, fallen),
        (1, fallen),
    )


_REST = (1.0, STANCE)

CLIPS = (
    Clip("idle", 2.0, _idle),
    Gait(speed=5.5, seconds=0.56, stride=0.72, lift=0.24, heel=48).clip(_run),
    Clip("strike_1", 0.5, _slash()),
    Clip("strike_2", 0.5, _backslash()),
    Clip("strike_3", 0.8, _finisher()),
    Clip("dodge", 0.55, _dodge()),
    Clip("hit", 0.35, flinch(STANCE)),
    Clip("death", 1.4, _death()),
)
