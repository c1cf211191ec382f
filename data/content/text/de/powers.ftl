### Model-translated from the English: the screen of powers, and what every hero has by nature.

refusal-skill_not_known = Diese Fertigkeit passt nicht zu deiner Waffe.
refusal-memory_not_offered = Diese Erinnerung steht dir noch nicht offen.
refusal-chosen_anew_in_camp = Das lässt sich nur im Lager ändern.

item-rite = Ritus – { $name }: { $text }
item-lifted = sie lastet nicht mehr auf dir

powers-title = Kräfte
powers-skills = Fertigkeiten
powers-memories = Erinnerungen
powers-primer = Fibel
powers-empty = Leer
powers-terms = { $role } · { $seconds } s
powers-learned_at = Ab Stufe { $level }
powers-known = { $class } und deine Riten
powers-how = Wähle einen Platz und dann eine Fertigkeit, oder zieh sie darauf.
powers-choose_slot = Platz wählen
powers-put = Einsetzen
powers-take = Nehmen
powers-alters = Auf deiner Leiste: { $skills }
powers-alters_none = Keine Fertigkeit der Art { $role } auf deiner Leiste.
powers-memories_how = Eine von dreien, alle drei Stufen. Im Lager wählst du kostenlos neu.
powers-memories_owed =
    { $count ->
        [one] Eine Erinnerung wartet auf dich.
       *[other] { $count } Erinnerungen warten auf dich.
    }
powers-hud_owed =
    { $count ->
        [one] Erinnerung wählen
       *[other] { $count } Erinnerungen wählen
    }

role-signature = Signatur
role-move = Bewegung
role-control = Kontrolle
role-burst = Wucht
role-defend = Abwehr
role-storm = Sturm
role-rally = Ansporn

lesson-second_skill = Du hast eine zweite Fertigkeit erlernt.
lesson-third_skill = Eine dritte Fertigkeit liegt auf deiner Leiste.
lesson-fourth_skill = Eine vierte Fertigkeit liegt auf deiner Leiste.
lesson-powers = Wähle eine von drei Erinnerungen und sieh dir deine Fertigkeiten an.

stat-crowd_damage = Gegen Horden
sources-measured = An einer Puppe, mit gehaltenem leichtem Angriff und jeder Fertigkeit, sobald sie bereit ist. Jede aktive Kraft zählt, doch eine Puppe schlägt nicht und stirbt nicht. Echos versiegelter Relikte zählen nicht.
sources-crowd = Dasselbe pro Sekunde, an fünf Puppen dicht beieinander.
tooltip-without_echoes = Ohne seine versiegelten Echos und seinen Ritus.
codex-resonances = Resonanzen
codex-how_to_resonate = Trage zwei erwachte Echos verschiedener Ären, die zusammengehören.
codex-resonance_found = Zwei deiner Echos sind in Resonanz. Mehr dazu im Kodex.

## Innate powers and marks

power-perfect_dodge-name = Perfektes Ausweichen
power-perfect_dodge-text = Ausweichen höchstens { $seconds2 } s vor einem Schlag gibt { $share }% Ausdauer zurück und { $seconds } s lang +{ $value }% Schaden
power-perfect_block-name = Perfekter Block
power-perfect_block-text = Ein Block höchstens { $seconds } s vor einem Schlag fängt ihn ganz ab, kostet keine Ausdauer und erschüttert den Angreifer
power-attribute_ferocity-name = Wildheit
power-attribute_ferocity-text = Jeder Punkt gibt { $value }% Haltungsschaden, { $value2 }% Reichweite für Hiebe und Explosionen und { $value3 }% Schaden an Taumelnden
power-attribute_clarity-name = Klarheit
power-attribute_clarity-text = Jeder Punkt gibt { $value }% Krit-Chance und { $value2 }% Ausdauererholung, kürzt Abklingzeiten um { $value3 }% und hält Ausweichen und Blocks { $value4 }% länger perfekt
power-attribute_dread-name = Grauen
power-attribute_dread-text = Jeder Punkt gibt { $value }% Leidensschaden, { $value2 }% Schaden an Leidenden und { $value3 }% Schaden je Bürde, für bis zu drei
power-element_poison-name = Gift
power-element_poison-text = Giftschaden hinterlässt Toxin, das anhält und sich anreichert
power-element_arcane-name = Arkan
power-element_arcane-text = Arkanschaden kürzt deine Abklingzeiten um { $seconds } s, höchstens alle { $rest } s
power-element_radiant-name = Licht
power-element_radiant-text = Lichtschaden lässt sein Opfer geblendet zurück
power-element_void-name = Leere
power-element_void-text = Leerenschaden löscht jeden aus, den er unter { $share }% Leben bringt, außer Bossen
power-mark_venom-name = Toxin
power-mark_venom-text = { $seconds } s lang { $burns }% Waffenschaden ({ $damage_type }) pro Sekunde; bis zu { $most }-fach
power-mark_dazzled-name = Geblendet
power-mark_dazzled-text = Verursacht { $seconds } s lang { $deals }% weniger Schaden
power-mark_sundered-name = Zerrüttet
power-mark_sundered-text = Erleidet { $seconds } s lang { $takes }% mehr Schaden
power-mark_held-name = Gebannt
power-mark_held-text = Kann { $seconds } s lang nichts tun. Ein Boss wird um { $slows }% verlangsamt
power-mark_doomed-name = Verdammt
power-mark_doomed-text = Erleidet { $seconds } s lang { $takes }% mehr Schaden
