## Playing with others.

party-companion = Companion { $number }
party-down = You are down. An ally who stands beside you can raise you.
party-ally_down = { $name } is down. Stand beside them to raise them.
party-left_behind = The others could wait no longer, and have gone on without you.

refusal-party_full = The party is full.
refusal-call_under_way = Another journey has been called. Answer that first.
refusal-no_call = Nobody is calling you to travel.
refusal-camp_in_use = The camp cannot be made anew while someone else needs it.
refusal-already_there = You are as near to them as you can travel.
