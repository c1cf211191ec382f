"""Rebuilds the files under `data/art`: `python art/build.py [group ...]`, all groups by default."""

import argparse
import importlib

GROUPS = (
    "kits",
    "props",
    "figures",
    "allies",
    "gear",
    "wardrobe",
    "images",
    "images.powers",
    "images.pictures",
    "images.flourishes",
    "images.emblem",
    "sounds",
    "example_mod",
)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the files under data/art.")
    parser.add_argument("groups", nargs="*", metavar="group", help=", ".join(GROUPS))
    groups = parser.parse_args().groups or GROUPS
    if unknown := [group for group in groups if group not in GROUPS]:
        parser.error(f"unknown group {', '.join(unknown)}; choose from {', '.join(GROUPS)}")
    for group in groups:
        importlib.import_module(group).build()


if __name__ == "__main__":
    main()
