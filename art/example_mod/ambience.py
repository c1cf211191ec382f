"""What the Harvest sounds like when nothing is happening."""

from sounds.loops import save
from sounds.loops.tape import Tape
from sounds.synth import Rng, mix, note, sine, swelled


def harvest(rng: Rng) -> Tape:
    """Wind in dry wheat, bees, and a grasshopper."""
    tape = Tape(rng, 12, room=1.2)
    gusts = tape.drift(4) ** 2
    for pan in (-0.8, 0.8):
        tape.lay(tape.hiss(150, 600) * (0.4 + gusts), -5, pan, wet=0)
        tape.lay(tape.hiss(2200, 6000) * (0.1 + gusts * tape.drift(9)), -9, pan, wet=0)
        hum = sum(tape.tone(note("A3") * partial + pan) / partial for partial in range(1, 5))
        tape.lay(hum * tape.drift(5) ** 3, -16, pan)
    chirp = mix(*((0.05 * index, 1, swelled(sine(0.03, (5200,)), 0.3)) for index in range(9)))
    tape.lay(tape.track((at, 1, chirp) for at in (1.0, 2.1, 6.4, 7.3, 10.0)), -17, 0.4)
    return tape


def build() -> None:
    save("ambience", harvest, -37)
