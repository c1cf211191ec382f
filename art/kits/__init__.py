"""The modular kits that places are built from, on a 4 m grid."""

from kits import astral, camp, drowned, factory
from kits.piece import write_kit


def build() -> None:
    write_kit("kits/camp", camp.PIECES)
    write_kit("kits/factory", factory.PIECES)
    write_kit("kits/drowned", drowned.PIECES)
    write_kit("kits/astral", astral.PIECES)
