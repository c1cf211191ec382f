### Model-translated from the English: the world map and its places, dungeons, and the camp's stations.

refusal-not_yet_open = Der Weg dorthin ist noch nicht offen.
refusal-boss_lives = Der Ausgang bleibt zu, solange sein Hüter lebt.

place-camp = Das Lager
place-realm = { $era }reich, Stufe { $level }
place-dungeon = { $name }, Stufe { $level }
place-depth = { $name } { $depth }

objective-set_out = Geh zum Kartentisch und wähle dein Ziel.
objective-exit = Finde den Ausgang und den Weg weiter.
objective-boss = Finde, was hier herrscht, und bring es zu Fall.
objective-fight = Bring es zu Fall. Meide den roten Boden.
objective-won = Es ist gefallen. Der Ausgang bringt dich heim.
objective-altar = Wecke den Altar, wenn du bereit bist.
objective-hold = Bleib im Ring und bleib am Leben.
objective-ring = Zurück in den Ring! Die Wellen warten nicht.
objective-take = Nimm das Relikt. Sonst vergeht es mit dem Reich.
objective-bag_full = Dein Beutel ist voll. Das Relikt wartet im Depot auf dich.
objective-leave = Drücke { $camp }, um zurückzukehren.
objective-wear = Öffne mit { $bag } den Beutel und lege das Relikt an.
objective-unarmed = Du hältst keine Waffe. Nimm mit { $bag } eine aus dem Beutel.
objective-overflow = Ein Relikt wartet in deinem Depot.

map-title = Die Rissigen Lande
map-place = { $domain }, Stufe { $level }
map-rooms =
    { $rooms ->
        [one] Etwa { $rooms } Raum
       *[other] Etwa { $rooms } Räume
    }
map-boss = Am Ende wartet ein Boss
map-portal = { $percent }% Chance auf ein Portal
map-portal_always = Birgt immer ein Portal
map-era = { $era }-Ära, { $percent }%
map-depth = Tiefe { $depth }
map-locked = Säubere einen Ort, dessen Weg hierher führt.
map-away = Aufbrechen kannst du nur im Lager.
map-cleared = Gesäubert. Nächstes Mal ist alles anders.
map-beyond = Die Stufe liegt weit über deiner.
map-set_out = Aufbrechen
map-choose = Wählen
map-close = Schließen

prompt-chest = Öffnen
prompt-exit = Zum Lager
prompt-station-vendor = Handeln
prompt-station-stash = Depot öffnen
prompt-station-bench = Schmieden
prompt-station-codex = Kodex lesen
prompt-station-map = Aufbrechen
station-vendor = Händler
station-stash = Depot
station-bench = Werkbank
station-codex = Kodex
station-map = Weltkarte

## Places

domain-forest-name = Wald
domain-crypt-name = Gruft
domain-ashlands-name = Aschelande

node-mossgate-name = Moostor
node-mossgate-lore = Die Straße endet zwischen zwei Steinen. Dahinter summt etwas, das keine Biene ist.
node-hush_hollow-name = Stille Senke
node-hush_hollow-lore = Eines Herbstes kam der Nebel, und die Holzfäller warten noch immer, dass er sich hebt.
node-the_leaning_stones-name = Die Schiefen Steine
node-the_leaning_stones-lore = Alle Steine neigen sich zur selben Seite, wie Gras, über das etwas Schweres zog.
node-antler_court-name = Geweihhof
node-antler_court-lore = Der Hirsch trank, wo die Ären durchsickern. Was er war, ist fort. Die Gestalt geht noch um.
node-mourners_stair-name = Trauerstiege
node-mourners_stair-lore = Die Stufen sind nur auf einer Seite ausgetreten. Hier tropft ein Meer, das längst vertrocknet ist.
node-tallow_halls-name = Talghallen
node-tallow_halls-lore = Eine Kerze für jeden Toten, und keine ist je heruntergebrannt.
node-the_sorted_dead-name = Die Sortierten Toten
node-the_sorted_dead-lore = Schädel zu Schädeln, Rippen zu Rippen. Sie setzen sich wieder zusammen.
node-the_sunken_belfry-name = Der Versunkene Turm
node-the_sunken_belfry-lore = Er läutete jedes Zeitalter aus. Der Regent hieß ihn den letzten Schlag zurückhalten, und er hält ihn noch.
node-cinder_march-name = Glutmark
node-cinder_march-lore = Hier stehen mittags Sterne am Himmel, und es sind nicht die Sterne dieser Welt.
node-glass_fields-name = Glasfelder
node-glass_fields-lore = Hier stand Gerste, als er zum ersten Mal ein Jahrhundert verbrannte, um sich zu wärmen.
node-the_kennels-name = Die Zwinger
node-the_kennels-lore = Seine Hunde holen, was von anderen Zeitaltern blieb, und legen es ihm zu Füßen.
node-the_cold_throne-name = Der Kalte Thron
node-the_cold_throne-lore = Der Ascheregent will seine Stunde nicht enden lassen und wirft die anderen ins Feuer. Lösche es.

descent-name = Der Abstieg
descent-lore = Unter dem Thron liegen die verbrannten Zeitalter aufeinander, und es gibt keinen Grund.
bleed-factory-forest-name = Der Räderwald
bleed-factory-crypt-name = Die Maschinengruft
bleed-factory-ashlands-name = Die Schlackefelder
bleed-drowned-forest-name = Der Tangwald
bleed-drowned-crypt-name = Die Geflutete Gruft
bleed-drowned-ashlands-name = Die Kochende Küste
bleed-astral-forest-name = Der Sternenhain
bleed-astral-crypt-name = Das Knochenplanetarium
bleed-astral-ashlands-name = Der Gefallene Himmel
