"""The small signs that cover the map's country. Each stands on the origin."""

import numpy as np

from images.pictures.quill import Quill
from images.shapes import arc, curve, disc, mirrored, move, points

STONE, STONE_SHADE = "#f2f0f4", "#a4a4c0"
BASALT, BASALT_SHADE = "#94848c", "#5a4c5c"
LAVA, GOLD, TIMBER, DARK = "#ff8c30", "#ffd860", "#b88454", "#40344c"


def pine(q: Quill) -> None:
    q.line("0,0 0,-6", 2.4)
    outline = mirrored("0,-38 6,-26 3,-26 9,-15 5,-15 12,-4 0,-5")
    q.wash(outline, str(q.rng.choice(("#80b078", "#6ca078", "#90b870"))))
    q.wash(outline[outline[:, 0] >= 0], "#4c8064")
    q.line(np.vstack([outline, outline[:1]]), 1.3)


def oak(q: Quill) -> None:
    q.solid("-3,0 -1.5,-10 1.5,-10 3,0", TIMBER, 1.1)
    lit, shade = (("#c0d478", "#84ac60"), ("#a8c870", "#70a060"), ("#f8b860", "#d88848"))[
        q.rng.choice(3, p=(0.45, 0.42, 0.13))
    ]
    angles = np.linspace(0, 2 * np.pi, 43)
    radii = 11 + 3 * np.abs(np.sin(3.5 * angles + q.rng.uniform(0, 3)))
    crown = np.column_stack([radii * np.sin(angles), -0.9 * radii * np.cos(angles) - 19])
    q.wash(crown, shade)
    q.wash((crown + (0, 19)) * 0.74 + (-2.5, -22), lit)
    q.line(crown, 1.3)
    q.line(arc(2, -19, 4, 100, 220, steps=3), 0.9)


def cypress(q: Quill) -> None:
    q.solid(mirrored("0,-36 4,-24 6,-10 3,-2 0,0"), "#6c8490", 1.2)


def dead_tree(q: Quill) -> None:
    side = q.rng.choice((-1, 1))
    for path, weight in (
        ("0,0 1,-12 -2,-26", 2.8),
        ("1,-10 8,-16 9,-24", 1.8),
        ("0,-15 -8,-20", 1.6),
    ):
        q.line(points(path) * (side, 1), weight)
    q.line("-6,0 6,0", 1)


def grave(q: Quill) -> None:
    lean = np.array([[1, 0], [q.rng.uniform(-0.25, 0.25), 1]])
    q.solid(mirrored("0,-16 4,-14 5.5,-10 5.5,0") @ lean, STONE, 1.2)
    q.line(points("-2,-9 2,-9") @ lean, 0.9)
    q.line("-9,0 10,0", 1.1)


def tuft(q: Quill) -> None:
    for path in ("-3,0 -5,-5", "0,0 0,-7", "3,0 5,-5"):
        q.line(path, 0.9, 0.65)


def hill(q: Quill) -> None:
    brow = curve("-34,0 -16,-15 2,-21 18,-12 34,0", 2)
    q.wash(brow, "#e4e4b4")
    q.wash(np.vstack([brow[len(brow) // 2 :], [[12, -2]]]), "#bcc494")
    q.line(brow, 1.4)
    for x in (10, 16, 22):
        q.line(f"{x},{x * 0.6 - 19} {x - 3},{x * 0.4 - 10}", 0.8, 0.8)


def peak(q: Quill, lit: str = "#f4f0ec", shade: str = "#a8a8c0") -> None:
    left, right, ridge = (
        points(path) + q.rng.normal(0, 2.2, (4, 2)) * [[0], [1], [1], [1]]
        for path in (
            "0,-56 -13,-36 -22,-28 -42,0",
            "0,-56 12,-40 24,-24 42,0",
            "0,-56 -2,-36 6,-22 0,2",
        )
    )
    q.wash(np.vstack([left, ridge[::-1]]), lit)
    q.wash(np.vstack([right, ridge[::-1]]), shade)
    q.line(left, 1.6)
    q.line(right, 2.0)
    q.line(ridge, 1.1)
    for y in np.arange(-44, -4, 5.0):
        x = float(np.interp(y, right[:, 1], right[:, 0]))
        q.line(np.array([[x - 1, y], [0.55 * x, y + 8]]), 0.7, 0.75)


def crag(q: Quill) -> None:
    peak(q, BASALT, BASALT_SHADE)


def fissure(q: Quill) -> None:
    """A pool of lava, with cracks that run out from it."""
    rim = disc(0, -6, q.rng.uniform(10, 18), 0.4, 7) + q.rng.normal(0, 1.1, (7, 2))
    for corner in rim[[1, 4]]:
        crack = corner + np.outer((0, 0.3, 0.6, 0.9), corner + (0, 6))
        q.line(crack + q.rng.normal(0, 1.4, (4, 2)), 1, 0.85)
    q.solid(rim, LAVA, 1.2)
    q.wash(move(rim * 0.5, 0, -3), GOLD)


def volcano(q: Quill) -> None:
    for x, y, radius in ((34, -92, 15), (18, -86, 13), (6, -74, 10), (0, -62, 7)):
        q.solid(disc(x, y, radius, 0.75, 14), "#c4b8bc", 1)
    q.solid("-52,0 -26,-24 -11,-54 11,-54 26,-26 52,0 10,5", BASALT)
    q.wash("3,-52 10,-53 25,-26 49,0 12,4 12,-24", BASALT_SHADE)
    q.solid("-11,-54 0,-57 11,-54 9,-42 5,-47 2,-24 -4,-12 -3,-34 -6,-46 -13,-38", LAVA, 1)


def ripple(q: Quill) -> None:
    for x in (-10, 0, 10):
        q.line(arc(x, -4, 5.5, 115, 245, steps=4), 1, 0.6)
