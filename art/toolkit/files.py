"""Writes finished assets under `data/art`, each with the `.meta` file that Fyrox needs."""

import uuid
from pathlib import Path

DATA_ART = Path(__file__).resolve().parents[2] / "data" / "art"

_RESOURCE_SUFFIXES = {".glb", ".png", ".ogg", ".wav"}


def write_asset(path: str | Path, content: bytes, *, added: bool = False) -> Path:
    """Write `data/art/<path>` if its bytes changed, and return the full path.

    With `added`, the file goes under `data/added` instead.
    """
    folder = "added" if added else "art"
    target = DATA_ART.with_name(folder) / path
    target.parent.mkdir(parents=True, exist_ok=True)
    if not target.exists() or target.read_bytes() != content:
        target.write_bytes(content)
    meta = target.with_name(target.name + ".meta")
    # Scenes refer to an asset by this id alone, so an existing one must never change.
    if target.suffix in _RESOURCE_SUFFIXES and not meta.exists():
        resource_id = uuid.uuid5(uuid.NAMESPACE_URL, f"data/{folder}/{Path(path).as_posix()}")
        meta.write_text(f'(\n    resource_id: "{resource_id}",\n)', encoding="utf-8")
    return target
