### Model-translated from the English: Desire chains, shards, influence and Corruption.

item-deepened = Relikt der { $era }-Ära, Rang { $rank }
item-grows = Seine Stufe wächst mit der seines Trägers
item-echo_waits = Es bietet ein weiteres Echo an. Wähle an der Werkbank.
item-trial = Prüfung: { $text }
item-boon = Segen – { $text }
item-influence = { $name } ({ $era }-Einfluss): { $text }
item-corrupted = Verdorben
item-corrupted_as = Verdorben: { $outcome }

change-strengthen_affixes = Die Affixe wachsen um { $percent }%.
change-weaken_affixes = Die Affixe schrumpfen um { $percent }%.
change-gain_affix = Erhält ein Affix, auch über die Grenze hinaus.
change-lose_affix = Verliert ein Affix.
change-recast_affixes = Jedes Affix wird ein anderes, in bester Güte für die Stufe.
change-gain_echo = Erhält ein { $era }-Echo.
change-lose_echo = Verliert ein Echo.
change-gain_burden = Erhält eine { $era }-Bürde.
change-lose_burden = Verliert eine Bürde.

hud-rank = Für Rang { $rank }
hud-more_desires =
    { $count ->
        [one] und { $count } weiteres Verlangen
       *[other] und { $count } weitere Verlangen
    }
hud-too_weak = Diese Gegner sind zu schwach, um ein Relikt zu vertiefen.
hud-echo_waits = „{ $item }“ bietet ein Echo an. Wähle es an der Werkbank.
hud-deeper_quarter_1 = Etwas darin wälzt sich herum.
hud-deeper_quarter_2 = Es zerrt stärker. Halb geschafft.
hud-deeper_quarter_3 = Es gibt bald nach.

bench-page-affixes = Affixe
bench-page-whole = Gegenstand
bench-refine = Veredeln
bench-refine_means = Hebt das gewählte Affix sicher um eine Güte.
bench-becomes = Wird zu { $tier }: { $text }
bench-pay_with = Damit zahlen
bench-shards_means = Ein aufgelöstes Relikt gibt Splitter seiner Ära. Wähle, mit welchen du Einfluss und Verderbnis bezahlst.
bench-raise = Anheben
bench-raise_to = Auf Stufe { $level } heben
bench-raise_means = Hebt den Gegenstand in Richtung deiner Stufe. Affixe bleiben, der Grundwert wächst mit, Härten und Veredeln erreichen höhere Güte.
bench-deepen = Vertiefen
bench-deepen_to = Zu Rang { $rank } vertiefen
bench-deepen_means = Gibt einem Relikt sein nächstes Verlangen. Auf Rang 2 wählst du ein weiteres Echo, und seine Stufe wächst mit deiner.
bench-trial_means = Beginnt die Prüfung seiner Bürde. Auf Rang 3 wird sie zum Segen.
bench-choose_echo = Echo wählen
bench-choose_echo_means = Es hat Rang 2 erreicht und bietet dir ein weiteres Echo an.
bench-new_desire = Neues Verlangen
bench-new_desire_means = Ersetzt sein Verlangen durch eines vom selben Rang. Der Fortschritt verfällt.
bench-new_burden = Neue Bürde
bench-new_burden_means = Ersetzt seine Bürde durch eine zufällige andere seiner Ära.
bench-influence = Einfluss
bench-influence_means = Gibt ein Affix, das nur diese Ära kennt, und ersetzt früheren Einfluss. Du siehst vorher die Chancen.
bench-corrupt = Verderben
bench-corrupt_means = Ändert den Gegenstand einmal, zum Guten oder Schlechten, und schließt ihn von der Werkbank aus. Du siehst vorher die Chancen.
bench-unmake = Auflösen
bench-unmake_means = Zerstört ein Relikt für Splitter seiner Ära. Ein höherer Rang gibt mehr.

unmake-title = Endgültig auflösen?
unmake-words = „{ $item }“ wird zerstört und lässt sich nicht zurückkaufen. Du erhältst { $shards } { $era }splitter.
unmake-yes = Auflösen
unmake-no = Behalten
unmake-done = { $era }splitter: +{ $shards }

odds-corrupt = Eines davon tritt ein. Es ist endgültig, und die Werkbank nimmt den Gegenstand nie wieder an.
odds-influence = Eines davon kommt hinzu und ersetzt jeden bisherigen Einfluss.
odds-percent = { $percent }%
odds-fraction = { $weight } von { $all }
odds-better = besser
odds-mixed = Tausch
odds-worse = schlechter
odds-result = Es ist vollbracht: { $name }.
odds-cancel = Lieber nicht

rank-title = Rang { $rank }
rank-offer = Wähle ein weiteres Echo. Von nun an wächst seine Stufe mit deiner.
rank-grown = Von nun an wächst seine Stufe mit deiner.
rank-boon = Es hat seine Prüfung bestanden. Was auf dir lastete, trägt dich nun.
rank-echo_of = Echo der { $era }-Ära
rank-take = Echo nehmen
rank-later = Später wählen
rank-choose_first = Wähle zuerst eines der Echos.
rank-chosen = „{ $item }“ hat ein neues Echo: { $echo }.

codex-shards = Splitter: { $count }
codex-deepest = Tiefstes Relikt: Rang { $rank }
codex-not_deepened = Noch kein Relikt auf Rang 2
codex-influence = Einfluss
codex-influence_unknown = Tausche an der Werkbank Splitter dieser Ära gegen Einfluss.

refusal-corrupted = Verdorbenes nimmt die Werkbank nicht an.
refusal-too_few_shards = Du hast nicht genug Splitter dieser Ära.
refusal-no_such_era = Diese Ära gibt es in dieser Version des Spiels nicht.
refusal-not_a_remnant = Das geht nur mit einem Relikt.
refusal-still_sealed = Es muss erst erwachen.
refusal-desire_unmet = Sein Verlangen muss erst gestillt werden.
refusal-no_desire = Es hat kein Verlangen. Vertiefe es für das nächste.
refusal-echo_waiting = Wähle zuerst sein neues Echo.
refusal-not_offered = Dieses Echo steht nicht zur Wahl.
refusal-trial_under_way = Während ihrer Prüfung lässt sich eine Bürde nicht ändern.
refusal-highest_rank = Es hat den höchsten Rang erreicht.
refusal-highest_level = Ein Gegenstand lässt sich nur anheben, und höchstens auf deine Stufe.
refusal-best_tier = Eine höhere Güte lässt die Stufe des Gegenstands nicht zu.

corruption-swollen-name = Geschwollen
corruption-overgrown-name = Überwuchert
corruption-many_voiced-name = Vielstimmig
corruption-absolved-name = Erlöst
corruption-ravenous-name = Gefräßig
corruption-recast-name = Umgegossen
corruption-indebted-name = Verschuldet
corruption-estranged-name = Entfremdet
corruption-withered-name = Verdorrt
corruption-gnawed-name = Zernagt
corruption-laden-name = Beladen
corruption-hushed-name = Verstummt
