//! Scenes and models that are missing, cut short or malformed.

use super::*;
use fyrox::resource::model::ModelResourceExtension;
use remnant_game::host::Host;
use remnant_rules::rng::{Rng, Stream};
use remnant_tests::prelude::*;

const PORTAL: &str = "prefabs/portal.rgs";
const MODEL: &str = "art/props/portal.glb";

fn text(path: &str) -> String {
    DataSource::built_in().read_text(path).unwrap()
}

/// Loads these versions of a file, puts each that loads in a scene and surveys it. Gives why each did not load.
fn load_each(path: &str, versions: &[Vec<u8>]) -> Vec<Option<String>> {
    let data = DataSource::built_in();
    let paths = Vec::from_iter((0..versions.len()).map(|number| format!("tried/{number}/{path}")));
    paths.iter().zip(versions).for_each(|(path, bytes)| data.overlay_file(path, bytes.clone()));
    let host = Host::new(&data);
    let mut library = host.library(&data);
    let mut load = |path: &String| {
        let mut scene = fyrox::scene::Scene::new();
        library.model(path)?.instantiate(&mut scene);
        scene.update([1.0, 1.0].into(), 0.01, Default::default());
        library.survey(path)
    };
    paths.iter().map(|path| load(path).err().map(|failure| failure.0)).collect()
}

#[track_caller]
fn assert_refused<const N: usize>(path: &str, cases: [(Vec<u8>, &str); N]) {
    let (versions, causes): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    for (failure, cause) in load_each(path, &versions).into_iter().zip(causes) {
        assert_mentions(&failure.unwrap_or_default(), &[path, cause]);
    }
}

/// With the number after the first of these words replaced.
fn renumbered(text: &str, before: &str, number: u32) -> Vec<u8> {
    let (head, tail) = text.split_at(text.find(before).unwrap() + before.len());
    format!("{head}{number}{}", tail.trim_start_matches(|it: char| it.is_ascii_digit())).into()
}

#[test]
fn a_malformed_scene_is_refused_by_name_with_its_cause() {
    let whole = text(PORTAL);
    assert_refused(
        PORTAL,
        [
            (vec![], "not a Fyrox scene"),
            (whole[..whole.len() / 2].into(), "cut short"),
            (format!("FTAX:0;\n{}", "A[]{".repeat(200_000)).into(), "nest more than 128"),
            ([b"FBAF".as_slice(), &[0xff; 64]].concat(), "binary"),
            (renumbered(&whole, "Root[Index<u32:", 9000), "links"),
            (renumbered(&whole, "Item0[Index<u32:", 0), "links"),
            (renumbered(&whole, "Records[Length<u32:", u32::MAX), "damaged"),
        ],
    );
}

#[test]
fn a_scene_loads_with_other_line_endings_or_a_byte_order_mark() {
    let versions = [text(PORTAL).replace('\n', "\r\n").into(), format!("\u{feff}{}", text(PORTAL)).into()];
    assert_eq!(load_each(PORTAL, &versions), [None, None]);
}

#[test]
fn a_malformed_model_is_refused_by_name_with_its_cause() {
    let whole = DataSource::built_in().read(MODEL).unwrap();
    let model = |json: &str| {
        let length = |more: usize| ((json.len() + more) as u32).to_le_bytes();
        [b"glTF\x02\0\0\0".as_slice(), &length(20), &length(0), b"JSON", json.as_bytes()].concat()
    };
    assert_refused(
        MODEL,
        [
            (vec![], "not a whole"),
            (whole[..whole.len() - 40].into(), "not a whole"),
            (model(r#"{"asset": {"version": "2.0"}, "nodes": [{"children": [1]}, {"children": [0]}]}"#), "loop"),
            (model(&"[".repeat(100_000)), "damaged"),
        ],
    );
}

#[test]
fn two_scenes_that_hold_each_other_are_refused_and_not_waited_for() {
    let id = |path: &str| text(&format!("{path}.meta")).split('"').nth(1).unwrap().to_owned();
    let (data, altar) = (DataSource::built_in(), "prefabs/hold_ground.rgs");
    let altars_model = data.files("art", "glb").into_iter().find(|model| text(altar).contains(&id(model))).unwrap();
    data.overlay_file(PORTAL, text(PORTAL).replace(&id(MODEL), &id(altar)));
    data.overlay_file(altar, text(altar).replace(&id(&altars_model), &id(PORTAL)));
    let problems = Scenario::on(data).problems();
    assert!(problems.iter().any(|it| it.message.contains("holds itself")), "{problems:#?}");
}

#[test]
fn a_model_that_is_gone_or_cut_short_is_named_by_the_level_that_uses_it() {
    for left in [None, Some(b"glTF".as_slice())] {
        let data = embedded_with(MODEL, left);
        let survey = Host::new(&data).library(&data).survey(PORTAL).unwrap();
        assert_mentions(&format!("{:?}", survey.problems(&CONTENT)), &[MODEL]);
    }
}

#[test]
fn scenes_and_models_with_bytes_cut_or_flipped_never_panic_or_hang() {
    let mut rng = Rng::new(8, Stream::Layout);
    for path in [PORTAL, MODEL] {
        let whole = DataSource::built_in().read(path).unwrap();
        // A digit that changes leaves a file that parses, and is far likelier to upset the engine.
        let digits = Vec::from_iter((0..whole.len().min(30_000)).filter(|&at| whole[at].is_ascii_digit()));
        let versions = Vec::from_iter((0..150).map(|_| {
            let (mut bytes, at) = (whole.clone(), rng.below(whole.len() as u64) as usize);
            match rng.below(5) {
                0 => bytes.truncate(at),
                1 => bytes[at] ^= 1 << rng.below(8),
                _ => bytes[*rng.pick(&digits).unwrap()] = b'0' + rng.below(10) as u8,
            }
            bytes
        }));
        let failures = Vec::from_iter(load_each(path, &versions).into_iter().flatten());
        assert!((20..140).contains(&failures.len()), "{} of {path} were refused", failures.len());
        assert!(failures.iter().all(|failure| failure.contains(path) && !failure.contains("seconds")), "{failures:#?}");
    }
}
