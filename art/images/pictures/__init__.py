"""The large pictures: the world map, the key art and the logo."""

from images.pictures import ending, logo, title, world_map
from toolkit.files import write_asset


def build() -> None:
    for module in (world_map, logo, title, ending):
        write_asset(f"pictures/{module.__name__.rpartition('.')[2]}.png", module.picture())
