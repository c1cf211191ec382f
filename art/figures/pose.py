"""Poses, and the clips that move through them.

Angles are degrees. A turn is (pitch forward, yaw to the figure's left, roll to its right).
A bearing is 0 straight ahead and 90 out to the limb's own side, so one value suits either arm.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from toolkit.geometry import Points, Vec2, Vec3

Foot = tuple[float, float, float, float]


@dataclass(frozen=True)
class Pose:
    """Only `chest` and what hangs on it follow a parent, so a twist never spoils the aim."""

    shift: Vec3 = (0, 0, 0)
    hips: Vec3 = (0, 0, 0)
    chest: Vec3 = (0, 0, 0)
    head: Vec3 = (0, 0, 0)
    # Shoulder to hand: bearing, elevation, and reach as a share of the arm's length.
    # Interpolating these swings the hand along an arc.
    left: Vec3 = (60, -65, 0.9)
    right: Vec3 = (60, -65, 0.9)
    # Bearing, elevation, and the twist that turns the edge to the figure's left.
    weapon: Vec3 = (0, 45, 0)
    # The same for a weapon in the left hand, mirrored, so that one value suits both.
    left_weapon: Vec3 = (0, 45, 0)
    # The bearing from the chest, and the elevation, that a shield tries to face.
    shield: Vec2 = (70, 20)
    # Metres outward, up and forward, then the pitch that lifts the heel.
    left_foot: Foot = (0, 0, 0, 0)
    right_foot: Foot = (0, 0, 0, 0)
    # The forefeet of a figure on all fours, which has no use for `left` and `right`.
    left_paw: Foot = (0, 0, 0, 0)
    right_paw: Foot = (0, 0, 0, 0)
    # At 1, the left hand has left its own place to share the weapon's grip.
    grasp: float = 0
    # How far a jaw hangs open.
    jaw: float = 0
    # The lift of the cape, the further lift of its hem, and its swing to the left.
    cape: Vec3 = (0, 0, 0)
    # How far a wind-up key, or anything else that spins, has turned.
    key: float = 0
    # What a swelling bone gains, as a share of its size. Near -1, it is gone.
    swell: float = 0
    # How far a piston, a chain or anything else that slides has run out.
    extend: float = 0
    # Turns the whole posed figure about its hips, for rolls and falls.
    tumble: Vec3 = (0, 0, 0)
    # At 1, the body's lowest point rests on the ground.
    settle: float = 0


_FIELDS = [name for name, value in vars(Pose()).items() for _ in range(np.size(value))]


def to_numbers(pose: Pose) -> Points:
    return np.hstack(list(vars(pose).values()), dtype=np.float64)


def from_numbers(values: Points) -> Pose:
    numbers = iter(values.tolist())
    fields = [
        tuple(next(numbers) for _ in field) if isinstance(field, tuple) else next(numbers)
        for field in vars(Pose()).values()
    ]
    return Pose(*fields)  # type: ignore[arg-type]


def columns(*fields: str) -> list[int]:
    """Where these fields are in `to_numbers`."""
    return [column for column, name in enumerate(_FIELDS) if name in fields]


# The pose at each phase of a clip, from 0 to 1.
Motion = Callable[[float], Pose]


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float
    motion: Motion
    # It moves its own feet over the ground, as in a charge.
    slides: bool = False

    @property
    def is_planted(self) -> bool:
        return not (self.slides or self.name.startswith(("move", "dodge", "death")))


def _slopes(phases: Points, values: Points) -> Points:
    """Harmonic means: motion flows through a key it passes, and stops at one where it turns."""
    secants = np.diff(values, axis=0) / np.diff(phases)[:, None]
    before, after = secants[:-1], secants[1:]
    passing = before * after > 0
    slopes = np.zeros_like(values)
    slopes[1:-1] = passing * 2 * before * after / np.where(passing, before + after, 1)
    return slopes


def keyed(*keys: tuple[float, Pose]) -> Motion:
    """A smooth motion through (phase, pose) keys that never overshoots them."""
    phases = np.array([phase for phase, _ in keys], dtype=np.float64)
    values = np.array([to_numbers(pose) for _, pose in keys], dtype=np.float64)
    slopes = _slopes(phases, values)

    def motion(phase: float) -> Pose:
        low = min(int(np.searchsorted(phases, phase, side="right")) - 1, len(keys) - 2)
        span = phases[low + 1] - phases[low]
        t = (phase - phases[low]) / span
        blend = values[low] + (values[low + 1] - values[low]) * t * t * (3 - 2 * t)
        blend += span * t * (1 - t) * (slopes[low] * (1 - t) - slopes[low + 1] * t)
        return from_numbers(blend)

    return motion


def wave(phase: float, lag: float = 0.0) -> float:
    """A cosine that peaks at `lag` and repeats once a unit of phase."""
    return math.cos(math.tau * (phase - lag))


@dataclass(frozen=True)
class Gait:
    """Steps in which a planted foot slides back as fast as the ground does."""

    speed: float
    seconds: float
    stride: float
    lift: float
    heel: float

    def dashing(self, metres: float, strides: int) -> "Gait":
        """The same steps, with `strides` cycles of them spread over a charge."""
        return replace(self, speed=metres / strides / self.seconds)

    @property
    def planted(self) -> float:
        """The share of the cycle that each foot spends on the ground."""
        return self.stride / (self.speed * self.seconds)

    def foot(self, phase: float) -> Foot:
        """A foot that passes under the hips, planted, at phase 0."""
        since_landing = (phase + self.planted / 2) % 1
        if since_landing < self.planted:
            forward, height = 1 - 2 * since_landing / self.planted, 0.0
        else:
            swing = (since_landing - self.planted) / (1 - self.planted)
            forward = -math.cos(math.pi * swing) - 0.3 * math.sin(math.tau * swing)
            height = math.sin(math.pi * swing) * (1.25 - 0.5 * swing)
        pitch = self.heel * (0.35 * forward * forward - 0.8 * forward + 0.4 * height)
        return 0, self.lift * height, forward * self.stride / 2, pitch

    def clip(self, body: Motion) -> Clip:
        """The `move` loop: `body` on stepping feet. The left arm leads at phase 0.25."""

        def motion(phase: float) -> Pose:
            left, right = self.foot(phase), self.foot(phase + 0.5)
            return replace(body(phase), left_foot=left, right_foot=right)

        return Clip("move", self.seconds, motion)

    def on_all_fours(self, body: Motion, lag: float) -> Motion:
        """Each right foot is `lag` behind the left: 0.5 is a trot, and 0.15 a gallop."""

        def motion(phase: float) -> Pose:
            return replace(
                body(phase),
                left_foot=self.foot(phase),
                right_foot=self.foot(phase - lag),
                left_paw=self.foot(phase + 0.5),
                right_paw=self.foot(phase + 0.5 - lag),
            )

        return motion


def flinch(stance: Pose, size: float = 1.0) -> Motion:
    """Snap back from a blow, sag forward, and recover. `size` scales the whole reaction."""
    x, y, z = stance.shift
    pitch, yaw, _ = stance.chest
    struck = replace(
        stance,
        shift=(x, y - 0.02 * size, z - 0.14 * size),
        hips=(-10 * size, 0, 0),
        chest=(pitch - 26 * size, yaw - 16 * size, 8 * size),
        head=(-32 * size, -14 * size, 10 * size),
        left=(65, stance.left[1] + 50 * size, 0.95),
        right=(70, stance.right[1] + 40 * size, 0.95),
        weapon=(stance.weapon[0] + 30 * size, stance.weapon[1] + 20 * size, stance.weapon[2]),
        cape=(30, -10, 0),
    )
    sagged = replace(
        stance,
        shift=(x, y - 0.07 * size, z - 0.05 * size),
        chest=(pitch + 10 * size, yaw, 0),
        head=(12 * size, 0, 0),
        cape=(12, 22, 0),
    )
    return keyed((0, stance), (0.15, struck), (0.3, struck), (0.65, sagged), (1, stance))
