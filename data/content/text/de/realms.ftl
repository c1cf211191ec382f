### Model-translated from the English: the eras, encounters, Vows and difficulties.

opening-first = Der Ascheregent will seine Stunde nicht enden lassen. Um sie zu halten, verbrennt er die anderen Zeitalter, eins nach dem anderen.
opening-second = Was nicht brennt, sickert in unsere Lande: ganze Reiche, gefangen in ihrer letzten Minute, und die Dinge, die sie liebten.
opening-third = Geh hinein. Trag diese Relikte heraus und wecke sie. Dann geh und lösche sein Feuer.

era-factory-name = Fabrik
era-factory-lore-1 = Sie bauten einen Ofen, um über einen Winter zu kommen, und merkten, dass er sich nicht löschen ließ.
era-factory-lore-2 = Also bauten sie ein Werk um den Ofen und eine Stadt um das Werk und gaben den Stunden Nummern statt Namen.
era-factory-lore-3 = Das Soll stieg, sooft es erfüllt war. Niemand weiß mehr, wer es festsetzte oder was sie herstellten.
era-factory-lore-4 = Als die letzte Schicht heimging, hielt das Werk weiter seine Zeiten ein. Die Pfeife holt noch immer Luft.
era-drowned-name = Flut
era-drowned-lore-1 = Die See stieg jedes Jahr um eine Stufe, und jedes Jahr rückte der Hof seine Stühle eine Stufe höher.
era-drowned-lore-2 = Die Flutrufer schworen, sie könnten sie zurücksingen. Sie kam näher, um besser zu hören.
era-drowned-lore-3 = In der letzten Nacht entzündeten sie jede Lampe der Stadt, damit das Wasser nicht stolpere.
era-drowned-lore-4 = Die Glocken läuten noch, wenn die Gezeiten wechseln. Jemand flickt die Seile.
era-astral-name = Astral
era-astral-lore-1 = Sie zählten die Sterne und zählten noch einmal, und die zweite Summe war kleiner.
era-astral-lore-2 = Um die fehlenden zu suchen, lösten sie ihre Sternwarte vom Boden.
era-astral-lore-3 = Jeder Stern, den sie erreichten, hatte aufs Fallen gewartet und musste nur bemerkt werden.
era-astral-lore-4 = Ihre letzte Karte zeigt ein einziges Licht, sehr klein, mit Zelten darum.

## Encounters

prompt-encounter = Prüfung beginnen
caption-escaped = { $name } entwischt, samt der ganzen Beute.

goal-stage = Abschnitt { $done } von { $all }
goal-time = Noch { $time }
goal-escort = Geleit: noch { $metres } m
goal-stopped = Es steht still
goal-waits = Es wartet auf dich
goal-anchors = Anker: { $done } von { $all }
goal-feed = Genährt: { $done } von { $all }
goal-hunt = Jagd: { $name }
goal-seconds = { $left } s
goal-kills = { $done } / { $all }

objective-altar_vow = Leg an einem Stein ein Gelübde ab, oder keins. Dann wecke den Altar.
objective-escort = Bleib im wandernden Ring. Ohne dich hält er an.
objective-anchors = Steh in jedem Ring, bis er voll ist. Gehst du früher, beginnt er von vorn.
objective-feed = Locke Gegner in die Ringe und töte sie dort. Nur das zählt.
objective-hunt = Bring den Anführer zu Fall. Die anderen kommen immer wieder.
objective-sealed = Die Türen sind versiegelt. Siege, und sie öffnen sich.

banner-too_late = Zu spät
banner-cast_out = Das Reich schließt sich, samt seinem Relikt
leaving-shut_in = Halte { $camp }, um ins Lager zu fliehen. Du kannst nicht zurückkehren.

offer-loan = Beides ist dein, bis du diesen Ort verlässt.
offer-borrow = Beides leihen
powers-circumstances = Hier gilt

## Vows

offer-vow = Es bindet die ganze Gruppe für diese Prüfung. Wähle ein Gelübde oder keins.
offer-vow_taken = Du hast dieses Gelübde abgelegt. Wecke den Altar, um zu beginnen.
offer-take_vow = Geloben
offer-give_up = Widerrufen
offer-base = Das Relikt wird: { $base }

power-vow_thirst-name = Gelübde des Durstes
power-vow_thirst-text =
    Du kannst keinen Trank nehmen. Das Relikt hat { $count ->
        [one] { $count } Echo
       *[other] { $count } Echos
    } mehr.
power-vow_haste-name = Gelübde der Eile
power-vow_haste-text = Gegner laufen { $value }% schneller. Das Verlangen des Relikts fordert nur { $share }%.
power-vow_legion-name = Gelübde der Legion
power-vow_legion-text = Wellen sind { $value }% größer. Zum Relikt gibt es die Beute einer reichen Truhe.
power-vow_narrow-name = Gelübde der Enge
power-vow_narrow-text = Ringe sind { $value }% kleiner. Das Relikt hat die besten Affixe aus { $count } Würfen.
power-vow_storm-name = Gelübde des Sturms
power-vow_storm-text = Gefahren schlagen { $value }% öfter zu. Zum Relikt gibt es { $count } Splitter der Ära.
power-vow_crowns-name = Gelübde der Kronen
power-vow_crowns-text =
    { $value }% der Gegner sind Elite. Das Relikt ist { $count ->
        [one] { $count } Stufe
       *[other] { $count } Stufen
    } höher.
power-vow_glass-name = Gelübde des Glases
power-vow_glass-text = Du erleidest { $value }% mehr Schaden. Das Relikt ist das hier genannte.
power-vow_roots-name = Gelübde der Wurzeln
power-vow_roots-text = Du kannst nur alle { $seconds } s ausweichen. Das Relikt ist eine Waffe.
power-vow_silence-name = Gelübde der Stille
power-vow_silence-text = Fertigkeiten klingen { $value }% länger ab. Die Echos des Relikts sind neu für deinen Kodex, solange noch welche fehlen.
power-vow_hunger-name = Gelübde des Hungers
power-vow_hunger-text = Im Kampf steht dein Leben nie über { $share }%. Das Relikt ist keine Waffe.
power-vow_open_hand-name = Gelübde der offenen Hand
power-vow_open_hand-text = Du kannst nicht blocken, und Ausdauer erholt sich nur bis { $share }%. Das Relikt ist das hier genannte.
power-vow_iron-name = Gelübde des Eisens
power-vow_iron-text =
    Gegner haben { $value }% mehr Leben. Das Relikt hat { $count ->
        [one] { $count } Echo
       *[other] { $count } Echos
    } mehr.

## Difficulties

refusal-no_such_difficulty = Diese Schwierigkeit gibt es nicht.
map-difficulty = Schwierigkeit
power-wanderer-name = Wanderer
power-wanderer-text = Du erleidest { $value }% weniger Schaden, Gegner haben { $value2 }% weniger Leben. Der Lohn bleibt gleich.
power-seeker-name = Sucher
power-seeker-text = Das Spiel, wie es gedacht ist.
power-oathbound-name = Eidträger
power-oathbound-text = Du erleidest { $value }% mehr Schaden, Gegner haben { $value2 }% mehr Leben, { $value3 }% mehr sind Elite. Du erhältst { $value4 }% mehr Erfahrung und Gold.
