"""Which sounds exist and how loud each is. A file takes the name of its recipe."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sounds import (
    alarms,
    bosses,
    encounters,
    enemies,
    hero,
    interface,
    items,
    powers,
    realm,
    rewards,
    takes,
    trials,
)
from sounds.mastering import Role
from sounds.powers import general, skills
from sounds.synth import Rng, Wave

Recipe = Callable[[Rng], Wave]

# In the decibels of `mastering.loudness`. The more often a sound is heard, the quieter it is.
BY_LOUDNESS: dict[float, tuple[Recipe, ...]] = {
    -34: (hero.step_a, hero.step_b),
    -31: (interface.ui_move,),
    -28: (general.power_turret, encounters.line),
    -26: (interface.ui_confirm, interface.ui_back),
    -25: (hero.swing, hero.shoot, hero.dodge, enemies.enemy_strike, enemies.spawn),
    -23: (
        general.power_dash,
        general.power_throw,
        general.power_place,
        general.power_poison,
        general.power_clock,
        hero.swing_heavy,
        hero.hit,
        items.echo_spark,
        items.pickup,
        items.equip,
        items.refused,
        rewards.coins,
        rewards.loot_drop,
        encounters.urn_break,
        encounters.blink,
        trials.time_short,
    ),
    -21: (
        general.power_fire,
        general.power_water,
        general.power_arcane,
        general.power_void,
        general.power_ward,
        general.perfect_dodge,
        hero.block,
        hero.drink,
        enemies.enemy_death,
        alarms.enemy_windup,
        alarms.hazard_warning,
        realm.hazard_steam,
        items.echo_boon,
        enemies.pack_wake,
        rewards.chest,
        rewards.craft,
        interface.travel,
        trials.goal_fed,
        encounters.thief_laugh,
    ),
    -19: (
        general.power_shout,
        general.power_quake,
        general.perfect_block,
        hero.skill,
        hero.hit_critical,
        hero.hurt,
        alarms.enemy_windup_heavy,
        realm.hazard_tide,
        realm.hazard_star,
        realm.hold_paused,
        realm.hold_resumed,
        items.echo_burst,
        items.desire,
        rewards.reveal_echo,
        rewards.reveal_burden,
        trials.gate_open,
        trials.gate_shut,
        trials.anchor_full,
        trials.anchor_lost,
        trials.vow_taken,
        trials.whistle,
        encounters.shrine,
        encounters.door_chosen,
    ),
    -16: (
        hero.hero_death,
        realm.portal,
        realm.hold_start,
        realm.wave,
        realm.hold_won,
        rewards.level_up,
        bosses.boss_roar,
        bosses.boss_slam,
        bosses.bell,
        trials.stage_won,
        encounters.haul_banked,
    ),
    -13: (items.awakening,),
}

# Named by the game's code and absent from the first release, so kept under `data/added`.
ADDED = (
    general.perfect_block,
    general.perfect_dodge,
    skills.skill_whirl,
    skills.skill_slam,
    skills.skill_volley,
    *trials.SOUNDS,
    *encounters.SOUNDS,
    *takes.TAKES,
)

WARNINGS = (alarms.enemy_windup, alarms.enemy_windup_heavy, alarms.hazard_warning)

# What a warning must be heard over, besides the powers' own sounds and whatever has takes.
_DIN = (
    hero.skill,
    enemies.pack_wake,
    bosses.boss_roar,
    bosses.boss_slam,
    bosses.bell,
    realm.hazard_steam,
    realm.hazard_tide,
    realm.hazard_star,
    items.echo_spark,
    items.echo_burst,
    items.echo_boon,
    *general.SOUNDS,
)

# The loudness and the most seconds of each kind of power.
_POWERS = ((powers.SKILLS, -21, 1.1), (powers.RITES, -19, 1.5), (powers.ECHOES, -24, 0.55))
_REPEATED_CUT_DB = 4


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    loudness: float
    role: Role
    folder: str = ""
    most_seconds: float = math.inf

    @property
    def name(self) -> str:
        return self.recipe.__name__


def first_take(name: str) -> str:
    return name.removesuffix("_2").removesuffix("_3")


def effects() -> Iterator[Effect]:
    for loudness, recipes in BY_LOUDNESS.items():
        for recipe in recipes:
            others = [it for it in takes.TAKES if first_take(it.__name__) == recipe.__name__]
            if recipe in WARNINGS:
                yield Effect(recipe, loudness, Role.WARNING)
            else:
                yield Effect(
                    recipe, loudness, Role.FIGHT if others or recipe in _DIN else Role.OTHER
                )
            yield from (Effect(take, loudness, Role.FIGHT, "takes/") for take in others)
    for kind, loudness, seconds in _POWERS:
        for recipe in kind:
            cut = _REPEATED_CUT_DB if recipe in powers.REPEATED else 0
            yield Effect(recipe, loudness - cut, Role.FIGHT, "powers/", seconds)
