"""A white glyph for each power, which the game tints. A drawing function's name is its id."""

import inspect

from images.powers import burdens, descent, echoes, marks, memories, rites, skills, uniques, vows
from images.powers.glyph import Glyph
from images.raster import encode_white
from toolkit.files import write_asset

_SIZE = 96


def build() -> None:
    for module in (skills, rites, echoes, burdens, memories, marks, vows, descent, uniques):
        for name, draw in inspect.getmembers(module, inspect.isfunction):
            if draw.__module__ == module.__name__ and not name.startswith("_"):
                glyph = Glyph()
                draw(glyph)
                write_asset(f"powers/{name}.png", encode_white(glyph.fitted(_SIZE)))
