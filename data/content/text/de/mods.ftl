# The Mods screen. Model-translated.

mods-none = Es sind keine Mods installiert. Ein Mod ist eine Zip-Datei mit neuen Reichen, Wesen, Kräften oder einer Sprache.
mods-order_help = Ersetzen zwei Mods dasselbe, gilt der spätere.
mods-switch = Mod verwenden
mods-earlier = Früher
mods-later = Später
mods-remove = Entfernen
mods-install = Mod installieren
mods-play = Spielen: { $realm }
mods-left_out = Ausgelassen
mods-has_problems = Hat Probleme
mods-why = Ausgelassen: { $cause }
mods-was_left_out = Der Mod { $name } wurde ausgelassen. Siehe Mods im Hauptmenü.
mods-more_problems =
    { $count ->
        [one] Und { $count } weiteres Problem.
       *[other] Und { $count } weitere Probleme.
    }
mods-only_adds = Er ersetzt nichts.
mods-replaces =
    { $count ->
        [one] Er ersetzt { $count } Eintrag: { $names }
       *[other] Er ersetzt { $count } Einträge: { $names }
    }

## Choosing a file

mods-folder_up = Ordner hinauf
mods-folder = Ordner
mods-file = Installieren
mods-no_files = In diesem Ordner liegt keine Zip-Datei.

remove_mod-title = Diesen Mod entfernen?
remove_mod-words = Die Kopie von { $name } im Spiel wird gelöscht. Deine Charaktere behalten seine Gegenstände. Sie wirken wieder, wenn er zurückkehrt.
remove_mod-yes = Entfernen
remove_mod-no = Behalten
