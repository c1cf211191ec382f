"""The large pictures: the world map, the key art and the logo."""

from images.pictures import world_map
from toolkit.files import write_asset


def build() -> None:
    for name, paint in {"world_map": world_map.picture}.items():
        write_asset(f"pictures/{name}.png", paint())
