"""Every item icon. A drawing function's name is its item's id."""

from collections.abc import Iterator

from images.icons import armour, astral, drowned, factory, jewellery, shields, uniques, weapons
from images.icons.drawing import Drawing
from images.icons.painter import paint

ICONS = (
    *weapons.ICONS,
    *shields.ICONS,
    *armour.ICONS,
    *jewellery.ICONS,
    *factory.ICONS,
    *drowned.ICONS,
    *astral.ICONS,
    *uniques.ICONS,
)


def images() -> Iterator[tuple[str, bytes]]:
    for draw in ICONS:
        drawing = Drawing()
        draw(drawing)
        yield draw.__name__, paint(drawing)
