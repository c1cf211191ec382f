//! Sweeps of many seeds.

use super::*;
use remnant_rules::{
    dungeon::{Brief, Destination, LayoutError, PlacedRoom, assemble, lay_out},
    rng::{Rng, Stream},
};

fn node(id: &str) -> Destination {
    Destination::Node(id.into())
}

/// The rooms that can be walked to from the start, through doors that really meet.
fn reached(rooms: &[PlacedRoom]) -> Vec<usize> {
    let (mut reached, mut frontier) = (Vec::new(), vec![0]);
    while let Some(room) = frontier.pop() {
        if !reached.contains(&room) {
            reached.push(room);
            for (door, &to) in rooms[room].doors.iter().zip(&rooms[room].links) {
                assert!(rooms[to].doors.iter().any(|back| back.at == door.at && back.facing == door.facing * -1.0));
                frontier.push(to);
            }
        }
    }
    reached
}

#[test]
fn ten_thousand_layouts_end_join_up_never_overlap_and_hold_portals_at_the_authored_rate() {
    let atlas = SHIPPED.1.atlas();
    let (mut portals, mut expected, mut variance, mut forks) = (0.0, 0.0, 0.0, 0);
    for seed in 0..10_000 {
        let id = &atlas.nodes[seed % atlas.nodes.len()].id;
        let (expedition, mut rng) = (atlas.expedition(&node(id)).unwrap(), Rng::new(seed as u64, Stream::Layout));
        let brief = Brief::roll(&expedition, &mut rng);
        let rooms = lay_out(&ROOMS, brief, &mut rng).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let count = |role| rooms.iter().filter(|room| room.role == role).count();
        assert_eq!(rooms.len() - count(Role::Remnant), expedition.rooms as usize, "seed {seed}");
        assert_eq!(reached(&rooms).len(), rooms.len(), "seed {seed}");
        assert_eq!([Role::Start, Role::Treasure].map(count), [1, 1]);
        assert_eq!([Role::Boss, Role::Exit].map(count), if expedition.boss { [1, 0] } else { [0, 1] });
        for (index, room) in rooms.iter().enumerate() {
            let is_apart = |other: &PlacedRoom| {
                let (gap, reach) = (other.centre() - room.centre(), other.half_extent + room.half_extent);
                gap.x.abs() >= reach.x || gap.z.abs() >= reach.z
            };
            assert!(rooms[..index].iter().all(is_apart), "seed {seed}: room {index} overlaps");
            assert!(room.role.may_turn() || room.turns == 0);
        }
        forks += usize::from(rooms.iter().any(|room| room.links.len() > 2));
        portals += count(Role::Remnant) as f32;
        expected += expedition.portal_chance;
        variance += expedition.portal_chance * (1.0 - expedition.portal_chance);
        assert!(expedition.portal_chance < 1.0 || count(Role::Remnant) == 1, "seed {seed} lacks its certain portal");
    }
    assert!((portals - expected).abs() < 3.5 * variance.sqrt(), "{portals} portals, where {expected} were expected");
    assert_eq!(forks, 10_000);
}

#[test]
fn a_dungeon_ten_times_the_size_is_laid_out_too() {
    for seed in 0..10 {
        let brief = Brief { rooms: 120, boss: true, portal: true };
        let rooms = lay_out(&ROOMS, brief, &mut Rng::new(seed, Stream::Layout)).unwrap();
        assert_eq!(reached(&rooms).len(), 121);
    }
}

#[test]
fn a_node_overrides_its_domains_portal_chance_and_eras() {
    let (content, atlas) = (&SHIPPED.1, SHIPPED.1.atlas());
    let (first, plain) =
        (atlas.expedition(&node(&atlas.nodes[0].id)).unwrap(), atlas.expedition(&node("hush_hollow")).unwrap());
    assert_eq!((first.portal_chance, plain.portal_chance), (1.0, plain.domain.portal_chance));
    assert!(plain.portal_chance < 1.0);
    let realms = |expedition| -> Vec<_> {
        (0..300)
            .flat_map(|seed| assemble(content, expedition, &ROOMS, seed).unwrap().portals)
            .map(|it| it.realm)
            .collect()
    };
    let (always, factory) = (realms(&first), &content.era("factory").unwrap().realms);
    assert!(
        always.len() == 300
            && always.iter().all(|it| factory.contains(it))
            && factory.iter().all(|it| always.contains(it))
    );
    let (mixed, total) = (realms(&plain), plain.eras.iter().map(|(_, weight)| weight).sum::<u32>());
    for (era, weight) in plain.eras {
        let share = mixed.iter().filter(|realm| content.era(era).unwrap().realms.contains(realm)).count() as f32;
        assert!((share / mixed.len() as f32 - *weight as f32 / total as f32).abs() < 0.12, "{era}");
    }
}

#[test]
fn ground_crosses_between_rooms_only_at_open_doors() {
    let (content, atlas) = (&SHIPPED.1, SHIPPED.1.atlas());
    for seed in 0..20 {
        let dungeon = assemble(content, &atlas.expedition(&node("mossgate")).unwrap(), &ROOMS, seed).unwrap();
        assert_eq!(dungeon.problems(content), []);
        for room in &dungeon.layout.as_ref().unwrap().rooms {
            assert!(room.doors.iter().all(|door| dungeon.ground.is_walkable(door.at + door.facing * 0.2)));
            assert!(room.sealed.iter().all(|door| !dungeon.ground.is_walkable(door.at - door.facing * 1.2)));
            let rim = dungeon.ground.cells().map(|(at, _)| at).filter(|&at| room.clearance(at).abs() < 0.5);
            let doors = || dungeon.layout.iter().flat_map(|it| &it.rooms).flat_map(|room| &room.doors);
            rim.for_each(|at| assert!(doors().any(|door| door.at.distance(at) < 2.1), "seed {seed} leaks at {at:?}"));
        }
    }
}

#[test]
fn one_seed_gives_one_dungeon_and_the_next_another() {
    let expedition = SHIPPED.1.atlas().expedition(&node("mossgate")).unwrap();
    let [a, again, b] = [1, 1, 2].map(|seed| assemble(&SHIPPED.1, &expedition, &ROOMS, seed).unwrap());
    assert!(a == again && a.layout != b.layout);
}

#[test]
fn rooms_that_cannot_make_a_dungeon_are_refused_with_the_cause() {
    let attempt = |rooms: &[LevelSpec]| {
        lay_out(rooms, Brief { rooms: 9, boss: false, portal: true }, &mut Rng::new(0, Stream::Layout)).unwrap_err()
    };
    let without = |roles: &[Role]| {
        Vec::from_iter(ROOMS.iter().filter(|it| !roles.contains(&it.room.as_ref().unwrap().role)).cloned())
    };
    assert_eq!(attempt(&without(&[Role::Remnant])), LayoutError::NoRoom(Role::Remnant));
    let no_forks = [without(&[Role::Fight, Role::Passage]), vec![ROOMS[3].clone()]].concat();
    assert_eq!(attempt(&no_forks), LayoutError::DoesNotFit);
}

#[test]
fn the_descent_goes_through_every_domain_to_level_100_and_on() {
    let atlas = SHIPPED.1.atlas();
    let depth = |depth| atlas.expedition(&Destination::Descent(depth));
    let levels: Vec<_> = (1..40).map(|it| depth(it).unwrap().level.get()).collect();
    assert!(levels.is_sorted() && levels[0] > atlas.nodes.last().unwrap().level.get());
    assert_eq!((levels[38], depth(u32::MAX).unwrap().level.get()), (100, 100));
    let mut bosses: Vec<_> = (1..=12).filter_map(depth).filter(|it| it.boss).map(|it| &it.domain.id).collect();
    bosses.sort();
    assert_eq!(bosses, ["ashlands", "crypt", "forest"]);
    assert!(depth(0).is_none());
}
