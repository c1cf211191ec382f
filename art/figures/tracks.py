"""Samples a figure's clips into a `.glb`.

Fyrox interpolates a quaternion one component at a time, so neighbouring keys must agree in sign
or a limb spins. Writing the tracks here, and not through Blender's actions, guarantees that.
Fyrox also flattens any swing of under about two degrees, so idle motion has to be broader.
"""

import copy
import json
import struct
from typing import Any

import numpy as np

from figures.acting import PHASES, performed
from figures.ground import Ground
from figures.reactions import completed
from figures.rig import Figure, Frames
from toolkit.geometry import Points
from toolkit.glb import Glb

_FLOAT = 5126


def _rotations(frames: list[Frames], bone: str) -> Points:
    keys = np.array([frame[bone].to_quaternion()[:] for frame in frames])[:, [1, 2, 3, 0]]
    for index in range(1, len(keys)):
        if keys[index] @ keys[index - 1] < 0:
            keys[index] *= -1
    return keys


def _translations(frames: list[Frames], bone: str) -> Points:
    return np.array([frame[bone].translation[:] for frame in frames])


def _scales(frames: list[Frames], bone: str) -> Points:
    return np.array([frame[bone].to_scale()[:] for frame in frames])


def _rounded(values: Points) -> Points:
    """Drops the noise, and the negative zeros, that could differ between machines."""
    return np.round(values, 5) + 0.0


class _Writer:
    def __init__(self, glb: Glb) -> None:
        self.document = copy.deepcopy(glb.document)
        self._binary = bytearray(glb.binary)
        self._accessors: dict[tuple[str, bytes], int] = {}

    def accessor(self, values: Points) -> int:
        floats = _rounded(values).astype("<f4")
        kind = "SCALAR" if floats.ndim == 1 else f"VEC{floats.shape[1]}"
        content = floats.tobytes()
        if (kind, content) not in self._accessors:
            views, accessors = self.document["bufferViews"], self.document["accessors"]
            entry: dict[str, Any] = {"bufferView": len(views), "componentType": _FLOAT}
            entry |= {"count": len(floats), "type": kind}
            if kind == "SCALAR":
                # The importer takes a clip's length from this bound.
                entry |= {"min": [float(floats.min())], "max": [float(floats.max())]}
            self._accessors[kind, content] = len(accessors)
            accessors.append(entry)
            views.append({"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(content)})
            self._binary += content
        return self._accessors[kind, content]

    def content(self) -> bytes:
        self.document["buffers"][0]["byteLength"] = len(self._binary)
        text = json.dumps(self.document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(self._binary), b"BIN\0") + self._binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def standing_like(glb: Glb, other: Glb) -> bytes:
    """The skinned file with its bones where another file's bones of the same names stand."""
    writer = _Writer(glb)
    theirs = {node["name"]: node for node in other.document["nodes"]}
    for joint in writer.document["skins"][0]["joints"]:
        node = writer.document["nodes"][joint]
        node |= {path: theirs[node["name"]][path] for path in ("translation", "rotation")}
    return writer.content()


def animated(glb: Glb, figure: Figure) -> bytes:
    """The skinned file with every clip added, each keying every bone."""
    writer = _Writer(glb)
    nodes = writer.document["nodes"]
    numbers = {node["name"]: number for number, node in enumerate(nodes)}
    clips, ground = completed(figure), Ground(figure)
    poses = performed(clips)
    writer.document["animations"] = []
    for clip in clips:
        frames = ground.keys(clip, poses[clip.name])
        times = writer.accessor(PHASES * clip.seconds)
        samplers: list[dict[str, int]] = []
        channels = []
        for bone in figure.bones:
            samples = {"translation": _translations, "rotation": _rotations}
            if figure.bones[bone].swells:
                samples["scale"] = _scales
            for path, sample in samples.items():
                values = sample(frames, bone)
                if path == "translation":
                    values *= figure.size
                target = {"node": numbers[bone], "path": path}
                channels.append({"sampler": len(samplers), "target": target})
                samplers.append({"input": times, "output": writer.accessor(values)})
                if clip is figure.clips[0]:
                    nodes[numbers[bone]][path] = _rounded(values[0]).tolist()
        animation = {"name": clip.name, "samplers": samplers, "channels": channels}
        writer.document["animations"].append(animation)
    return writer.content()
