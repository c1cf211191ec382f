//! Fluent messages: plurals, languages, what stands in for a missing one, and what is said of a broken one.

use crate::support::*;
use remnant_rules::content::{Content, Place, Severity, choose_language};
use remnant_rules::item::{self, Item, LineStyle, Reveal};
use remnant_rules::rng::{Rng, Stream};

const GERMAN: &str = "content/text/de/all.ftl";

impl Files {
    fn speaking(mut self, tag: &str) -> Self {
        choose_language(&mut self.0, tag);
        self
    }
}

fn german(messages: &str) -> Files {
    Files::fixture().with_mod("tin", &[(GERMAN, messages)]).speaking("de")
}

fn rooms(content: &Content, rooms: impl std::fmt::Display) -> String {
    content.phrase("map.rooms", &[("rooms", &rooms)])
}

fn line(content: &Content, item: &Item, style: LineStyle) -> String {
    item::tooltip(content, item, Reveal::Player).into_iter().find(|line| line.style == style).unwrap().text
}

fn saved(item: &Item) -> Item {
    serde_json::from_str(&serde_json::to_string(item).unwrap()).unwrap()
}

#[test]
fn content_can_be_shared_between_threads_and_kept_across_a_panic() {
    fn fits<T: Clone + std::fmt::Debug + Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>(_: &T) {}
    fits(&*FIXTURE);
    assert_eq!(std::thread::spawn(|| rooms(&FIXTURE, 2)).join().unwrap(), "About 2 rooms");
}

#[test]
fn english_needs_no_file_and_a_count_chooses_its_plural() {
    assert!(Files::fixture().0.keys().all(|file| !file.contains("text/")));
    assert_eq!([1, 0, 21].map(|count| rooms(&FIXTURE, count)), ["About 1 room", "About 0 rooms", "About 21 rooms"]);
    let details = FIXTURE.phrase("characters.details", &[("level", &2), ("place", &"X"), ("kills", &1), ("gold", &5)]);
    assert_eq!(details, "Level 2   ·   X   ·   1 kill   ·   5 gold");
    assert_eq!([FIXTURE.text("item.and"), FIXTURE.text("map.rooms")], [" and ", "About {rooms} rooms"]);
}

#[test]
fn an_argument_prints_exactly_as_it_was_given() {
    let tiny = format!("0.{}", "0".repeat(40));
    for given in
        ["007", "1.0", "1.50", "+1", "1e3", "2.", "-0", "inf", "NaN", "", "{ $rooms }", "9007199254740993", &tiny]
    {
        assert_eq!(rooms(&FIXTURE, given), format!("About {given} rooms"));
    }
}

#[test]
fn a_language_has_its_own_plurals_and_english_for_what_it_lacks() {
    let russian =
        "map-rooms = { $rooms ->\n [one] { $rooms } зал\n [few] { $rooms } зала\n *[many] { $rooms } залов\n}";
    let files = Files::fixture().with("content/text/ru/map.ftl", russian);
    let content = files.clone().speaking("ru").load();
    assert_eq!([21, 3, 11].map(|count| rooms(&content, count)), ["21 зал", "3 зала", "11 залов"]);
    assert_eq!(content.phrase("tooltip.more_changes", &[("count", &21)]), "and 21 more changes");
    assert_eq!((rooms(&files.load(), 21).as_str(), content.warnings()), ("About 21 rooms", &[][..]));
}

#[test]
fn a_region_falls_back_on_its_language_and_an_unknown_tag_is_refused() {
    let files = german("-thing = Beutel\nbag-carried = { -thing }\nbag-sort = Sortieren")
        .with("content/text/de-AT/all.ftl", "bag-sort = { -thing } ordnen");
    for (tag, sort) in [("de", "Sortieren"), ("DE_at", "Beutel ordnen"), ("de-CH", "Sortieren")] {
        let content = files.clone().speaking(tag).load();
        assert_eq!([content.text("bag.carried"), content.text("bag.sort")], ["Beutel", sort]);
    }
    assert_eq!(files.clone().speaking("en-GB").load().text("bag.sort"), "Sort");
    for tag in ["fr", "not a tag", ""] {
        only_error(&files.clone().speaking(tag), &[&format!("no text in the language `{tag}`"), "de, de-AT, en"]);
    }
}

#[test]
fn a_table_overrides_the_english_of_its_layer_and_a_later_layer_overrides_both() {
    let files = Files::fixture()
        .with("content/text/en/mine.ftl", "bag-sort = Tidy\nbag-drop = Toss\nbag-move = Shift")
        .with("content/text/old.ron", r#"{"bag.drop": "Dump", "bag.move": "Shove", "bag.wear": "Don"}"#)
        .with_mod(
            "tin",
            &[("content/text/en/a.ftl", "bag-move = Carry"), ("content/text/a.ron", r#"{"bag.wear": "Try"}"#)],
        );
    let content = files.load();
    let words = ["bag.sort", "bag.drop", "bag.move", "bag.wear"].map(|key| content.text(key));
    assert_eq!((words, content.warnings()), (["Tidy", "Dump", "Carry", "Try"], &[][..]));
}

#[test]
fn a_tables_wrong_placeholder_only_warns_and_one_that_english_leaves_out_is_filled() {
    let table =
        "{\"hud.status.chill\": \"Cold x{stacks}\", \"objective.exit\": \"{camp}\",\n\"map.rooms\": \"{Rooms}\"}";
    let content = Files::fixture().with("content/text/old.ron", table).load();
    let problem = only(content.warnings(), &["nothing fills `{Rooms}`", "did you mean `rooms`"]);
    assert_eq!((problem.severity, problem.place), (Severity::Warning, Place::Line(2)));
    assert_eq!(
        [rooms(&content, 2), content.phrase("hud.status.chill", &[("stacks", &2)])],
        ["About 2 rooms", "Cold x2"]
    );
}

#[test]
fn a_broken_message_is_an_error_on_its_line_and_english_stands_in() {
    let laughs = format!("map-rooms = {{ {{ -ha }} }}\n-ha = {}", "{ \"ha\" }".repeat(150));
    for (broken, line, words) in [
        ("map-rooms = { $rooms\n", 2, "not Fluent"),
        ("map-rooms: Räume", 2, "not Fluent"),
        ("map-rooms = { $rooms ->\n [one] { $romos } Raum\n *[other] Räume\n}", 3, "did you mean `rooms`"),
        ("map-rooms = { rooms } Räume", 2, "write `{ $rooms }`"),
        ("map-rooms = { -raum }", 2, "no term `-raum`"),
        ("map-rooms = { COUNT($rooms) }", 2, "no function `COUNT`"),
        ("map-rooms = { map-rooms }", 2, "refers to itself"),
        (&laughs, 2, "more than 100"),
    ] {
        let content = german(&format!("bag-sort = Sortieren\n{broken}\nbag-drop = Ablegen\n")).load();
        let problem = only(content.warnings(), &[words]);
        assert_eq!((problem.severity, problem.place), (Severity::Error, Place::Line(line)), "{broken}");
        assert_eq!((problem.file, rooms(&content, 2)), (format!("mod:tin/{GERMAN}"), "About 2 rooms".into()));
        assert_eq!([content.text("bag.sort"), content.text("bag.drop")], ["Sortieren", "Ablegen"]);
    }
}

#[test]
fn a_language_is_checked_though_another_is_chosen() {
    for (messages, words) in [
        ("map-rooms = Viele Räume", "does not show `$rooms`"),
        ("bag-srot = Sortieren", "did you mean `bag-sort`"),
        ("bag-sort = A\nbag-sort = B", "already given at mod:tin/content/text/de/all.ftl:1"),
        ("bag-sort = R\0ume", "UTF-8"),
        ("bag-sort = { \"\\uä\" }", "lacks digits"),
        (&format!("bag-sort = {}", "{\n".repeat(100_000)), "too many brackets"),
    ] {
        only(german(messages).speaking("en").load().warnings(), &[words]);
    }
    only(&Files::fixture().with("content/text/de.ftl", "").problems(), &["nothing reads this file", "language's tag"]);
    assert_eq!(german("button-F5 = Fünf\nword = Wort\nbag-sort = { word }").problems(), []);
}

#[test]
fn garbled_messages_never_panic_or_stop_the_content_loading() {
    let whole = "-t = ä\n  .g = f\nbag-sort = { -t.g ->\n *[f] { \"\\u00e4ö\" }{ -t(n: 1.5) }\n}\n\
                 map-rooms = { $rooms ->\n [one] Ein { bag-sort }\n *[other] { $rooms } Räume\n}\n";
    assert_eq!(rooms(&german(whole).load(), 1), "Ein äöä");
    let (fixture, mut rng) = (Files::fixture().speaking("de"), Rng::new(2, Stream::Layout));
    let strays: Vec<char> = "{}[]()*$-.#=\"\\uä \n\r\t".chars().collect();
    for _ in 0..1500 {
        let mut letters: Vec<char> = whole.chars().collect();
        for _ in 0..=rng.below(3) {
            let at = rng.below(letters.len() as u64) as usize;
            match rng.below(5) {
                0 => letters.truncate(at + 1),
                1 => letters.insert(at, *rng.pick(&strays).unwrap()),
                _ => letters[at] = *rng.pick(&strays).unwrap(),
            }
        }
        let content = fixture.clone().with(GERMAN, &String::from_iter(letters)).load();
        assert_eq!(content.text("bag.drop"), "Drop");
        rooms(&content, 1);
    }
}

#[test]
fn a_message_overrides_the_words_beside_an_entry_and_changes_no_roll() {
    let keys = [
        "base-boiler_heart-name",
        "base-boiler_heart-lore",
        "modifier-flat_fire-name",
        "enemy-husk-name",
        "elite-swift-name",
        "era-factory-name",
        "era-factory-lore-2",
        "desire-factory-2",
        "desire-factory-first",
        "domain-forest-name",
        "node-mossgate-name",
        "node-mossgate-lore",
        "descent-name",
        "descent-lore",
    ];
    let messages: String = keys.iter().map(|key| format!("{key} = {}\n", key.to_uppercase())).collect();
    let content = Files::shipped().with_mod("tin", &[(GERMAN, &messages)]).speaking("de").load();
    let (base, era, atlas) = (content.base("boiler_heart").unwrap(), content.era("factory").unwrap(), content.atlas());
    let (pool, node) = (content.remnant_pool("factory").unwrap(), atlas.node("mossgate").unwrap());
    let shown = [
        &base.name,
        base.lore.as_ref().unwrap(),
        &content.modifier("flat_fire").unwrap().name,
        &content.enemy("husk").unwrap().name,
        &content.elite("swift").unwrap().name,
        &era.name,
        &era.lore[1],
        &pool.desires[1].text,
        &pool.first_desire.text,
        &atlas.domain("forest").unwrap().name,
        &node.name,
        &node.lore,
        &atlas.descent.as_ref().unwrap().name,
        &atlas.descent.as_ref().unwrap().lore,
    ];
    assert_eq!(shown.map(|it| it.to_lowercase()), keys);
    assert_eq!(content.elite("brutal"), SHIPPED.elite("brutal"));
    assert_eq!((content.fingerprint(), content.warnings()), (SHIPPED.fingerprint(), &[][..]));
    let stored = |content| serde_json::to_string(&remnants(content, "factory", 20, 30)).unwrap();
    assert_eq!(stored(&content), stored(&SHIPPED));
}

#[test]
fn a_modifiers_message_can_choose_a_plural_and_show_a_sign() {
    let content =
        german("modifier-poise-text = { $signed_value } { $value ->\n [one] Punkt\n *[other] Punkte\n}").load();
    let shown = [1.0, 2.5].map(|value| line(&content, &sword(5, &[("poise", value)]), LineStyle::Affix));
    assert_eq!((shown, content.warnings()), (["+1 Punkt".into(), "+2.5 Punkte".into()], &[][..]));
    assert_eq!(content.modifier("poise").unwrap().text, "{+value} Punkte");
}

#[test]
fn a_saved_desire_holds_no_words_and_takes_those_of_the_content() {
    let item = remnants(&FIXTURE, "dusk", 1, 1).remove(0);
    assert!(!serde_json::to_string(&item).unwrap().contains("hurt"));
    let item = saved(&item);
    let desire = |files: Files| line(&files.load(), &item, LineStyle::Desire);
    assert_eq!(desire(Files::fixture()), "Desire: Kill while hurt, 0 / 5");
    assert_eq!(desire(german("desire-dusk_pool-1 = Töte { $target }")), "Desire: Töte 5, 0 / 5");
    assert_eq!(desire(Files::fixture().edit(DUSK, "target: 5", "target: 50")), "Desire: Kill while hurt, 0 / 5");
    let general = "Kill 5 enemies while below half health";
    assert_eq!(desire(Files::fixture().edit(DUSK, "LowHealth", "Bleeding")), format!("Desire: {general}, 0 / 5"));
    assert_eq!(item.remnant().unwrap().desire().unwrap().text(), general);
}

#[test]
fn desires_that_differ_only_in_their_words_keep_their_own() {
    let content = Files::fixture().edit(DAWN, "Bleeding\", target: 3", "Any\", target: 40").load();
    let mut seen = std::collections::BTreeSet::new();
    for item in remnants(&content, "dawn", 1, 20) {
        let rolled = item.remnant().unwrap().desire().unwrap().text();
        assert_eq!(saved(&item).remnant().unwrap().desire_text(&content).unwrap(), rolled);
        seen.insert(rolled);
    }
    assert_eq!(seen.len(), 2);
}
