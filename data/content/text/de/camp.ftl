### Model-translated from the English: the bag, the character sheet, the loot filter and the camp's services.

bag-title = Inventar
bag-carried = Beutel
bag-count = { $count } / { $most }
bag-wear = Anlegen
bag-other_hand = Andere Hand
bag-take_off = Ablegen
bag-drop = Weg
bag-drop_how = Zieh etwas hierher, um es wegzuwerfen.
bag-sort = Ordnen
bag-move = Bewegen
bag-put_down = Absetzen
bag-details = Halten: Details
bag-close = Schließen

tooltip-crafted = { $text } (geschmiedet)
tooltip-worn = Angelegt
tooltip-if_worn = Wenn angelegt
tooltip-in_place_of = Ersetzt: { $item }
tooltip-gained = neu
tooltip-lost = entfällt
tooltip-more_changes =
    { $count ->
        [one] und { $count } weitere Änderung
       *[other] und { $count } weitere Änderungen
    }
tooltip-no_change = Keiner deiner Werte würde sich ändern.
tooltip-sells_for = Verkaufswert
tooltip-costs = Preis
tooltip-too_dear = Kostet mehr, als du hast

sheet-title = Charakter
sheet-level = Stufe { $level }
sheet-experience = Erfahrung { $now } / { $next }
sheet-unspent = Freie Punkte: { $points }
sheet-reset = Zurücknehmen
sheet-offence = Angriff
sheet-defence = Verteidigung

sources-own = Von Natur aus
sources-spent = Verteilte Punkte
sources-waiting = { $text } (zählt nicht)
sources-unarmed = Bloße Hände
sources-attributes = Mit deinen Attributen
sources-poise = Schläge zehren an ihr. Bricht sie, taumelst du.
sources-block = Der Anteil eines Schlags, den ein Block abfängt. Ein Schild erhöht ihn.
sources-armour = Fängt an einem Ort deiner Stufe { $share }% eines physischen Schlags ab.
sources-scales = Jeder Punkt erhöht den Schaden deiner Waffe um { $percent }%.
sources-does_not_scale = Manche Waffen werden dadurch stärker. Deine nicht.

stat-damage_per_second = Schaden/Sekunde
stat-hit = Schaden/Treffer
stat-attack_speed = Angriffstempo
stat-crit_chance = Krit-Chance
stat-crit_damage = Krit-Schaden
stat-poise_damage = Haltungsschaden
stat-stamina_cost = Ausdauerkosten
stat-damage_dealt = Gesamtschaden
stat-ailment_damage = Leidensschaden
# $kind is the word of item-damage-* or item-status-*, so these keys must change with those.
stat-increased_damage =
    { $kind ->
        [Physisch] Physischer Schaden
        [Leere] Leerenschaden
       *[other] { $kind }schaden
    }
stat-resistance =
    { $kind ->
        [Physisch] Physische Resistenz
        [Leere] Leerenresistenz
       *[other] { $kind }resistenz
    }
stat-damage_against =
    { $kind ->
        [Blutung] Gegen Blutende
        [Brand] Gegen Brennende
        [Frost] Gegen Frierende
        [Schock] Gegen Geschockte
       *[other] Schaden bei { $kind }
    }
stat-ailment_chance = Chance auf { $kind }
stat-health = Leben
stat-stamina = Ausdauer
stat-poise = Haltung
stat-armour = Rüstung
stat-block = Block
stat-damage_taken = Erlittener Schaden
stat-stamina_regen = Ausdauererholung
stat-move_speed = Lauftempo
stat-health_regen = Regeneration
stat-health_regen_percent = Regeneration in %
stat-health_on_kill = Leben pro Tötung
stat-ferocity = Wildheit
stat-clarity = Klarheit
stat-dread = Grauen

filter-title = Beutefilter
filter-on = Beute am Boden filtern
filter-kinds = Gezeigte Arten
filter-kind-one_hand = Einhand
filter-kind-two_hand = Zweihand
filter-kind-ranged = Fernkampf
filter-kind-off_hand = Schilde
filter-kind-helm = Helme
filter-kind-body = Rumpf
filter-kind-gloves = Hände
filter-kind-boots = Stiefel
filter-kind-amulet = Amulette
filter-kind-ring = Ringe
filter-show_or_hide = Ein oder aus
filter-standards = Ansprüche
filter-outgrown = Stufen unter Angelegtem ausblenden
filter-affixes = Zahl der Affixe
filter-tier = Bestes Affix
filter-any = Egal
filter-at_least = Ab { $count }
filter-or_better = { $tier } oder besser
filter-promise = Relikte siehst du immer, was du hier auch wählst.
filter-preview = Was ausgeblendet würde, ist im Beutel abgedunkelt.
filter-reset = Alles zeigen

vendor-title = Händler
vendor-greeting = Alles hier hatte mal einen Besitzer. Die meisten waren fertig damit.
vendor-stock = Angebot
vendor-renewal = Tötungen bis zu neuer Ware: { $kills }. Eine Stufe oder ein gewonnenes Reich bringt sie sofort.
vendor-buy_back = Rückkauf
vendor-promise = Ein verkauftes Relikt wartet hier für immer, zum selben Preis.
vendor-buy = Kaufen
vendor-sell = Verkaufen
vendor-keeps = Der Händler hebt „{ $item }“ für dich auf.
vendor-restocked = Der Händler hat neue Ware.

stash-title = Depot
stash-search = Namen und Werte suchen
stash-clear = Leeren
stash-found = { $count } gefunden
stash-sort_by = Ordnen
stash-order-kind = Art
stash-order-level = Stufe
stash-order-worth = Wert
stash-order-name = Name
stash-stored = Verwahrt
stash-overflow = Überlauf
stash-waiting =
    { $count ->
        [one] { $count } wartet, nie voll
       *[other] { $count } warten, nie voll
    }
stash-store = Verwahren
stash-take = Nehmen

bench-title = Werkbank
bench-nothing = Die Werkbank ist leer
bench-choose_item = Wähle etwas, das du trägst oder im Beutel hast.
bench-choose_affix = Wähle zuerst ein Affix.
bench-put_on = Auf die Werkbank
bench-choose = Wählen
bench-prefixes = Präfixe
bench-suffixes = Suffixe
bench-empty = Platz für ein weiteres
bench-opens_at = Platz bei Gegenständen ab Stufe { $level }
bench-reroll = Würfeln
bench-reroll_means = Ersetzt das gewählte Affix durch ein zufälliges anderes.
bench-temper = Härten
bench-temper_means = Würfelt Güte und Wert des gewählten Affixes neu. Es kann schlechter werden.
bench-add = Anfügen
bench-add_means = Fügt der gewählten Liste ein zufälliges Affix hinzu.
bench-remove = Tilgen
bench-remove_means = Entfernt das gewählte Affix für immer.
bench-leaves_alone = Grundwerte, Skalierung, Echos und Bürden bleiben unberührt.

codex-title = Kodex
codex-era = Die { $era }-Ära
codex-echoes = Echos
codex-found = { $count } von { $all } gefunden
codex-unknown = ???
codex-how_to_find = Erwecke ein Relikt, das es birgt.
codex-needs_remnant = Trage ein Relikt aus dieser Ära, und ihre Geschichte beginnt.
codex-needs_echo = Ein weiteres Echo erzählt mehr.

refusal-not_in_camp = Das geht nur im Lager.
refusal-too_little_gold = Du hast nicht genug Gold.
refusal-forgotten = Diese Version des Spiels kennt den Gegenstand nur zum Teil, daher bleibt er, wie er ist.
refusal-not_an_affix = Die Werkbank bearbeitet nur Präfixe und Suffixe.
refusal-no_room_for_affix = Ein Gegenstand dieser Stufe hat keinen Platz für ein weiteres.
refusal-last_affix = Ein Gegenstand behält mindestens ein Präfix und ein Suffix.
refusal-no_affix_fits = Daraus kann nichts anderes werden.
