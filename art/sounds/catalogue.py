"""Which sounds exist and how loud each is. A file takes the name of its recipe."""

from collections.abc import Callable

from sounds import bosses, enemies, hero, interface, items, powers, realm, rewards
from sounds.synth import Rng, Wave

# In the decibels of `mastering.loudness`. The more often a sound is heard, the quieter it is.
BY_LOUDNESS: dict[float, tuple[Callable[[Rng], Wave], ...]] = {
    -34: (hero.step_a, hero.step_b),
    -31: (interface.ui_move,),
    -28: (powers.power_turret,),
    -26: (interface.ui_confirm, interface.ui_back),
    -25: (hero.swing, hero.shoot, hero.dodge, enemies.enemy_strike, enemies.spawn),
    -23: (
        powers.power_dash,
        powers.power_throw,
        powers.power_place,
        powers.power_poison,
        powers.power_clock,
        hero.swing_heavy,
        hero.hit,
        enemies.enemy_windup,
        items.echo_spark,
        items.pickup,
        items.equip,
        items.refused,
        rewards.coins,
        rewards.loot_drop,
    ),
    -21: (
        powers.power_fire,
        powers.power_water,
        powers.power_arcane,
        powers.power_void,
        powers.power_ward,
        powers.perfect_dodge,
        hero.block,
        hero.drink,
        enemies.enemy_death,
        realm.hazard_warning,
        realm.hazard_steam,
        items.echo_boon,
        enemies.pack_wake,
        rewards.chest,
        rewards.craft,
        interface.travel,
    ),
    -19: (
        powers.power_shout,
        powers.power_quake,
        powers.perfect_block,
        hero.skill,
        hero.hit_critical,
        hero.hurt,
        enemies.enemy_windup_heavy,
        realm.hazard_tide,
        realm.hazard_star,
        realm.hold_paused,
        realm.hold_resumed,
        items.echo_burst,
        items.desire,
        rewards.reveal_echo,
        rewards.reveal_burden,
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
    ),
    -13: (items.awakening,),
}

# Named by the game's code and absent from the first release, so kept under `data/added`.
ADDED = (powers.perfect_block, powers.perfect_dodge)
