### Model-translated from the English: Burdens, and the boons that they become.

## The Factory

modifier-burden_double_shift-name = Doppelschicht
modifier-burden_double_shift-text = { $signed_value }% Ausdauerkosten aller Aktionen
modifier-burden_black_lung-name = Staublunge
modifier-burden_black_lung-text = { $signed_value }% Ausdauererholung
modifier-burden_seized_joints-name = Steife Gelenke
modifier-burden_seized_joints-text = { $signed_value }% Lauftempo
modifier-burden_no_guard_rail-name = Kein Geländer
modifier-burden_no_guard_rail-text = { $signed_value }% erlittener Schaden
power-burden_piece_rate-name = Stücklohn
power-burden_piece_rate-text = Im Kampf erholt sich Ausdauer von selbst nur bis { $share2 }%. Jeder Schlag, der trifft, gibt { $share }% zurück
power-boon_piece_rate-name = Überstunden
power-boon_piece_rate-text = Jeder Schlag, der trifft, gibt { $share }% Ausdauer zurück, und du greifst { $value }% schneller an
power-burden_time_clock-name = Stechuhr
power-burden_time_clock-text = Im Kampf verlierst du { $share }% Leben pro Sekunde, sobald du { $seconds } s nichts getroffen hast
power-boon_time_clock-name = Stundenlohn
power-boon_time_clock-text = Im Kampf heilst du { $share }% Leben pro Sekunde, solange deine Schläge treffen
power-burden_scalding-name = Verbrühung
power-burden_scalding-text = Bei jeder { $every }. Fertigkeit erleidest du { $status }
power-boon_scalding-name = Ablassventil
power-boon_scalding-text = Jede { $every }. Fertigkeit stößt Dampf aus: { $power }% Waffenschaden und { $leaves } im Umkreis von { $radius } m
power-burden_ratchet-name = Sperrklinke
power-burden_ratchet-text = Du kannst nur alle { $seconds } s ausweichen
power-boon_ratchet-name = Freilauf
power-boon_ratchet-text = Ausweichen kostet keine Ausdauer und kürzt deine Abklingzeiten um { $seconds } s

## The Drowned

modifier-burden_slow_leak-name = Leck
modifier-burden_slow_leak-text = { $signed_value }% des maximalen Lebens pro Sekunde
modifier-burden_waterlogged-name = Vollgesogen
modifier-burden_waterlogged-text = { $signed_value }% Angriffstempo
modifier-burden_the_bends-name = Taucherkrankheit
modifier-burden_the_bends-text = { $signed_value }% erlittener Schaden
modifier-burden_salt_rot-name = Salzfraß
modifier-burden_salt_rot-text = { $signed_value }% physische Resistenz
power-burden_slow_draught-name = Zäher Schluck
power-burden_slow_draught-text = Der Trank heilt über { $seconds } s statt sofort
power-boon_slow_draught-name = Tiefer Schluck
power-boon_slow_draught-text = Der Trank gibt zudem für { $seconds } s eine Barriere von { $share }% deines Lebens
power-burden_sinking-name = Versinken
power-burden_sinking-text = Jede Sekunde, die du im Kampf stillstehst, erleidest du { $value }% mehr Schaden und läufst { $value2 }% langsamer; bis zu { $most }-fach
power-boon_sinking-name = Verankert
power-boon_sinking-text = Jede Sekunde, die du im Kampf stillstehst, erleidest du { $value }% weniger Schaden; bis zu { $most }-fach
power-burden_salt_wounds-name = Salz in der Wunde
power-burden_salt_wounds-text = Ein Schlag, den du nicht blockst, fügt dir { $status } zu
power-boon_salt_wounds-name = Salz der Erde
power-boon_salt_wounds-text = Trifft dich ein Schlag, erleiden alle im Umkreis von { $radius } m { $power }% Waffenschaden und { $leaves }
power-burden_dead_weight-name = Totes Gewicht
power-burden_dead_weight-text = Du weichst { $value }% weniger weit aus und erleidest dabei { $status }
power-boon_dead_weight-name = Ankerwurf
power-boon_dead_weight-text = Ausweichen erschüttert alle im Umkreis von { $radius } m: { $power }% Waffenschaden und { $leaves }

## The Astral

modifier-burden_spun_glass-name = Glasgespinst
modifier-burden_spun_glass-text = { $signed_value }% erlittener Schaden
modifier-burden_hollowed-name = Ausgehöhlt
modifier-burden_hollowed-text = { $signed_value }% maximales Leben
modifier-burden_weightless-name = Schwerelos
modifier-burden_weightless-text = { $signed_value }% maximale Haltung
modifier-burden_waning-name = Schwindend
modifier-burden_waning-text = { $signed_value }% Gesamtschaden
power-burden_open_sky-name = Offener Himmel
power-burden_open_sky-text = Du kannst nicht blocken
power-boon_open_sky-name = Himmelsgewölbe
power-boon_open_sky-text = Blocken kostet keine Ausdauer, fängt +{ $value }% eines Schlags ab und versengt den Angreifer mit { $power }% Waffenschaden ({ $damage_type })
power-burden_eclipsed-name = Verfinstert
power-burden_eclipsed-text = Im Kampf steht dein Leben nie über { $share }%
power-boon_eclipsed-name = Korona
power-boon_eclipsed-text = Im Kampf erhältst du alle { $every } s eine Barriere von { $share }% deines Lebens
power-burden_retrograde-name = Rückläufig
power-burden_retrograde-text = Ein Schlag, den du nicht blockst, wirft jede Fertigkeit um { $seconds } s zurück
power-boon_retrograde-name = Rechtläufig
power-boon_retrograde-text = Trifft dich ein Schlag, sinken deine Abklingzeiten um { $seconds } s
power-burden_falling_sky-name = Stürzender Himmel
power-burden_falling_sky-text = Der Trank wirft jede Fertigkeit um { $seconds } s zurück
power-boon_falling_sky-name = Klarer Himmel
power-boon_falling_sky-text = Der Trank kürzt deine Abklingzeiten um { $seconds } s und ruft einen Stern herab: { $power }% Waffenschaden ({ $damage_type }) im Umkreis von { $radius } m
