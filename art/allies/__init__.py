"""What the hero summons or sets down. Each is one still mesh, which the game moves whole."""

from allies import eel, machines, scarecrow, snare
from toolkit.export import save_model

_MAKERS = (
    machines.sentry,
    machines.drone,
    machines.fusepot,
    eel.eel,
    scarecrow.scarecrow,
    snare.snare,
)


def build() -> None:
    for make in _MAKERS:
        save_model(make(), f"allies/{make.__name__}.glb")
