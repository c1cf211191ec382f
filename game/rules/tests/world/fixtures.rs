//! The content, levels and items that the tests play with.

use remnant_rules::{
    content::{Ability, Balance, Content, ContentFiles, DamageType, Effect, EnemyAttack, EnemyKind, PowerKind, Swing},
    item::Item,
    level::{Ground, HoldSpec, LevelSpec, PortalSpec, Schedule, Solid, SpawnTrigger, SpawnerSpec, Wave},
    math::{Circle, Pose, Vec2},
    units::{ItemLevel, Ticks},
};
use serde_json::{Value, json};
use std::{
    fs,
    path::Path,
    sync::{Arc, LazyLock},
};

pub const HEALTH: f32 = 100.0;
/// One blow of bare hands, and one of a biter.
pub const BLOW: f32 = 10.0;
pub const BAG: usize = 4;
pub const TARGET: u32 = 120;
pub const CLOSING: u32 = 180;
pub const REALM: &str = "levels/realms/test.rgs";
pub const PORTAL: Pose = Pose { at: at(5.0, 5.0), facing: at(1.0, 0.0) };
pub const RING: Circle = Circle { centre: at(0.0, 4.0), radius: 5.0 };
pub const ANY: &str = "Desire.Kill.Any";

pub const fn at(x: f32, z: f32) -> Vec2 {
    Vec2::new(x, z)
}

pub fn level(level: u32) -> ItemLevel {
    level.try_into().unwrap()
}

/// The curve's anchor, where every number is as it is written.
pub fn anchor() -> ItemLevel {
    level(5)
}

fn read_folder(data: &Path, folder: &str, files: &mut ContentFiles) {
    for entry in fs::read_dir(data.join(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_folder(data, &path, files);
        } else if path.ends_with(".ron") {
            files.insert(path, fs::read_to_string(entry.path()).unwrap());
        }
    }
}

pub static SHIPPED: LazyLock<(ContentFiles, Arc<Content>)> = LazyLock::new(|| {
    let mut files = ContentFiles::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data"), "content", &mut files);
    let content = load(&files);
    (files, content)
});

pub static FILES: LazyLock<ContentFiles> = LazyLock::new(|| tuned(|_, _| {}));
pub static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| load(&FILES));

pub fn load(files: &ContentFiles) -> Arc<Content> {
    Arc::new(Content::load(files).unwrap_or_else(|problems| panic!("{problems:#?}")))
}

/// The shipped content with round numbers and plain enemies, so that tuning the game moves no test.
pub fn tuned(edit: impl FnOnce(&mut Balance, &mut Vec<EnemyKind>)) -> ContentFiles {
    let (mut files, shipped) = SHIPPED.clone();
    let (mut balance, mut enemies) = (shipped.balance().clone(), plain_enemies(&shipped.enemies()[0].model));
    round_numbers(&mut balance);
    plain_heroes(&mut files);
    edit(&mut balance, &mut enemies);
    let mut atlas = shipped.atlas().clone();
    let members = atlas.domains.iter_mut().flat_map(|domain| &mut domain.packs).flat_map(|pack| &mut pack.members);
    members.for_each(|(enemy, _)| enemy.clone_from(&enemies[0].id));
    ["mechanics", "lairs", "descent", "powers/descent"]
        .iter()
        .for_each(|it| _ = files.remove(&format!("content/{it}.ron")));
    files.insert("content/atlas.ron".into(), ron::to_string(&atlas).unwrap());
    files.insert("content/balance.ron".into(), ron::to_string(&balance).unwrap());
    files.insert("content/enemies.ron".into(), ron::to_string(&enemies).unwrap());
    files
}

/// Takes away the innate powers, and keeps the marks that are in their file.
fn plain_heroes(files: &mut ContentFiles) {
    let marks = SHIPPED.1.powers().iter().filter(|power| matches!(power.kind, PowerKind::Mark { .. }));
    files.insert("content/powers/innate.ron".into(), ron::to_string(&Vec::from_iter(marks)).unwrap());
}

fn round_numbers(it: &mut Balance) {
    (it.desires_grow_in_realms, it.fade_seconds, it.death_fade_seconds) = (false, 0.1, 0.2);
    (it.interact_range, it.bag_size, it.stash_size, it.unarmed_damage) = (2.5, BAG, 2, BLOW);
    (it.hero.health, it.hero.stamina, it.hero.poise, it.hero.speed, it.hero.radius) = (HEALTH, 100.0, 30.0, 6.0, 0.4);
    (it.hero.crit_chance, it.hero.rest_healing, it.hero.combat_seconds) = (0.0, 0.0, 1.0);
    (it.hero.stamina_regen, it.hero.stamina_rest_seconds) = (30.0, 1.0);
    (it.dodge.seconds, it.dodge.safe_seconds, it.dodge.distance, it.dodge.stamina) = (0.4, 0.3, 3.0, 40.0);
    (it.block.strength, it.block.shield_strength, it.block.stamina) = (50.0, 80.0, 10.0);
    let swing = Swing { seconds: 0.1, power: 1.0, reach: 2.0, arc_degrees: 120.0, lunge: 0.0, knock_back: 0.0 };
    it.ranged = vec![Swing { reach: 12.0, arc_degrees: 0.0, ..swing }];
    it.one_hand = vec![swing];
    (it.combat.buffer_seconds, it.combat.chain_seconds, it.combat.spawn_warning_seconds) = (0.0, 0.3, 0.1);
    (it.combat.arrow_speed, it.combat.attackers_at_once, it.combat.max_enemies) = (24.0, 2, 100);
    (it.combat.max_mitigation, it.combat.stagger_seconds) = (0.9, 0.4);
    (it.combat.menace, it.combat.first_dungeon_damage, it.combat.first_realm_damage) = (Vec::new(), 1.0, 1.0);
    (it.bleed.seconds, it.bleed.max_stacks, it.bleed.strength) = (4.0, 10, 0.1);
    (it.chill.strength, it.shock.strength, it.ignite.seconds, it.ignite.strength) = (0.5, 0.5, 3.0, 0.01);
}

/// A `post` stands and takes blows, and always drops an item. A `biter` chases and strikes.
fn plain_enemies(model: &str) -> Vec<EnemyKind> {
    let attack = EnemyAttack {
        delivery: Default::default(),
        damage: BLOW,
        damage_type: DamageType::Physical,
        poise_damage: 0.0,
        inflict: None,
        reach: 1.0,
        radius: 0.8,
        windup_seconds: 0.4,
        recovery_seconds: 0.1,
        cooldown_seconds: 0.1,
        sound: None,
    };
    let biter = EnemyKind {
        id: "biter".into(),
        name: "Biter".into(),
        model: model.into(),
        health: 1000.0,
        poise: 1000.0,
        radius: 0.4,
        speed: 4.0,
        sight: 5.0,
        resistances: Default::default(),
        drop_chance: 0.0,
        attack: attack.clone(),
        keeps_away: 0.0,
        guard: None,
        summons: None,
        dummy: false,
        worth: 0,
        boss: None,
        height: None,
        colour: None,
        roar_sound: None,
    };
    let attack = EnemyAttack { reach: 0.0, radius: 0.0, ..attack };
    vec![EnemyKind { id: "post".into(), speed: 0.0, drop_chance: 1.0, attack, ..biter.clone() }, biter]
}

pub fn ability(id: &str) -> Ability {
    match &CONTENT.modifier(id).unwrap().effect {
        Effect::Ability(ability) => ability.clone(),
        other => panic!("{id} is {other:?}"),
    }
}

pub fn camp() -> LevelSpec {
    let portal = PortalSpec {
        node: "Portal".into(),
        pose: PORTAL,
        realm: REALM.into(),
        offset: None,
        lighting_rig: None,
        level: None,
    };
    LevelSpec { portals: vec![portal], ..LevelSpec::open_field("levels/camp.rgs", 30.0) }
}

/// Its start is in the ring, and within reach of the event and of its reward.
pub fn realm() -> LevelSpec {
    let schedule =
        Schedule { node: "Waves".into(), waves: vec![wave(10, 0)], repeat_every: Ticks(10_000), living_cap: 10 };
    let hold = HoldSpec {
        node: "Altar".into(),
        ring: RING,
        era: "factory".into(),
        reward_pool: None,
        target: Ticks(TARGET),
        closing: Ticks(CLOSING),
        schedule,
    };
    LevelSpec {
        start: Some(Pose { at: at(1.0, 2.0), facing: Vec2::FORWARD }),
        spawners: vec![spawner("post", 2, at(-8.0, 8.0), SpawnTrigger::Wave)],
        hold: Some(hold),
        ..LevelSpec::open_field(REALM, 30.0)
    }
}

pub fn realm_with(edit: impl FnOnce(&mut HoldSpec)) -> LevelSpec {
    let mut realm = realm();
    edit(realm.hold.as_mut().unwrap());
    realm
}

pub fn wave(tick: u32, spawner: usize) -> Wave {
    Wave { at: Ticks(tick), spawners: vec![spawner] }
}

pub fn spawner(enemy: &str, count: u32, centre: Vec2, trigger: SpawnTrigger) -> SpawnerSpec {
    SpawnerSpec {
        node: "Spawner".into(),
        area: Circle { centre, radius: 2.0 },
        enemy: enemy.into(),
        elite: None,
        count,
        trigger,
    }
}

/// A wall between two corners.
pub fn wall(low: Vec2, high: Vec2) -> Solid {
    let (centre, size) = ((low + high) * 0.5, high - low);
    Solid::cuboid([centre.x, 1.0, centre.z], [size.x, 2.0, size.z])
}

/// The camp, which runs from -15 to 15, with things standing on its floor.
pub fn camp_with(solids: impl IntoIterator<Item = Solid>) -> LevelSpec {
    let floor = Solid::cuboid([0.0, -0.25, 0.0], [30.0, 0.5, 30.0]);
    let solids: Vec<_> = solids.into_iter().chain([floor]).collect();
    LevelSpec { ground: Ground::rasterise(&solids, Vec2::ZERO).unwrap(), ..camp() }
}

/// An item with nothing rolled on it.
pub fn plain(base: &str) -> Item {
    item(base, &[])
}

/// An item with just these modifiers. An ability ignores its value.
pub fn item(base: &str, mods: &[(&str, f32)]) -> Item {
    serde_json::from_value(json!({ "base": base, "level": anchor(), "mods": rolled(mods) })).unwrap()
}

/// A Remnant ring with these Echoes and Burdens behind its seal.
pub fn sealed(task: &str, target: u32, mods: &[(&str, f32)]) -> Item {
    let seal = json!({ "Sealed": { "task": task, "progress": 0, "target": target, "template": "Kill things" } });
    let remnant = json!({ "era": "factory", "pool": "factory", "mods": rolled(mods), "seal": seal });
    serde_json::from_value(json!({ "base": "governor_ring", "level": anchor(), "state": { "remnant": remnant } }))
        .unwrap()
}

pub fn awakened(mods: &[(&str, f32)]) -> Item {
    let mut item = sealed(ANY, 1, mods);
    item.remnant_mut().unwrap().awaken();
    item
}

pub fn of_rank(item: Item, rank: u8) -> Item {
    let mut stored = json!(item);
    stored["state"]["remnant"]["chain"] = json!({ "depth": (["First", "Second", "Third"][usize::from(rank) - 1]) });
    serde_json::from_value(stored).unwrap()
}

pub fn echo(id: &str) -> Item {
    awakened(&[(id, 0.0)])
}

fn rolled(mods: &[(&str, f32)]) -> Vec<Value> {
    let roll = |&(id, value): &(&str, f32)| {
        let modifier = CONTENT.modifier(id).unwrap_or_else(|| panic!("there is no modifier {id}"));
        json!({ "id": id, "kind": modifier.kind, "tier": null, "value": modifier.has_value().then_some(value) })
    };
    mods.iter().map(roll).collect()
}
