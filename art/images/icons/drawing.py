"""An icon as a back-to-front list of parts, in any units; the painter scales it to fit."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto

from images.icons.materials import Material
from images.shapes import Shape, disc, flip, move, star, turn


class Finish(Enum):
    PLATE = auto()
    DOME = auto()
    INLAY = auto()
    GLOW = auto()


@dataclass(frozen=True)
class Part:
    finish: Finish
    contours: list[Shape]
    material: Material | None
    bevel: float = 0
    tone: float = 0


class Drawing:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.aura: Material | None = None

    def plate(
        self, shape: Shape, material: Material, bevel: float = 3, hole: Shape | None = None
    ) -> None:
        """A flat face with a chamfered rim."""
        contours = [shape] if hole is None else [shape, hole]
        self.parts.append(Part(Finish.PLATE, contours, material, bevel))

    def ridge(self, shape: Shape, material: Material, hole: Shape | None = None) -> None:
        """Facets that meet along the middle, as on a blade."""
        self.plate(shape, material, float("inf"), hole)

    def dome(self, shape: Shape, material: Material, tone: float = 0) -> None:
        """Rings of facets that flatten toward the middle."""
        self.parts.append(Part(Finish.DOME, [shape], material, tone=tone))

    def inlay(self, shape: Shape, material: Material | None = None, tone: float = 0) -> None:
        """Recolour some of the last solid part, keeping its facets."""
        self.parts.append(Part(Finish.INLAY, [shape], material, tone=tone))

    def groove(self, shape: Shape) -> None:
        self.inlay(shape, tone=-0.36)

    def glow(self, shape: Shape, material: Material) -> None:
        """A light source: unshaded, hottest in the middle, and spilling onto its neighbours."""
        self.parts.append(Part(Finish.GLOW, [shape], material))

    def stud(self, x: float, y: float, radius: float, material: Material) -> None:
        self.plate(disc(x, y, radius, sides=8), material, radius * 0.55)

    def twinkle(self, x: float, y: float, radius: float, material: Material) -> None:
        self.glow(star(x, y, radius), material)

    @contextmanager
    def placed(
        self, x: float = 0, y: float = 0, degrees: float = 0, side: int = 1
    ) -> Iterator[None]:
        """Turn and move the parts added inside; a `side` of -1 then mirrors them."""
        first = len(self.parts)
        yield
        for part in self.parts[first:]:
            contours = [move(turn(contour, degrees), x, y) for contour in part.contours]
            part.contours[:] = contours if side > 0 else [flip(c) for c in contours]
