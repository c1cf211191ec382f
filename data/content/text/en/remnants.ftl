### The words of Desire chains, shards, influence and Corruption.

item-deepened = Rank { $rank } Remnant of the { $era } era
item-grows = Its level keeps up with its wearer's
item-echo_waits = It offers another Echo. Choose at the bench.
# It starts item-desire_progress.
item-trial = Trial: { $text },
# The text starts with the name of the Burden that it was.
item-boon = Boon of { $text }
item-influence = { $name } ({ $era } influence): { $text }
item-corrupted = Corrupted
item-corrupted_as = Corrupted: { $outcome }

## What an outcome of Corruption does. Each may use $percent and $era.

change-strengthen_affixes = Its affixes grow by { $percent }%.
change-weaken_affixes = Its affixes shrink by { $percent }%.
change-gain_affix = Gains an affix, even past its limit.
change-lose_affix = Loses an affix.
change-recast_affixes = Every affix becomes another, at the best tier for its level.
change-gain_echo = Gains one { $era } Echo.
change-lose_echo = Loses an Echo.
change-gain_burden = Gains one { $era } Burden.
change-lose_burden = Loses a Burden.

##

hud-rank = For rank { $rank }
hud-more_desires =
    { $count ->
        [one] and { $count } more Desire
       *[other] and { $count } more Desires
    }
hud-too_weak = These enemies are too weak to deepen a Remnant.
hud-echo_waits = { $item } offers an Echo. Choose it at the bench.
hud-deeper_quarter_1 = Something in it turns over.
hud-deeper_quarter_2 = It pulls harder. Half way.
hud-deeper_quarter_3 = It is close to giving way.

bench-page-affixes = Affixes
bench-page-whole = The whole item
bench-refine = Refine
bench-refine_means = Lifts the chosen affix by one tier, without fail.
bench-becomes = It becomes { $tier }: { $text }
bench-pay_with = Pay with these
bench-shards_means = Unmaking a Remnant gives shards of its era. Choose those that influence and Corruption are paid with.
bench-raise = Raise
bench-raise_to = Raise to level { $level }
bench-raise_means = Lifts the item toward your level. Its affixes stay, its implicit keeps up, and better tiers open to Temper and Refine.
bench-deepen = Deepen
bench-deepen_to = Deepen toward rank { $rank }
bench-deepen_means = Gives a Remnant its next Desire. At rank 2 you choose one more Echo, and its level keeps up with yours.
bench-trial_means = Begins the trial of its Burden. At rank 3 that Burden becomes a boon.
bench-choose_echo = Choose its Echo
bench-choose_echo_means = It has reached rank 2, and offers you one more Echo.
bench-new_desire = New Desire
bench-new_desire_means = Replaces its Desire with another of the same rank. All progress is lost.
bench-new_burden = New Burden
bench-new_burden_means = Replaces its Burden with another of its era, at random.
bench-influence = Influence
bench-influence_means = Adds an affix that only this era can give, in place of any earlier influence. You see the odds first.
bench-corrupt = Corrupt
bench-corrupt_means = Changes it once, for better or worse, and closes it to the bench for good. You see the odds first.
bench-unmake = Unmake
bench-unmake_means = Destroys a Remnant for shards of its era. A higher rank gives more.

unmake-title = Unmake for good?
unmake-words =
    { $item } will be destroyed, and cannot be bought back. You get { $shards ->
        [one] { $shards } { $era } shard
       *[other] { $shards } { $era } shards
    }.
unmake-yes = Unmake
unmake-no = Keep
unmake-done = { $era } shards: +{ $shards }

odds-corrupt = One of these befalls it. It cannot be undone, and the bench will never work on it again.
odds-influence = It gains one of these, in place of any influence that it has.
odds-percent = { $percent }%
odds-fraction = { $weight } in { $all }
odds-better = better
odds-mixed = a trade
odds-worse = worse
odds-result = It is done: { $name }.
odds-cancel = Leave it

rank-title = Rank { $rank }
rank-offer = Choose one more Echo. From now on, its level keeps up with yours.
rank-grown = From now on, its level keeps up with yours.
rank-boon = It has come through its trial. What weighed on you now carries you.
rank-echo_of = Echo of the { $era } era
rank-take = Take this Echo
rank-later = Choose later
rank-choose_first = Choose one of the Echoes first.
rank-chosen = { $item } has a new Echo: { $echo }.

codex-shards = Shards: { $count }
codex-deepest = Deepest Remnant: rank { $rank }
codex-not_deepened = No Remnant has reached rank 2
codex-influence = Influence
codex-influence_unknown = Spend this era's shards on influence, at the bench.

refusal-corrupted = A corrupted item is closed to the bench.
refusal-too_few_shards = You do not have enough shards of that era.
refusal-no_such_era = There is no such era in this version of the game.
refusal-not_a_remnant = That can only be done to a Remnant.
refusal-still_sealed = It must awaken first.
refusal-desire_unmet = It has a Desire to be met first.
refusal-no_desire = It has no Desire. Deepen it for its next one.
refusal-echo_waiting = Choose its new Echo first.
refusal-not_offered = That Echo is not on offer.
refusal-trial_under_way = A Burden cannot be changed during its trial.
refusal-highest_rank = It has reached the highest rank.
refusal-highest_level = An item can only be raised, and no higher than your own level.
refusal-best_tier = That is the best tier that the item's level allows.

# Desires that saves may hold and no pool rolls any more, by pool, task and target.
former_desire-factory-LowHealth_15 = Kill while below half health
former_desire-drowned-Bleeding_70 = Kill bleeding enemies to redden the water
former_desire-astral-Any_250 = Kill enemies to chart the sky
former_desire-astral-Any_900 = Kill enemies to put out the stars
former_desire-astral-Bleeding_140 = Kill bleeding enemies to raise a red moon
former_desire-astral-LowHealth_50 = Kill while below half health
