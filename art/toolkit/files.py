"""Writes finished assets under `data/art`, each with the `.meta` file that Fyrox needs."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DATA_ART = Path(__file__).resolve().parents[2] / "data" / "art"

_RESOURCE_SUFFIXES = {".glb", ".png", ".ogg", ".wav"}
_layers = [DATA_ART.parent]


@contextmanager
def writing_into(mod: Path) -> Iterator[None]:
    """Inside this, a mod's folder takes the place of `data`."""
    _layers.append(mod)
    try:
        yield
    finally:
        _layers.pop()


def write_asset(path: str | Path, content: bytes, *, added: bool = False) -> Path:
    """Write `data/art/<path>` if its bytes changed, and return the full path.

    With `added`, the file goes under `data/added` instead.
    """
    folder = "added" if added else "art"
    target = _layers[-1] / folder / path
    target.parent.mkdir(parents=True, exist_ok=True)
    if not target.exists() or target.read_bytes() != content:
        target.write_bytes(content)
    meta = target.with_name(target.name + ".meta")
    # Scenes refer to an asset by this id alone, so an existing one must never change.
    if target.suffix in _RESOURCE_SUFFIXES and not meta.exists():
        resource_id = uuid.uuid5(uuid.NAMESPACE_URL, f"data/{folder}/{Path(path).as_posix()}")
        meta.write_text(f'(\n    resource_id: "{resource_id}",\n)', encoding="utf-8")
    return target
