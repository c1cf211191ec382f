//! Content and settings as other editors and systems save them.

use super::*;
use remnant_game::profile::{read_settings, write_atomically};

const TEXT: &str = "content/text/saves.ron";

type Settings = BTreeMap<String, f32>;

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn variants(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.replace('\n', "\r\n").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
        format!("\n\n{}\n\n", text.replace('\n', " \n\t\n")).into(),
        format!("// Заметка 備考 🗡\n{}", text.trim_end()).into(),
    ]
}

#[test]
fn content_means_the_same_in_any_encoding_and_line_ending() {
    let clean = DataSource::built_in();
    clean.overlay_file(TEXT, "{\n\"saves.default_name\": \"Странница 旅人\",\n}\n");
    let (mut files, expected) = (clean.content_files().unwrap(), clean.content().unwrap().fingerprint());
    files.retain(|path, _| path.ends_with(".ron"));
    for variant in 0..variants("").len() {
        let data = DataSource::built_in();
        files.iter().for_each(|(path, text)| data.overlay_file(path, variants(text)[variant].clone()));
        let content = data.content().unwrap();
        assert_eq!((content.fingerprint(), content.text("saves.default_name")), (expected, "Странница 旅人"));
    }
}

#[test]
fn messages_mean_the_same_in_any_encoding_and_line_ending() {
    // The last two variants add tabs and a comment as only RON has them.
    for bytes in variants("# Заметка\nsaves-default_name =\n    Странница\n    旅人\n").into_iter().take(4)
    {
        let data = DataSource::built_in().in_language("ru");
        data.overlay_file("content/text/ru/saves.ftl", bytes);
        let content = data.content().unwrap();
        assert_eq!((content.warnings(), content.text("saves.default_name")), (&[][..], "Странница\n旅人"));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_not_blamed_on_the_files_that_use_it() {
    let file = "content/bases/weapons.ron";
    let text = DataSource::built_in().read_text(file).unwrap();
    for bytes in [vec![0xc3, 0x28], utf16(&text, u16::to_le_bytes), vec![b' '; 5 << 20]] {
        let data = DataSource::built_in();
        data.overlay_file(file, bytes);
        let said = data.content().err().unwrap().0;
        assert!(said.contains(file) && said.matches("error:").count() == 1, "{said}");
    }
}

#[test]
fn content_in_an_encoding_that_cannot_be_told_is_refused_by_file_and_line() {
    for (bytes, words) in [
        (b"{\n\"a\": \"caf\xe9\",\n}".to_vec(), ["saves.ron:2", "save the file as UTF-8"]),
        (utf16("{}", u16::to_le_bytes), ["saves.ron:1", "save the file as UTF-8"]),
        (b"// Old.\r{}\r".to_vec(), ["saves.ron:1", "CR alone"]),
    ] {
        let data = DataSource::built_in();
        data.overlay_file(TEXT, bytes);
        assert_mentions(&data.content().err().unwrap().0, &words);
    }
}

#[test]
fn settings_mean_the_same_in_any_encoding_and_none_at_all_is_no_trouble() {
    let (_folder, profile) = profile();
    let read = || read_settings::<Settings>(&profile.settings_file(), &CONTENT);
    assert_eq!(read(), (None, None));
    for bytes in variants("{\n\"звук\": 0.5,\n}\n") {
        write_atomically(&profile.settings_file(), &bytes).unwrap();
        assert_eq!(read(), (Some(Settings::from([("звук".into(), 0.5)])), None));
    }
}

#[test]
fn broken_settings_are_explained_and_each_is_kept_once() {
    let (folder, profile) = profile();
    let broken = [
        ("{\n\"music\": 0,5,\n}".into(), ["settings.ron:2", "decimal comma"]),
        ("{\n\n“music”: 1.0}".into(), ["settings.ron:3", "curly quote"]),
        ("{\"music\": NaN}".into(), ["settings.ron:1", "finite"]),
        ("{\"music\": 1.".into(), ["settings.ron:1", "never closed"]),
        ("[".repeat(9000), ["settings.ron:1", "nest"]),
        (" ".repeat(2 << 20), ["settings.ron", "larger than 1 MB"]),
    ];
    for (number, (text, words)) in (1..).zip(&broken) {
        write_atomically(&profile.settings_file(), text.as_bytes()).unwrap();
        let copy = format!("settings.broken-{number}.ron");
        for _ in 0..2 {
            let (settings, message) = read_settings::<Settings>(&profile.settings_file(), &CONTENT);
            assert_eq!(settings, None);
            assert_mentions(&message.unwrap(), &[words[0], words[1], &copy]);
        }
        let files = [profile.settings_file(), profile.settings_file().with_file_name(copy)];
        assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == *text));
    }
    assert_eq!(contents(folder.path()).len(), broken.len() + 1);
}

#[test]
fn a_replacement_character_is_text_and_a_bad_byte_in_a_scene_is_not() {
    let data = DataSource::built_in();
    data.overlay_file(TEXT, "// \u{fffd}\n{}");
    assert!(data.content().is_ok());

    let scenario = remnant_tests::Scenario::yard();
    let mut scene = scenario.data().read(remnant_tests::prelude::ARENA).unwrap();
    scene.extend(b"\xe9");
    let problems = scenario.file(remnant_tests::prelude::ARENA, scene).problems();
    assert!(problems.iter().any(|it| it.to_string().contains("is not UTF-8 text")), "{problems:?}");
}
