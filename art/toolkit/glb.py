"""Reads a `.glb` and checks it against the faults that Fyrox's importer lets through silently."""

import json
import struct
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

_COMPONENTS = {5121: "u1", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
# Slivers left by bevels cover no pixel, so their UVs do not matter.
_VISIBLE_AREA = 1e-4


@dataclass(frozen=True)
class Glb:
    document: dict[str, Any]
    binary: bytes

    @staticmethod
    def parse(content: bytes) -> "Glb":
        (length,) = struct.unpack_from("<I", content, 12)
        return Glb(json.loads(content[20 : 20 + length]), content[28 + length :])

    def accessor(self, index: int) -> NDArray[Any]:
        entry = self.document["accessors"][index]
        view = self.document["bufferViews"][entry["bufferView"]]
        width = _WIDTHS[entry["type"]]
        offset = view.get("byteOffset", 0) + entry.get("byteOffset", 0)
        kind = _COMPONENTS[entry["componentType"]]
        return np.frombuffer(self.binary, kind, entry["count"] * width, offset).reshape(-1, width)

    def image(self, index: int) -> bytes:
        view = self.document["bufferViews"][self.document["images"][index]["bufferView"]]
        return self.binary[view["byteOffset"] :][: view["byteLength"]]

    @property
    def primitives(self) -> list[dict[str, Any]]:
        return [part for mesh in self.document.get("meshes", []) for part in mesh["primitives"]]

    def attribute(self, name: str) -> NDArray[Any]:
        """The vertices of every mesh in turn."""
        return np.vstack([self.accessor(part["attributes"][name]) for part in self.primitives])

    def triangles(self) -> NDArray[np.int64]:
        """Indices into `attribute`."""
        triangles, first = [], 0
        for part in self.primitives:
            triangles.append(self.accessor(part["indices"]).astype(np.int64).reshape(-1, 3) + first)
            first += len(self.accessor(part["attributes"]["POSITION"]))
        return np.vstack(triangles)

    def corners(self, attribute: str) -> NDArray[np.float64]:
        """An attribute, indexed by triangle and then by corner."""
        return np.asarray(self.attribute(attribute)[self.triangles()], dtype=np.float64)

    def faults(self, meshes: int = 1) -> list[str]:
        if len(self.primitives) != meshes or len(self.document.get("materials", [])) > 1:
            return ["it must hold one mesh with one material: the importer shuffles several"]
        missing = {
            name
            for name in ("NORMAL", "TANGENT", "TEXCOORD_0")
            if any(name not in part["attributes"] for part in self.primitives)
        }
        if missing:
            return [f"it lacks {', '.join(sorted(missing))}"]
        faults = []
        images = self.document.get("images", [])
        if not images or any("bufferView" not in image for image in images):
            faults.append("its textures must be embedded: the importer drops the others")
        points, uvs = self.corners("POSITION"), self.corners("TEXCOORD_0")
        spans = np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0])
        visible = np.linalg.norm(spans, axis=1) / 2 > _VISIBLE_AREA
        flat = np.abs(np.linalg.det(uvs[:, 1:] - uvs[:, :1])) < 1e-14
        if count := int((flat & visible).sum()):
            faults.append(f"{count} triangles have UVs with no area")
        binormals = np.cross(self.corners("NORMAL"), self.corners("TANGENT")[..., :3])
        lit = (np.linalg.norm(binormals, axis=2) > 1e-3).all(axis=1)
        if count := int((visible & ~lit).sum()):
            faults.append(f"{count} triangles have unusable tangents and would be unlit")
        return faults
