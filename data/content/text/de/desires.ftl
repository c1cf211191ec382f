### Model-translated from the English: what Remnants ask for.

desire-factory-first = Töte Gegner, um das Feuer zu schüren
desire-factory-1 = Töte Gegner, um das Soll zu erfüllen
desire-factory-2 = Töte blutende Gegner, um das Getriebe zu ölen
desire-factory-3 = Töte binnen einer Sekunde erneut, damit das Band läuft
desire-factory-4 = Töte mit schweren Angriffen, damit die Nieten sitzen
desire-factory-5 = Lass Gegner taumeln, bis der Rost abfällt

desire-drowned-first = Töte Gegner, damit die Flut sich wendet
desire-drowned-1 = Töte Gegner, um das Wrack zu bemannen
desire-drowned-2 = Töte mit weniger als halbem Leben
desire-drowned-3 = Weiche durch Schläge aus, um die Strömung zu lernen
desire-drowned-4 = Öffne Truhen und finde, was die See nahm
desire-drowned-5 = Säubere einen Ort ohne Trank, in einem Atemzug

desire-astral-first = Töte Gegner, um den ersten Stern zu entzünden
desire-astral-1 = Töte mit Fertigkeiten, um den Himmel zu vermessen
desire-astral-2 = Töte, wenn dich zehn Sekunden nichts verletzt hat
desire-astral-3 = Töte Elitegegner, um die hellen Sterne zu löschen
desire-astral-4 = Weiche aus oder blocke im letzten Moment, damit die Stunde stillsteht
desire-astral-5 = Lass Elitegegner taumeln, bis der Himmel bebt

## Ranks 2 and 3

deepening-fill_the_hollow-text = Töte Gegner, um seine Leere zu füllen
deepening-red_thread-text = Töte blutende Gegner, um es hervorzulocken
deepening-second_shift-text = Töte binnen einer Sekunde erneut, für die zweite Schicht
deepening-lower_deck-text = Öffne Truhen, um die Unterdecks auszuloten
deepening-far_side-text = Töte mit Fertigkeiten, um die Nachtseite zu vermessen
deepening-carry_it-text = Töte Gegner unter seiner Bürde
deepening-work_it_off-text = Töte Gegner, um die Schuld abzuarbeiten
deepening-bail_it_out-text = Töte blutende Gegner, um es leerzuschöpfen
deepening-on_the_edge-text = Töte mit weniger als halbem Leben, ohne zu zerbrechen
deepening-beat_the_clock-text = Töte binnen einer Sekunde erneut, gegen die Uhr
deepening-slip_the_chain-text = Weiche durch Schläge aus, was es auch kostet
deepening-go_dry-text = Säubere Orte ohne Trank
deepening-untouched-text = Töte, wenn dich zehn Sekunden nichts verletzt hat
deepening-through_the_steam-text = Töte mit Fertigkeiten, so sehr sie auch brühen
deepening-plant_your_feet-text = Töte mit schweren Angriffen, aus festem Stand

## Where a pool has no words for a task

task-kill_elite = Töte Elitegegner
task-kill_by_heavy = Töte mit schweren Angriffen
task-kill_by_skill = Töte mit Fertigkeiten
task-kill_unhurt = Töte, wenn dich zehn Sekunden nichts verletzt hat
task-kill_swiftly = Töte binnen einer Sekunde erneut
task-dodge_through = Weiche durch Schläge aus
task-block = Blocke Schläge
task-perfect = Weiche aus oder blocke im letzten Moment
task-stagger = Lass Gegner taumeln
task-stagger_elite = Lass Elitegegner taumeln
task-open_chest = Öffne Truhen
task-clear_dry = Säubere einen Ort ohne Trank
item-task-any = Töte { $target } Gegner
item-task-bleeding =
    { $target ->
        [one] Töte { $target } blutenden Gegner
       *[other] Töte { $target } blutende Gegner
    }
item-task-low_health = Töte { $target } Gegner, während du unter halbem Leben bist

## Those that saves may hold and no pool rolls any more

former_desire-factory-LowHealth_15 = Töte mit weniger als halbem Leben
former_desire-drowned-Bleeding_70 = Töte blutende Gegner, um das Wasser zu röten
former_desire-astral-Any_250 = Töte Gegner, um den Himmel zu vermessen
former_desire-astral-Any_900 = Töte Gegner, um die Sterne zu löschen
former_desire-astral-Bleeding_140 = Töte blutende Gegner, bis ein roter Mond aufgeht
former_desire-astral-LowHealth_50 = Töte mit weniger als halbem Leben
