"""The modular kits that places are built from, on a 4 m grid. Each is a package here."""

import importlib
import pkgutil

from kits.piece import write_kit


def build_kit(name: str) -> None:
    write_kit(f"kits/{name}", importlib.import_module(f"kits.{name}").PIECES)


def build() -> None:
    for module in pkgutil.iter_modules(__path__):
        if module.ispkg:
            build_kit(module.name)
