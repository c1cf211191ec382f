"""Menus and the map. A choice rises by a fifth, and going back falls by one."""

from sounds.synth import Rng, Wave, mix, note, reverb
from sounds.voices import GLASS, WOOD, burst, chimes, choir, ring, whoosh


def _tap(rng: Rng, name: str) -> Wave:
    return mix((0, 1, ring(WOOD, 0.11, note(name))), (0, 0.2, burst(rng, 0.015, (3200,))))


def ui_move(rng: Rng) -> Wave:
    return _tap(rng, "A5")


def ui_confirm(rng: Rng) -> Wave:
    return mix(
        (0, 0.8, _tap(rng, "D5")),
        (0.06, 1, _tap(rng, "A5")),
        (0.06, 0.5, ring(GLASS, 0.4, note("A5"))),
    )


def ui_back(rng: Rng) -> Wave:
    return mix((0, 1, _tap(rng, "A4")), (0.07, 0.9, _tap(rng, "D4")))


def travel(rng: Rng) -> Wave:
    """The map is rolled up, and a wind carries the theme's first leap away."""
    dry = mix(
        (0, 0.35, whoosh(rng, 0.22, (2500, 5000), 0.4, q=0.8)),
        (0.05, 0.9, whoosh(rng, 1.3, (250, 1300, 500), 0.4)),
        (0.1, 0.5, choir(rng, 1.3, "D3 A3 E4", (400, 650, 400), 0.4)),
        (0.2, 0.6, chimes("D5 A5", 0.26, 1.0)),
    )
    return reverb(rng, dry, 0.9, 0.45)
