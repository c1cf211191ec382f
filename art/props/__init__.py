"""The things a player uses, which belong to no one kit."""

from kits.piece import write_kit
from props import arenas, bargains, breakables, encounters
from props.containers import reliquary, satchel, stash
from props.shrines import altar, portal, waystone
from props.treasure import chest, chest_open, chest_rich, chest_rich_open, coins


def build() -> None:
    treasure = (chest, chest_open, chest_rich, chest_rich_open, coins)
    fixtures = (*breakables.PIECES, *bargains.PIECES, *encounters.PIECES, *arenas.PIECES)
    write_kit("props", (portal, altar, waystone, reliquary, stash, satchel, *treasure, *fixtures))
