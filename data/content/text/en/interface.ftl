### What the interface says.

era-unknown = Unknown

prompt-portal = Enter the { $era } realm
prompt-hold = Hold the ground
prompt-take = Take

refusal-no_such_player = That player is not in the game.
refusal-already_joined = That player is already in the game.
refusal-bad_number = That is not a usable number.
refusal-in_transition = Not while travelling.
refusal-dead = You have fallen.
refusal-in_combat = You cannot rest in the middle of a fight.
refusal-out_of_reach = That is out of reach.
refusal-realm_occupied = Not while someone is inside a realm.
refusal-no_such_item = That item is not there.
refusal-no_points = You have no attribute points to spend.
refusal-does_not_fit = That cannot be worn there.
refusal-bag_full = Your bag is full.
refusal-stash_full = Your stash is full.
refusal-stash_is_in_camp = Your stash is back in camp.
refusal-no_reward = The altar has nothing to give: { $cause }
refusal-bad_cheat = { $cause }
