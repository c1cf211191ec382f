"""The Ashlands' rooms."""

from kits.ashlands.hollow import Hollow
from kits.ashlands.ruins import (
    ash_folk,
    beacon,
    colossus,
    fallen_arms,
    giant_sword,
    obelisk,
    ruined_wall,
    standard,
    throne,
    tribute,
)
from kits.ashlands.wilds import (
    boulders,
    burnt_tree,
    cinder_tree,
    ember_blooms,
    rib,
    rift,
    spires,
    vent,
    wyrm_skull,
)
from kits.floorplan import Put, boss, chest, mirrored, pack, portal, ring, start, strewn, way_out
from kits.forms import polar
from kits.regions import oval, trail, union, without

START = Hollow(
    name="start",
    idea="A ledge of ash, where the Regent's fallen likeness stares over a pool of fire.",
    role="Start",
    size=(5, 5),
    doors=[(0, 10), (10, 0), (-10, 0)],
    ground=[oval((0, 0.5), 8.2, 7)],
    lava=[oval((0, -7), 6.5, 3)],
    drifts=[oval((1, 1), 2.5)],
    play=[start(0, 0)],
    props=[
        Put(colossus, 4.8, 5, 205),
        Put(beacon, -3.2, 5.8),
        Put(standard, -5.4, 4.2, 160),
        Put(burnt_tree, -6.4, -3.2),
        Put(spires, 6.8, -3.4),
        *strewn(ember_blooms, (-4.4, -2.4), (2.4, 3.2)),
        Put(fallen_arms, 3.6, -2.2),
    ],
)
CALDERA = Hollow(
    name="caldera",
    idea="A ring of shore round a lake of fire, with a giant's sword on its island.",
    role="Fight",
    size=(7, 5),
    doors=[(0, -10), (0, 10), (14, 0), (-14, 0)],
    ground=[oval((0, 0), 13, 9)],
    lava=[without(oval((0, 0), 5.6, 4), oval((0, 0), 1.2))],
    play=[pack(7.5, 3.2), pack(-7.5, -3.2)],
    props=[
        Put(giant_sword, 0, 0, 150),
        Put(spires, -8.4, 6),
        Put(spires, 8.2, -6.2, 90),
        Put(vent, 5.6, 7.6),
        Put(burnt_tree, -5.4, -7.6),
        Put(burnt_tree, -10.8, 4, 80),
        *strewn(ember_blooms, (-4.6, 4.8), (4.4, -5), (10.4, 3.8)),
        *strewn(fallen_arms, (-8, 1.6), (9.6, -3)),
    ],
)
BONEYARD = Hollow(
    name="boneyard",
    idea="The way runs through the ribs of a wyrm.",
    role="Fight",
    size=(5, 7),
    doors=[(0, -14), (10, 4), (-10, -4), (-10, 8)],
    ground=[oval((0, -3), 8, 10), oval((0, 6), 8.6, 6.5)],
    drifts=[trail(4, (0, -7), (0, 8))],
    veins=[trail(0.5, (6, -9), (6.5, 0), (5, 9))],
    play=[pack(0, -4.5), pack(0, 2.5), chest(4, 9.6, 200)],
    props=[
        Put(wyrm_skull, -0.4, 8.4, 165),
        *(Put(rib, 0, z, 0) for z in (-7, -4.8, -2.6, 1.6, 3.8)),
        Put(vent, 6.6, -6),
        Put(spires, -4.6, -10.6),
        Put(boulders, -7.2, 2.4),
        Put(beacon, 6.2, 8.4),
        Put(burnt_tree, 4.6, -10.6),
        *strewn(ember_blooms, (-5, 0), (5, -1), (-3.6, 10.6)),
        Put(fallen_arms, -4.6, 5.6),
    ],
)
FORDS = Hollow(
    name="fords",
    idea="A river of fire, with two causeways over it.",
    role="Fight",
    size=(7, 5),
    doors=[(-8, -10), (8, 10), (14, -4), (-14, 4)],
    ground=[oval((-7, 0), 6.5, 9), oval((7, 0), 6.5, 9), oval((0, 0), 9, 7)],
    lava=[trail(4.2, (-2, 10), (-1, 7.6)), oval((0, 0), 2.6, 2.2), trail(4.2, (2, -10), (1, -7.6))],
    play=[pack(-6.5, -1), pack(6.5, 1)],
    props=[
        Put(obelisk, -3.8, 6.4),
        Put(obelisk, 3.8, -6.4),
        Put(ruined_wall, 10.6, 3.6, 70),
        Put(ruined_wall, -10.6, -3.6, 250),
        Put(standard, 3.4, 6.6, 170),
        Put(standard, -3.4, -6.6, 20),
        Put(burnt_tree, -7.6, 7.4),
        Put(vent, 7.6, -7.4),
        *strewn(fallen_arms, (4.4, -2), (-5, 2.8), (8.6, -3.6)),
        *strewn(ember_blooms, (-9.6, 0.6), (5.2, 5.6)),
    ],
)
GROVE = Hollow(
    name="grove",
    idea="A burnt wood, whose people still kneel to the one tree that burns.",
    role="Fight",
    size=(5, 5),
    doors=[(0, -10), (10, 0), (-10, 0), (0, 10)],
    ground=[oval((0, 0), 9.2)],
    veins=[oval((0, 0), 2.4)],
    drifts=[without(oval((0, 0), 9), oval((0, 0), 5.5))],
    play=[pack(3.8, -3.4, 2), pack(-3.8, 3.4, 2)],
    props=[
        Put(cinder_tree, 0, 0),
        *ring(ash_folk, 6.2, (45, 225)),
        *ring(burnt_tree, 8.3, (28, 62, 120, 150, 208, 242, 315)),
        *ring(ember_blooms, 2.9, (10, 130, 250)),
        *ring(ember_blooms, 7, (135, 295)),
    ],
)
_CAUSEWAY = union([trail(3.8, (0, -10), (-1, -5), (1, 5), (0, 10)), oval((0, 0), 4.2, 3.2)])
BRIDGE = Hollow(
    name="bridge",
    idea="A crooked causeway over a sea of fire.",
    role="Passage",
    size=(5, 5),
    doors=[(0, -10), (0, 10)],
    ground=[_CAUSEWAY, oval((0, 8), 4, 1.5), oval((0, -8), 4, 1.5)],
    lava=[without(oval((0, 0), 8.4, 7.4), _CAUSEWAY)],
    play=[pack(0, 0, 2)],
    props=[
        *mirrored(obelisk, 3.3, 0),
        Put(standard, 2.8, 7.8, 180),
        Put(standard, -2.8, -7.8),
        Put(fallen_arms, -1.6, 1.8),
    ],
)
FUMAROLES = Hollow(
    name="fumaroles",
    idea="A fork in a gully of smoking vents.",
    role="Passage",
    size=(3, 5),
    doors=[(0, -10), (6, 4), (-6, 4)],
    ground=[trail(6, (0, -6), (-0.6, 3)), oval((0, 4.5), 4.8, 4)],
    veins=[trail(0.6, (2.4, -5), (-2.6, -0.6), (0, 7))],
    play=[pack(0, -0.5, 2)],
    props=[
        Put(vent, 2.8, -4.6),
        Put(vent, -3.2, -0.8, 40),
        Put(vent, 0.4, 7.2, 80),
        Put(spires, 3.4, 0),
        *strewn(ember_blooms, (-2, -5), (-2, 7)),
    ],
)
TREASURE = Hollow(
    name="treasure",
    idea="A spit in the fire, heaped with tribute that a wyrm's skull guards.",
    role="Treasure",
    size=(5, 5),
    doors=[(0, -10)],
    ground=[oval((0, -1), 7.5, 7.5), oval((0, 4), 4.5)],
    lava=[without(oval((0, 4.5), 8.6, 5), trail(7.6, (0, -2), (0, 5)))],
    play=[pack(0, -2.5), chest(0, 2.2, 180, rich=True)],
    props=[
        Put(wyrm_skull, 0, 6.4, 180),
        *strewn(tribute, (2.4, 3.6), (-2.4, 3.2), (4.6, -3)),
        *mirrored(beacon, 4.6, -1.2),
        Put(spires, -5.4, -5),
        Put(fallen_arms, 3.4, -5.6),
    ],
)
REMNANT = Hollow(
    name="remnant",
    idea="A ring of obelisks that failed to hold time shut.",
    role="Remnant",
    size=(5, 5),
    doors=[(0, -10)],
    ground=[oval((0, 0.5), 8.2)],
    drifts=[oval((0, 2), 6)],
    play=[portal(0, 2.5), pack(0, -2.5)],
    props=[
        Put(rift, 0, 2.5, 180),
        *ring(obelisk, 6.6, (35, 85, 275, 325), (0, 1)),
        *ring(ash_folk, 6.2, (135, 225)),
        Put(spires, 0, 8.2),
    ],
)
EXIT = Hollow(
    name="exit",
    idea="The last stand: a breached wall, and the waystone behind it.",
    role="Exit",
    size=(5, 7),
    doors=[(0, -14)],
    ground=[oval((0, -5), 8.4, 7), oval((0, 6), 7.6, 6.5)],
    lava=[trail(3, (9, 0), (5, 0.6)), trail(3, (-9, 1), (-5, 0.4))],
    drifts=[oval((0, 8.5), 3)],
    play=[pack(0, -5, 3), pack(0, 4, 2.5), way_out(0, 8.5)],
    props=[
        Put(ruined_wall, 5, -2.2, 180),
        Put(ruined_wall, -5, -2.2),
        *mirrored(beacon, 3.6, 8.4),
        *mirrored(standard, 2.2, 11.2, 180),
        Put(giant_sword, -6, -7.6, 120),
        Put(burnt_tree, 6, -8.6),
        Put(ash_folk, 5.4, 5, 300),
        Put(spires, -6.4, 6),
        *strewn(fallen_arms, (3.4, -5.4), (-2.4, -3.6), (-3.6, 4.4), (2.6, -9.4)),
    ],
)
LAIR = Hollow(
    name="lair",
    idea="The Regent's court: a cracked sun in a moat of fire, before an empty throne.",
    role="Boss",
    size=(7, 7),
    doors=[(0, -14)],
    ground=[oval((0, -1), 10.6), trail(6, (0, 6), (0, 10))],
    lava=[without(without(oval((0, 0), 15.5), oval((0, -1), 10.3)), trail(5, (0, -15), (0, 10)))],
    veins=[
        trail(0.1, (0, -1), (x, z - 1)) for x, z in (polar(10, 36 + 72 * ray) for ray in range(5))
    ],
    drifts=[oval((0, -1), 9)],
    play=[boss(0, 2.5, "ash_regent"), way_out(0, 7.4)],
    props=[
        Put(throne, 0, 11.2, 180),
        *mirrored(beacon, 3.6, 8),
        *ring(obelisk, 10.4, (55, 90, 125, 235, 270, 305), (0, -1)),
        *mirrored(standard, 2.9, -10.6),
        *ring(ash_folk, 9.5, (38, 322, 145, 215), (0, -1)),
    ],
)

ROOMS = (START, CALDERA, BONEYARD, FORDS, GROVE, BRIDGE, FUMAROLES, TREASURE, REMNANT, EXIT, LAIR)
