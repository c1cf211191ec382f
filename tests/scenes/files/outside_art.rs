//! Models that other programs write: as scenery, and as enemies.

use super::*;
use remnant_game::{host::Host, stage};
use remnant_tests::prelude::*;
use serde_json::{Value, json};

const MODEL: &str = "models/thing.gltf";
const CLIPS: [&str; 6] = ["Stand", "Run", "Ready", "Chop", "Ouch", "Fall"];

/// Three triangles with no normals, "Body", "Hat" and "Spare", with their buffer and picture in files beside them.
fn with_model(change: impl FnOnce(&mut Value)) -> Scenario {
    let (corners, places, times) = ([0., 0., 0., 1., 0., 0., 0., 2., 0.], [0., 0., 1., 0., 0., 1.], [0., 0.5, 1.]);
    let bytes = Vec::from_iter([&corners[..], &places, &times].concat().into_iter().flat_map(f32::to_le_bytes));
    let accessor = |offset: u32, kind: &str| json!({"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": 3, "type": kind});
    let mut accessors = [accessor(0, "VEC3"), accessor(36, "VEC2"), accessor(60, "SCALAR")];
    (accessors[0]["min"], accessors[0]["max"]) = (json!([0, 0, 0]), json!([1, 2, 0]));
    let mesh = json!({"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]});
    let clip = |name| {
        json!({"name": name, "samplers": [{"input": 2, "output": 0}],
               "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]})
    };
    let mut document = json!({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Body", "mesh": 0, "children": [1, 2]}, {"name": "Hat", "mesh": 1}, {"name": "Spare", "mesh": 2}],
        "meshes": [mesh, mesh, mesh], "accessors": accessors, "animations": CLIPS.map(clip),
        "materials": [{"name": "Paint", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": "my%20paint.png"}],
        "bufferViews": [{"buffer": 0, "byteLength": bytes.len()}], "buffers": [{"byteLength": bytes.len(), "uri": "thing.bin"}],
    });
    change(&mut document);
    let (scenario, picture) = (Scenario::yard(), DataSource::built_in().read("art/icons/dagger.png").unwrap());
    scenario.file(MODEL, document.to_string()).file("models/thing.bin", bytes).file("models/my paint.png", picture)
}

fn as_an_enemy(figure: &str) -> Scenario {
    let scenario = with_model(|_| ());
    let enemies = scenario.data().read_text("content/enemies.ron").unwrap().replace("art/figures/husk.glb", MODEL);
    scenario.file("content/enemies.ron", enemies).file("content/figures/husk.ron", format!("(id: \"husk\", {figure})"))
}

fn problems(scenario: &Scenario) -> String {
    let found = stage::check_project(&mut Host::new(scenario.data()).library(scenario.data())).unwrap();
    String::from_iter(found.iter().map(ToString::to_string))
}

#[test]
fn a_gltf_with_no_meta_and_no_normals_is_drawn_as_its_materials_and_scale_ask() {
    let plan = format!(
        r#"[Lighting("levels/lighting/camp.rgs"), Start((0.0, 0.0), 0.0), Model("{MODEL}", (1.0, 1.0), 0.0),
            Tiles(pieces: ["factory/floor_brick"], from: (-4.0, -4.0), to: (4.0, 4.0))]"#
    );
    let finishes = |change: fn(&mut Value)| {
        let mut game = with_model(change).scene("levels/trial.rgs", &plan).open("levels/trial.rgs").start();
        game.step();
        assert!(game.nodes_under(game.level_root()).any(|node| node.name() == "Hat"));
        Vec::from_iter(game.draw_list().finishes())
    };
    assert_eq!(finishes(|_| ()), [""; 0]);
    let everything = |it: &mut Value| {
        let material = &mut it["materials"][0];
        (material["doubleSided"], material["alphaMode"]) = (true.into(), "BLEND".into());
        material["normalTexture"] = json!({"index": 0});
        it["nodes"][1]["scale"] = json!([-1, 1, 1]);
    };
    assert_eq!(finishes(everything), ["blended", "bumpy", "mirrored", "two-sided"]);
}

#[test]
fn a_figure_of_several_meshes_with_its_own_clips_is_drawn_whole_but_for_what_is_hidden() {
    let clips = ["idle", "move", "windup", "attack", "hit", "death"]
        .iter()
        .zip(CLIPS)
        .map(|(ours, its)| format!("{ours:?}: {its:?},"));
    let clips = format!("clips: {{{}}}", String::from_iter(clips));
    let parts = |hide: &str| {
        let mut game = as_an_enemy(&format!("{clips}, hide: [{hide}]")).open(ARENA).start();
        game.spawn("husk", game.hero().pose.at + Vec2::new(0.0, 1.5));
        game.until("it strikes", 300, |game| game.crowd().clips().any(|clip| clip == "attack"));
        assert_eq!(game.draw_list().enemies(), 1);
        game.crowd().poses().next().unwrap().len()
    };
    assert_eq!([parts(""), parts("\"Spare\"")], [3, 2]);
}

#[test]
fn check_names_a_lost_clip_a_lost_file_a_copied_meta_an_extension_and_opus() {
    let scenario = as_an_enemy("");
    let read = |path: &str| scenario.data().read(path).unwrap();
    let (fire, id, model) = (read("art/kits/camp/campfire.glb"), read("art/kits/camp/campfire.glb.meta"), read(MODEL));
    let changed = |from: &str, to: &str| String::from_utf8_lossy(&model).replace(from, to);
    let scenario = (scenario.file("models/fire copy.glb", fire).file("models/fire copy.glb.meta", id))
        .file("models/lone.gltf", changed("thing.bin", "gone.bin"))
        .file("models/prying.gltf", changed("thing.bin", "../../Cargo.toml"))
        .file(
            "models/packed.gltf",
            changed("\"scene\":0", "\"scene\":0,\"extensionsRequired\":[\"KHR_draco_mesh_compression\"]"),
        )
        .file("art/sounds/coins.ogg", [&b"OggS"[..], &[0; 24], b"OpusHead"].concat());
    let causes = [
        "it has no clip `idle`",
        "same id as art/kits/camp/campfire.glb",
        "`gone.bin`",
        "outside the data",
        "KHR_draco",
        "Opus",
    ];
    assert_mentions(&problems(&scenario), &causes);
}
