### Model-translated from the English: the Descent's runs, boons and curses.

objective-doors = Finde den Ausgang. Sichere dort deine Ausbeute, oder wähle eine Tür und geh weiter.
banner-banked = Ausbeute gesichert
banner-haul =
    { $depths ->
        [one] { $depths } Tiefe
       *[other] { $depths } Tiefen
    }: { $gold } Gold und { $shards } Splitter
death-run = Dein Lauf ist vorbei, seine Ausbeute verloren. Du behältst alles, was du bei dir hattest.
offer-door = Beides gilt bis zum Ende des Laufs. Fällst du, ist die Ausbeute verloren.
offer-descend = Hinabsteigen
offer-bank = Gehst du, endet der Lauf samt Segen und Flüchen, und deine Ausbeute ist sicher.
run-haul = Auf dem Spiel: { $gold } Gold, { $shards } Splitter
run-read = Mit { $key } nachlesen.
map-record = Größte Tiefe: { $depth }. Längster Lauf: { $run }.

power-boon_afterimage-name = Nachbild
power-boon_afterimage-text = Ausweichen hinterlässt ein Abbild, das { $seconds } s lang Gegner anlockt und dann mit { $power }% Waffenschaden birst
power-boon_thunderclap-name = Donnerschlag
power-boon_thunderclap-text = Ein schwerer Angriff ruft Blitze auf alle im Umkreis von { $radius } m: { $power }% Waffenschaden und { $leaves }
power-boon_wellspring-name = Urquell
power-boon_wellspring-text = Der Trank hinterlässt für { $seconds } s eine Quelle, in der man { $shelters }% weniger Schaden erleidet. Jede { $every }. Tötung füllt { $share }% einer Ladung
power-boon_reaper-name = Schnitter
power-boon_reaper-text = Deine Schläge töten jeden, den sie unter { $share }% Leben bringen, außer Bossen
power-boon_second_wind-name = Zweiter Atem
power-boon_second_wind-text = Höchstens alle { $rest } s überstehst du einen Todesstoß mit { $share }% Leben und bist { $seconds } s unantastbar. Ein Schlag bei wenig Leben gibt { $share2 }% Barriere und volle Ausdauer
power-boon_wildfire-name = Lauffeuer
power-boon_wildfire-text = Eine Tötung entflammt alle im Umkreis von { $radius } m: { $power }% Waffenschaden und { $leaves }
power-boon_retinue-name = Gefolge
power-boon_retinue-text = Im Kampf folgen dir { $count } Drohnen. Jede schießt mit { $power }% Waffenschaden
power-boon_echoing-name = Widerhall
power-boon_echoing-text = Jede Fertigkeit kürzt die Abklingzeit der anderen um { $seconds } s
power-boon_thorns-name = Dornen
power-boon_thorns-text = Wer dich trifft, geblockt oder nicht, wird zurückgeworfen und erleidet { $power }% Waffenschaden und { $leaves }
power-boon_comet_tail-name = Kometenschweif
power-boon_comet_tail-text = Im Kampf ziehst du eine Eisspur: alle { $pulse } s { $power }% Waffenschaden und { $leaves }
power-boon_stillness-name = Ruhe
power-boon_stillness-text = Jede Sekunde, die du im Kampf stillstehst, erleiden alle im Umkreis von { $radius } m { $leaves }, und du erhältst +{ $value }% Angriffstempo; bis zu { $most }-fach
power-boon_avalanche-name = Lawine
power-boon_avalanche-text = Brichst du die Haltung eines Gegners, erleiden alle im Umkreis von { $radius } m { $power }% Waffenschaden
power-boon_gravity-name = Schwerkraft
power-boon_gravity-text = Jede Fertigkeit zieht alle im Umkreis von { $radius } m zu dir: { $power }% Waffenschaden ({ $damage_type })
power-boon_volley-name = Salve
power-boon_volley-text = Jeder { $every }. leichte Treffer löst { $count } suchende Pfeile mit je { $power }% Waffenschaden

power-curse_teeth-name = Fluch der Zähne
power-curse_teeth-text = Du erleidest { $value }% mehr Schaden
power-curse_hide-name = Fluch des dicken Fells
power-curse_hide-text = Gegner haben { $value }% mehr Leben
power-curse_swarm-name = Fluch des Schwarms
power-curse_swarm-text = Rudel und Wellen sind { $value }% größer
power-curse_quick-name = Fluch der Flinken
power-curse_quick-text = Gegner laufen { $value }% schneller
power-curse_crowns-name = Fluch der Kronen
power-curse_crowns-text = Weitere { $value }% aller Gegner sind Elite
power-curse_drought-name = Fluch der Dürre
power-curse_drought-text = Dein Trank und deine Kräfte heilen { $value }% weniger
power-curse_lead-name = Fluch des Bleis
power-curse_lead-text = Du weichst { $value }% weniger weit aus
power-curse_breath-name = Fluch der Atemnot
power-curse_breath-text = Deine Fertigkeiten klingen { $value }% länger ab
power-curse_embers-name = Fluch der Glut
power-curse_embers-text = Jeder Gegner birst im Tod, und du erleidest { $value }% mehr Schaden
