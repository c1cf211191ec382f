### The words of item names and tooltips. A modifier's own line is its `text`, in modifiers/.

item-name-prefixed = { $affix } { $name }
item-name-suffixed = { $name } { $affix }
item-name-unknown = Forgotten item ({ $id })

item-subtitle = { $kind }, level { $level }
item-material = Material
item-inert = It does nothing in this version of the game
item-sealed = Sealed Remnant of the { $era } era
item-awakened = Awakened Remnant of the { $era } era
# It starts item-desire_progress.
item-desire = Desire: { $text },
item-desire_progress = { $desire } { $progress } / { $target }
# All that a player sees of a sealed Echo or Burden.
item-hidden = ???

# For a Desire that its pool no longer has.
item-task-any =
    { $target ->
        [one] Kill { $target } enemy
       *[other] Kill { $target } enemies
    }
item-task-bleeding =
    { $target ->
        [one] Kill { $target } bleeding enemy
       *[other] Kill { $target } bleeding enemies
    }
item-task-low_health =
    { $target ->
        [one] Kill { $target } enemy while below half health
       *[other] Kill { $target } enemies while below half health
    }

item-property-damage = Damage: { $value }
item-property-damage_part = { $value } { $type }
item-property-wielded = Damage with your attributes: { $value }
item-property-speed = Speed: { $value }%
item-property-poise_damage = Poise damage: { $value }
item-property-stamina_cost = Stamina cost: { $value }
item-property-quality = Quality: { $value }%

item-range = { $least } to { $greatest }
item-tier_and_range = { $tier }  { $range }
item-named = { $name }: { $text }
item-conditional = { $text } { $condition }
item-unknown_modifier = A forgotten modifier ({ $id }), which does nothing
item-list_separator = { ", " }
item-and = { " and " }

item-class-one_hand = One-handed weapon
item-class-two_hand = Two-handed weapon
item-class-ranged = Ranged weapon

item-slot-weapon = Weapon
item-slot-off_hand = Off-hand
item-slot-helm = Helm
item-slot-body = Body armour
item-slot-gloves = Gloves
item-slot-boots = Boots
item-slot-amulet = Amulet
item-slot-ring = Ring

item-damage-physical = Physical
item-damage-fire = Fire
item-damage-cold = Cold
item-damage-electric = Electric
item-damage-poison = Poison
item-damage-arcane = Arcane
item-damage-radiant = Radiant
item-damage-void = Void

item-status-bleed = Bleed
item-status-ignite = Ignite
item-status-chill = Chill
item-status-shock = Shock

# Added to a modifier's text for each tag that its condition requires...
item-while-low_health = while at low health
item-while-full_health = while at full health
item-while-low_stamina = while at low stamina
item-while-moving = while moving
item-while-blocking = while blocking
item-while-in_realm = while in a realm
item-while-ailing = while you have an ailment

# ...and for each that it ignores.
item-unless-low_health = while not at low health
item-unless-full_health = while wounded
item-unless-low_stamina = while not at low stamina
item-unless-moving = while standing still
item-unless-blocking = while not blocking
item-unless-in_realm = while outside a realm
item-unless-ailing = while free of ailments
