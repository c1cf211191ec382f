"""How much each bone moves each point of a figure."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from figures.rig import Blend, Figure
from figures.skeleton import Build
from toolkit.geometry import Points
from toolkit.model import Model, Part


def eased(values: Points, start: float, end: float) -> Points:
    """From 0 at `start` to 1 at `end`."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def skirted(build: Build, leg: str, hem: float, follow: float) -> Blend:
    """For `hips`: down toward `hem`, each half of a skirt goes with its thigh or shin."""

    def blend(points: Points) -> Mapping[str, Points]:
        legs = follow * eased(points[:, 1], build.hip[1] + 0.05, hem)
        left = eased(points[:, 0], -1.3 * build.hip[0], 1.3 * build.hip[0])
        return {"hips": 1 - legs, f"{leg}_l": legs * left, f"{leg}_r": legs * (1 - left)}

    return blend


def _weights(figure: Figure, part: Part) -> Points:
    assert part.bone is not None
    points, names = part.shape.points, list(figure.bones)
    weights = np.zeros((len(points), len(names)))
    if part.bone in figure.blends:
        for bone, shares in figure.blends[part.bone](points).items():
            weights[:, names.index(bone)] = shares
        return weights
    stops = figure.drapes.get(part.bone, ((0, part.bone),))
    heights = [height for height, _ in stops]
    for (_, bone), peak in zip(stops, np.identity(len(stops)), strict=True):
        weights[:, names.index(bone)] += np.interp(points[:, 1], heights, peak)
    return weights


@dataclass(frozen=True, eq=False)
class Skin:
    """The points of every part in turn. `weights` is indexed by point and then by bone."""

    points: Points
    weights: Points

    @staticmethod
    def of(figure: Figure, model: Model | None = None) -> "Skin":
        """Of the figure's own model, or of another on its bones."""
        parts = (model or figure.model).parts
        points = np.vstack([part.shape.points for part in parts])
        return Skin(points, np.vstack([_weights(figure, part) for part in parts]))
