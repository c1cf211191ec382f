### Model-translated from the English: the names and lore of items.

## A base that takes affixes is one word with no article, so that a prefix can join it. Lines break only at spaces,
## so a base has at most 12 letters and a prefix 9, to fit a tooltip together.

base-short_sword-name = Kurzschwert
base-arming_sword-name = Langschwert
base-sabre-name = Säbel
base-hand_axe-name = Handbeil
base-war_mace-name = Streitkolben
base-dagger-name = Dolch
base-bastard_sword-name = Zweihänder
base-greataxe-name = Großaxt
base-maul-name = Großhammer
base-halberd-name = Hellebarde
base-short_bow-name = Kurzbogen
base-longbow-name = Langbogen
base-crossbow-name = Armbrust

base-buckler-name = Faustschild
base-kite_shield-name = Langschild
base-tower_shield-name = Turmschild
base-leather_cap-name = Lederkappe
base-iron_helm-name = Eisenhelm
base-seers_hood-name = Seherkapuze
base-padded_coat-name = Steppwams
base-chain_hauberk-name = Kettenhemd
base-plate_cuirass-name = Kürass
base-leather_gloves-name = Lederstulpen
base-iron_gauntlets-name = Eisenfäuste
base-trail_boots-name = Reisestiefel
base-iron_greaves-name = Beinschienen

base-amber_amulet-name = Bernstein
base-bone_talisman-name = Talisman
base-iron_ring-name = Eisenring
base-garnet_ring-name = Granatring
base-moonstone_ring-name = Mondring

base-antler_crown-name = Geweihkrone
base-last_stroke-name = Endgeläut
base-regents_signet-name = Thronsiegel
base-stopped_watch-name = Totenuhr

base-ember_shard-name = Glutscherbe
base-ember_shard-lore = Noch warm von einem Feuer, das erst entzündet wird.

## Remnants

base-foremans_wrench-name = Der Schlüssel des Vorarbeiters
base-foremans_wrench-lore = Er passt auf jede Schraube im Werk. Die Dellen stammen von den Arbeitern.
base-boiler_heart-name = Kesselherz
base-boiler_heart-lore = Die letzte Schicht löschte die Feuer und ging heim. Dem Kessel sagte es keiner.
base-stokers_gauntlets-name = Heizerfäuste
base-stokers_gauntlets-lore = Legt man sie ab, schließen sich die Finger um eine Schaufel, die nicht da ist.
base-governor_ring-name = Der Regler
base-governor_ring-lore = Er hielt die große Maschine im Zaum. Dann steckte ihn jemand ein.
base-rivet_gun-name = Der Nieter der Nachtschicht
base-rivet_gun-lore = Gebaut, um zwei Bleche zu verbinden. Wie sich zeigte, trennt er fast alles andere.

base-tidecallers_harpoon-name = Harpune der Flutruferin
base-tidecallers_harpoon-lore = Sie warf sie nach der See und zog. Die Stadt stand im Weg.
base-barnacle_ward-name = Seepockenwehr
base-barnacle_ward-lore = Die Eiche ist längst verfault. Was auf ihr wuchs, hält die Form und den Eid.
base-divers_helm-name = Der Helm des letzten Tauchers
base-divers_helm-lore = Dreimal ziehen hieß: Holt mich hoch. Da lag das Boot schon tiefer als er.
base-pearl_of_the_deep-name = Perle der Tiefe
base-pearl_of_the_deep-lore = Jede Perle beginnt als Ärgernis. Diese begann als Hafen.
base-eel_waders-name = Die Stiefel des Aalfängers
base-eel_waders-lore = Vierzig Jahre stand er im Seichten. Am Ende hielten ihn die Aale für einen der Ihren.

base-starfall_bow-name = Der Bogen der Astronomin
base-starfall_bow-lore = Für jede Nacht, in der sie übte, zählten die Astronomen einen Stern weniger.
base-orrery_pendant-name = Das Kleine Planetarium
base-orrery_pendant-lore = Neun Welten kreisen an seinen Drähten. Der Himmel zeigte stets nur acht.
base-mantle_of_night-name = Mantel der Nacht
base-mantle_of_night-lore = Aus dem Dunkel zwischen zwei Sternen geschnitten, die sich seither näher sind.
base-comet_treads-name = Kometensohlen
base-comet_treads-lore = Ihr Besitzer wird in einundsiebzig Jahren zurückerwartet.
base-hour_hand-name = Der Stundenzeiger
base-hour_hand-lore = Um fünf vor zwölf von der Uhr der Sternwarte genommen. Seither ist es dort fünf vor zwölf.
