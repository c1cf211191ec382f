"""The hero's second and third flinches and deaths."""

from dataclasses import replace

from figures.hero_attacks import STANCE
from figures.pose import Clip, Motion, Pose, keyed

# The instant before a blow, which makes the recoil look larger.
_BRACED = replace(STANCE, shift=(0, -0.07, 0.03), chest=(11, 2, 0), head=(6, 0, 0))


def _shouldered() -> Motion:
    """He takes it on the sword arm, is turned by it, and shoves back behind his guard."""
    turned = replace(
        STANCE,
        shift=(0.08, -0.07, -0.14),
        hips=(-6, -32, -6),
        chest=(-14, -34, -14),
        head=(-16, -48, -18),
        left=(-10, 5, 0.7),
        right=(135, -10, 1),
        weapon=(110, 30, -75),
        right_foot=(0.08, 0, -0.3, 0),
        cape=(26, 4, 26),
    )
    shoving = replace(
        STANCE,
        shift=(-0.02, -0.13, 0.03),
        chest=(15, 14, 5),
        head=(6, 10, 4),
        left=(5, -20, 0.75),
        weapon=(18, 2, -75),
        right_foot=turned.right_foot,
        cape=(10, 22, -16),
    )
    hanging = replace(turned, chest=(-8, -40, -10))
    return keyed(
        (0, STANCE), (0.05, _BRACED), (0.2, turned), (0.35, hanging), (0.7, shoving), (1, STANCE)
    )


def _ducked() -> Motion:
    """He is beaten down under a raised arm, and springs up past his stance."""
    down = replace(
        STANCE,
        shift=(0, -0.24, -0.1),
        hips=(10, -18, 0),
        chest=(22, -12, 8),
        head=(34, -22, 10),
        left=(-12, 32, 0.8),
        right=(100, -25, 0.95),
        weapon=(70, 6, -75),
        shield=(25, 55),
        cape=(48, 26, 0),
    )
    up = replace(STANCE, shift=(0, 0, -0.02), chest=(-10, 6, 0), head=(-16, 6, 0), cape=(-2, -8, 0))
    tall = replace(STANCE, shift=(0, -0.01, 0), head=(-14, 0, 0))
    pressed = replace(down, shift=(0, -0.21, -0.12), cape=(14, 30, 0))
    return keyed((0, STANCE), (0.05, tall), (0.2, down), (0.4, pressed), (0.75, up), (1, STANCE))


def _last_stand() -> Motion:
    """He drops to one knee, raises his weapon for one more blow, and falls after it."""
    clutching = replace(
        STANCE,
        shift=(0, -0.1, -0.18),
        chest=(30, -8, 0),
        head=(38, 0, 0),
        left=(-35, -35, 0.6),
        right=(85, -30, 1),
        cape=(34, 20, 0),
    )
    kneeling = replace(
        clutching,
        shift=(0, -0.26, -0.12),
        chest=(24, 0, -8),
        right=(60, -50, 1),
        weapon=(40, -8, -75),
        left_foot=(0.06, 0, 0.14, 0),
        right_foot=(0.05, 0, -0.42, 80),
        cape=(0, 10, 0),
    )
    defiant = replace(
        kneeling,
        shift=(0, -0.17, -0.14),
        chest=(-14, -24, 6),
        head=(-24, -6, 0),
        right=(95, 45, 1),
        weapon=(70, 75, -30),
    )
    wavering = replace(defiant, chest=(-6, -20, 12), head=(4, -6, 16), weapon=(80, 58, -30))
    fallen = Pose(
        shift=(0, 0, 0.2),
        head=(-14, -58, 0),
        left=(85, -40, 0.85),
        right=(50, 62, 1),
        weapon=(50, 75, 0),
        shield=(175, 0),
        left_foot=(0.16, 0.1, 0.04, 30),
        right_foot=(0.04, 0, 0, 25),
        cape=(-10, -14, -8),
        tumble=(86, -24, 0),
        settle=1,
    )
    landing = replace(fallen, cape=(42, 35, 0))
    bounce = replace(
        fallen, right_foot=(0.04, 0.1, -0.2, 70), cape=(18, -8, 0), tumble=(81, -24, 0)
    )
    return keyed(
        (0, STANCE),
        (0.075, clutching),
        (0.225, kneeling),
        (0.3, kneeling),
        (0.475, defiant),
        (0.6, wavering),
        (0.75, landing),
        (0.825, bounce),
        (0.95, fallen),
        (1, fallen),
    )


def _thrown() -> Motion:
    """He is lifted off his feet, lands on his back, and reaches up once."""
    flying = Pose(
        shift=(0, 0.3, -0.3),
        chest=(18, 0, 0),
        head=(24, 0, 0),
        left=(35, 10, 1),
        right=(45, 15, 1),
        weapon=(70, 30, -60),
        left_foot=(0.08, 0.42, 0, 10),
        right_foot=(0.08, 0.34, -0.2, 30),
        cape=(-6, -25, 0),
        tumble=(-48, 8, 0),
    )
    lying = Pose(
        shift=(0, -0.45, -0.4),
        head=(10, 62, 0),
        left=(92, -20, 0.95),
        right=(92, 25, 1),
        weapon=(90, 30, 0),
        shield=(20, 0),
        left_foot=(0.14, -0.45, -0.4, -10),
        right_foot=(0.06, -0.45, -0.4, 0),
        cape=(-8, -6, 0),
        tumble=(-86, 16, 0),
        settle=1,
    )
    landing = replace(lying, head=(20, 20, 0), left=(70, 20, 1), right=(70, 35, 1))
    kicking = replace(
        landing, left_foot=(0.1, -0.25, -0.05, -45), right_foot=(0.06, -0.3, -0.12, -35)
    )
    # Unsettled, or the floor would pull the arm down with the rest.
    reaching = replace(lying, chest=(14, 0, 0), head=(30, 12, 0), left=(10, 12, 1), settle=0)
    return keyed(
        (0, STANCE),
        (0.05, _BRACED),
        (0.2, flying),
        (0.35, landing),
        (0.425, kicking),
        (0.525, lying),
        (0.65, reaching),
        (0.725, replace(reaching, left=(18, 6, 0.9))),
        (0.85, lying),
        (1, lying),
    )


REACTIONS = (
    Clip("hit_2", 0.35, _shouldered()),
    Clip("hit_3", 0.35, _ducked()),
    Clip("death_2", 1.9, _last_stand()),
    Clip("death_3", 1.7, _thrown()),
)
