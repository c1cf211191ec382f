"""The Harvest kit: a farm on a bank of earth, in a sea of wheat."""

from example_mod.kit import borders, crops, farm, ground
from kits.piece import write_kit


def build() -> None:
    write_kit("kits/harvest", (*ground.PIECES, *borders.PIECES, *crops.PIECES, *farm.PIECES))
