//! How long one roll takes, and how that grows with the pool: `cargo bench -p remnant-rules --profile dev`.

use criterion::{Criterion, criterion_group, criterion_main};
use remnant_rules::content::{Content, ContentFiles, Modifier};
use remnant_rules::item;
use remnant_rules::units::ItemLevel;
use std::hint::black_box;
use std::path::Path;

fn shipped() -> ContentFiles {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data");
    let (mut files, mut folders) = (ContentFiles::new(), vec![String::from("content")]);
    while let Some(folder) = folders.pop() {
        for entry in std::fs::read_dir(data.join(&folder)).unwrap().map(Result::unwrap) {
            let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
            if entry.path().is_dir() {
                folders.push(path);
            } else if path.ends_with(".ron") {
                files.insert(path, std::fs::read_to_string(entry.path()).unwrap());
            }
        }
    }
    files
}

/// The shipped content with every affix there `times` over, each copy in a family of its own.
fn multiplied(times: usize) -> Content {
    let mut files = shipped();
    let content = Content::load(&files).unwrap();
    for affix in content.modifiers().iter().filter(|modifier| modifier.kind.is_affix()) {
        for copy in 1..times {
            let twin = Modifier {
                id: format!("{}_{copy}", affix.id),
                family: format!("{}_{copy}", affix.family),
                ..affix.clone()
            };
            // A modifier's pool is given by its file, not among its own fields.
            let written = ron::to_string(&twin).unwrap();
            let fields = written.split(",pool:").next().unwrap();
            let file = format!("(pool: {:?}, kind: {:?}, modifiers: [{fields})])", affix.pool, affix.pool_kind);
            files.insert(format!("content/modifiers/{}.ron", twin.id), file);
        }
    }
    Content::load(&files).unwrap()
}

fn rolling(criterion: &mut Criterion) {
    let level = ItemLevel::try_from(70).unwrap();
    for times in [1, 10] {
        let content = multiplied(times);
        let pool = content.reward_pool("factory", None).unwrap();
        let mut seeds = 0..;
        criterion.bench_function(&format!("sword, affixes x{times}"), |bencher| {
            bencher.iter(|| item::roll(&content, black_box("bastard_sword"), level, seeds.next().unwrap()));
        });
        criterion.bench_function(&format!("remnant, affixes x{times}"), |bencher| {
            bencher.iter(|| item::roll_remnant(&content, black_box(pool), level, seeds.next().unwrap()));
        });
    }
}

criterion_group!(benches, rolling);
criterion_main!(benches);
