"""The things a player uses, which belong to no one kit."""

from kits.piece import write_kit
from props.containers import reliquary, satchel, stash
from props.shrines import altar, portal


def build() -> None:
    write_kit("props", (portal, altar, reliquary, stash, satchel))
