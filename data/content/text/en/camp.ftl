### The words of the bag, the character sheet, the loot filter and the camp's services.

bag-title = Belongings
bag-carried = Bag
bag-count = { $count } / { $most }
bag-wear = Wear
bag-other_hand = Other hand
bag-take_off = Take off
bag-drop = Drop
bag-drop_how = Drag an item here to drop it on the ground.
bag-sort = Sort
bag-move = Move
bag-put_down = Put down
bag-details = Hold for details
bag-close = Close

tooltip-crafted = { $text } (crafted)
tooltip-worn = Worn now
tooltip-if_worn = If you wear it
tooltip-in_place_of = In place of { $item }
tooltip-gained = gained
tooltip-lost = lost
tooltip-more_changes =
    { $count ->
        [one] and { $count } more change
       *[other] and { $count } more changes
    }
tooltip-no_change = None of your figures would change.
tooltip-sells_for = Sells for
tooltip-costs = Costs
tooltip-too_dear = Costs more than you have

sheet-title = Character
sheet-level = Level { $level }
sheet-experience = Experience { $now } / { $next }
sheet-unspent = Points to spend: { $points }
sheet-reset = Take points back
sheet-offence = Offence
sheet-defence = Defence

sources-own = Your own
sources-spent = Points spent
sources-waiting = { $text } (not counted)
sources-unarmed = Bare hands
sources-attributes = With your attributes
sources-poise = Blows wear it down. When it breaks, you stagger.
sources-block = The share of a blocked blow that is stopped. A shield raises it.
sources-armour = Stops { $share }% of a Physical blow in a place of your level.
sources-scales = Each point adds { $percent }% to the damage of your weapon.
sources-does_not_scale = Some weapons gain damage from it. The one in your hands does not.

stat-damage_per_second = Damage a second
stat-hit = Damage a hit
stat-attack_speed = Attack speed
stat-crit_chance = Critical chance
stat-crit_damage = Critical bonus
stat-poise_damage = Poise damage
stat-stamina_cost = Stamina cost
stat-damage_dealt = Damage dealt
stat-ailment_damage = Ailment damage
stat-increased_damage = { $kind } damage
stat-ailment_chance = { $kind } chance
stat-damage_against = Damage against { $kind }
stat-health = Health
stat-stamina = Stamina
stat-poise = Poise
stat-armour = Armour
stat-block = Block
stat-damage_taken = Damage taken
stat-stamina_regen = Stamina recovery
stat-move_speed = Movement speed
stat-health_regen = Health regeneration
stat-health_regen_percent = Percent regeneration
stat-health_on_kill = Health on a kill
stat-resistance = { $kind } resistance
stat-ferocity = Ferocity
stat-clarity = Clarity
stat-dread = Dread

filter-title = Loot Filter
filter-on = Filter what lies on the ground
filter-kinds = Kinds to show
filter-kind-one_hand = One hand
filter-kind-two_hand = Two hands
filter-kind-ranged = Ranged
filter-kind-off_hand = Shields
filter-kind-helm = Helms
filter-kind-body = Body
filter-kind-gloves = Gloves
filter-kind-boots = Boots
filter-kind-amulet = Amulets
filter-kind-ring = Rings
filter-show_or_hide = Show or hide
filter-standards = Standards
filter-outgrown = Hide levels below what is worn
filter-affixes = Number of affixes
filter-tier = Best affix
filter-any = Any
filter-at_least = At least { $count }
filter-or_better = { $tier } or better
filter-promise = A Remnant is always shown, whatever you choose here.
filter-preview = Items in your bag that would be hidden are dimmed.
filter-reset = Show everything

vendor-title = Vendor
vendor-greeting = Everything here had an owner once. Most of them were done with it.
vendor-stock = For sale
vendor-renewal = Kills until new stock: { $kills }. A level or a won realm brings it at once.
vendor-buy_back = Buy back
vendor-promise = A Remnant that you sell waits here for ever, at the same price.
vendor-buy = Buy
vendor-sell = Sell
vendor-keeps = The vendor will keep { $item } for you.
vendor-restocked = The vendor has new stock.

stash-title = Stash
stash-search = Search names and modifiers
stash-clear = Clear
stash-found = { $count } found
stash-sort_by = Sort by
stash-order-kind = Kind
stash-order-level = Level
stash-order-worth = Worth
stash-order-name = Name
stash-stored = Stored
stash-overflow = Overflow
stash-waiting = { $count } waiting, never full
stash-store = Store
stash-take = Take

bench-title = Bench
bench-nothing = The bench is bare
bench-choose_item = Choose anything that you wear or carry.
bench-choose_affix = Choose an affix first.
bench-put_on = Put on the bench
bench-choose = Choose
bench-prefixes = Prefixes
bench-suffixes = Suffixes
bench-empty = Room for another
bench-opens_at = Items of level { $level } and up have room here
bench-reroll = Reroll
bench-reroll_means = Replaces the chosen affix with a different one, at random.
bench-temper = Temper
bench-temper_means = Rolls the chosen affix's tier and value again. It may come out worse.
bench-add = Add
bench-add_means = Adds a random affix to the chosen list.
bench-remove = Remove
bench-remove_means = Takes the chosen affix off for good.
bench-leaves_alone = Implicits, scaling, Echoes and Burdens are never touched.

codex-title = Codex
codex-era = The { $era } Era
codex-echoes = Echoes
codex-found = { $count } of { $all } found
codex-unknown = ???
codex-how_to_find = Awaken a Remnant that holds it.
codex-needs_remnant = Carry a Remnant out of this era, and its story begins.
codex-needs_echo = Another Echo will tell more.

refusal-not_in_camp = That can only be done in camp.
refusal-too_little_gold = You do not have enough gold.
refusal-forgotten = This version of the game does not know all of that item, so it is kept as it is.
refusal-not_an_affix = The bench works only on prefixes and suffixes.
refusal-no_room_for_affix = An item of that level has no room for another.
refusal-last_affix = An item keeps at least one prefix and one suffix.
refusal-no_affix_fits = There is nothing else that it could become.
