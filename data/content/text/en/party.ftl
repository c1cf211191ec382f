## Playing with others.

party-companion = Companion { $number }
party-down = You are down. An ally who stands beside you can raise you.
party-ally_down = { $name } is down. Stand beside them to raise them.
party-left_behind = The others could wait no longer, and have gone on without you.
party-title = Party
party-wanderer = Wanderer { $number }
party-level = Level { $level }
party-here = Here
party-in_camp = In camp
party-in_dungeon = In a dungeon
party-in_realm = In a realm
party-travelling = Travelling
party-is_down = Down
party-round_trip = { $ms } ms
party-own_link = The host answers in { $ms } ms.
party-poor_link = Poor link: { $ms } ms
party-stalled = No word for { $seconds } s
party-go_to_them = Go to them
party-waiting = Waiting for friends
party-nobody = Nobody else is here yet.
party-from_afar = A friend outside your network needs your router's address, and this UDP port forwarded to you.
party-follow = Go to
party-remove = Remove
party-stop_hosting = Stop hosting
party-leave = Leave
party-raise = Raise { $name }
party-waiting_to_rise = Waiting to be raised
party-give_up = Hold to give up
party-ping = { $name }: here

action-party = Party
action-ping = Mark a spot
action-chat = Chat

chat-line = { $name }: { $words }
chat-joined = { $name } has joined.
chat-left = { $name } has left.

call-dungeon = { $name } is setting out for { $place }
call-portal = { $name } is going through the portal
call-rest = { $name } wants to rest
call-go = Go now
call-stay = Stay behind
call-cancel = Call it off

removing-title = Remove a guest
removing-words = { $name } keeps all that they have found, and cannot come back while you host this game.
removing-yes = Remove
removing-no = Keep
closing-title = Stop hosting
closing-words = Your guests keep all that they have found, and you play on alone.
closing-yes = Stop
closing-no = Go on

## Hosting and joining.

title-friends = Play with friends
friends-host = Host
friends-join = Join
friends-start_hosting = Start hosting
friends-about_hosting = Up to three friends can join you, each with a character of their own. You will be given a password for them. The game does not pause while you host.
friends-about_joining = You bring this character, and keep all that you find. A copy from before you join is kept too.
friends-port = Port
friends-port_hint = A port, or one of your addresses and a port
friends-address = Address
friends-address_hint = The host's name or address
friends-password = Password
friends-password_hint = The words on the host's screen
friends-calling = Calling the host…
friends-no_address = The address is blank. Type a name or an address, with a colon and a port if it is not the usual one.
friends-no_password = The password is blank. Type the words that the host was given.
friends-bad_port = "{ $port }" is not a port. A port is a number up to 65535.
friends-unknown_name = No address was found for "{ $name }" ({ $cause }). Check its spelling.
friends-port_in_use = Another program is listening at { $address }. Close it, or choose another port.
friends-cannot_listen = The game cannot listen at { $address }: { $cause }
friends-cannot_dial = This machine has no way to that address: { $cause }
friends-leave_first = Leave the game that you are in first.
friends-travel_failed = The host could not open that place.
friends-host_only = Only the host can use cheats, or reload the content.
friends-no_reload = The content cannot be reloaded while you host, since guests would not have the same.

dismissal-title = The game has ended
dismissal-no_answer = The host did not answer. A wrong password and a wrong address look the same from here, so check both. Check too that they are hosting, and that their router forwards the port.
dismissal-party_full = The party is full. Try again when someone has left.
dismissal-other_version = The host has version { $host } of the game, and you have { $own }. You both need the same.
dismissal-other_mods = The host plays with other mods.
dismissal-mods_missing = Add { $mods }.
dismissal-mods_extra = Turn off { $mods }.
dismissal-mods_in_other_order = The host has the same mods in another order. Put yours in theirs.
dismissal-other_data = The host's content or levels differ from yours, though the version and the mods are the same. Whoever has edited a file should share it, or undo the change.
dismissal-already_playing = This character is already in that game. Choose another.
dismissal-forged = The host did not let this character in, since no play could have led to their name, level or belongings. Choose another.
dismissal-forged_item = The host did not let this character in, since their { $item } is better than any that can be found. Sell it, or choose another character.
dismissal-removed = The host has removed you from the game. You keep all that you found.
dismissal-host_left = The host has ended the game. You keep all that you found.
dismissal-lost = The link to the host was lost. You keep all that you found, and can join again.
dismissal-garbled = The two games could not understand each other. You keep all that you found. If it happens again, check that you both have the same release.

refusal-too_much_talk = Wait a moment before you say or mark any more.
refusal-party_full = The party is full.
refusal-call_under_way = Another journey has been called. Answer that first.
refusal-no_call = Nobody is calling you to travel.
refusal-camp_in_use = The camp cannot be made anew while someone else needs it.
refusal-already_there = You are as near to them as you can travel.
