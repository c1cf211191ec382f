### Model-translated from the English: the HUD, the menus and the ending.

loot-sealed = Versiegeltes Relikt  ???
loot-upgrade = Besser
hold-holding = Noch { $seconds } s halten
hold-final = Gleich geschafft: { $seconds } s
hold-paused = Pause: nicht im Ring
hold-wave = Eine Welle naht
hold-closing = Das Reich schließt in { $seconds } s
# The adjective follows, where it needs no ending.
tag-elite = { $name } ({ $elite })
tag-dummy = { $damage } Schaden pro Sekunde
hud-fraction = { $part } / { $whole }
hud-desire_sleeps = In einem Reich ruht jedes Verlangen.
hud-status-bleed = Blutung x{ $stacks }
hud-status-ignite = Brand
hud-status-chill = Frost
hud-status-shock = Schock
toast-taken = Erhalten: { $item }
toast-kept = Im Überlauf deines Depots: { $item }
toast-forfeited = Das Relikt blieb zurück und ist mit dem Reich vergangen.
toast-leaving = Das Relikt geht verloren. Drücke { $camp } erneut, um trotzdem zu gehen.
hud-unsaved = Dein Fortschritt wird nicht gespeichert.
hud-quarter_1 = Es regt sich im Schlaf.
hud-quarter_2 = Es wird warm. Halb geschafft.
hud-quarter_3 = Es erwacht bald.
timings-line =
    Bild { $frame } ms    Tick { $tick } ms    { $calls ->
        [one] { $calls } Zeichenaufruf
       *[other] { $calls } Zeichenaufrufe
    }    { $triangles ->
        [one] { $triangles } Dreieck
       *[other] { $triangles } Dreiecke
    }

banner-depth = Stufe { $level }
banner-realm = Das { $era }reich
banner-level = Stufe { $level }
banner-points = Du hast Punkte zu verteilen
banner-felled = ist gefallen
banner-cleared = Der Weg ist frei

death-title = Du bist gefallen
death-realm = Das Reich stößt dich verwundet aus. Du behältst alles, was du bei dir hattest.
death-dungeon = Du erwachst am Lagerfeuer, mit allem, was du bei dir hattest.

awakening-title = Ein Relikt erwacht
awakening-echo = ECHO
awakening-burden = BÜRDE
awakening-hidden = ???
awakening-skip = Alles zeigen

lesson-move = Geh umher und sieh dich um.
lesson-strike = Schlag weiter zu, um Hiebe zu verketten.
lesson-heavy = Langsam und kraftraubend, lässt aber taumeln.
lesson-skill = Jede Waffenart hat ihre eigene.
lesson-block = Halten, dem Schlag zugewandt.
lesson-dodge = Auf rotem Boden schlägt es gleich ein. Roll dich weg.
lesson-flask = Trink, um dich zu heilen. Tötungen füllen nach.
lesson-bag = Sieh dir den Fund an. Ist er besser, leg ihn an.
lesson-sheet = Du hast freie Attributpunkte.
lesson-return_to_camp = Dein Beutel ist voll. Der Händler kauft, was du nicht brauchst.

menu-on = An
menu-off = Aus
menu-page = { $page } / { $pages }
menu-percent = { $amount }%
menu-back = Zurück
menu-close = Schließen
menu-cancel = Abbrechen

# Thirteen to a row.
keyboard-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz1234567890-'{ " " }ÄÖÜäöüß.:[]!?
keyboard-erase = Löschen
keyboard-finish = Fertig

title-continue = Fortsetzen
title-new = Neuer Charakter
title-characters = Charaktere
title-mods = Mods
title-settings = Optionen
title-credits = Mitwirkende
title-quit = Beenden

characters-byline = { $name }, Stufe { $level }
characters-details =
    Stufe { $level }   ·   { $place }   ·   { $kills ->
        [one] { $kills } Tötung
       *[other] { $kills } Tötungen
    }   ·   { $gold } Gold
characters-unreadable = Charakter { $number }
characters-why = Dieser Charakter ist nicht spielbar. Wähle ihn, um den Grund zu sehen.
characters-play = Spielen
naming-words = Wie sollen dich die verlorenen Ären nennen?
naming-begin = Beginnen
delete-title = Endgültig löschen?
delete-words =
    { $who } verschwindet samt aller Habe.
    Das lässt sich nicht rückgängig machen.
delete-yes = Löschen
delete-no = Behalten

pause-title = Pause
pause-resume = Weiter
pause-settings = Optionen
pause-to_title = Zum Hauptmenü
pause-quit = Spiel beenden
pause-in_camp = Dein Fortschritt wird laufend gespeichert.
pause-trial = Dies ist ein Probelauf. Nichts davon wird gespeichert.
pause-afield = Beendest du jetzt, geht es im Lager weiter, mit allem, was du errungen hast.
unsaved-title = Speichern fehlgeschlagen
unsaved-yes = Doch beenden
unsaved-no = Bleiben

ending-title = Die Asche legt sich
ending-verses =
    Die Krone des Regenten erlischt, und zum ersten Mal ist der Wind rein.
    Die verlorenen Ären bleiben verloren. Doch von jeder ist nun etwas wach und geht mit dir.
    Tief unter der Asche regt sich etwas Älteres im Schlaf.
ending-deeds = Die Taten von { $name }
ending-level = Stufe
ending-kills = Gegner besiegt
ending-realms = Reiche gehalten
ending-awakened = Relikte erweckt
ending-deaths = Tode
ending-onward = Weiter
ending-descent = Auf der Weltkarte steht der Abstieg offen.
# One to a line: a role, a colon and a space, and who filled it.
credits-parts =
    Design, Code, Grafik und Ton: Die Mitwirkenden von Remnant Realms
    Engine: Fyrox und die Rust-Crates aus den Lizenzhinweisen
    Werkzeuge: Blender, NumPy und Pillow
    Schriften: Libertinus Serif und Lato
credits-thanks = Danke fürs Spielen.
