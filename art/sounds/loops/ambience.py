"""What each place sounds like when nothing is happening. All that is tuned is in D."""

from collections.abc import Callable

import numpy as np

from sounds.loops.tape import Tape, filtered
from sounds.synth import Rng, Wave, mix, noise, note, sine, struck, swelled
from sounds.voices import GLASS, STEEL, bubble, burst, debris, ratchet, ring, throat, thump, whoosh

_SECONDS = 22


def _air(tape: Tape, low: float, high: float, level: float, gusts: int, depth: float = 0.7) -> None:
    """Noise that swells differently in each ear."""
    shared = tape.drift(gusts)
    for pan in (-0.8, 0.8):
        swell = (0.7 * shared + 0.3 * tape.drift(gusts + 2)) ** 2
        tape.lay(tape.hiss(low, high) * (1 - depth + 2 * depth * swell), level, pan, wet=0)


def _now_and_then(
    tape: Tape, sound: Callable[[], Wave], times: int, level: float, wet: float = 0.8
) -> None:
    """Spread unevenly over the loop, and from side to side."""
    starts = (np.arange(times) + 0.8 * tape.rng.random(times)) * tape.seconds / times
    for side, pan in enumerate((-0.55, 0.5)[:times]):
        layers = [(float(at), tape.rng.uniform(0.4, 1), sound()) for at in starts[side::2]]
        tape.lay(tape.track(layers), level, pan, wet)


def _drone(tape: Tape, notes: str, level: float) -> None:
    for pan, detune in ((-0.6, 0), (0.6, 0.4)):
        tones = [tape.tone(note(name) + detune) * (0.2 + tape.drift(4)) for name in notes.split()]
        tape.lay(np.sum(tones, axis=0), level, pan)


def _crackle(tape: Tape, times: int, level: float) -> None:
    def snap() -> Wave:
        pitch = tape.rng.uniform(900, 4000)
        return struck(filtered(noise(tape.rng, 0.014), pitch, 1.6 * pitch)) * tape.rng.random() ** 2

    _now_and_then(tape, snap, times, level, wet=0.2)


def _calls(repeats: int, step: float, call: Wave) -> Wave:
    return mix(*((index * step, 1 - 0.4 * index / repeats, call) for index in range(repeats)))


def camp(rng: Rng) -> Tape:
    """The fire, crickets and an owl."""
    tape = Tape(rng, _SECONDS, room=1.2)
    _air(tape, 70, 260, -4, 70, 0.4)
    _air(tape, 300, 900, -11, 5)
    _crackle(tape, 260, -8)
    _now_and_then(
        tape, lambda: _calls(4, 0.04, swelled(sine(0.03, (rng.uniform(4200, 4400),)), 0.4)), 34, -15
    )
    _now_and_then(
        tape, lambda: _calls(2, 0.55, swelled(sine(0.42, (370, 392, 350)), 0.3)), 1, -7, 1.4
    )
    return tape


def forest(rng: Rng) -> Tape:
    """Leaves, songbirds, and a bough that creaks."""

    def song() -> Wave:
        pitches = rng.uniform(2200, 3400) * 2 ** rng.uniform(-0.3, 0.3, 4)
        seconds = rng.uniform(0.07, 0.2)
        return _calls(
            int(rng.integers(2, 6)), 1.4 * seconds, swelled(sine(seconds, list(pitches)), 0.4)
        )

    tape = Tape(rng, _SECONDS, room=1.8)
    _air(tape, 140, 600, -4, 6)
    _air(tape, 1800, 5000, -12, 7, 0.9)
    _now_and_then(tape, song, 11, -4, 1.2)
    _now_and_then(
        tape, lambda: swelled(throat(rng, 0.9, (34, 52, 40), (380, 520), 0.2), 0.5), 2, -10
    )
    return tape


def crypt(rng: Rng) -> Tape:
    """A draught, dripping water, and something that sighs."""
    tape = Tape(rng, _SECONDS, room=4.5)
    _air(tape, 50, 200, -4, 5, 0.5)
    _drone(tape, "D2 A2 F3", -9)
    _now_and_then(tape, lambda: bubble(0.07, rng.uniform(700, 1300)), 13, -8, 2.2)
    _now_and_then(tape, lambda: whoosh(rng, 3.5, (330, 520, 290), 0.5, q=12), 2, -5, 1.5)
    _now_and_then(tape, lambda: debris(rng, 0.7, 9, 1500), 1, -14, 2)
    return tape


def ashlands(rng: Rng) -> Tape:
    """A dry gale over embers, slow lava and far thunder."""
    tape = Tape(rng, _SECONDS, room=2.8)
    _air(tape, 40, 130, -3, 16, 0.5)
    _air(tape, 400, 1500, -6, 7, 0.9)
    _crackle(tape, 120, -13)
    _now_and_then(tape, lambda: bubble(0.22, rng.uniform(70, 150)), 14, -8)
    _now_and_then(tape, lambda: whoosh(rng, 3.2, (170, 90, 60), 0.12, q=1), 2, 0, 1.2)
    _now_and_then(tape, lambda: whoosh(rng, 3, (600, 900, 700), 0.5, q=18), 2, -9)
    return tape


def factory(rng: Rng) -> Tape:
    """Furnaces, a piston that never misses, and steam."""
    tape = Tape(rng, _SECONDS, room=2.4)
    _air(tape, 60, 320, -4, 30, 0.3)
    _drone(tape, "D2 D3 A3", -10)
    stroke = mix(
        (0, 1, thump(0.35, 110, 55)),
        (0, 0.3, ring(STEEL, 0.4, note("D3"))),
        (0.45, 0.25, burst(rng, 0.35, (2600, 1500))),
    )
    tape.lay(tape.track((tape.seconds * step / 20, 1, stroke) for step in range(20)), -3, -0.3, 1)
    _now_and_then(tape, lambda: whoosh(rng, 1.6, (3500, 5000, 3000), 0.15, q=1), 3, -8)
    _now_and_then(tape, lambda: ratchet(0.9, 11, (380, 460)), 3, -11, 1.4)
    _now_and_then(tape, lambda: ring(STEEL, 1.2, rng.uniform(300, 620)), 5, -11, 2)
    return tape


def drowned(rng: Rng) -> Tape:
    """Surf, bubbles, and a whale far off."""

    def bubbles() -> Wave:
        return mix(
            *(
                (rng.uniform(0, 0.6), rng.uniform(0.3, 1), bubble(0.07, rng.uniform(250, 800)))
                for _ in range(7)
            )
        )

    def whale() -> Wave:
        pitches = rng.uniform(170, 230) * np.array([1, 1.6, 1.5, 0.9])
        return swelled(sine(3.4, list(pitches)) + 0.3 * sine(3.4, list(2 * pitches)), 0.4)

    tape = Tape(rng, _SECONDS, room=3.6)
    _air(tape, 50, 300, -4, 8)
    _now_and_then(tape, lambda: whoosh(rng, 6.5, (220, 900, 1500, 600), 0.35, q=0.6), 4, -1)
    _now_and_then(tape, bubbles, 7, -9)
    _now_and_then(tape, whale, 2, -6, 2)
    return tape


def astral(rng: Rng) -> Tape:
    """A chord with no player, and stars that ring."""
    stars = [note(name) for name in ("D6", "E6", "G6", "A6", "D7")]
    tape = Tape(rng, _SECONDS, room=5.5)
    _air(tape, 60, 180, -9, 4)
    _air(tape, 4000, 7000, -22, 6, 0.9)
    _drone(tape, "D2 D3 A3 D4 E4 A4", -3)
    _now_and_then(tape, lambda: ring(GLASS, 2.2, float(rng.choice(stars))), 12, -10, 2.2)
    _now_and_then(tape, lambda: whoosh(rng, 2.6, (4200, 700), 0.3, q=9), 2, -11, 1.6)
    return tape
