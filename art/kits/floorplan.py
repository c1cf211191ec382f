"""Dungeon rooms whose ground is made to measure, and the scaffold's plans for them.

From `art/`, `python -m kits.floorplan crypt` writes the plans of a kit's `ROOMS`.
"""

import importlib
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal

from kits.forms import polar
from kits.piece import MODULE, Piece
from toolkit.geometry import Vec2

Maker = Callable[[], Piece]

_PLANS = Path(__file__).resolve().parents[2] / "editor" / "scaffold" / "plans"


def _place(x: float, z: float) -> str:
    return f"({round(x, 2) + 0.0}, {round(z, 2) + 0.0})"


@dataclass(frozen=True)
class Put:
    make: Maker
    x: float
    z: float
    yaw: float = 0


def mirrored(make: Maker, x: float, z: float, yaw: float = 0) -> list[Put]:
    """A piece and its twin across X = 0."""
    return [Put(make, x, z, yaw), Put(make, -x, z, -yaw)]


def ring(make: Maker, radius: float, bearings: Sequence[float], centre: Vec2 = (0, 0)) -> list[Put]:
    """Pieces that face the middle of a circle."""
    offsets = [(*polar(radius, bearing), bearing + 180) for bearing in bearings]
    return [Put(make, centre[0] + x, centre[1] + z, yaw) for x, z, yaw in offsets]


def strewn(make: Maker, *places: Vec2) -> list[Put]:
    """Pieces whose way of facing does not matter, as long as it differs."""
    return [Put(make, x, z, round(x * 71 + z * 113)) for x, z in places]


def start(x: float, z: float, yaw: float = 0) -> str:
    return f"Start({_place(x, z)}, {yaw:.1f})"


def pack(x: float, z: float, radius: float = 2.5) -> str:
    return f"Pack(at: {_place(x, z)}, radius: {radius:.1f})"


def chest(x: float, z: float, yaw: float, *, rich: bool = False) -> str:
    return f"Chest(at: {_place(x, z)}, yaw: {yaw:.1f}, rich: {str(rich).lower()})"


def boss(x: float, z: float, enemy: str) -> str:
    return f'Boss(at: {_place(x, z)}, yaw: 180.0, enemy: "{enemy}")'


def way_out(x: float, z: float) -> str:
    return f"Exit({_place(x, z)}, 180.0)"


def portal(x: float, z: float) -> str:
    return f'Portal(at: {_place(x, z)}, yaw: 180.0, realm: "")'


@dataclass(frozen=True, kw_only=True, eq=False)
class Room:
    name: str
    idea: str
    role: Literal["Start", "Fight", "Passage", "Treasure", "Remnant", "Exit", "Boss"]
    size: tuple[int, int]
    doors: Sequence[Vec2]
    play: Sequence[str]
    props: Sequence[Put]

    @property
    def half(self) -> Vec2:
        return self.size[0] * MODULE / 2, self.size[1] * MODULE / 2

    def inward(self, door: Vec2) -> Vec2:
        """The direction from a door into the room."""
        x, z = door
        return (-x / abs(x), 0) if abs(x) == self.half[0] else (0, -z / abs(z))


def made_to_measure(
    rooms: Sequence[Room], layers: Mapping[str, Callable[[Any], Piece]]
) -> Iterator[Maker]:
    """A piece named `room_ROOM_LAYER` for each layer of each room."""
    for room in rooms:
        for layer, build in layers.items():
            make: Any = partial(build, room)
            make.__name__ = f"room_{room.name}_{layer}"
            yield make


def _plan(kit: str, room: Room, layers: Sequence[str]) -> str:
    def put(piece: str, x: float = 0, z: float = 0, yaw: float = 0) -> str:
        return f'Put("{kit}/{piece}", {_place(x, z)}, {yaw % 360:.1f})'

    steps = [
        f"Room(role: {room.role}, size: {room.size})",
        *(f"Door({_place(*door)})" for door in room.doors),
        *room.play,
        'Group("Ground")',
        *(put(f"room_{room.name}_{layer}") for layer in layers),
        'Group("Props")',
        *(put(prop.make.__name__, prop.x, prop.z, prop.yaw) for prop in room.props),
    ]
    header = f"// {room.idea}\n// Written from art/kits/{kit}/rooms.py, with its ground.\n"
    return header + "[\n" + "".join(f"    {step},\n" for step in steps) + "]\n"


def write_plans(kit: str) -> None:
    package = importlib.import_module(f"kits.{kit}")
    (_PLANS / kit).mkdir(exist_ok=True)
    for room in package.ROOMS:
        plan = _plan(kit, room, list(package.LAYERS))
        (_PLANS / kit / f"{room.name}.ron").write_text(plan, encoding="utf-8")


if __name__ == "__main__":
    write_plans(sys.argv[1])
