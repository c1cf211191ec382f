"""What tells of a coming blow: a clear figure in `mastering.WARNING_BAND`, over a quiet body.

The notes stay inside the band when the game varies their pitch by 6%.
"""

from sounds.synth import Rng, Wave, driven, mix, note, sine, swelled
from sounds.textures import held, pulsed
from sounds.voices import STEEL, ratchet, ring, throat, thump, whoosh


def _call(seconds: float, notes: str) -> Wave:
    """A whistle that glides through `notes`. It has a beat in it, so as not to be a bare beep."""
    pitches = [note(name) for name in notes.split()]
    tone = sine(seconds, pitches) + 0.3 * sine(seconds, [1.012 * each for each in pitches])
    return held(tone, 0.004, 0.45 * seconds)


def enemy_windup(rng: Rng) -> Wave:
    """Two quick notes upward, over a snarl."""
    return mix(
        (0, 0.8, _call(0.07, "D7")),
        (0.085, 1, _call(0.15, "F7 G7 G7 G7")),
        (0, 0.8, ratchet(0.3, 7, (800, 1400))),
        (0, 1.5, swelled(throat(rng, 0.38, (110, 190), (450, 800), 0.8), 0.7)),
    )


def enemy_windup_heavy(rng: Rng) -> Wave:
    """One long climb that shakes faster as the blow nears, over a roar."""
    climb = pulsed(_call(0.72, "C#7 D7 E7 G7 G7"), (9, 24), 0.6)
    roar = throat(rng, 0.78, (52, 64, 105), (300, 450, 760), 1)
    return mix(
        (0, 1, climb),
        (0, 0.5, thump(0.25, 130, 55)),
        (0, 0.7, ring(STEEL, 0.35, 190)),
        (0, 0.8, driven(swelled(roar, 0.75), 2.5)),
    )


def hazard_warning(rng: Rng) -> Wave:
    """Three strokes that each drop a tritone, over building pressure."""
    stroke = mix(
        (0, 1, _call(0.06, "G7")),
        (0.055, 1, _call(0.09, "C#7")),
        (0, 1, ring(STEEL, 0.2, note("Ab5"))),
    )
    return mix(
        (0, 0.8, stroke),
        (0.19, 0.9, stroke),
        (0.38, 1, stroke),
        (0, 0.7, whoosh(rng, 0.62, (180, 900), 0.75, q=4)),
    )
