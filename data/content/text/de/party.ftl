### Model-translated from the English: playing with others.

party-companion = Gefährte { $number }
party-down = Du liegst am Boden. Ein Gefährte neben dir kann dir aufhelfen.
party-ally_down = { $name } liegt am Boden. Stell dich daneben, um aufzuhelfen.
party-left_behind = Die anderen konnten nicht länger warten und sind ohne dich weiter.
party-title = Gruppe
party-wanderer = Wanderer { $number }
party-level = Stufe { $level }
party-here = Hier
party-in_camp = Im Lager
party-in_dungeon = Im Dungeon
party-in_realm = Im Reich
party-travelling = Unterwegs
party-is_down = Am Boden
party-round_trip = { $ms } ms
party-own_link = Der Host antwortet in { $ms } ms.
party-poor_link = Langsames Netz: { $ms } ms
party-stalled = Seit { $seconds } s keine Antwort
party-go_to_them = Nachreisen
party-waiting = Warte auf Freunde
party-nobody = Noch ist sonst niemand hier.
party-from_afar = Freunde außerhalb deines Netzes brauchen die Adresse deines Routers, der diesen UDP-Port an dich weiterleiten muss.
party-follow = Folgen
party-remove = Entfernen
party-stop_hosting = Hosten beenden
party-leave = Verlassen
party-raise = { $name } aufhelfen
party-waiting_to_rise = Warte auf Hilfe
party-give_up = Halten: aufgeben
party-ping = { $name }: hier

chat-line = { $name }: { $words }
chat-joined = { $name } ist beigetreten.
chat-left = { $name } ist gegangen.

call-dungeon = { $name } bricht auf: { $place }
call-portal = { $name } geht durch das Portal
call-rest = { $name } will rasten
call-go = Los
call-stay = Hierbleiben
call-cancel = Absagen

removing-title = Gast entfernen
removing-words = { $name } behält alle Funde und kann nicht zurückkehren, solange du dieses Spiel hostest.
removing-yes = Entfernen
removing-no = Behalten
closing-title = Hosten beenden
closing-words = Deine Gäste behalten alle Funde, und du spielst allein weiter.
closing-yes = Beenden
closing-no = Weiter

## Hosting and joining

title-friends = Mit Freunden spielen
friends-host = Hosten
friends-join = Beitreten
friends-start_hosting = Spiel öffnen
friends-about_hosting = Bis zu drei Freunde können mit eigenem Charakter beitreten. Du erhältst ein Passwort für sie. Solange du hostest, pausiert das Spiel nicht.
friends-about_joining = Du bringst diesen Charakter mit und behältst alle Funde. Eine Kopie von vor dem Beitritt bleibt erhalten.
friends-port = Port
friends-port_hint = Port, oder eigene Adresse mit Port
friends-address = Adresse
friends-address_hint = Name oder Adresse des Hosts
friends-password = Passwort
friends-password_hint = Die Wörter, die der Host sieht
friends-calling = Rufe den Host …
friends-no_address = Die Adresse fehlt. Gib einen Namen oder eine Adresse ein, bei abweichendem Port mit Doppelpunkt und Port.
friends-no_password = Das Passwort fehlt. Gib die Wörter ein, die der Host erhalten hat.
friends-bad_port = „{ $port }“ ist kein Port. Ein Port ist eine Zahl bis 65535.
friends-unknown_name = Keine Adresse für „{ $name }“ gefunden ({ $cause }). Prüfe die Schreibweise.
friends-port_in_use = Ein anderes Programm belegt { $address }. Schließe es oder wähle einen anderen Port.
friends-cannot_listen = Das Spiel kann { $address } nicht öffnen: { $cause }
friends-cannot_dial = Dieser Rechner erreicht die Adresse nicht: { $cause }
friends-leave_first = Verlasse zuerst dein laufendes Spiel.
friends-travel_failed = Der Host konnte diesen Ort nicht öffnen.
friends-host_only = Nur der Host kann Cheats nutzen oder Inhalte neu laden.
friends-no_reload = Solange du hostest, lassen sich Inhalte nicht neu laden, denn deine Gäste hätten dann andere.

dismissal-title = Das Spiel ist beendet
dismissal-no_answer = Der Host antwortet nicht. Ein falsches Passwort und eine falsche Adresse sehen von hier gleich aus, also prüfe beides. Prüfe auch, ob sein Spiel offen ist und sein Router den Port weiterleitet.
dismissal-party_full = Die Gruppe ist voll. Versuch es wieder, wenn jemand gegangen ist.
dismissal-other_version = Der Host hat Version { $host } des Spiels, du hast { $own }. Ihr braucht dieselbe.
dismissal-other_mods = Der Host spielt mit anderen Mods.
dismissal-mods_missing = Aktiviere { $mods }.
dismissal-mods_extra = Deaktiviere { $mods }.
dismissal-mods_in_other_order = Der Host hat dieselben Mods in anderer Reihenfolge. Übernimm seine.
dismissal-other_data = Inhalte oder Level des Hosts weichen von deinen ab, obwohl Version und Mods gleich sind. Wer eine Datei geändert hat, sollte sie teilen oder die Änderung zurücknehmen.
dismissal-already_playing = Dieser Charakter ist schon in diesem Spiel. Wähle einen anderen.
dismissal-forged = Der Host hat diesen Charakter abgewiesen: Name, Stufe oder Habe lassen sich so nicht erspielen. Wähle einen anderen.
dismissal-forged_item = Der Host hat diesen Charakter abgewiesen: „{ $item }“ ist besser als alles, was sich finden lässt. Verkaufe den Gegenstand oder wähle einen anderen Charakter.
dismissal-removed = Der Host hat dich aus dem Spiel entfernt. Du behältst alle Funde.
dismissal-host_left = Der Host hat das Spiel beendet. Du behältst alle Funde.
dismissal-lost = Die Verbindung zum Host ist abgerissen. Du behältst alle Funde und kannst erneut beitreten.
dismissal-garbled = Die beiden Spiele haben einander nicht verstanden. Du behältst alle Funde. Passiert das wieder, prüft, ob ihr dieselbe Version habt.

refusal-too_much_talk = Warte kurz, bevor du wieder etwas sagst oder markierst.
refusal-party_full = Die Gruppe ist voll.
refusal-call_under_way = Jemand ruft schon zum Aufbruch. Antworte erst darauf.
refusal-no_call = Niemand ruft dich zum Aufbruch.
refusal-camp_in_use = Das Lager lässt sich nicht erneuern, solange es jemand anderes braucht.
refusal-already_there = Näher kannst du nicht heranreisen.
