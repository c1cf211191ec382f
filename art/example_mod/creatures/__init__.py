"""The Harvest's creatures, on the game's own skeleton."""

from example_mod.creatures import gourdling, strawmen, turnsole
from figures.export import save_figure


def build() -> None:
    for make in (gourdling.figure, turnsole.figure, strawmen.mower, strawmen.reeve):
        save_figure(make())
