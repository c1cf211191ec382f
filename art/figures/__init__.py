"""The hero, the enemies and the camp's folk: one skinned mesh a file, with its clips."""

from figures import (
    acolyte,
    admiral,
    ash_regent,
    ashcaller,
    astronomer,
    bellkeeper,
    bloater,
    bolter,
    bulwark,
    cinder_hound,
    cogling,
    comet,
    deckhand,
    dummy,
    foreman,
    fusepot,
    hero,
    hollow_stag,
    husk,
    keystone,
    lamprey,
    last_hour,
    linehand,
    lodestone,
    magpie,
    mote,
    overseer,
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
_FACTORY = (cogling, bolter, fusepot, foreman, linehand, lodestone, overseer)
_DROWNED = (shellback, tidecaller, bulwark, deckhand, lamprey, bloater, admiral)
_ASTRAL = (starweaver, mote, acolyte, keystone, comet, astronomer)
_ROAMING = (magpie, last_hour)


def build() -> None:
    for module in (
        *_CAMP,
        *_FOREST,
        *_CRYPT,
        *_ASHLANDS,
        *_FACTORY,
        *_DROWNED,
        *_ASTRAL,
        *_ROAMING,
    ):
        save_figure(module.figure())
