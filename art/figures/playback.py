"""Plays the clips of a finished `.glb` as the engine does, to check them and to picture them."""

from functools import cached_property
from typing import Any

import numpy as np

from toolkit.geometry import Points
from toolkit.glb import Glb

_AT_REST = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}


def _matrix(translation: Points, rotation: Points, scale: Points) -> Points:
    x, y, z, w = rotation / np.linalg.norm(rotation)
    skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.identity(4)
    matrix[:3, :3] = (np.identity(3) + 2 * w * skew + 2 * skew @ skew) * scale
    matrix[:3, 3] = translation
    return matrix


class Playback:
    def __init__(self, glb: Glb) -> None:
        self.glb = self._meshes = glb
        self.clips = {clip["name"]: clip for clip in glb.document["animations"]}
        self._nodes = glb.document["nodes"]
        self._skin = glb.document["skins"][0]
        self.bones = [self._nodes[joint]["name"] for joint in self._skin["joints"]]
        self.triangles = glb.triangles()

    def wearing(self, piece: Glb) -> "Playback":
        """The same clips, moving the meshes of another file that has the same skin."""
        other = Playback(self.glb)
        other._meshes, other.triangles = piece, piece.triangles()
        return other

    def attribute(self, name: str) -> Any:
        return self._meshes.attribute(name)

    @cached_property
    def weights(self) -> Points:
        """Indexed by vertex and then by bone."""
        joints = np.identity(len(self.bones))[self.attribute("JOINTS_0")]
        return np.asarray(np.einsum("vwb,vw->vb", joints, self.attribute("WEIGHTS_0")))

    @cached_property
    def _binds(self) -> Points:
        entry = self.glb.document["accessors"][self._skin["inverseBindMatrices"]]
        start = self.glb.document["bufferViews"][entry["bufferView"]].get("byteOffset", 0)
        columns = np.frombuffer(self.glb.binary, "<f4", 16 * entry["count"], start)
        return columns.reshape(-1, 4, 4).transpose(0, 2, 1).astype(np.float64)

    def frames(self, clip: str, phase: float) -> Points:
        """Each bone's matrix, in the figure's space."""
        locals_ = [
            {path: np.array(node.get(path, rest), dtype=float) for path, rest in _AT_REST.items()}
            for node in self._nodes
        ]
        for channel in self.clips[clip]["channels"]:
            keys = self.glb.accessor(self.clips[clip]["samplers"][channel["sampler"]]["output"])
            at = phase * (len(keys) - 1)
            low = min(int(at), len(keys) - 2)
            target = channel["target"]
            blend = keys[low] + (keys[low + 1] - keys[low]) * (at - low)
            locals_[target["node"]][target["path"]] = blend
        frames = {}
        waiting = [(self._skin["joints"][self.bones.index("hips")], np.identity(4))]
        for number, parent in waiting:
            frames[number] = parent @ _matrix(**locals_[number])
            waiting += [
                (child, frames[number]) for child in self._nodes[number].get("children", ())
            ]
        return np.array([frames[joint] for joint in self._skin["joints"]])

    def heights(self, clip: str, phase: float) -> Points:
        """Every vertex's height, which costs far less than `skinned`."""
        ups = self.weights @ (self.frames(clip, phase) @ self._binds)[:, 1]
        return np.asarray(np.einsum("va,va->v", ups[:, :3], self.attribute("POSITION")) + ups[:, 3])

    def skinned(self, clip: str, phase: float) -> tuple[Points, Points]:
        """Every vertex's position and normal."""
        bones = self.frames(clip, phase) @ self._binds
        moves = (self.weights @ bones.reshape(-1, 16)).reshape(-1, 4, 4)
        turns = moves[:, :3, :3]
        points = np.einsum("vab,vb->va", turns, self.attribute("POSITION")) + moves[:, :3, 3]
        return points, np.einsum("vab,vb->va", turns, self.attribute("NORMAL"))
