//! Every number in content has a range.

use crate::support::*;
use remnant_rules::content::{Content, Place, Problem, Severity};
use std::collections::BTreeSet;
use std::ops::Range;
use syn::visit::Visit;

const ATLAS: &str = "content/atlas.ron";
const BALANCE: &str = "content/balance.ron";

/// A number as it stands in a file.
struct Number {
    /// The fields and variants that lead to it, and its place in a tuple. Entries of one list share a path.
    path: String,
    span: Range<usize>,
    line: usize,
}

/// Has its own scanner, so that it shares no blind spot with the game's reader.
fn numbers(text: &str) -> Vec<Number> {
    let is_word = |letter: char| letter.is_alphanumeric() || "_-.".contains(letter);
    // For each open bracket: the bracket, its commas so far, and the words since the last.
    let mut open = vec![('[', 0, String::new())];
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let length = match first {
            '/' => rest.find('\n').unwrap_or(rest.len()),
            '"' => rest.match_indices('"').skip(1).find(|(end, _)| !rest[..*end].ends_with('\\')).unwrap().0 + 1,
            _ if is_word(first) => rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let (_, commas, words) = open.last_mut().unwrap();
        match first {
            '(' | '[' | '{' => open.push((first, 0, String::new())),
            ')' | ']' | '}' => drop(open.pop()),
            ',' => (*commas, *words) = (*commas + 1, String::new()),
            '-' | '0'..='9' => {
                let steps = open.iter().map(|(bracket, commas, words)| match bracket {
                    '{' if rest[length..].starts_with(':') => "key".into(),
                    '{' | '[' => String::new(),
                    _ if words.is_empty() => commas.to_string(),
                    _ => words.clone(),
                });
                let (path, line) = (Vec::from_iter(steps).join("/"), text[..at].matches('\n').count() + 1);
                found.push(Number { path, span: at..at + length, line });
            }
            _ if is_word(first) || first == ':' => words.push_str(&rest[..length]),
            _ => {}
        }
        at += length;
    }
    found
}

fn with_number(files: &Files, file: &str, number: &Number, value: &str) -> Files {
    let mut text = files.0[file].clone();
    text.replace_range(number.span.clone(), value);
    files.clone().with(file, &text)
}

/// Sets the first number with this path, and gives its line.
#[track_caller]
fn shipped_with(file: &str, path: &str, value: &str) -> (Files, Place) {
    let files = Files::shipped();
    let number = numbers(&files.0[file]).into_iter().find(|number| number.path.ends_with(path)).expect(path);
    (with_number(&files, file, &number, value), Place::Line(number.line))
}

/// Whether it faults the number itself. A check across fields, or a stale bake, must not stand in for a range.
fn is_about_range(problem: &Problem) -> bool {
    let said = format!("{} {}", problem.message, problem.fix);
    // A curve that cannot be parsed is set aside with a warning.
    let is_refusal = problem.severity == Severity::Error || said.contains("so nothing scales with level");
    is_refusal && ["use a number from", "levels run from", "not a whole number"].iter().any(|it| said.contains(it))
}

#[test]
fn every_shipped_number_is_refused_on_its_line_when_it_is_huge_or_hugely_negative() {
    let shipped = Files::shipped();
    let (mut tried, mut accepted) = (BTreeSet::new(), Vec::new());
    for (file, text) in shipped.0.iter().filter(|(file, _)| file.ends_with(".ron")) {
        // The files of one folder hold the same type.
        let kind = file.split('/').nth(1).unwrap();
        for number in numbers(text).iter().filter(|number| tried.insert((kind, number.path.clone()))) {
            for value in ["1000000000", "-1000000000"] {
                // Ranges are checked whatever else is missing, and one file loads far faster than all.
                let alone = Files([(file.clone(), text.clone())].into());
                let problems = with_number(&alone, file, number, value).problems();
                let is_here = |it: &&Problem| it.file == *file && it.place == Place::Line(number.line);
                if !problems.iter().filter(is_here).any(is_about_range) {
                    accepted.push(format!("{file}:{} {} = {value}", number.line, number.path));
                }
            }
        }
    }
    assert!(accepted.is_empty(), "{accepted:#?}");
    assert!(tried.len() > 300, "only {} numbers were found", tried.len());
}

/// A field of a type in the source.
struct Field {
    owner: String,
    name: String,
    types: Vec<String>,
    is_skipped: bool,
}

#[derive(Default)]
struct Fields {
    owner: String,
    all: Vec<Field>,
}

struct TypeNames(Vec<String>);

impl Visit<'_> for TypeNames {
    fn visit_ident(&mut self, name: &syn::Ident) {
        self.0.push(name.to_string());
    }
}

impl Fields {
    fn add(&mut self, name: String, kind: &syn::Type, is_skipped: bool) {
        let mut types = TypeNames(Vec::new());
        types.visit_type(kind);
        self.all.push(Field { owner: self.owner.clone(), name, types: types.0, is_skipped });
    }
}

impl Visit<'_> for Fields {
    fn visit_item(&mut self, item: &syn::Item) {
        self.owner = match item {
            syn::Item::Struct(it) => it.ident.to_string(),
            syn::Item::Enum(it) => it.ident.to_string(),
            syn::Item::Type(it) => it.ident.to_string(),
            _ => return,
        };
        match item {
            syn::Item::Type(alias) => self.add(String::new(), &alias.ty, false),
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_field(&mut self, field: &syn::Field) {
        let rules = field.attrs.iter().filter(|it| it.path().is_ident("garde"));
        let is_skipped = rules.filter_map(|it| it.parse_args::<syn::Ident>().ok()).any(|rule| rule == "skip");
        self.add(field.ident.as_ref().map(ToString::to_string).unwrap_or_default(), &field.ty, is_skipped);
    }
}

/// The walk above cannot see an optional field that no shipped file gives.
#[test]
fn no_field_that_holds_a_number_is_skipped() {
    let mut fields = Fields::default();
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/content")).unwrap();
    for path in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        fields.visit_file(&syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap());
    }
    let mut numeric = BTreeSet::from_iter("f32 f64 u8 u16 u32 u64 usize i8 i16 i32 i64 isize Ticks Vec2".split(' '));
    let holds = |field: &Field, numeric: &BTreeSet<&str>| field.types.iter().any(|it| numeric.contains(it.as_str()));
    while let Some(field) = fields.all.iter().find(|it| holds(it, &numeric) && !numeric.contains(it.owner.as_str())) {
        numeric.insert(&field.owner);
    }
    assert!(numeric.contains("Effect") && fields.all.iter().any(|it| it.is_skipped), "the source was not understood");
    let unchecked = fields.all.iter().filter(|it| it.is_skipped && holds(it, &numeric));
    assert_eq!(Vec::from_iter(unchecked.map(|it| format!("{}::{}", it.owner, it.name))), [""; 0]);
}

#[test]
fn a_number_out_of_range_is_named_with_its_line_value_and_range() {
    let files = Files::fixture().edit("content/camp.ron", "pays: 0.25", "pays: 1e30");
    let expected = "error: content/camp.ron:7: `pays` cannot be 1e30
    | pays: 1e30,
    fix: that is too large: use a number from 0 to 1";
    assert_eq!(only_error(&files, &[]).to_string(), expected);
}

#[test]
fn a_number_that_would_break_the_game_is_one_error_on_its_line() {
    for (file, path, value, says) in [
        (BALANCE, "hero:/speed:", "0", "`speed` cannot be 0 that is too small: use a number from 0.5 to 100"),
        (BALANCE, "hero:/health:", "0", "`health` cannot be 0"),
        (BALANCE, "hero:/radius:", "-1", "`radius` cannot be -1"),
        (BALANCE, "stamina_regen:", "0", "`stamina_regen` cannot be 0"),
        (BALANCE, "max_enemies:", "0", "`max_enemies` cannot be 0"),
        (BALANCE, "attackers_at_once:", "0", "`attackers_at_once` cannot be 0"),
        (BALANCE, "arrow_speed:", "0", "`arrow_speed` cannot be 0"),
        (BALANCE, "interact_range:", "0", "`interact_range` cannot be 0"),
        (BALANCE, "bag_size:", "0", "`bag_size` cannot be 0"),
        (BALANCE, "fade_seconds:", "600", "`fade_seconds` cannot be 600"),
        (BALANCE, "max_mitigation:", "1.5", "`max_mitigation` cannot be 1.5"),
        (BALANCE, "two_hand://seconds:", "0", "`seconds` cannot be 0"),
        (BALANCE, "menace://1", "0", "`menace` cannot be 0"),
        (BALANCE, "hero:/speed:", "NaN", "not a finite number"),
        (BALANCE, "dodge:/distance:", "inf", "not a finite number"),
        ("content/party.ron", "raised_health:", "0", "`raised_health` cannot be 0"),
        (ATLAS, "members://1", "5000", "`members` cannot be 5000"),
    ] {
        let (files, line) = shipped_with(file, path, value);
        let problem = only_error(&files, &[says]);
        assert_eq!((problem.file.as_str(), &problem.place), (file, &line), "{problem}");
    }
}

#[test]
fn each_bad_number_of_a_table_gets_its_own_line() {
    let files = Files::fixture().edit(BASES, "{Physical: 13}", "{\nFire: -2,\nCold: 1,\nPhysical: 0}");
    let problems = Content::load(&files.0).unwrap_err();
    let found = Vec::from_iter(problems.iter().map(|it| (it.message.as_str(), it.excerpt.as_deref().unwrap())));
    assert!(
        matches!(found[..], [("`Fire` cannot be -2", "Fire: -2,"), ("`Physical` cannot be 0", last)]
            if last.starts_with("Physical: 0")),
        "{found:?}"
    );
}

#[test]
fn what_can_be_switched_off_or_turned_round_still_loads() {
    let off = ["fade_seconds:", "stash_size:", "crit_chance:", "dodge:/stamina:", "safe_seconds:", "bleed:/strength:"];
    for (path, value) in off.map(|path| (path, "0")).into_iter().chain([("lunge:", "-1"), ("knock_back:", "-1")]) {
        assert_eq!(list(&shipped_with(BALANCE, path, value).0.problems()), "");
    }
}

#[test]
fn numbers_that_are_in_range_must_also_fit_together() {
    let (files, line) = shipped_with(BALANCE, "safe_seconds:", "30");
    assert_eq!(only(files.load().warnings(), &["`safe_seconds` is 30, but the dodge ends"]).place, line);
    let (files, _) = shipped_with(BALANCE, "one_hand:/heavy:/swing:/arc_degrees:", "0");
    only(files.load().warnings(), &["hits nothing"]);
    only_error(&shipped_with(BALANCE, "ranged://power:", "0").0, &["no swing of `ranged` deals damage"]);
}

fn with_pack(members: &str) -> Files {
    let pack = format!("packs: [\n(id: \"mine\", weight: 1, min_level: 1, members: [{members}]),");
    Files::shipped().edit(ATLAS, "packs: [", &pack)
}

#[test]
fn a_pack_cannot_be_empty_or_too_large_in_all() {
    only_error(&with_pack(r#"("husk", 0)"#), &["`mine` cannot have 0"]);
    only_error(&with_pack(r#"("husk", 60), ("mote", 60)"#), &["`mine` cannot have 120", "from 1 to 100"]);
}

#[test]
fn a_dummy_or_a_boss_in_a_pack_is_a_warning() {
    for (id, says) in [("dummy", "has the dummy `dummy`"), ("hollow_stag", "has the boss `hollow_stag`")] {
        let problem = only(with_pack(&format!("(\"husk\", 2),\n({id:?}, 1)")).load().warnings(), &[says]);
        assert_eq!((problem.severity, problem.file.as_str()), (Severity::Warning, ATLAS));
        assert!(problem.excerpt.unwrap().starts_with(&format!("({id:?}, 1)")));
    }
}
