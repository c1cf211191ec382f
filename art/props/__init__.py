"""The things a player uses, which belong to no one kit."""

from kits.piece import write_kit
from props.containers import reliquary, satchel, stash
from props.shrines import altar, portal, waystone
from props.treasure import chest, chest_open, chest_rich, chest_rich_open, coins


def build() -> None:
    treasure = (chest, chest_open, chest_rich, chest_rich_open, coins)
    write_kit("props", (portal, altar, waystone, reliquary, stash, satchel, *treasure))
