"""The hero's heavy attack, weapon skills and flask. Each takes effect at `BLOW`, on the spot."""

from dataclasses import replace

from figures.hero_attacks import BLOW, STANCE
from figures.pose import Clip, Motion, Pose, keyed

_REST = (1.0, STANCE)

_SLAMMED = Pose(
    shift=(0, -0.22, 0.18),
    hips=(16, 10, 0),
    chest=(26, 16, 0),
    head=(18, 0, 0),
    left=(-12, -38, 1),
    right=(-16, -28, 1),
    weapon=(-3, -16, -30),
    left_foot=(0.1, 0, -0.24, 42),
    right_foot=(0.08, 0, 0.42, 0),
    cape=(60, 30, 0),
)


def _heavy() -> Motion:
    heaved = Pose(
        shift=(0, -0.04, -0.12),
        hips=(-6, -18, 0),
        chest=(-14, -22, -6),
        head=(-12, 0, 0),
        left=(10, 25, 0.9),
        right=(85, 58, 1),
        weapon=(-15, 135, 0),
        left_foot=(0.06, 0.1, 0.22, -15),
        right_foot=(0.08, 0, -0.22, 0),
        cape=(10, 0, 0),
    )
    arched = replace(
        heaved, shift=(0, 0, -0.18), chest=(-24, -26, -8), right=(100, 66, 1), weapon=(-10, 172, 0)
    )
    sunk = replace(_SLAMMED, shift=(0, -0.26, 0.18), right=(-16, -32, 0.97), cape=(46, -24, 0))
    held = replace(_SLAMMED, head=(4, 0, 0), cape=(-4, 4, 0))
    return keyed(
        (0, STANCE),
        (0.175, heaved),
        (0.3, arched),
        (BLOW, _SLAMMED),
        (0.5, sunk),
        (0.72, held),
        _REST,
    )


def _spin() -> Motion:
    coiled = replace(
        STANCE,
        shift=(0, -0.16, 0),
        hips=(0, -30, 0),
        chest=(8, -36, 0),
        left=(-15, -15, 0.8),
        right=(130, -5, 0.95),
        weapon=(155, 10, 85),
    )
    out = Pose(
        shift=(0, 0.06, 0),
        chest=(4, 0, -6),
        left=(95, -10, 0.95),
        right=(90, -6, 1),
        weapon=(90, 0, 90),
        left_foot=(0.06, 0.1, 0, 15),
        right_foot=(0.12, 0.2, -0.08, 30),
        cape=(62, 18, -25),
    )
    landed = replace(out, left_foot=STANCE.left_foot)
    round_once = (0, 360, 0)
    spent = replace(
        landed, shift=(0, -0.16, 0), chest=(10, 32, 0), right=(-25, -14, 1), weapon=(-55, 4, 90)
    )
    spent = replace(spent, right_foot=STANCE.right_foot, cape=(30, 16, 24), tumble=round_once)
    return keyed(
        (0, STANCE),
        (0.2, coiled),
        (0.325, replace(out, tumble=(0, 5, 0))),
        # The blade, held out to the right, passes straight ahead.
        (BLOW, replace(out, tumble=(0, 90, 0))),
        (0.6, replace(out, tumble=(0, 330, 0))),
        (0.75, spent),
        (1, replace(STANCE, tumble=round_once)),
    )


def _leap() -> Motion:
    crouch = replace(
        STANCE,
        shift=(0, -0.25, 0),
        chest=(26, 0, 0),
        left=(130, -40, 0.9),
        right=(120, -25, 0.9),
        weapon=(60, 50, 0),
    )
    soaring = Pose(
        shift=(0, 0.95, 0),
        hips=(-10, 0, 0),
        chest=(-20, -10, 0),
        head=(-8, 0, 0),
        left=(75, 35, 0.95),
        right=(80, 66, 1),
        weapon=(-8, 160, 0),
        left_foot=(0.05, 1.18, 0.22, 15),
        right_foot=(0.05, 1.1, -0.28, 60),
        cape=(10, -16, 0),
    )
    hanging = replace(
        soaring, shift=(0, 0.88, 0), hips=(6, 0, 0), weapon=(-8, 140, 0), cape=(50, 20, 0)
    )
    landed = replace(
        _SLAMMED,
        shift=(0, -0.27, 0),
        left=(115, -10, 1),
        left_foot=(0.16, 0, -0.32, 60),
        right_foot=(0.14, 0, 0.24, 0),
        cape=(85, 35, 0),
    )
    held = replace(landed, head=(0, 0, 0), left=(105, -30, 0.9), cape=(-4, 4, 0))
    return keyed(
        (0, STANCE),
        (0.075, crouch),
        (0.225, soaring),
        (0.3, hanging),
        (BLOW, landed),
        (0.7, held),
        _REST,
    )


def _volley() -> Motion:
    # The bow lies flat, as the fan of arrows does.
    nocked = replace(
        STANCE,
        shift=(0, -0.14, 0),
        hips=(0, 20, 0),
        chest=(4, 0, 0),
        head=(0, -20, 0),
        left=(-45, -12, 1),
        right=(28, -6, 0.85),
        weapon=(-55, 4, -90),
        shield=(100, 30),
        left_foot=(0.12, 0, -0.22, 0),
        right_foot=(0.1, 0, 0.26, 0),
    )
    drawn = replace(
        nocked,
        shift=(0, -0.2, -0.04),
        chest=(-10, 42, 0),
        head=(-4, 0, 0),
        left=(-5, -20, 0.6),
        right=(-8, 2, 1),
        weapon=(-90, 4, -90),
    )
    loosed = replace(
        drawn,
        shift=(0, -0.16, -0.14),
        chest=(-14, 58, 0),
        head=(-6, 22, 0),
        left=(140, 8, 1),
        right=(-38, 4, 1),
        weapon=(-125, 4, -90),
        cape=(36, 18, -16),
    )
    eased = replace(loosed, chest=(0, 44, 0), left=(115, -20, 0.85), cape=(4, 10, 0))
    return keyed((0, STANCE), (0.175, nocked), (BLOW, drawn), (0.5, loosed), (0.72, eased), _REST)


def _drink() -> Motion:
    belt = replace(STANCE, head=(14, 14, 0), left=(40, -72, 0.8))
    raised = replace(
        STANCE, chest=(-4, -14, 0), head=(-10, 8, 0), left=(-42, 14, 0.85), shield=(110, 10)
    )
    swig = replace(
        raised, shift=(0, -0.01, -0.04), chest=(-16, -18, 0), head=(-38, 8, 0), left=(-50, 36, 0.97)
    )
    gulp = replace(swig, head=(-46, 8, 0), left=(-52, 44, 1))
    wiped = replace(STANCE, chest=(8, 8, 0), head=(8, -8, 0), left=(70, -15, 0.85))
    return keyed(
        (0, STANCE), (0.1, belt), (0.275, raised), (BLOW, swig), (0.6, gulp), (0.8, wiped), _REST
    )


SKILLS = (
    Clip("heavy", 1.0, _heavy()),
    Clip("skill_spin", 0.8, _spin()),
    Clip("skill_leap", 1.0, _leap()),
    Clip("skill_volley", 0.8, _volley()),
    Clip("drink", 0.9, _drink()),
)
