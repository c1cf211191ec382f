"""Gloves: both forearms and both hands. The back of the wrist, which the camera sees, is +Z."""

from figures.forms import band, pebble, spun
from figures.hero import add_hands
from figures.hero_colours import BRASS, COPPER, FURNACE, GOLD, IRON, LEATHER, STEEL, TAN
from figures.parts import disc
from gear.parts import leaf
from toolkit.model import Model
from toolkit.shapes import box, lathe
from wardrobe.forms import both_sides, hoop, stud


def leather_gloves() -> Model:
    model = Model()
    both_sides(
        model,
        "forearm",
        (spun([(0.066, 0.59), (0.07, 0.67), (0.098, 0.77)], 10), LEATHER),
        (band(0.072, 0.645, 0.045, 0.016, 10), LEATHER),
        (band(0.094, 0.76, 0.05, 0.016, 10), TAN),
        (stud(0.03, 6).at(0, 0.645, 0.085).turn(y=30), GOLD),
    )
    add_hands(model, 0.18, TAN)
    return model


def iron_gauntlets() -> Model:
    model = Model()
    cuff = lathe([(0.08, 0.59), (0.09, 0.66), (0.145, 0.81), (0.07, 0.79)], 6)
    both_sides(
        model,
        "forearm",
        (cuff.warp(lambda x, y, z: (x, y + 0.3 * max(x, 0) * (y > 0.8), z)), STEEL),
        (band(0.092, 0.655, 0.045, 0.018, 8), GOLD),
        (leaf(0.3, 0.15, 0.07).turn(y=90, z=-22).at(0.08, 0.68, 0).turn(y=25), STEEL),
    )
    add_hands(model, 0.225, STEEL)
    return model


def stokers_gauntlets() -> Model:
    """Each forearm is a firebox."""
    model = Model()
    bar = box(0.03, 0.16, 0.03, 0).at(0, 0.72, 0.135)
    both_sides(
        model,
        "forearm",
        (lathe([(0.09, 0.58), (0.145, 0.61), (0.145, 0.655), (0.1, 0.66)], 8), COPPER),
        (hoop(0.135, 0.65, 0.8, 8), FURNACE),
        (bar.around(5), IRON),
        (lathe([(0.12, 0.79), (0.165, 0.79), (0.17, 0.84), (0.07, 0.85)], 8), BRASS),
    )
    add_hands(model, 0.245, IRON)
    coal = pebble(0.1, 0.13, 0.15, 0, 6)
    model.add(coal.at(0.385, 0.55, 0.02), FURNACE, bone="forearm_l", smooth=True)
    model.add(
        disc(0.075, 0.045).turn(y=-90).at(-0.095, 0, 0.02).turn(y=45).at(-0.32, 0.54, 0),
        FURNACE,
        bone="socket_weapon",
        smooth=True,
    )
    return model


PIECES = (leather_gloves, iron_gauntlets, stokers_gauntlets)
