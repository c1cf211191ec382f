"""A stencil on which one drawing can be stamped over another, or carved out of it."""

from collections.abc import Callable
from enum import Enum, auto

import numpy as np
from PIL import Image

from images.raster import Field
from images.shapes import Shape, band, disc, move, points, turn
from images.stencil import Stencil

# Room to overshoot the 100 units that a glyph is drawn in, as it is fitted afterwards.
_SPAN = 160
_GAP = 4.5
_MARGIN = 2


class _Pass(Enum):
    DRAW = auto()
    CARVE = auto()
    CLEAR = auto()


class Glyph(Stencil):
    """Takes a shape, or an outline as `points` reads it."""

    def __init__(self) -> None:
        super().__init__(_SPAN, _SPAN, _SPAN)
        self._places: list[tuple[float, float, float, float]] = []
        self._pass = _Pass.DRAW

    def _placed(self, shape: Shape | str) -> Shape:
        outline = points(shape) if isinstance(shape, str) else shape
        for x, y, size, degrees in reversed(self._places):
            outline = move(turn(outline * (size, abs(size)), degrees), x, y)
        return outline

    def add(self, *shapes: Shape | str) -> None:
        for outline in map(self._placed, shapes):
            if self._pass is _Pass.DRAW:
                super().add(outline)
            else:
                super().cut(outline)
            if self._pass is _Pass.CLEAR:
                for start, end in zip(outline, np.roll(outline, 1, axis=0), strict=True):
                    super().cut(disc(start[0], start[1], _GAP))
                    if not np.allclose(start, end):
                        super().cut(band(np.array([start, end]), 2 * _GAP))

    def cut(self, *shapes: Shape | str) -> None:
        if self._pass is _Pass.DRAW:
            super().cut(*map(self._placed, shapes))
        elif self._pass is _Pass.CARVE:
            super().add(*map(self._placed, shapes))

    def _run(self, draw: "Draw", place: tuple[float, float, float, float], *passes: _Pass) -> None:
        outer = self._pass
        self._places.append(place)
        for self._pass in passes if outer is _Pass.DRAW else (outer,):
            draw(self)
        self._places.pop()
        self._pass = outer

    def stamp(
        self, draw: "Draw", x: float = 0, y: float = 0, size: float = 1, degrees: float = 0
    ) -> None:
        """Add a drawing, with a gap between it and what lies under. A negative size mirrors."""
        self._run(draw, (x, y, size, degrees), _Pass.CLEAR, _Pass.DRAW)

    def carve(
        self, draw: "Draw", x: float = 0, y: float = 0, size: float = 1, degrees: float = 0
    ) -> None:
        """Cut a drawing out of what lies under."""
        self._run(draw, (x, y, size, degrees), _Pass.CARVE)

    def over(self, *shapes: Shape | str) -> None:
        """Add shapes with a gap around them."""
        self.stamp(lambda g: g.add(*shapes))

    def fitted(self, size: int) -> Field:
        """The alpha of the drawing, centred and scaled to fill a square."""
        drawn = self._image.crop(self._image.getbbox())
        side = round(max(drawn.size) * size / (size - 2 * _MARGIN))
        square = Image.new("L", (side, side))
        square.paste(drawn, ((side - drawn.width) // 2, (side - drawn.height) // 2))
        return np.asarray(square.resize((size, size), Image.Resampling.BOX), np.float64) / 255


Draw = Callable[[Glyph], None]
