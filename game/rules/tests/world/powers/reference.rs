//! Two pages of the manual are made from the code and the content. `REWRITE_DOCS=1 make test` brings them up to date.

use crate::harness::*;
use remnant_rules::{
    content::{ModKind, Power, PowerKind},
    item,
};
use std::{fmt::Write, fs, path::Path};
use syn::{Attribute, Expr, Fields, Item as Declaration, Lit, Meta};

#[track_caller]
fn assert_current(page: &str, wanted: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(page);
    if std::env::var_os("REWRITE_DOCS").is_some() {
        fs::write(&path, wanted).unwrap();
    }
    let found = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(found == wanted, "docs/{page} is out of date: run `REWRITE_DOCS=1 make test`");
}

fn comment(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
            _ => None,
        },
        _ => None,
    });
    Vec::from_iter(lines).join(" ")
}

fn serde_says(attributes: &[Attribute], word: &str) -> bool {
    let says = |it: &Attribute| it.meta.require_list().is_ok_and(|list| list.tokens.to_string().contains(word));
    attributes.iter().any(|attribute| attribute.path().is_ident("serde") && says(attribute))
}

/// With a question mark if it can be left out.
fn field_name(field: &syn::Field, all_optional: bool) -> String {
    let is = |name: &str| matches!(&field.ty, syn::Type::Path(it) if it.path.segments[0].ident == name);
    let mark = if all_optional || serde_says(&field.attrs, "default") || is("Option") { "?" } else { "" };
    match (&field.ident, &field.ty) {
        (Some(name), _) => format!("{name}{mark}"),
        (None, syn::Type::Path(it)) if !is("Box") => it.path.segments[0].ident.to_string().replace("String", "\"id\""),
        _ => "...".into(),
    }
}

#[test]
fn the_reference_for_powers_is_what_the_code_says() {
    let mut page = String::from(
        "# Power reference\n\nEvery field and word of a power, made from the code. [Powers](powers.md) explains how they fit together.\n\
         A field with a `?` can be left out.\n",
    );
    for file in ["mod.rs", "rule.rs", "effect.rs", "passive.rs", "flourish.rs"] {
        let source =
            fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/content/power").join(file)).unwrap();
        for declaration in syn::parse_file(&source).unwrap().items {
            let (name, attributes, rows): (_, _, Vec<_>) = match &declaration {
                Declaration::Struct(it) => {
                    let optional = serde_says(&it.attrs, "default");
                    (
                        &it.ident,
                        &it.attrs,
                        it.fields.iter().map(|it| (field_name(it, optional), comment(&it.attrs))).collect(),
                    )
                }
                Declaration::Enum(it) => {
                    let row = |variant: &syn::Variant| {
                        let written = variant.fields.iter().filter(|it| !serde_says(&it.attrs, "skip_deserializing"));
                        let fields = Vec::from_iter(written.map(|field| field_name(field, false))).join(", ");
                        let fields =
                            if matches!(variant.fields, Fields::Unit) { fields } else { format!("({fields})") };
                        (format!("{}{fields}", variant.ident), comment(&variant.attrs))
                    };
                    (&it.ident, &it.attrs, it.variants.iter().map(row).collect())
                }
                _ => continue,
            };
            writeln!(page, "\n## {name}\n\n{}\n\n| Write | Means |\n|---|---|", comment(attributes)).unwrap();
            rows.iter().for_each(|(written, means)| writeln!(page, "| `{written}` | {means} |").unwrap());
        }
    }
    assert_current("power-reference.md", &page);
}

#[test]
fn the_catalogue_lists_every_shipped_power_as_the_player_reads_it() {
    let content = &*SHIPPED.1;
    let mut page = String::from(
        "# Catalogue of powers\n\nAll that the game ships, made from its content. It gives away what the codex hides.\n",
    );
    let mut table = |title: &str, first: &str, rows: Vec<[String; 3]>| {
        writeln!(page, "\n## {title}\n\n| {first} | Name | What it does |\n|---|---|---|").unwrap();
        rows.iter().for_each(|row| writeln!(page, "| {} |", row.join(" | ")).unwrap());
    };
    let name = |id: &String| content.modifier(id).unwrap().name.clone();
    let of_kind = |label: &dyn Fn(&PowerKind) -> Option<String>| {
        let row = |it: &Power| {
            let cast = it.cast.iter().map(|cast| format!(" ({:?}, {} s)", cast.role, cast.cooldown));
            Some([label(&it.kind)?, it.name.clone() + &String::from_iter(cast), it.describe(content)])
        };
        Vec::from_iter(content.powers().iter().filter_map(row))
    };
    let of_pools = |kind: ModKind| {
        let listed = content
            .remnant_pools()
            .iter()
            .flat_map(|pool| pool.echoes.iter().chain(&pool.burdens).map(move |id| (pool, id)));
        let modifiers = listed.map(|(pool, id)| (&content.era(&pool.era).unwrap().name, content.modifier(id).unwrap()));
        Vec::from_iter(
            modifiers
                .filter(|it| it.1.kind == kind)
                .map(|(era, it)| [era.clone(), it.name.clone(), item::describe_any(content, it)]),
        )
    };
    use PowerKind::*;
    let mut skills = of_kind(&|it| {
        if let Skill { class, level } = it { Some(format!("{class:?} {:>2}", level.get())) } else { None }
    });
    skills.sort();
    table("Skills", "Class and level", skills);
    table(
        "Rites",
        "Base",
        of_kind(&|it| if let Rite { base } = it { Some(content.base(base)?.name.clone()) } else { None }),
    );
    table("Echoes", "Era", of_pools(ModKind::Echo));
    table("Burdens", "Era", of_pools(ModKind::Burden));
    table("Boons", "In place of", of_kind(&|it| if let Boon { burden } = it { Some(name(burden)) } else { None }));
    table(
        "Resonances",
        "Echoes",
        of_kind(&|it| {
            if let Resonance { echoes: (a, b) } = it { Some(format!("{} and {}", name(a), name(b))) } else { None }
        }),
    );
    table(
        "Memories",
        "Level",
        of_kind(&|it| if let Memory { level } = it { Some(level.get().to_string()) } else { None }),
    );
    table(
        "What every hero has",
        "Kind",
        of_kind(&|it| matches!(it, Innate | Mark { .. }).then(|| <&str>::from(it).into())),
    );
    let is_a_trial = |it: &PowerKind| matches!(it, Vow { .. } | DescentBoon | Curse | Difficulty);
    table(
        "Vows, the Descent and difficulties",
        "Kind",
        of_kind(&|it| is_a_trial(it).then(|| <&str>::from(it).replace('_', " "))),
    );
    assert_current("catalogue.md", &page);
}
