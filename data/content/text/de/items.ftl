### Model-translated from the English: the patterns of item names, and tooltips.

# A prefix is the first half of a compound and a suffix is a genitive, so neither depends on the base's gender.
item-name-prefixed = { $affix }-{ $name }
item-name-suffixed = { $name } { $affix }
item-name-unknown = Vergessener Gegenstand ({ $id })

item-subtitle = { $kind }, Stufe { $level }
item-material = Material
item-inert = In dieser Version des Spiels wirkungslos
item-sealed = Versiegeltes Relikt der { $era }-Ära
item-awakened = Erwachtes Relikt der { $era }-Ära
item-desire = Verlangen: { $text }
item-desire_progress = { $desire } ({ $progress }/{ $target })
item-hidden = ???

item-property-damage = Schaden: { $value }
item-property-damage_part = { $value } { $type }
item-property-wielded = Schaden mit deinen Attributen: { $value }
item-property-speed = Tempo: { $value }%
item-property-poise_damage = Haltungsschaden: { $value }
item-property-stamina_cost = Ausdauerkosten: { $value }
item-property-quality = Qualität: { $value }%

item-range = { $least } bis { $greatest }
item-tier_and_range = { $tier }  { $range }
item-named = { $name }: { $text }
item-conditional = { $text } { $condition }
item-unknown_modifier = Ein vergessener Modifikator ({ $id }) ohne Wirkung
item-list_separator = { ", " }
item-and = { " und " }

item-class-one_hand = Einhandwaffe
item-class-two_hand = Zweihandwaffe
item-class-ranged = Fernkampfwaffe

item-slot-weapon = Waffe
item-slot-off_hand = Nebenhand
item-slot-helm = Helm
item-slot-body = Rüstung
item-slot-gloves = Handschuhe
item-slot-boots = Stiefel
item-slot-amulet = Amulett
item-slot-ring = Ring

item-damage-physical = Physisch
item-damage-fire = Feuer
item-damage-cold = Kälte
item-damage-electric = Blitz
item-damage-poison = Gift
item-damage-arcane = Arkan
item-damage-radiant = Licht
item-damage-void = Leere

item-status-bleed = Blutung
item-status-ignite = Brand
item-status-chill = Frost
item-status-shock = Schock

item-while-low_health = bei wenig Leben
item-while-full_health = bei vollem Leben
item-while-low_stamina = bei wenig Ausdauer
item-while-moving = in Bewegung
item-while-blocking = beim Blocken
item-while-in_realm = in einem Reich
item-while-ailing = unter einem Leiden

item-unless-low_health = bei genug Leben
item-unless-full_health = bei Verwundung
item-unless-low_stamina = bei genug Ausdauer
item-unless-moving = im Stand
item-unless-blocking = ohne Block
item-unless-in_realm = außerhalb von Reichen
item-unless-ailing = ohne Leiden
