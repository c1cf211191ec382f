//! Mods, laid over the content in order and merged by id.

use crate::support::*;
use remnant_rules::content::{Content, Mending, ModManifest, Place, bake, mend_loadouts, register_realm};
use remnant_rules::dungeon::{Destination, Journey};
use remnant_rules::item;

const ENEMIES: &str = "content/enemies.ron";
const ATLAS: &str = "content/atlas.ron";

impl Files {
    pub fn with_mod(mut self, id: &str, files: &[(&str, &str)]) -> Self {
        let manifest = ModManifest::read("mod.ron", &format!(r#"(id: "{id}", name: "A mod", version: "1.0.0")"#));
        let own = files.iter().map(|&(path, text)| (path.into(), text.into()));
        manifest.unwrap().lay_over(&mut self.0, own.collect());
        self
    }
}

fn pebble(id: &str, name: &str) -> String {
    format!(r#"(id: "{id}", name: "{name}", icon: "pebble.png")"#)
}

fn node(id: &str, more: &str) -> String {
    format!(r#"(id: "{id}", name: "New", lore: "", at: (0.5, 0.5), domain: "forest", level: 3, rooms: 8, {more})"#)
}

/// The shipped entry, under another name.
fn renamed<T: serde::Serialize>(entry: &T, name: &str) -> String {
    ron::to_string(entry).unwrap().replacen(&format!("name:\"{name}\""), "name:\"Changed\"", 1)
}

#[test]
fn a_mod_with_no_content_changes_nothing() {
    let content = Files::shipped().with_mod("tin", &[]).load();
    assert_eq!((content.fingerprint(), content.warnings()), (SHIPPED.fingerprint(), &[][..]));
}

#[test]
fn the_last_mod_wins_whatever_its_id_or_file() {
    let [first, second] = ["First", "Second"].map(|name| pebble("pebble", name));
    let content = Files::fixture()
        .with_mod("zinc", &[("content/bases/z.ron", &first), ("content/bases/new.ron", &pebble("flint", "Flint"))])
        .with_mod("alum", &[(BASES, &format!("[{second}]"))])
        .load();
    assert_eq!([&content.base("pebble").unwrap().name, &content.base("flint").unwrap().name], ["Second", "Flint"]);
    assert_eq!(content.bases().len(), FIXTURE.bases().len() + 1, "a file of the same name hides nothing");
}

#[test]
fn an_entry_of_every_kind_is_replaced_in_its_place() {
    let (enemy, elite, era) = (&SHIPPED.enemies()[1], &SHIPPED.elites()[1], &SHIPPED.eras()[1]);
    let (domain, node) = (&SHIPPED.atlas().domains[1], &SHIPPED.atlas().nodes[0]);
    let (mut hazard, mut pool) = (SHIPPED.hazards()[1].clone(), SHIPPED.remnant_pools()[1].clone());
    (hazard.damage, pool.echo_slots) = (1.0, 1);
    let own = [
        (ENEMIES, &*format!("[{}]", renamed(enemy, &enemy.name))),
        ("content/elites/a.ron", &renamed(elite, &elite.name)),
        ("content/eras/a.ron", &renamed(era, &era.name)),
        ("content/domains/a.ron", &renamed(domain, &domain.name)),
        (ATLAS, &format!("(nodes: [{}])", renamed(node, &node.name))),
        ("content/hazards/a.ron", &ron::to_string(&hazard).unwrap()),
        ("content/remnants/a.ron", &ron::to_string(&pool).unwrap()),
        ("content/loadouts/a.ron", r#"(id: "duellist", items: [])"#),
    ];
    let content = Files::shipped().with_mod("tin", &own).load();
    let atlas = content.atlas();
    let names = [&content.enemies()[1].name, &content.elites()[1].name, &content.eras()[1].name];
    assert_eq!(
        (names.map(String::as_str), &*atlas.domains[1].name, &*atlas.nodes[0].name),
        (["Changed"; 3], "Changed", "Changed")
    );
    assert_eq!((&content.hazards()[1], &content.remnant_pools()[1]), (&hazard, &pool));
    assert!(content.loadouts().iter().any(|it| it.id == "duellist" && it.items.is_empty()));
    let counts = |it: &Content| {
        let (atlas, pools) = (it.atlas(), it.remnant_pools().len());
        let listed = [it.enemies().len(), it.elites().len(), it.eras().len(), it.hazards().len(), it.loadouts().len()];
        (listed, pools, atlas.domains.len(), atlas.nodes.len(), atlas.descent.clone())
    };
    assert_eq!(counts(&content), counts(&SHIPPED));
}

#[test]
fn a_modifier_is_replaced_from_any_file_and_a_later_tier_map_serves_every_pool() {
    let deep = Files::fixture().0[DEEP].replace("(13, 15)", "(13, 16)");
    let tiers = r#"(pool: "loot", kind: Loot, tier_levels: {T5: 1, T4: 1, T3: 1, T2: 1, T1: 1}, modifiers: [])"#;
    let modded = Files::fixture().with_mod("tin", &[("content/modifiers/other.ron", &deep)]).load();
    assert_eq!(modded.fingerprint(), Files::fixture().with(DEEP, &deep).load().fingerprint());

    let early = Files::fixture().with_mod("tin", &[("content/modifiers/tiers.ron", tiers)]).load();
    let has_the_best = |content| {
        rolls(content, "sword", 1, 50).iter().flat_map(|it| it.affixes()).any(|it| it.tier == Some(item::Tier::T1))
    };
    assert!(has_the_best(&early) && !has_the_best(&FIXTURE));
}

#[test]
fn a_file_of_one_value_is_replaced_whole() {
    let curve = Files::fixture().0[CURVE].replace("0.28", "0.5");
    let modded = Files::fixture().with_mod("tin", &[(CURVE, &curve)]);
    assert_eq!(modded.load().fingerprint(), Files::fixture().with(CURVE, &curve).load().fingerprint());
    let partial = Files::fixture().with_mod("tin", &[(CURVE, "(growth: 0.5)")]);
    assert_eq!(only_error(&partial, &["is missing"]).file, "mod:tin/content/curve.ron");
}

#[test]
fn a_repeat_within_a_layer_is_an_error_even_if_a_later_one_replaces_it() {
    for id in ["pebble", "flint"] {
        let entry = pebble(id, "Stone");
        let twice =
            Files::fixture().with_mod("tin", &[("content/bases/a.ron", &entry), ("content/bases/b.ron", &entry)]);
        for files in [twice.clone(), twice.with_mod("zinc", &[("content/bases/c.ron", &entry)])] {
            let problem = only_error(&files, &["already defined at mod:tin/content/bases/a.ron:1"]);
            assert_eq!(problem.file, "mod:tin/content/bases/b.ron");
        }
    }
    let husk = ron::to_string(SHIPPED.enemy("husk").unwrap()).unwrap();
    only_error(&Files::shipped().with("content/enemies/husk.ron", &husk), &["already defined at content/enemies.ron"]);
}

#[test]
fn the_base_data_may_keep_its_lists_in_folders() {
    let moved = ["enemies", "elites", "eras", "hazards"].into_iter().fold(Files::shipped(), |files, kind| {
        files.rename(&format!("content/{kind}.ron"), &format!("content/{kind}/all.ron"))
    });
    assert_eq!(moved.load().fingerprint(), SHIPPED.fingerprint());
}

#[test]
fn a_node_names_the_one_that_unlocks_it() {
    let glade = node("glade", "unlocked_by: [\"mossgate\"], // The first.\n boss: true");
    let listed = format!("[{glade}]");
    for file in
        [("content/nodes/a.ron", &*glade), ("content/nodes/a.ron", &listed), (ATLAS, &format!("(nodes: {listed})"))]
    {
        let content = Files::shipped().with_mod("tin", &[file]).load();
        let (mut journey, glade) = (Journey::default(), Destination::Node("glade".into()));
        assert!(!journey.is_open(content.atlas(), &glade) && content.atlas().node("glade").unwrap().boss);
        journey.cleared.insert("mossgate".into());
        assert!(journey.is_open(content.atlas(), &glade));
        assert_eq!(journey.open(content.atlas()).len(), journey.open(SHIPPED.atlas()).len() + 1);
    }
}

#[test]
fn a_problem_in_a_mod_gives_its_id_file_and_line() {
    for (file, text, words) in [
        ("content/nodes/a.ron", node("glade", "\nunlocked_by: [\"mosgate\"]"), "did you mean `mossgate`"),
        ("content/nodes/a.ron", node("glade", "\nunlocked_by: \"mossgate\""), "a list was expected"),
        ("content/nodes/a.ron", node("glade", "unlocked_by: [\"é\"],\nbos: true"), "did you mean `boss`"),
        ("content/nodes/a.ron", format!("\n{}", node("glade", "")), "its `unlocked_by`"),
        (
            "content/nodes/a.ron",
            node("mossgate", "unlocks: [\"hush_hollow\", \"the_leaning_stones\"],\nportal_chance: 7"),
            "portal_chance",
        ),
        (ATLAS, "(\ncamp: (8.0, 0.5))".into(), "camp"),
        ("content/bases/a.ron", "\u{feff}[\r\n(idd: 1)]\r\n".into(), "did you mean `id`"),
    ] {
        let Err(problems) = Content::load(&Files::shipped().with_mod("tin", &[(file, &text)]).0) else {
            panic!("{text} loaded");
        };
        let found = problems.iter().find(|it| it.to_string().contains(words));
        let place = found.map(|it| (it.file.clone(), &it.place));
        assert_eq!(place, Some((format!("mod:tin/{file}"), &Place::Line(2))), "{}", list(&problems));
    }
}

#[test]
fn a_file_whose_ending_is_hidden_or_in_capitals_is_named() {
    for file in ["content/bases/tin.ron.txt", "content/bases/tin.RON", "content/text/de/tin.ftl.txt"] {
        only(&Files::fixture().with(file, "[]").problems(), &["nothing reads this file", "real ending"]);
    }
}

#[test]
fn a_bad_manifest_is_explained_on_its_line() {
    let good = "\u{feff}(\r\nid: \"tin\",\r\nname: \"Tin\",\r\nversion: \"1.0.0\",\r\n)\r\n";
    assert_eq!(ModManifest::read("mod.ron", good).unwrap().version.major, 1);
    for (from, to, line, words) in [
        ("\"tin\"", "\"../Tin\"", 2, "cannot be a mod's id"),
        ("\"Tin\"", "\" \"", 3, "blank"),
        ("1.0.0", "1.0", 4, "three numbers"),
        ("version", "verison", 4, "did you mean `version`"),
    ] {
        let problem = ModManifest::read("mod.ron", &good.replace(from, to)).unwrap_err();
        assert_eq!(only(&[problem], &[words]).place, Place::Line(line));
    }
}

#[test]
fn tools_rewrite_only_the_last_layer() {
    let fixture = Files::fixture();
    let curve = fixture.0[CURVE].replace("1.06", "1.5");
    let steeper = fixture.clone().with_mod("tin", &[(CURVE, &curve)]);
    let refused = bake(&steeper.0).unwrap();
    assert!(refused.files.is_empty() && refused.remaining[0].fix.contains("copy this entry"), "{refused:?}");

    let mut copied = fixture.clone().with_mod("tin", &[(CURVE, &curve), (LOOT, &fixture.0[LOOT])]);
    let baked = bake(&copied.0).unwrap();
    assert_eq!((Vec::from_iter(baked.files.keys()), baked.remaining), (vec![&format!("mod:tin/{LOOT}")], vec![]));
    copied.0.extend(baked.files);
    let mended = mend_loadouts(&copied.0, Mending::Migrate).unwrap();
    assert!(mended.files.is_empty() && mended.remaining[0].file == KIT, "{mended:?}");
    let mended = mend_loadouts(&copied.with_mod("zinc", &[(KIT, &fixture.0[KIT])]).0, Mending::Migrate).unwrap();
    assert_eq!(Vec::from_iter(mended.files.keys()), [&format!("mod:zinc/{KIT}")]);
    only(&register_realm(&steeper.0, "dawn", "levels/new.rgs").unwrap_err(), &["not the last mod's"]);
}

#[test]
fn the_examples_in_the_manual_make_a_mod() {
    let manual = include_str!("../../../../docs/mods.md").replace("\r\n", "\n");
    let examples = manual.split("```ron\n// tin/").skip(1).filter_map(|it| it.split("```").next()?.split_once('\n'));
    let (manifest, own): (Vec<_>, Vec<_>) = examples.partition(|(path, _)| *path == "mod.ron");
    let content = Files::shipped().with_mod(&ModManifest::read("mod.ron", manifest[0].1).unwrap().id, &own).load();
    assert_eq!(list(content.warnings()), "");
    assert!(content.enemy("tin_husk").is_some() && content.atlas().node("tin_mine").is_some());
    assert_eq!(content.elite("swift").unwrap().speed, 2.0);
}
