"""Which sounds exist and how loud each is. A file takes the name of its recipe."""

from collections.abc import Callable

from sounds import enemies, hero, items, realm
from sounds.synth import Rng, Wave

# In the decibels of `mastering.loudness`. The more often a sound is heard, the quieter it is.
BY_LOUDNESS: dict[float, tuple[Callable[[Rng], Wave], ...]] = {
    -25: (hero.swing, hero.shoot, hero.dodge, enemies.enemy_strike, enemies.spawn),
    -23: (
        hero.swing_heavy,
        hero.hit,
        enemies.enemy_windup,
        items.echo_spark,
        items.pickup,
        items.equip,
        items.refused,
    ),
    -21: (
        hero.block,
        hero.drink,
        enemies.enemy_death,
        realm.hazard_warning,
        realm.hazard_steam,
        items.echo_boon,
    ),
    -19: (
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
    ),
    -16: (hero.hero_death, realm.portal, realm.hold_start, realm.wave, realm.hold_won),
    -13: (items.awakening,),
}
