"""The hero, the enemies and the camp's folk: one skinned mesh a file, with its clips."""

from figures import (
    ash_regent,
    ashcaller,
    bellkeeper,
    bolter,
    bulwark,
    cinder_hound,
    cogling,
    dummy,
    foreman,
    fusepot,
    hero,
    hollow_stag,
    husk,
    mote,
    pallbearer,
    pedlar,
    rattler,
    shellback,
    slagback,
    sporecap,
    starweaver,
    thornling,
    tidecaller,
    wick,
)
from figures.export import save_figure

_CAMP = (hero, dummy, pedlar)
_FOREST = (husk, thornling, sporecap, hollow_stag)
_CRYPT = (rattler, wick, pallbearer, bellkeeper)
_ASHLANDS = (cinder_hound, slagback, ashcaller, ash_regent)
_FACTORY = (cogling, bolter, fusepot, foreman)
_DROWNED = (shellback, tidecaller, bulwark)
_ASTRAL = (starweaver, mote)


def build() -> None:
    for module in (*_CAMP, *_FOREST, *_CRYPT, *_ASHLANDS, *_FACTORY, *_DROWNED, *_ASTRAL):
        save_figure(module.figure())
