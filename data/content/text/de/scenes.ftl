### Model-translated from the English: the names, lines and prompts of realms and set pieces.

scene-astral-name = Das Sternenpodest
scene-astral-line = Hier zählten sie die Sterne, und noch immer kommen die Sterne zum Zählen herab.

scene-astral_isles-name = Die Treibenden Inseln
scene-astral_isles-line = Sie kappten die Anker, um den Sternen zu folgen, und seither treiben die Gärten auseinander.
scene-astral_isles-low_isles_hold = Die unteren Inseln halten. Die Treppe hinauf: Zwei Anker fehlen noch.
scene-astral_isles-stars_notice = Die Sterne haben die Lichter gesehen.

scene-astral_observatory-name = Die Geborstene Kuppel
scene-astral_observatory-line = Ein Zeitalter wartet der Astronom schon auf diese Linse, und jeder Stern, den er ansieht, fällt.
scene-astral_observatory-hall_shuts = Die Linse sitzt. Der Astronom dreht sich nach dir um.
scene-astral_observatory-dome_falls = Der gemalte Himmel stürzt herab.
scene-astral_observatory-stars_fall = Und nun der echte.

scene-astral_well-name = Die Hungrige Sonne
scene-astral_well-line = Einer der fehlenden Sterne ist hier, schwarz vor Hunger, und frisst, was an seinen Becken stirbt.
scene-astral_well-sun_stirs = Die Sonne regt sich. Bleib hinter der goldenen Linie, wenn sie auflodert.
scene-astral_well-sun_pulls = Sie zieht die Sterne an sich.
scene-astral_well-sun_kindles = Sie weiß wieder, wie man scheint.

scene-drowned-name = Der Gezeitenhof
scene-drowned-line = Der Hof tagt noch, und die See hat das Wort.

scene-drowned_bells-name = Die Drei Glocken
scene-drowned_bells-line = Jemand hat die Seile geflickt, und die See kommt noch, wenn man nach ihr läutet.
scene-drowned_bells-one_bell = Eine Glocke, und die See wendet den Kopf.
scene-drowned_bells-two_bells = Zwei Glocken, und sie kommt, um zu lauschen.

scene-drowned_flagship-name = Das Flaggschiff
scene-drowned_flagship-line = Der Admiral zog gegen die See in den Krieg, und niemand wagt ihm zu sagen, wie es ausging.
scene-drowned_flagship-all_hands = Admiral an Deck.
scene-drowned_flagship-fore_deck_springs = Wassereinbruch!
scene-drowned_flagship-the_fleet_fires = Er lässt die Flotte auf sein eigenes Deck feuern.

scene-drowned_lamp-name = Die Letzte Lampe
scene-drowned_lamp-line = In jener Nacht brannte jede Lampe der Stadt, und eine kann das Leuchtfeuer noch erreichen.
scene-drowned_lamp-quay_floods = Die See ist auf dem Kai. Bleib ihr voraus.
scene-drowned_lamp-second_bend_floods = Die Schleuse ist zu, und ihr Wärter hat den Schlüssel.
scene-drowned_lamp-sluice_opens = Die Schleuse gibt nach. Hinauf!
scene-drowned_lamp-the_low_city_is_lost = Mehr Stadt als das gibt es nicht mehr.

scene-factory-name = Die Gießhalle
scene-factory-line = Die Formen sind noch warm, und dem Band hat nie jemand Halt geboten.

scene-factory_furnaces-name = Die Drei Schwestern
scene-factory_furnaces-line = Die Schwestern sind seit einem Zeitalter ohne Kohle und nicht wählerisch: Füttere alle drei vor dem Pfiff.
scene-factory_furnaces-first_taste = Die Schwestern sind auf den Geschmack gekommen.
scene-factory_furnaces-boiling_over = Sie kochen über. Vorsicht, Schlacke.
scene-factory_furnaces-last_minutes = Die Pfeife holt Luft.
scene-factory_furnaces-fed = Satt, und pünktlich. Die Pfeife hält den Atem an.

scene-factory_gantry-name = Die Brücke des Aufsehers
scene-factory_gantry-line = Der Aufseher baut seinen eigenen Nachfolger und tritt nicht ans Geländer, solange noch eine Presse läuft.
scene-factory_gantry-stoppage = Wer hat mein Band angehalten? Komm herauf.
scene-factory_gantry-full_steam = Mehr Dampf!
scene-factory_gantry-colossus_wakes = Fertig oder nicht, wach auf!
scene-factory_gantry-last_shift = Das Soll ist erfüllt.

scene-factory_railyard-name = Der Letzte Zug
scene-factory_railyard-line = Eine Lok sollte die letzte Schicht heimbringen, und sie wartet noch immer auf ihr Feuer.
scene-factory_railyard-barred = Die Weichen stehen gegen dich. Leg alle drei Hebel um.
scene-factory_railyard-line_clear = Strecke frei. Zurück zur Lore und den Damm hinauf.
scene-factory_railyard-engine_lit = Das Feuer greift. Irgendwo fährt eine Schicht nach Hause.

scene-astral_leak-opens = Sterne unter den Füßen. Der Himmel sickert herein.

scene-bell_arena-phase_1_1 = Der Glockenturm stürzt ein.
scene-bell_arena-phase_2_1 = Die alte See steigt durch den Boden.

scene-cursed_chest-touched_prompt = Öffnen und die Wächter wecken
scene-cursed_chest-touched = Der Deckel hebt sich nicht, solange die Wächter stehen.

scene-drowned_leak-opens = Der Boden ist nass, die Luft salzig. Die See sickert herein.

scene-duel_foreman-challenge_prompt = Herausforderung annehmen
scene-duel_foreman-challenge = Die Türen öffnen sich nur für den Sieger.

scene-duel_keystone-challenge_prompt = Herausforderung annehmen
scene-duel_keystone-challenge = Die Türen öffnen sich nur für den Sieger.

scene-duel_pallbearer-challenge_prompt = Herausforderung annehmen
scene-duel_pallbearer-challenge = Die Türen öffnen sich nur für den Sieger.

scene-factory_leak-opens = Ein Pfiff aus dem Nichts. Die Fabrik sickert herein.

scene-hour_arena-phase_1_1 = Viertel nach: die Fabrik.
scene-hour_arena-phase_2_1 = Halb: Der Zeiger holt aus.
scene-hour_arena-phase_3_1 = Viertel vor: die Sterne.

scene-regent_arena-phase_1_1 = Der Boden erinnert sich, dass er Feuer war.
scene-regent_arena-phase_2_1 = Er verbrennt den Boden, auf dem er steht.

scene-shrine-shrine_prompt = Leihen

scene-stag_arena-phase_1_1 = Unter dem Hof erwachen die Wurzeln.
scene-stag_arena-phase_2_1 = Der Wald rückt näher.

scene-thief-seen = Eine Elster mit vollem Sack. Fang sie, bevor sie entwischt.
