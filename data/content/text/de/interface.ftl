### Model-translated from the English: prompts, refusals, and the terms that every German file keeps to.

# The player is "du". Buttons are infinitives, and objectives are imperatives.
#
# Remnant     Relikt         realm     Reich       skill     Fertigkeit    health     Leben
# Echo        Echo           era       Ära         power     Kraft         stamina    Ausdauer
# Burden      Bürde          age       Zeitalter   bar       Leiste        poise      Haltung
# Desire      Verlangen      camp      Lager       cooldown  Abklingzeit   stagger    taumeln
# Rite        Ritus          Descent   Abstieg     flask     Trank         ailment    Leiden
# Vow         Gelübde        depth     Tiefe       dodge     Ausweichen    mark       Mal
# Memory      Erinnerung     run       Lauf        strike    Schlag        Ferocity   Wildheit
# Resonance   Resonanz       haul      Ausbeute    hit       Treffer       Clarity    Klarheit
# boon        Segen          trial     Prüfung     kill      Tötung        Dread      Grauen
# curse       Fluch          stage     Abschnitt   enemy     Gegner        bag        Beutel
# shard       Splitter       level     Stufe       party     Gruppe        stash      Depot
# influence   Einfluss       rank      Rang        ally      Gefährte      bench      Werkbank
# Corruption  Verderbnis     tier      Güte        host      Host          vendor     Händler
# sealed      versiegelt     awakened  erwacht     unmake    auflösen      implicit   Grundwert
#
# A shield that is carried is a Schild, and one that a power gives is a Barriere.
# An era's name starts compounds, as in Flutreich and Flut-Ära. Other names stand alone or after a colon, so that
# they need no case.

language-name = Deutsch

era-unknown = Fremd

prompt-portal = { $era }reich betreten
prompt-hold = Stellung halten
prompt-take = Nehmen

refusal-no_such_player = Dieser Spieler ist nicht im Spiel.
refusal-already_joined = Dieser Spieler ist schon im Spiel.
refusal-bad_number = Diese Zahl ist ungültig.
refusal-in_transition = Nicht während der Reise.
refusal-dead = Du bist gefallen.
refusal-in_combat = Mitten im Kampf kannst du nicht rasten.
refusal-out_of_reach = Das ist außer Reichweite.
refusal-realm_occupied = Nicht, solange jemand in einem Reich ist.
refusal-no_such_item = Dieser Gegenstand ist nicht da.
refusal-no_points = Du hast keine freien Attributpunkte.
refusal-does_not_fit = Das lässt sich dort nicht anlegen.
refusal-bag_full = Dein Beutel ist voll.
refusal-stash_full = Dein Depot ist voll.
refusal-stash_is_in_camp = Dein Depot steht im Lager.
refusal-no_reward = Der Altar hat nichts zu geben: { $cause }
refusal-bad_cheat = { $cause }
