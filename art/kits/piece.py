"""A model with its colliders and lights, and the `kit.ron` that lists them for the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from kits.painting import Painted, save_painted
from toolkit.export import save_model
from toolkit.files import write_asset
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.palette import Rgb

MODULE = 4.0


def _number(value: float) -> str:
    return repr(round(float(value), 3) + 0.0)


def _vector(values: Vec3) -> str:
    return f"({', '.join(_number(value) for value in values)})"


@dataclass(frozen=True)
class Box:
    at: Vec3
    size: Vec3

    def ron(self) -> str:
        return f"Box(at: {_vector(self.at)}, size: {_vector(self.size)})"


@dataclass(frozen=True)
class Cylinder:
    at: Vec3
    radius: float
    height: float

    def ron(self) -> str:
        size = f"radius: {_number(self.radius)}, height: {_number(self.height)}"
        return f"Cylinder(at: {_vector(self.at)}, {size})"


@dataclass(frozen=True)
class Light:
    at: Vec3
    colour: Rgb
    radius: float
    intensity: float

    def ron(self) -> str:
        reach = f"radius: {_number(self.radius)}, intensity: {_number(self.intensity)}"
        return f"(at: {_vector(self.at)}, color: {self.colour}, {reach})"


@dataclass(frozen=True)
class Haze:
    """Something that the game animates in the air. `size` is its width in metres."""

    kind: Literal["Flame", "Embers", "Smoke", "Mist", "Shaft", "Sparkle"]
    at: Vec3
    size: float
    colour: Rgb

    def ron(self) -> str:
        size = _number(self.size)
        return f"(kind: {self.kind}, at: {_vector(self.at)}, size: {size}, color: {self.colour})"


FLOOR = Box((0, -0.25, 0), (MODULE, 0.5, MODULE))


def block(width: float, height: float, depth: float, x: float = 0, z: float = 0) -> Box:
    """A box collider standing on the ground."""
    return Box((x, height / 2, z), (width, height, depth))


def post(radius: float, height: float, x: float = 0, z: float = 0) -> Cylinder:
    """A round collider standing on the ground."""
    return Cylinder((x, height / 2, z), radius, height)


@dataclass(frozen=True)
class Piece:
    model: Model | Painted
    colliders: Sequence[Box | Cylinder] = ()
    lights: Sequence[Light] = ()
    hazes: Sequence[Haze] = ()


def write_kit(folder: str, makers: Sequence[Callable[[], Piece]]) -> None:
    """Write each piece under the name of the function that makes it, and the kit's list."""
    lines = []
    for make in makers:
        piece, name = make(), make.__name__
        if isinstance(piece.model, Painted):
            save_painted(piece.model, f"{folder}/{name}.glb")
        else:
            save_model(piece.model, f"{folder}/{name}.glb")
        colliders = ", ".join(collider.ron() for collider in piece.colliders)
        lights = ", ".join(light.ron() for light in piece.lights)
        hazes = ", ".join(haze.ron() for haze in piece.hazes)
        parts = f"colliders: [{colliders}], lights: [{lights}]"
        if hazes:
            parts += f", hazes: [{hazes}]"
        lines.append(f'    (id: "{name}", {parts}),\n')
    write_asset(f"{folder}/kit.ron", f"[\n{''.join(lines)}]\n".encode())
