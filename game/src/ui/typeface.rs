//! The order of type sizes, and the face that each is set in.

use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    gui::font::{BUILT_IN_BOLD, BUILT_IN_FONT, Font, FontResource, FontStyles},
};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Type {
    Display,
    Banner,
    Title,
    Heading,
    Body,
    Label,
    Small,
    Lore,
    Verse,
}

/// Libertinus Serif, by each weight's place among the fonts of the crate that carries it.
static SERIF: LazyLock<FontResource> = LazyLock::new(|| serif(0));
static SERIF_ITALIC: LazyLock<FontResource> = LazyLock::new(|| serif(2));
static SERIF_BOLD: LazyLock<FontResource> = LazyLock::new(|| serif(4));
/// The engine's Lato has only Latin letters, so it borrows the rest.
static SANS: LazyLock<FontResource> = LazyLock::new(|| borrowing(&BUILT_IN_FONT.resource(), &SERIF));
static SANS_BOLD: LazyLock<FontResource> = LazyLock::new(|| borrowing(&BUILT_IN_BOLD.resource(), &SERIF_BOLD));

static FACES: [&LazyLock<FontResource>; 5] = [&SERIF_BOLD, &SANS, &SANS_BOLD, &SERIF, &SERIF_ITALIC];

fn resource(font: Font) -> FontResource {
    FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font)
}

fn serif(place: usize) -> FontResource {
    let bytes = typst_assets::fonts().nth(place).unwrap_or_default();
    resource(Font::from_memory(bytes, 1024, FontStyles::default(), Vec::new()).expect("a font in the program is whole"))
}

fn borrowing(font: &FontResource, lender: &FontResource) -> FontResource {
    resource(Font { atlases: Default::default(), fallbacks: vec![Some(lender.clone())], ..font.data_ref().clone() })
}

/// A font keeps a page of glyphs for every size that it meets, and dragging a window's edge meets hundreds.
pub(super) fn forget_glyphs() {
    FACES.iter().filter_map(|face| LazyLock::get(face)).for_each(|font| font.data_ref().atlases.clear());
}

pub(super) fn read_fonts() {
    FACES.iter().for_each(|face| _ = LazyLock::force(face));
}

impl Type {
    pub fn size(self) -> f32 {
        match self {
            Self::Display => 62.0,
            Self::Banner => 36.0,
            Self::Title => 24.0,
            Self::Verse => 22.0,
            Self::Heading => 19.0,
            Self::Body | Self::Lore => 15.0,
            Self::Label | Self::Small => 13.0,
        }
    }

    pub fn font(self) -> FontResource {
        match self {
            Self::Display | Self::Banner | Self::Title | Self::Heading => SERIF_BOLD.clone(),
            Self::Lore | Self::Verse => SERIF_ITALIC.clone(),
            Self::Label => SANS_BOLD.clone(),
            Self::Body | Self::Small => SANS.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_serif_faces_are_the_intended_ones() {
        let names = [&SERIF, &SERIF_ITALIC, &SERIF_BOLD].map(|font| font.data_ref().name().map(str::to_owned));
        assert_eq!(names, ["Regular", "Italic", "Semibold"].map(|weight| Some(format!("Libertinus Serif {weight}"))));
    }

    #[test]
    fn every_face_has_latin_greek_and_cyrillic_letters() {
        for style in [Type::Title, Type::Lore, Type::Label, Type::Body] {
            let outline = |letter| style.font().data_ref().glyph(letter, 40.0).map(|glyph| glyph.bounds);
            let missing = outline('\u{10FFFD}');
            assert!("łßΩЫ×·".chars().all(|letter| outline(letter) != missing), "{style:?}");
        }
    }
}
