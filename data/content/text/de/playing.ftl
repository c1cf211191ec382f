### Model-translated from the English: leaving and going back, locks, the dungeon's map, and deaths.

refusal-no_way_back = Kein Dungeon wartet auf dich.
refusal-locked = Dieser Gegenstand ist gesperrt. Entsperre ihn zuerst.
refusal-nothing_to_sell = Dein Beutel enthält nur Relikte und Gesperrtes.

leaving-dungeon = Halte { $camp }, um ins Lager zu gehen. Über die Weltkarte kommst du hierher zurück.
leaving-realm = Halte { $camp }, um dieses Reich aufzugeben. Sein Portal öffnet sich nicht wieder.
leaving-down = Halte { $camp }, um aufzugeben, statt auf Hilfe zu warten.

objective-enter_portal = Hier ist ein Portal offen. Finde es und betritt es mit { $use }.
objective-next_place = Brich am Kartentisch auf. Ziel: { $place }.
objective-descend = Der Weg hinab ist offen. Dein Ziel am Kartentisch: { $place }.
objective-go_back = { $place }: Alles ist noch, wie es war. Kehre am Kartentisch zurück.

map-go_back = Zurückkehren
map-start_anew = Neu beginnen
map-waiting = Alles ist noch, wie es war.
map-closes = Ein Aufbruch schließt deinen letzten Ort: { $place }.
dungeon_map-you = Du
dungeon_map-unexplored = Unerforscht
dungeon_map-portal = Portal
dungeon_map-chest = Truhe
dungeon_map-boss = Boss
dungeon_map-exit = Ausgang
dungeon_map-world = Weltkarte

pause-party_title = Menü
pause-party = Das Spiel läuft weiter, solange andere mitspielen.

lock-choose = Zum Sperren wählen
lock-lock = Sperren
lock-unlock = Entsperren
lock-begin = Sperren oder entsperren
lock-end = Sperren beenden
sell_all-button = Rest verkaufen
sell_all-title = Den Rest verkaufen?
sell_all-yes = Verkaufen
sell_all-no = Behalten
sell_all-words =
    { $count ->
        [one] { $count } Gegenstand
       *[other] { $count } Gegenstände
    } aus deinem Beutel für { $gold } Gold verkaufen? Relikte und Gesperrtes bleiben.
sell_all-buy_back = Nur die { $count } teuersten lassen sich zurückkaufen.
sheet-spend_all = Alle verteilen
sheet-spend_held = Verteilen (halten: mehr)
tooltip-respecced = mit Punkten auf { $attribute }
sources-health_regen = So viel Leben erhältst du pro Sekunde zurück.
sources-health_regen_percent = Diesen Anteil deines maximalen Lebens erhältst du pro Sekunde zurück.

recap-felled_by = Todesstoß: { $source }
recap-span = Schaden deiner letzten { $seconds } Sekunden
recap-hits = { $count } Treffer
recap-unknown = Etwas Ungesehenes
recap-any_hazard = Eine Gefahr
recap-hazard-steam_vent = Dampfventil
recap-hazard-tide = Die Flut
recap-hazard-falling_star = Fallender Stern
recap-hazard-slag_fall = Schlackeregen
recap-hazard-undertow = Der Sog
recap-hazard-broadside = Eine Breitseite
recap-hazard-corona = Die Korona
recap-hazard-falling_sky = Der stürzende Himmel
recap-hazard-powder = Ein Pulverfass
recap-hazard-snaring_roots = Schlingwurzeln
recap-hazard-falling_bells = Stürzendes Gemäuer
recap-hazard-lava = Lava
recap-hazard-sweeping_hand = Der Minutenzeiger
recap-hazard-hex = Der Fluch der Truhe
