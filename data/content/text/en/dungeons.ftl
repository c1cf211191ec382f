### The world map, dungeons and the camp's stations.

refusal-not_yet_open = The way there is not yet open.
refusal-boss_lives = The exit is shut while its keeper lives.

place-camp = The Camp
place-realm = { $era } Realm, level { $level }
place-dungeon = { $name }, level { $level }
place-depth = { $name } { $depth }

## Each objective is given the buttons $bag and $camp.

objective-set_out = Go to the map table, and choose where to set out for.
objective-exit = Find the exit, and the way on.
objective-boss = Find what rules here, and bring it down.
objective-fight = Bring it down. Keep off the red ground.
objective-won = It has fallen. The exit will take you home.
objective-altar = Wake the altar when you are ready.
objective-hold = Stay inside the ring, and stay alive.
objective-ring = Get back inside the ring. The waves will not wait.
objective-take = Take the Remnant. If you leave it, it is lost with the realm.
objective-bag_full = Your bag is full. The Remnant will wait for you in the stash.
objective-leave = Press { $camp } to go back.
objective-wear = Press { $bag } to open your bag, and wear the Remnant.
objective-unarmed = You hold no weapon. Press { $bag } to take one from your bag.
objective-overflow = A Remnant waits in your stash.

## The world map

map-title = The Leaking Lands
map-place = { $domain }, level { $level }
map-rooms =
    { $rooms ->
        [one] About { $rooms } room
       *[other] About { $rooms } rooms
    }
map-boss = A boss waits at its end
map-portal = { $percent }% chance of a portal
# It is given $percent.
map-portal_always = Always holds a portal
map-era = { $era } era, { $percent }%
map-depth = Depth { $depth }
map-locked = Clear a place whose road leads here.
map-away = You can set out only from camp.
map-cleared = Cleared. It will be different next time.
map-beyond = Its level is well above your own.
map-set_out = Set out
map-choose = Choose
map-close = Close

prompt-chest = Open
prompt-exit = Return to camp
prompt-station-vendor = Trade
prompt-station-stash = Open the stash
prompt-station-bench = Craft
prompt-station-codex = Read the codex
prompt-station-map = Set out
station-vendor = Vendor
station-stash = Stash
station-bench = Bench
station-codex = Codex
station-map = World map
