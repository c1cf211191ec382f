"""The hero, the enemies and the training dummy: one skinned mesh a file, with its clips."""

from figures import (
    bolter,
    bulwark,
    cogling,
    dummy,
    foreman,
    fusepot,
    hero,
    husk,
    mote,
    shellback,
    starweaver,
    tidecaller,
)
from figures.export import save_figure

_FACTORY = (cogling, bolter, fusepot, foreman)
_DROWNED = (shellback, tidecaller, bulwark)
_ASTRAL = (starweaver, mote)


def build() -> None:
    for module in (hero, dummy, husk, *_FACTORY, *_DROWNED, *_ASTRAL):
        save_figure(module.figure())
