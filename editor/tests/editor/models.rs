//! Bringing in a model from outside, and making it floor or wall.

use crate::{
    authoring::RIG,
    launch::{data, in_editor},
};
use fyrox::scene::mesh::buffer::{VertexAttributeUsage, VertexReadTrait};
use remnant_rules::math::Vec2;
use serde_json::{Value, json};

/// A model of two flat squares, "Slab" 4 m wide and "Chip" 1 m, with every flaw that can be repaired.
fn awkward_model(change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let square = |half: f32| {
        [[-1, -1], [-1, 1], [1, 1], [-1, -1], [1, 1], [1, -1]]
            .map(|[x, z]: [i8; 2]| [f32::from(x) * half, 0.0, f32::from(z) * half])
    };
    let floats = [square(0.5), square(2.0), [[0.0, 1.0, 0.0]; 6]];
    let binary: Vec<u8> = floats.iter().flatten().flatten().flat_map(|float| float.to_le_bytes()).collect();
    let accessor = |index: usize, half: f32| {
        json!({"bufferView": 0, "byteOffset": index * 72, "componentType": 5126, "count": 6, "type": "VEC3",
               "min": [-half, 0, -half], "max": [half, 0, half]})
    };
    let mesh = |positions: usize| json!({"primitives": [{"attributes": {"POSITION": positions, "NORMAL": 2}}]});
    let mut document = json!({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1, 2]}],
        "nodes": [{"name": "Slab", "mesh": 1}, {"name": "Chip", "mesh": 0}, {"name": "Slab"}], "meshes": [mesh(0), mesh(1)],
        "accessors": [accessor(0, 0.5), accessor(1, 2.0), accessor(2, 1.0)],
        "bufferViews": [{"buffer": 0, "byteLength": binary.len()}], "buffers": [{"byteLength": binary.len()}],
    });
    change(&mut document);
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let [version, all, text_length, binary_length] =
        [2, 28 + text.len() + binary.len(), text.len(), binary.len()].map(|number| (number as u32).to_le_bytes());
    [&b"glTF"[..], &version, &all, &text_length, b"JSON", &text, &binary_length, b"BIN\0", &binary].concat()
}

#[test]
fn an_outside_model_is_repaired_on_import_and_made_floor_or_wall_in_one_step() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "factory");
        editor.take_up("Erase wall");
        editor.drag_ground((14.0, -6.0), (14.0, 6.0), 0.0);
        std::fs::create_dir("pack").unwrap();
        std::fs::write("pack/slab.glb", awkward_model(|_| {})).unwrap();
        editor.choose_kit("your models");
        editor.write("Palette", "Model file", "pack");
        editor.click("Palette", "Import");
        assert_eq!(editor.read("News"), "Models imported: 1. With notes in the Log: 1.");
        editor.place("slab", 15.5, 0.5);
        let slab = editor.node("Slab");
        let (width, tangent) = editor.look(move |scene, _| {
            let surface = scene.graph[slab].as_mesh().surfaces()[0].data();
            let tangent = surface.data_ref().vertex_buffer.get(0).unwrap().read_3_f32(VertexAttributeUsage::Tangent);
            (scene.graph[slab].local_bounding_box().half_extents().x * 2.0, tangent.unwrap())
        });
        assert_eq!((width, tangent.norm(), tangent.y), (4.0, 1.0, 0.0));

        let walkable = |x| editor.spec().ground.is_walkable(Vec2::new(x, 0.0));
        assert!(!walkable(17.0));
        editor.select(slab);
        editor.click("Palette", "Make floor");
        assert!(walkable(17.0));
        editor.menu(&["Make wall"]);
        assert!(!walkable(17.0));
        editor.undo();
        assert!(walkable(17.0));
        editor.choose("Palette", "Place as", "Wall");
        editor.place("slab", 8.0, 0.0);
        editor.save();
        editor.open("levels/realms/forge.rgs");
        assert_eq!([5.0, 8.0, 17.0].map(walkable), [true, false, true]);
        let bodies = editor.look(|scene, _| scene.graph.linear_iter().filter(|node| node.name() == "Wall").count());
        assert_eq!(bodies, 1);
    });
}

#[test]
fn a_model_is_imported_with_its_picture_or_refused_with_the_cause() {
    in_editor(RIG, |editor| {
        std::fs::write("linked.glb", awkward_model(|it| it["images"] = json!([{"uri": "wood.png"}]))).unwrap();
        std::fs::write("cut.glb", &awkward_model(|_| {})[..40]).unwrap();
        editor.choose_kit("your models");
        for (file, cause) in [("linked.glb", "`wood.png`"), ("cut.glb", "not a whole"), ("gone.glb", "cannot import")] {
            editor.write("Palette", "Model file", file);
            editor.click("Palette", "Import");
            assert!(editor.read("News").contains(cause), "{file}");
        }
        assert_eq!(data().files("models", "glb"), [""; 0]);

        std::fs::write("wood.png", data().read("art/icons/dagger.png").unwrap()).unwrap();
        editor.write("Palette", "Model file", "'linked.glb'");
        editor.click("Palette", "Import");
        assert_eq!(data().files("models", "glb"), ["models/linked.glb"]);
        editor.click("Palette", "...");
        editor.picture("file-picker");
        editor.assert_on_screen("Choose a model");
    });
}
