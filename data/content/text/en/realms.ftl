### Encounters, what levels offer, the story's lines, and the Descent's runs.

refusal-no_such_difficulty = There is no such difficulty.

prompt-encounter = Begin the trial

opening-first = The Ash Regent would not let his hour end. To keep it, he burns the other ages, one by one.
opening-second = What will not burn leaks into our lands: whole realms, caught in their last minute, and the things that they loved.
opening-third = Go in. Carry those Remnants out, and wake them. Then go and put out his fire.

caption-escaped = The { $name } is gone, and its hoard with it.

## A goal's widget, and the markers over its places. Each marker is given $left, $done and $all.

goal-stage = Stage { $done } of { $all }
goal-time = { $time } left
goal-escort = Lead it on: { $metres } m to go
goal-stopped = It has stopped
goal-waits = It waits for you
goal-anchors = Anchors: { $done } of { $all }
goal-feed = Fed: { $done } of { $all }
goal-hunt = Hunt: { $name }
goal-seconds = { $left } s
goal-kills = { $done } / { $all }

## Each objective is given the buttons $bag, $camp and $use.

objective-altar_vow = Take a Vow from a stone, or none. Then wake the altar.
objective-escort = Stay in the ring as it moves. It stops without you.
objective-anchors = Stand in each ring until it is full. Leave it early, and it starts again.
objective-feed = Draw enemies into the rings, and kill them there. No other kill counts.
objective-hunt = Bring down the champion. The rest will keep coming.
objective-sealed = The doors are sealed. Win, and they will open.
objective-doors = Find the exit. Bank your haul there, or choose a door and go on.

banner-too_late = Too late
banner-cast_out = The realm closes, with its Remnant
banner-banked = Haul banked
banner-haul =
    { $depths ->
        [one] { $depths } depth
       *[other] { $depths } depths
    }: { $gold } gold and { $shards ->
        [one] { $shards } shard
       *[other] { $shards } shards
    }
death-run = Your run is over, and its haul is lost. You keep all that you carried.
# It is given $camp.
leaving-shut_in = Hold { $camp } to flee to camp. You will not be able to come back.

## Vows, loans and doors

offer-vow = It binds the whole party for this trial. Take one Vow, or none.
offer-vow_taken = You have taken this Vow. Wake the altar to begin.
offer-take_vow = Take this Vow
offer-give_up = Give it up
offer-base = The Remnant will be: { $base }
offer-loan = Both are yours until you leave this place.
offer-borrow = Borrow both
offer-door = Both last until the run ends. If you fall, the haul is lost.
offer-descend = Go down
offer-bank = Leaving ends the run, with its boons and curses, and banks your haul.

run-haul = Haul at stake: { $gold } gold, { $shards ->
        [one] { $shards } shard
       *[other] { $shards } shards
    }
run-read = Press { $key } to read them.
powers-circumstances = In force here

map-difficulty = Difficulty
map-record = Best depth: { $depth }. Longest run: { $run }.
