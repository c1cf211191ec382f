### Model-translated from the English: implicits, unique modifiers and influence.

## Implicits

modifier-armor_implicit-name = Gepanzert
modifier-armor_implicit-text = { $signed_value } Rüstung
modifier-implicit_keen-name = Scharf
modifier-implicit_keen-text = { $signed_value }% Krit-Chance
modifier-implicit_vicious-name = Tückisch
modifier-implicit_vicious-text = { $signed_value }% Krit-Schaden
modifier-implicit_serrated-name = Gezahnt
modifier-implicit_serrated-text = { $signed_value }% Chance auf Blutung
modifier-implicit_weighty-name = Wuchtig
modifier-implicit_weighty-text = { $signed_value }% Haltungsschaden mit dieser Waffe
modifier-implicit_handy-name = Handlich
modifier-implicit_handy-text = { $signed_value }% Ausdauerkosten von Angriffen
modifier-implicit_quick-name = Schnell
modifier-implicit_quick-text = { $signed_value }% Angriffstempo mit dieser Waffe
modifier-implicit_nimble-name = Wendig
modifier-implicit_nimble-text = { $signed_value }% Ausdauererholung
modifier-implicit_broad-name = Breit
modifier-implicit_broad-text = { $signed_value }% Schadensabwehr beim Blocken
modifier-implicit_immovable-name = Unverrückbar
modifier-implicit_immovable-text = { $signed_value } maximale Haltung
modifier-implicit_vital-name = Vital
modifier-implicit_vital-text = { $signed_value } maximales Leben
modifier-implicit_warm-name = Warm
modifier-implicit_warm-text = { $signed_value } Leben pro Sekunde
modifier-implicit_hungry-name = Hungrig
modifier-implicit_hungry-text = { $signed_value } Leben pro Tötung
modifier-implicit_baleful-name = Unheilvoll
modifier-implicit_baleful-text = { $signed_value }% Leidensschaden
modifier-implicit_ferocity-name = Wild
modifier-implicit_ferocity-text = { $signed_value } Wildheit
modifier-implicit_clarity-name = Klar
modifier-implicit_clarity-text = { $signed_value } Klarheit
modifier-implicit_dread-name = Düster
modifier-implicit_dread-text = { $signed_value } Grauen

## The bosses' own items

modifier-unique_fleet-name = Leichtfüßig
modifier-unique_fleet-text = { $signed_value }% Lauftempo
modifier-unique_long_breath-name = Langer Atem
modifier-unique_long_breath-text = { $signed_value }% Ausdauererholung
modifier-unique_ash_tithe-name = Aschezehnt
modifier-unique_ash_tithe-text = { $signed_value }% Schaden gegen brennende Gegner
modifier-unique_wound_tight-name = Aufgezogen
modifier-unique_wound_tight-text = { $signed_value }% Angriffstempo
modifier-unique_antler_crown-name = Brunft
power-unique_antler_crown-text = Ausweichen spießt alle im Umkreis von { $radius } m auf: { $power }% Waffenschaden
modifier-unique_last_stroke-name = Totenglocke
power-unique_last_stroke-text = Bei jedem { $every }. Schlag, der trifft, läutet eine Glocke: { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m
modifier-unique_regents_signet-name = Himmelssturz
power-unique_regents_signet-text = Jede Fertigkeit ruft einen Meteor auf dein Ziel: { $power }% Waffenschaden und { $leaves }
modifier-unique_stopped_watch-name = Stehende Zeit
power-unique_stopped_watch-text = Höchstens alle { $rest } s macht Ausweichen durch einen Schlag jede Fertigkeit bereit und verursacht { $power }% Waffenschaden im Umkreis von { $radius } m

## Remnants' own

modifier-unique_torque-name = Drehmoment
modifier-unique_torque-text = { $signed_value }% Haltungsschaden mit dieser Waffe
modifier-unique_head_of_steam-name = Unter Dampf
modifier-unique_head_of_steam-text = { $signed_value }% Ausdauererholung
modifier-unique_coal_handed-name = Kohlenhand
modifier-unique_coal_handed-text = { $signed_value }% Chance auf Brand
modifier-unique_governed-name = Geregelt
modifier-unique_governed-text = { $signed_value }% Angriffstempo
modifier-unique_hot_rivets-name = Heiße Nieten
modifier-unique_hot_rivets-text = { $signed_value }% Schaden gegen brennende Gegner
modifier-unique_hooked-name = Am Haken
modifier-unique_hooked-text = { $signed_value }% Schaden gegen blutende Gegner
modifier-unique_encrusted-name = Verkrustet
modifier-unique_encrusted-text = { $signed_value }% Rüstung
modifier-unique_last_air-name = Letzte Luft
modifier-unique_last_air-text = { $signed_value }% erlittener Schaden
modifier-unique_deep_cold-name = Tiefenkälte
modifier-unique_deep_cold-text = { $signed_value }% Schaden gegen frierende Gegner
modifier-unique_slippery-name = Aalglatt
modifier-unique_slippery-text = { $signed_value }% Ausdauerkosten aller Aktionen
modifier-unique_fixed_star-name = Fixstern
modifier-unique_fixed_star-text = { $signed_value }% Krit-Chance
modifier-unique_conjunction-name = Konjunktion
modifier-unique_conjunction-text = { $signed_value }% Gesamtschaden
modifier-unique_unseen-name = Ungesehen
modifier-unique_unseen-text = { $signed_value }% erlittener Schaden
modifier-unique_long_tail-name = Langer Schweif
modifier-unique_long_tail-text = { $signed_value }% Lauftempo
modifier-unique_on_the_stroke-name = Auf den Schlag
modifier-unique_on_the_stroke-text = { $signed_value }% Krit-Schaden

## Influence

modifier-influence_piecework-name = Akkord
modifier-influence_piecework-text = Nach einer Tötung { $seconds } s lang +{ $power }% Schaden; bis zu { $max_stacks }-fach
modifier-influence_hot_rivets-name = Nietschlag
modifier-influence_hot_rivets-text = Jeder { $hits }. Treffer setzt eine Niete: { $power }% Waffenschaden ({ $damage_type }) und { $leaves } im Umkreis von { $radius } m
modifier-influence_overtime-name = Letzte Reserven
modifier-influence_overtime-text = { $signed_value }% Angriffstempo
modifier-influence_flywheel-name = Riemenantrieb
modifier-influence_flywheel-text = { $signed_value }% Ausdauererholung
modifier-influence_undertow-name = Schleppnetz
modifier-influence_undertow-text = Jeder { $hits }. Treffer zieht alle im Umkreis von { $radius } m zu dir: { $power }% Waffenschaden ({ $damage_type }) und { $leaves }
modifier-influence_wreckers_share-name = Strandgut
modifier-influence_wreckers_share-text = Hast du höchstens { $at_or_below }% Leben, heilt eine Tötung { $restores }% des Maximums
modifier-influence_anchored-name = Vertäut
modifier-influence_anchored-text = { $signed_value }% erlittener Schaden
modifier-influence_gills-name = Kiemen
modifier-influence_gills-text = { $signed_value }% des maximalen Lebens pro Sekunde
modifier-influence_conjunction-name = Sonneneruption
modifier-influence_conjunction-text = Jeder { $hits }. Treffer lodert auf: { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m um das Opfer
modifier-influence_zenith-name = Mittagssonne
modifier-influence_zenith-text = { $signed_value }% Krit-Chance
modifier-influence_last_light-name = Sterbender Stern
modifier-influence_last_light-text = { $signed_value }% Krit-Schaden
modifier-influence_corona-name = Sonnenwärts
modifier-influence_corona-text = Bei jedem { $hits }. Treffer flammt Licht um dich auf: { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m
