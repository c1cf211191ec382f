//! The bot's way over the shipped world map, in bare rooms.

use super::*;
use remnant_rules::{
    bot::{Bot, Chronicle},
    content::Domain,
    dungeon::Destination,
    level::{BossSpec, ChestSpec, Marker, PackSpec, Role, RoomSpec, TILE},
    math::Pose,
};

const SIDE: u32 = 5;
/// In ticks, as the bot does.
const THINK_EVERY: u32 = 6;

fn room(domain: &Domain, role: Role) -> LevelSpec {
    let (node, half) = (String::new, SIDE as f32 * TILE * 0.5);
    let pose = Pose { at: at(0.0, 3.0), facing: at(0.0, -1.0) };
    let doors = [at(0.0, -half), at(half, 0.0), at(0.0, half), at(-half, 0.0)].map(|at| Marker { node: node(), at });
    let mut spec = LevelSpec::open_field(&format!("{}/{role:?}.rgs", domain.rooms), half * 2.0);
    spec.room = Some(RoomSpec { node: node(), role, size: (SIDE, SIDE), doors: doors.into() });
    let pack = |x| PackSpec { node: node(), area: Circle { centre: at(x, x), radius: 2.5 }, pack: None };
    let bosses = SHIPPED.1.enemies().iter().filter(|kind| kind.boss.is_some());
    let (_, boss) = SHIPPED.1.atlas().domains.iter().zip(bosses).find(|(it, _)| it.id == domain.id).unwrap();
    match role {
        Role::Fight => spec.packs = vec![pack(-5.0), pack(5.0)],
        Role::Treasure => spec.chests.push(ChestSpec { node: node(), pose, rich: true }),
        Role::Remnant => {
            spec.portals = vec![remnant_rules::level::PortalSpec { realm: node(), ..camp().portals.remove(0) }]
        }
        Role::Boss => spec.boss = Some(BossSpec { node: node(), pose, enemy: boss.id.clone() }),
        _ => {}
    }
    spec.exits.extend(matches!(role, Role::Exit | Role::Boss).then(|| Marker { node: node(), at: at(5.0, -5.0) }));
    spec
}

/// Rooms for a folder, and a short hold of the right era for a realm.
fn load_for(scene: &str) -> Input {
    if let Some(domain) = SHIPPED.1.atlas().domains.iter().find(|domain| domain.rooms == scene) {
        let roles = [Role::Start, Role::Fight, Role::Treasure, Role::Remnant, Role::Exit, Role::Boss];
        return Input::RoomsLoaded { folder: scene.into(), rooms: roles.map(|role| room(domain, role)).into() };
    }
    let era = SHIPPED.1.eras().iter().find(|era| era.realms.iter().any(|realm| realm == scene)).unwrap();
    let mut realm = realm_with(|hold| (hold.era, hold.closing) = (era.id.clone(), Ticks(600)));
    (realm.scene, realm.spawners[0].enemy) = (scene.into(), "husk".into());
    Input::LevelLoaded(realm.into())
}

pub fn embark(game: &mut Game, depth: u32) {
    cheat(game, Cheat::Embark(Destination::Descent(depth)));
    game.send(load_for(&game.view().transition.unwrap().wanted.unwrap().scene));
    game.arrive();
}

fn play(save: Save, until: impl Fn(&Event) -> bool) -> (World, Chronicle) {
    let home = LevelSpec::open_field("levels/camp.rgs", 20.0);
    let mut world = World::open(SHIPPED.1.clone(), Opening { save, home, level: level(1) }).unwrap();
    let (mut bot, mut chronicle) = (Bot::new(ME), Chronicle::default());
    for _ in 0..Ticks::from_seconds(7200.0).0 / THINK_EVERY {
        let view = world.view();
        let wanted = view.transition.iter().flat_map(|it| &it.wanted).map(|it| load_for(&it.scene));
        let inputs =
            Vec::from_iter(bot.think(&world, &view).into_iter().map(|it| Input::Command(ME, it)).chain(wanted));
        let mut events = world.tick(&inputs);
        events.extend((1..THINK_EVERY).flat_map(|_| world.tick(&[])));
        assert_eq!(refusals(&events), [], "{inputs:?}");
        events.iter().for_each(|event| chronicle.note(&world, ME, event));
        if events.iter().any(&until) {
            return (world, chronicle);
        }
    }
    panic!("it stuck at {:#?} after {chronicle:#?}", world.view().hero(ME));
}

fn first_place_chosen(hero_level: u32, cleared: usize) -> Destination {
    let mut save = Save::geared(&SHIPPED.1, 1, level(hero_level)).unwrap();
    save.character.journey.cleared = SHIPPED.1.atlas().nodes.iter().take(cleared).map(|it| it.id.clone()).collect();
    let (world, _) = play(save, |event| matches!(event, Event::DungeonEntered { .. }));
    world.view().level_of(ME).unwrap().destination.clone().unwrap()
}

#[test]
fn the_bot_reaches_the_ending_with_no_command_refused_and_grows_on_the_way() {
    let (world, chronicle) = play(Save::new(&SHIPPED.1, 1).unwrap(), |it| matches!(it, Event::EndingReached { .. }));
    let (character, atlas) = (world.character(ME).unwrap(), SHIPPED.1.atlas());
    assert_eq!(character.journey.cleared.len(), atlas.nodes.len());
    assert_eq!(world.save(ME).unwrap().forgery(&SHIPPED.1), None);
    assert_eq!(chronicle.eras_won.len(), SHIPPED.1.eras().len());
    let bosses = chronicle.visits.iter().filter(|visit| visit.boss_seconds.is_some()).map(|visit| &visit.name);
    assert_eq!(bosses.collect::<std::collections::BTreeSet<_>>().len(), 3);
    assert_eq!(chronicle.visits.iter().map(|visit| u64::from(visit.kills)).sum::<u64>(), character.kills);
    assert!(character.level > level(20) && world.view().hero(ME).unwrap().unspent_points == 0);
    assert!(character.belongings.worn.values().filter(|worn| worn.item.level > level(15)).count() >= 5);
}

#[test]
fn the_bot_replays_a_node_when_it_is_too_weak_or_lacks_an_era_before_the_last() {
    let node = |index: usize| Destination::Node(SHIPPED.1.atlas().nodes[index].id.clone());
    assert_eq!(first_place_chosen(10, 5), node(5));
    assert_eq!(first_place_chosen(2, 5), node(4));
    let Destination::Node(id) = first_place_chosen(40, 11) else { panic!("it is no node") };
    assert_eq!(SHIPPED.1.atlas().node(&id).unwrap().portal_chance, Some(1.0));
}

#[test]
fn each_depth_of_the_descent_adds_to_the_health_and_damage_of_its_enemies() {
    let (depth, combat) = (10, &CAMPAIGN.balance().combat);
    let mut game = field(vec![]);
    embark(&mut game, depth);
    let scale = CAMPAIGN.level_scale(game.level().level);
    let biter = game.spawn("biter", game.hero().pose.at + AHEAD);
    assert_near(game.enemy(biter).health.max, 1000.0 * scale * (1.0 + combat.depth_health * depth as f32));
    let bite = hits(&game.until(|game| game.health() < HEALTH), Origin::Strike)[0];
    assert_near(bite.amount, BLOW * scale * (1.0 + combat.depth_damage * depth as f32));
    assert!(combat.depth_health > 0.0 && combat.depth_damage > 0.0);
}
