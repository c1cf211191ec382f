## Skills and Memories

refusal-skill_not_known = You cannot use that skill with what you hold.
refusal-memory_not_offered = That Memory is not yet yours to take.
refusal-chosen_anew_in_camp = That can be changed only in camp.

# $name, $text
item-rite = Rite, { $name }: { $text }

## What a Desire asks for, where its pool has no words for it. Each has $target.

task-kill_elite = Kill elites
task-kill_by_heavy = Kill with heavy attacks
task-kill_by_skill = Kill with skills
task-kill_unhurt = Kill when nothing has hurt you for ten seconds
task-kill_swiftly = Kill within a second of your last kill
task-dodge_through = Dodge through blows
task-block = Block blows
task-perfect = Dodge or block at the last moment
task-stagger = Stagger enemies
task-stagger_elite = Stagger elites
task-open_chest = Open chests
task-clear_dry = Clear a place with no drink from the flask

## The screen of powers

powers-title = Powers
powers-skills = Skills
powers-memories = Memories
powers-primer = Primer
powers-empty = Empty
powers-terms = { $role } · { $seconds } s
powers-learned_at = Learned at level { $level }
powers-known = { $class }, and your Rites
powers-how = Choose a slot and then a skill, or drag the one onto the other.
powers-choose_slot = Choose this slot
powers-put = Put in the slot
powers-take = Take
powers-alters = On your bar: { $skills }
powers-alters_none = You have no { $role } skill on your bar.
powers-memories_how = One of three, every third level. In camp you can choose anew, for nothing.
powers-memories_owed =
    { $count ->
        [one] A Memory is waiting to be taken.
       *[other] { $count } Memories are waiting to be taken.
    }
powers-hud_owed =
    { $count ->
        [one] Take a Memory
       *[other] Take { $count } Memories
    }

role-signature = Signature
role-move = Move
role-control = Control
role-burst = Burst
role-defend = Defend
role-storm = Storm
role-rally = Rally

action-second_skill = Skill 2
action-third_skill = Skill 3
action-fourth_skill = Skill 4
action-powers = Powers
lesson-second_skill = You have learned a second skill.
lesson-third_skill = A third skill is on your bar.
lesson-fourth_skill = A fourth skill is on your bar.
lesson-powers = Take one of three Memories, and see what your skills do.

## Figures and the codex

item-lifted = it weighs on you no more
stat-crowd_damage = On a crowd
sources-measured = On one dummy, with light attacks held and each skill used as it comes back. Every active power is counted, but a dummy neither strikes nor dies. A sealed Remnant's Echoes are left out.
sources-crowd = The same each second, on five dummies that stand together.
tooltip-without_echoes = These leave out its sealed Echoes and its Rite.
codex-resonances = Resonances
codex-how_to_resonate = Wear two awakened Echoes of different eras that belong together.
codex-resonance_found = Two of your Echoes resonate. The codex has more.
