### Model-translated from the English: enemies, elites, and what bosses say.

enemy-husk-name = Hülle
enemy-thornling-name = Dornling
enemy-sporecap-name = Sporenhut
enemy-rattler-name = Klapperer
enemy-wick-name = Docht
enemy-pallbearer-name = Sargträger
enemy-cinder_hound-name = Gluthund
enemy-slagback-name = Schlackenbuckel
enemy-ashcaller-name = Ascherufer
enemy-magpie-name = Elster
enemy-dummy-name = Übungspuppe

enemy-cogling-name = Rädling
enemy-foreman-name = Vorarbeiter
enemy-bolter-name = Bolzer
enemy-fusepot-name = Luntentopf
enemy-linehand-name = Bandarbeiter
enemy-lodestone-name = Magnetstein

enemy-shellback-name = Muschelrücken
enemy-tidecaller-name = Flutrufer
enemy-bulwark-name = Bollwerk
enemy-deckhand-name = Matrose
enemy-lamprey-name = Neunauge
enemy-bloater-name = Blähling

enemy-starweaver-name = Sternweber
enemy-mote-name = Stäubchen
enemy-acolyte-name = Akolyth
enemy-keystone-name = Schlussstein
enemy-comet-name = Komet

## Bosses

enemy-hollow_stag-name = Der Hohle Hirsch
lair-hollow_stag-line = Ich trank aus einem anderen Zeitalter, und mich dürstet noch.
enemy-bellkeeper-name = Der Glöckner
lair-bellkeeper-line = Ein Schlag steht noch aus. So lange hielt ich ihn zurück. Er soll dir gelten.
enemy-ash_regent-name = Der Ascheregent
lair-ash_regent-line = Sie waren vorbei. Ich nahm nur, was vorbei war, und mir war so kalt.
enemy-last_hour-name = Die Letzte Stunde
lair-last_hour-line = Er ließ mich warten. Nun ist er fort, und alles ist überfällig.
enemy-overseer-name = Der Aufseher
lair-overseer-line = Du stehst nicht auf der Liste. Vor dem Pfiff geht hier keiner.
enemy-admiral-name = Der Admiral
lair-admiral-line = Vor der See strich ich die Flagge nicht. Vor dir erst recht nicht.
enemy-astronomer-name = Der Astronom
lair-astronomer-line = Ein Stern mehr, als es sein dürften. Halt still, ich berichtige das.

## Elites

elite-brutal-name = brutal
elite-swift-name = flink
elite-ironclad-name = gepanzert
elite-towering-name = riesig
elite-mending-name = selbstheilend
elite-stormbound-name = sturmgeladen
elite-volatile-name = explosiv
mechanics-volatile-hint = Birst im Tod
elite-quaking-name = bebend
mechanics-quaking-hint = Steh zwischen den Ringen
elite-sheltering-name = schirmend
mechanics-sheltering-hint = Schützt alle in der Nähe
elite-splitting-name = gespalten
mechanics-splitting-hint = Hinterlässt zwei
elite-flickering-name = flackernd
mechanics-flickering-hint = Springt hinter dich
elite-shelled-name = umhüllt
mechanics-shelled-hint = Greif im Ring an
