### Model-translated from the English: what the game says about saves and settings.

saves-default_name = Wanderer
saves-bad_name = Ein Name ist eine Zeile mit höchstens { $longest } Zeichen.
saves-missing = In { $folder } liegt kein gespeicherter Charakter.
saves-in_use = Dieser Charakter wird schon in einem anderen Fenster des Spiels gespielt. Schließe es zuerst.
saves-newer = Dieser Charakter stammt aus einem neueren Spiel mit Formatversion { $version }. Dieses liest nur bis { $ours }. Aktualisiere das Spiel, um ihn zu spielen. { $file } bleibt unverändert.
saves-damaged = Alle Spielstände dieses Charakters sind beschädigt und bleiben unverändert. Der neueste ist { $file }: { $cause }.
saves-fell_back = Ein Spielstand war beschädigt ({ $cause }), daher wurde die neueste heile Sicherung geladen. Der beschädigte bleibt als { $file } erhalten.
saves-cannot_read = Das Spiel kann { $file } nicht lesen: { $cause }.
saves-cannot_write = Das Spiel kann { $file } nicht schreiben: { $cause }. Frühere Spielstände sind unversehrt.
saves-mended = Das Speichern klappt wieder. Dein Fortschritt ist sicher.
saves-broken_settings = Deine Optionen sind unlesbar, daher gilt der Standard. { $place }: { $cause }. Die Datei bleibt als { $kept } erhalten.
