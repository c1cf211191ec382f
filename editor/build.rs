//! Reads the declarations of the content's types, so that its forms have every field, word and description.
//! It also gives the Windows program its icon.

use std::{fmt::Write, fs, path::Path};
use syn::{Attribute, Expr, Fields, GenericArgument, Item, Lit, Meta, PathArguments, Type};

const CONTENT: &str = "../game/rules/src/content";
const ICON: &str = "../packaging/remnant.ico";

fn main() {
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Remnant Realms").set("FileDescription", "Remnant Realms editor");
        resource.compile().expect("a Windows toolchain has a resource compiler");
    }
    println!("cargo::rerun-if-changed={CONTENT}");
    let mut table = String::from("&[\n");
    for folder in [Path::new(CONTENT), &Path::new(CONTENT).join("power")] {
        let mut files = Vec::from_iter(fs::read_dir(folder).expect("the rules are beside the editor").flatten());
        files.sort_by_key(fs::DirEntry::path);
        for source in files.iter().filter_map(|file| fs::read_to_string(file.path()).ok()) {
            let items = syn::parse_file(&source).map(|file| file.items).unwrap_or_default();
            for (name, shape) in items.iter().filter_map(declaration) {
                writeln!(table, "({name:?}, {shape}),").expect("a string takes any text");
            }
        }
    }
    let out = Path::new(&std::env::var_os("OUT_DIR").expect("cargo sets it")).join("schema.rs");
    fs::write(out, table + "]").expect("the build folder can be written");
}

fn says(attributes: &[Attribute], attribute: &str, word: &str) -> bool {
    let has_it = |it: &Attribute| it.meta.require_list().is_ok_and(|list| list.tokens.to_string().contains(word));
    attributes.iter().any(|it| it.path().is_ident(attribute) && has_it(it))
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

fn declaration(item: &Item) -> Option<(String, String)> {
    Some(match item {
        Item::Type(alias) => (alias.ident.to_string(), shape(&alias.ty)),
        Item::Struct(it) if says(&it.attrs, "serde", "transparent") => {
            (it.ident.to_string(), shape(&it.fields.iter().next()?.ty))
        }
        Item::Struct(it) if says(&it.attrs, "derive", "Deserialize") => {
            (it.ident.to_string(), fields(&it.fields, says(&it.attrs, "serde", "default")))
        }
        Item::Enum(it) if says(&it.attrs, "derive", "Deserialize") => {
            let variants = it.variants.iter().map(|it| part(&it.ident, &it.attrs, &fields(&it.fields, false), false));
            (it.ident.to_string(), format!("Shape::Choice(&[{}])", String::from_iter(variants)))
        }
        _ => return None,
    })
}

fn part(name: &syn::Ident, attributes: &[Attribute], shape: &str, is_optional: bool) -> String {
    let (name, tip) = (name.to_string(), comment(attributes));
    format!("Part {{ name: {name:?}, tip: {tip:?}, shape: {shape}, is_optional: {is_optional} }},")
}

fn fields(fields: &Fields, all_optional: bool) -> String {
    let written = fields.iter().filter(|field| !says(&field.attrs, "serde", "skip"));
    match fields {
        Fields::Unit => "Shape::Word".into(),
        Fields::Unnamed(_) => tuple(written.map(|field| &field.ty)),
        Fields::Named(_) => {
            let parts = written.filter_map(|field| {
                let is_an_option = matches!(&field.ty, Type::Path(it) if it.path.segments[0].ident == "Option");
                let is_optional = all_optional || is_an_option || says(&field.attrs, "serde", "default");
                Some(part(field.ident.as_ref()?, &field.attrs, &shape(&field.ty), is_optional))
            });
            format!("Shape::Record(&[{}])", String::from_iter(parts))
        }
    }
}

fn tuple<'a>(types: impl Iterator<Item = &'a Type>) -> String {
    format!("Shape::Tuple(&[{}])", Vec::from_iter(types.map(shape)).join(", "))
}

fn shape(of: &Type) -> String {
    let last = match of {
        Type::Tuple(it) => return tuple(it.elems.iter()),
        Type::Path(it) => it.path.segments.last().expect("a path has a name"),
        _ => return "Shape::Named(\"\")".into(),
    };
    let inner = match &last.arguments {
        PathArguments::AngleBracketed(it) => Vec::from_iter(it.args.iter().filter_map(|it| match it {
            GenericArgument::Type(inner) => Some(shape(inner)),
            _ => None,
        })),
        _ => Vec::new(),
    };
    match (last.ident.to_string().as_str(), &inner[..]) {
        ("Option" | "Box", [inner]) => inner.clone(),
        ("Vec" | "BTreeSet", [inner]) => format!("Shape::List(&{inner})"),
        ("BTreeMap", [key, value]) => format!("Shape::Map(&{key}, &{value})"),
        ("String", _) => "Shape::Text".into(),
        ("bool", _) => "Shape::Flag".into(),
        ("f32" | "f64", _) => "Shape::Number".into(),
        ("u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "ItemLevel", _) => "Shape::Whole".into(),
        (name, _) => format!("Shape::Named({name:?})"),
    }
}
