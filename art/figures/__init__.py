"""The hero and the enemies: one skinned mesh a file, with its clips."""

from figures import cogling, foreman, hero, husk
from figures.export import save_figure


def build() -> None:
    for module in (hero, husk, cogling, foreman):
        save_figure(module.figure())
