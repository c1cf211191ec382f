### Model-translated from the English: Echoes and Resonances.

## The Factory

modifier-echo_pressure_release-name = Druckablass
modifier-echo_pressure_release-text = Nach { $hits } Treffern lässt du Dampf ab: { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m
modifier-echo_static_charge-name = Statische Ladung
modifier-echo_static_charge-text = Jeder { $hits }. Treffer schlägt Funken: { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m um das Opfer
modifier-echo_hemorrhage_cascade-name = Blutsturz
modifier-echo_hemorrhage_cascade-text = Treffer verursachen { $status }. { $stacks } Stapel platzen mit je { $power }% Waffenschaden ({ $damage_type })
modifier-echo_killing_fervor-name = Mordeifer
modifier-echo_killing_fervor-text = Nach einer Tötung { $seconds } s lang +{ $power }% Schaden und -{ $drain }% Leben pro Sekunde; bis zu { $max_stacks }-fach
power-echo_afterburner-name = Nachbrenner
power-echo_afterburner-text = Ausweichen hinterlässt für { $seconds } s Feuer: alle { $pulse } s { $power }% Waffenschaden und { $leaves }
power-echo_drop_forge-name = Fallhammer
power-echo_drop_forge-text = Ein schwerer Angriff treibt einen Stoß { $length } m durch den Boden: { $power }% Waffenschaden ({ $damage_type })
power-echo_flywheel-name = Schwungrad
power-echo_flywheel-text = Jede Fertigkeit gibt { $seconds } s lang +{ $value }% Angriffstempo und +{ $value2 }% Lauftempo; bis zu { $most }-fach
power-echo_scrap_drone-name = Schrottdrohne
power-echo_scrap_drone-text = Jede { $every }. Tötung baut für { $seconds } s eine Drohne, die mit { $power }% Waffenschaden schießt; bis zu { $most } zugleich
power-echo_spark_gap-name = Funkenstrecke
power-echo_spark_gap-text = Ein Block jagt einen Blitz durch { $count } Gegner: { $power }% Waffenschaden ({ $damage_type })
power-echo_shrapnel-name = Schrapnell
power-echo_shrapnel-text = Lässt du einen Gegner taumeln, versprengt er { $count } Scherben: je { $power }% Waffenschaden und { $leaves }

## The Drowned

modifier-echo_spring_tide-name = Springflut
modifier-echo_spring_tide-text = Bei jedem { $hits }. Treffer wirft eine Woge alle im Umkreis von { $radius } m zurück: { $power }% Waffenschaden ({ $damage_type }) und { $leaves }
modifier-echo_black_ice-name = Schwarzes Eis
modifier-echo_black_ice-text = Treffer verursachen { $status }. { $stacks } Stapel zerspringen mit je { $power }% Waffenschaden ({ $damage_type })
modifier-echo_vital_surge-name = Lebenswoge
modifier-echo_vital_surge-text = Hast du höchstens { $at_or_below }% Leben, heilt eine Tötung { $restores }% des Maximums
power-echo_eelskin-name = Aalhaut
power-echo_eelskin-text = Ein Block durchzuckt den Angreifer: { $power }% Waffenschaden ({ $damage_type }) und { $leaves }
power-echo_undertow-name = Sog
power-echo_undertow-text = Ausweichen durch einen Schlag zieht alle im Umkreis von { $radius } m zum Angreifer, mit { $power }% Waffenschaden und { $leaves }, und heilt dich um { $share }%
power-echo_brine-name = Sole
power-echo_brine-text = Der Trank hüllt dich { $seconds } s in Dunst: alle { $pulse } s { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m
power-echo_nacre-name = Perlenschicht
power-echo_nacre-text = Jeder Block bildet eine Perle, bis zu { $most }. Ein schwerer Angriff verbraucht sie: je { $power }% Waffenschaden im Umkreis von { $radius } m und eine Barriere von { $share }% deines Lebens
power-echo_red_tide-name = Rote Flut
power-echo_red_tide-text = Stirbt ein leidender Gegner, treffen seine Leiden und Male alle im Umkreis von { $radius } m, mit { $power }% Waffenschaden ({ $damage_type })
power-echo_riptide-name = Rückstrom
power-echo_riptide-text = Jede Fertigkeit sendet eine Woge aus, die wiederkehrt: hin und zurück je { $power }% Waffenschaden ({ $damage_type })
power-echo_ballast-name = Ballast
power-echo_ballast-text = Jede Sekunde, die du standhältst, wächst eine Barriere um { $share }% deines Lebens, bis zu { $limit }%

## The Astral

modifier-echo_starfall-name = Sternenfall
modifier-echo_starfall-text = Bei jedem { $hits }. Treffer stürzt ein Stern auf das Opfer: { $power }% Waffenschaden ({ $damage_type }) und { $leaves } im Umkreis von { $radius } m
modifier-echo_event_horizon-name = Ereignishorizont
modifier-echo_event_horizon-text = Jeder { $hits }. Treffer zieht alle im Umkreis von { $radius } m zum Opfer: { $power }% Waffenschaden ({ $damage_type })
modifier-echo_second_dawn-name = Zweiter Morgen
modifier-echo_second_dawn-text = Tötungen geben { $seconds } s lang +{ $power }% Schaden und heilen bei höchstens { $at_or_below }% Leben { $restores }% des Maximums
modifier-echo_ember_feedback-name = Glutrückschlag
modifier-echo_ember_feedback-text = Wer dich trifft, erleidet mit { $chance }% Chance { $inflict }
power-echo_supernova-name = Supernova
power-echo_supernova-text = Perfektes Ausweichen entlädt { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m, und { $seconds } s lang ist jeder Treffer kritisch
power-echo_zenith-name = Zenit
power-echo_zenith-text = Im Kampf sammelt sich jede Sekunde Licht, bis zu { $most }-fach. Ein schwerer Angriff bündelt es zum Strahl: je { $power }% Waffenschaden ({ $damage_type })
power-echo_parallax-name = Parallaxe
power-echo_parallax-text = Jede Fertigkeit hinterlässt am Zielort dein Ebenbild. Nach { $seconds } s birst es: { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius2 } m
power-echo_mirror_moon-name = Spiegelmond
power-echo_mirror_moon-text = Ein perfekter Block wirft { $count } suchende Monde zurück: je { $power }% Waffenschaden ({ $damage_type })
power-echo_last_light-name = Letztes Licht
power-echo_last_light-text = Der Trank flammt mit { $power }% Waffenschaden ({ $damage_type }) auf und bannt alle im Umkreis von { $radius } m
power-echo_dark_star-name = Dunkler Stern
power-echo_dark_star-text = Höchstens alle { $rest } s verdammt ein Treffer sein Opfer. Stirbt es so, implodiert es: { $power2 }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m

## Resonances

power-resonance_steam_tide-name = Dampfflut
power-resonance_steam_tide-text = Druckablass hinterlässt für { $seconds } s brühenden Nebel: alle { $pulse } s { $power }% Waffenschaden ({ $damage_type })
power-resonance_live_wire-name = Unter Strom
power-resonance_live_wire-text = Statische Ladung springt durch { $count } Gegner weiter: { $power }% Waffenschaden und { $leaves }
power-resonance_red_star-name = Roter Stern
power-resonance_red_star-text = Jeder Blutsturz ruft einen Stern herab: { $power }% Waffenschaden und { $leaves } im Umkreis von { $radius } m
power-resonance_thermal_shock-name = Thermoschock
power-resonance_thermal_shock-text = Feuer lässt einen frierenden Gegner zerspringen: { $power }% Waffenschaden und Taumeln
power-resonance_gravity_hammer-name = Schwerkrafthammer
power-resonance_gravity_hammer-text = Ein schwerer Angriff zieht alle im Umkreis von { $radius } m zum Opfer: { $power }% Waffenschaden ({ $damage_type })
power-resonance_perpetual_motion-name = Perpetuum mobile
power-resonance_perpetual_motion-text = Fertigkeiten kosten keine Ausdauer, und jede kürzt deine Abklingzeiten um { $seconds } s
power-resonance_mother_of_pearl-name = Perlmutt
power-resonance_mother_of_pearl-text = Blocks und Ausweichen bleiben { $value }% länger perfekt, und ein perfekter Block heilt { $share }% Leben
power-resonance_plague_engine-name = Pestmaschine
power-resonance_plague_engine-text = Jeder Drohnenschuss birst: { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m
power-resonance_maelstrom-name = Mahlstrom
power-resonance_maelstrom-text = Supernova hinterlässt für { $seconds } s einen Strudel, der Gegner ansaugt: alle { $pulse } s { $power }% Waffenschaden
power-resonance_holy_water-name = Weihwasser
power-resonance_holy_water-text = Der Trank hinterlässt für { $seconds } s eine Lache. Helden darin erleiden { $shelters }% weniger Schaden und heilen { $mends }% Leben pro Sekunde
