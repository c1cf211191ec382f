//! Packed mods: what an archive may not do, and how installed ones are laid over the data or left out.

use super::{layers::*, *};
use remnant_game::{
    host::Host,
    mods::{self, Mods},
};
use remnant_tests::prelude::*;
use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

const MANIFEST: &str = r#"(id: "tin", name: "Tin", version: "1.0.0")"#;

fn zip_of(files: &[(&str, &str)], more: impl FnOnce(&mut ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    more(&mut zip);
    zip.finish().unwrap().into_inner()
}

/// With every file's size, as the archive's index gives it, changed to this.
fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let entries = Vec::from_iter((0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")));
    entries.into_iter().for_each(|at| zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes()));
    zip
}

fn needing(id: &str, depends: &str) -> TempDir {
    folder_of(&[("mod.ron", &format!(r#"(id: "{id}", name: "{id}", version: "1.2.0", depends: {{{depends}}})"#))])
}

/// The ids of the mods that are laid, and why each other is left out.
fn laid(mods: &Mods) -> (Vec<String>, BTreeMap<String, String>) {
    let (data, left_out) = mods.lay_over(&DataSource::built_in(), &Host::try_data);
    (data.mods().map(|it| it.id.clone()).collect(), left_out.into_iter().map(|it| (it.id, it.why)).collect())
}

#[test]
fn an_archive_that_is_damaged_or_reaches_outside_itself_is_refused_and_nothing_is_written() {
    let (folder, profile) = profile();
    let whole = zip_of(&[("mod.ron", MANIFEST), ("content/bases/tin.ron", "[]")], |_| ());
    let with = |path| zip_of(&[("mod.ron", MANIFEST), (path, "[]")], |_| ());
    let link =
        |zip: &mut ZipWriter<_>| zip.add_symlink("art/a.png", "../../a.png", SimpleFileOptions::default()).unwrap();
    let cuts = (0..whole.len()).step_by(37).map(|length| (whole[..length].to_vec(), "not a whole zip"));
    let others = [
        (with("../tin.ron"), "leads outside"),
        (with("content\\..\\..\\tin.ron"), "leads outside"),
        (with("/tin.ron"), "leads outside"),
        (with("C:/tin.ron"), "leads outside"),
        (zip_of(&[("mod.ron", MANIFEST)], link), "is a link"),
        (claiming(200 << 20, whole.clone()), "more than 256 MB"),
        (claiming(1, whole.clone()), "content/bases/tin.ron"),
        (zip_of(&[("content/bases/tin.ron", "[]")], |_| ()), "no `mod.ron`"),
    ];
    for (bytes, cause) in cuts.chain(others) {
        let file = folder.path().join("tin.zip");
        fs::write(&file, bytes).unwrap();
        let refusal = Mods::open(&profile).unwrap().install(&file).unwrap_err().0;
        assert!(
            refusal.contains(cause) || cause.ends_with(".ron") && refusal.contains("mod.ron"),
            "{cause}: {refusal}"
        );
        assert_eq!(Vec::from_iter(contents(folder.path()).into_keys()), [file]);
    }
}

#[test]
fn a_zip_of_the_folder_itself_serves_and_only_its_data_is_read() {
    let (folder, profile) = profile();
    let files =
        [("tin/mod.ron", MANIFEST), ("tin/art/a.png", "a"), ("tin/run.exe", ""), ("__MACOSX/tin/._mod.ron", "")];
    fs::write(folder.path().join("a.zip"), zip_of(&files, |_| ())).unwrap();
    let mut mods = Mods::open(&profile).unwrap();
    mods.install(&folder.path().join("a.zip")).unwrap();
    let (data, _) = mods.lay_over(&DataSource::built_in(), &Host::try_data);
    assert_eq!(["art/a.png", "run.exe", "art/../../Cargo.toml"].map(|path| data.is_file(path)), [true, false, false]);
}

#[cfg(unix)]
#[test]
fn a_folder_with_a_link_in_it_is_neither_used_nor_packed() {
    let (tin, secret) = (mod_of("tin", &[]), folder_of(&[("notes.txt", "mine")]));
    std::os::unix::fs::symlink(secret.path(), tin.path().join("art")).unwrap();
    assert_mentions(&mods::pack(tin.path()).unwrap_err().0, &["art", "is a link"]);
    assert_mentions(&DataSource::built_in().with_mod(tin.path()).unwrap_err().0, &["is a link"]);
}

#[test]
fn a_mod_comes_after_those_it_needs_and_a_broken_one_is_named_and_left_out() {
    let (_folder, profile) = profile();
    let mut mods = Mods::open(&profile).unwrap();
    let all = [
        needing("bronze", r#""tin": "1.1""#),
        needing("tin", ""),
        needing("brass", r#""zinc": "1""#),
        needing("pewter", r#""tin": "2""#),
        needing("egg", r#""hen": "1""#),
        needing("hen", r#""egg": "1""#),
        needing("omelette", r#""egg": "1""#),
        mod_of("slag", &[("content/bases/slag.ron", "[(id: ")]),
        mod_of("rubble", &[(CAMP, "not a scene")]),
    ];
    all.iter().for_each(|folder| _ = mods.install(folder.path()).unwrap());
    fs::write(profile.folder().join("mods/torn.zip"), "PK").unwrap();
    let mut mods = Mods::open(&profile).unwrap();
    let (ids, left_out) = laid(&mods);
    assert_eq!(ids, ["tin", "bronze"]);
    for (id, cause) in [
        ("brass", "`zinc`, which is missing"),
        ("pewter", "this is 1.2.0"),
        ("egg", "egg needs hen needs egg"),
        ("omelette", "`egg`"),
        ("slag", "content/bases/slag.ron"),
        ("rubble", CAMP),
        ("torn", "not a whole zip"),
    ] {
        assert_mentions(&left_out[id], &[cause]);
    }
    mods.remove("rubble").unwrap();
    mods.set_enabled("tin", false).unwrap();
    assert_mentions(&laid(&Mods::open(&profile).unwrap()).1["bronze"], &["`tin`"]);
}

#[test]
fn two_mods_that_each_add_an_era_and_an_enemy_work_together_in_either_order() {
    let (tin, harvest) = (mod_of("tin", &[]), Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/mods/harvest"));
    let with_tin = || DataSource::built_in().with_mod(tin.path()).unwrap();
    remnant_scaffold::new_era(&with_tin(), "Tin", "factory", (200, 200, 210)).unwrap();
    let realm = remnant_scaffold::draft_realm(&with_tin(), "The Mine", "tin").unwrap();
    remnant_scaffold::list_realm(&with_tin(), &realm, "tin", false).unwrap();
    for order in [[tin.path(), &harvest], [&harvest, tin.path()]] {
        let (_folder, profile) = profile();
        let mut mods = Mods::open(&profile).unwrap();
        order.into_iter().for_each(|folder| _ = mods.install(folder).unwrap());
        let (data, left_out) = mods.lay_over(&DataSource::built_in(), &Host::try_data);
        let content = data.content().unwrap();
        assert_eq!((left_out, content.warnings()), (vec![], &[][..]));
        let forest = &content.atlas().domain("forest").unwrap().eras;
        assert!(["tin", "harvest"].iter().all(|era| forest.iter().any(|it| it.0 == *era)), "{forest:?}");
        let mut game = Scenario::on(data).open(&realm).start();
        game.spawn("gourdling", Vec2::new(3.0, 3.0));
        game.give("harvest");
        game.start_hold();
        game.until("its own enemy comes", 300, |game| game.level().enemies.len() > 1);
        assert!(game.spec().spawners[0].enemy.starts_with("tin_"));
    }
}

#[test]
fn the_items_of_a_mod_that_is_turned_off_are_kept_and_come_back_with_it() {
    let (_folder, profile) = profile();
    let harvest = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/mods/harvest");
    let with_it = || Scenario::on(DataSource::built_in().with_mod(&harvest).unwrap()).profile(&profile).start();
    let mut game = with_it();
    let [worn, carried] = [(); 2].map(|()| game.give("harvest"));
    game.equip(worn);
    let items = |game: &Run| [worn, carried].map(|uid| (game.item(uid).clone(), game.place_of(uid)));
    let before = items(&game);
    game.quit();
    let mut game = Scenario::shipped().profile(&profile).start();
    game.open(Screen::Bag);
    game.hover(&game.cell_of(carried));
    game.give("dagger");
    game.quit();
    assert_eq!(items(&with_it()), before);
}

#[test]
fn the_example_mods_own_tests_pass() {
    let data = DataSource::built_in().with_mod(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/mods/harvest"));
    let data = data.unwrap();
    let realms = data.content().unwrap().era("harvest").unwrap().realms.clone();
    let own = TestFile::all_in(&data).unwrap().into_iter().filter(|file| realms.iter().any(|it| file.is_about(it)));
    assert_eq!(Vec::from_iter(own.flat_map(|file| file.run(&data)).map(|it| it.why)), [None, None]);
}
