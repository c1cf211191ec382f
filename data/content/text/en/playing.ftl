### Leaving and going back, locks, the dungeon's map, and what the player is told of a death.

refusal-no_way_back = No dungeon is waiting for you.
refusal-locked = That item is locked. Unlock it first.
refusal-nothing_to_sell = Your bag holds nothing but Remnants and locked items.

## Each is given the button $camp.

leaving-dungeon = Hold { $camp } to return to camp. You can come back here from the world map.
leaving-realm = Hold { $camp } to give up this realm. Its portal will not open again.
leaving-down = Hold { $camp } to give up, and wait for no ally.

## Each objective is given the buttons $bag, $camp and $use, and the name of the $place to go to.

objective-enter_portal = A portal is open here. Find it, and press { $use } to enter.
objective-next_place = Set out for { $place } from the map table.
objective-descend = The way down is open. Set out for { $place } from the map table.
objective-go_back = { $place } waits as you left it. Go back from the map table.

## The maps

map-go_back = Go back
map-start_anew = Start anew
map-waiting = It waits as you left it.
map-closes = Setting out closes { $place }, where you left off.
dungeon_map-you = You
dungeon_map-unexplored = Unexplored
dungeon_map-portal = Portal
dungeon_map-chest = Chest
dungeon_map-boss = Boss
dungeon_map-exit = Exit
dungeon_map-world = World map

## Menus

pause-party_title = Menu
pause-party = The game goes on while others are playing.

## The bag

lock-choose = Choose what to lock
lock-lock = Lock
lock-unlock = Unlock
lock-begin = Lock or unlock items
lock-end = Stop locking
sell_all-button = Sell unlocked
sell_all-title = Sell the rest?
sell_all-yes = Sell
sell_all-no = Keep
sell_all-words =
    { $count ->
        [one] Sell { $count } item from your bag for { $gold } gold?
       *[other] Sell { $count } items from your bag for { $gold } gold?
    } Remnants and locked items stay.
sell_all-buy_back = Only the dearest { $count } can be bought back.
sheet-spend_all = Spend all
sheet-spend_held = Spend (hold for more)
tooltip-respecced = with points moved to { $attribute }
sources-health_regen = You regain this much health each second.
sources-health_regen_percent = You regain this share of your maximum health each second.

## A death

recap-felled_by = Felled by { $source }
recap-span = Damage in your last { $seconds } seconds
recap-hits =
    { $count ->
        [one] { $count } hit
       *[other] { $count } hits
    }
recap-unknown = Something unseen
recap-any_hazard = A hazard
recap-hazard-steam_vent = Steam Vent
recap-hazard-tide = The Tide
recap-hazard-falling_star = Falling Star
recap-hazard-slag_fall = Falling Slag
recap-hazard-undertow = The Undertow
recap-hazard-broadside = A Broadside
recap-hazard-corona = The Corona
recap-hazard-falling_sky = The Falling Sky
recap-hazard-powder = A Powder Keg
recap-hazard-snaring_roots = Snaring Roots
recap-hazard-falling_bells = Falling Masonry
recap-hazard-lava = Lava
recap-hazard-sweeping_hand = The Minute Hand
recap-hazard-hex = The Chest's Curse
