"""The scythe that a hero holds, and the models that stand for powers' zones."""

from allies.colours import SPIRIT
from example_mod.colours import DARK, LEAF, SAP, STEEL, STRAW
from example_mod.plants import gourd, rosette, scythe_blade, stem
from gear.parts import add_haft
from kits.forms import band
from toolkit.export import save_model
from toolkit.model import Model
from toolkit.shapes import box, lathe


def scythe() -> Model:
    model = Model()
    add_haft(model, 0.5, 1.45)
    model.add(scythe_blade(0.95).at(0, 1.36, 0), STEEL)
    model.add(scythe_blade(0.8).scale(1.6, 0.4, 1).at(0, 1.44, 0), SAP)
    model.add(rosette(0.22, 4, -30).at(0, 1.15, 0), LEAF)
    return model


def seedling() -> Model:
    """In the pale blue of all that is the hero's, so that nobody takes it for a gourdling."""
    model = Model()
    model.add(rosette(0.45, 4, 15).at(0, 0.02, 0), LEAF)
    model.add(gourd(0.2, 5), SPIRIT, smooth=True)
    model.add(stem(0.2), LEAF)
    return model


def skep() -> Model:
    model = Model()
    coils = [
        (0.42, 0),
        (0.46, 0.12),
        (0.39, 0.24),
        (0.42, 0.36),
        (0.32, 0.48),
        (0.3, 0.6),
        (0, 0.78),
    ]
    model.add(lathe(coils, 9, caps=False), STRAW)
    model.add(band(0.33, 0.5, 0.08, 9), SPIRIT)
    model.add(box(0.2, 0.16, 0.1, 0).on(0, 0.04, 0.4), DARK)
    return model


def build() -> None:
    save_model(scythe(), "gear/scythe.glb")
    for make in (seedling, skep):
        save_model(make(), f"allies/{make.__name__}.glb")
