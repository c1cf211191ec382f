"""Item icons, interface and map marks, and effect sprites."""

from images import effects, interface, marks
from images.icons import catalogue
from toolkit.files import write_asset


def build() -> None:
    folders = {
        "icons": catalogue.images(),
        "ui": interface.images(),
        "effects": effects.images(),
        "marks": marks.images(),
    }
    for folder, images in folders.items():
        for name, png in images:
            write_asset(f"{folder}/{name}.png", png)
