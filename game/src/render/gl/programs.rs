//! Compiles the game's shaders, each source in several variants.

use crate::render::{
    Preset,
    draw_list::{BONES_A_ROW, MOST_LAMPS},
    sprites::Picture,
};
use fyrox::{
    fxhash::FxHashMap,
    graphics::{
        error::FrameworkError,
        gpu_program::{
            GpuProgram, SamplerFallback, SamplerKind, ShaderProperty, ShaderPropertyKind, ShaderResourceDefinition,
            ShaderResourceKind,
        },
        server::GraphicsServer,
    },
};
use std::collections::hash_map::Entry;
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

/// The samplers that any program may use, in the order of their slots.
const SAMPLERS: [&str; 6] = ["picture", "second", "shadows", "bones", "pooled", "bumps"];
/// The fields of the `frame` block, in the order that `Lighting::uniforms` writes them.
const MATRICES: [&str; 2] = ["toScreen", "toShadow"];
const VECTORS: [&str; 12] =
    ["eye", "hero", "focus", "sun", "sunColour", "ambient", "fog", "air", "mood", "lens", "pools", "passage"];
const LAMPS: [&str; 2] = ["lampAt", "lampColour"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Program {
    Shadow {
        skinned: bool,
    },
    Scenery {
        cut: bool,
        shaded: bool,
    },
    Figure {
        skinned: bool,
        shaded: bool,
    },
    /// The part of a piece that is left out of `Scenery` when it is `cut`.
    Faded {
        shaded: bool,
    },
    /// The shape of a figure that something hides.
    Hidden {
        skinned: bool,
    },
    Outline {
        skinned: bool,
    },
    /// A wider, dark one, behind the white outline of one's own hero.
    Halo {
        skinned: bool,
    },
    Sprite {
        picture: Picture,
        hidden: bool,
    },
    Screen(ScreenPass),
    /// The part of a warning that is within its outline.
    Interior(Picture),
}

/// A pass over the whole picture. Each word of its name is a switch of `screen.frag`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum ScreenPass {
    Corners,
    Bright,
    Blur,
    Grade,
    GradeBloom,
    GradePassage,
    GradeCutout,
    Smooth,
}

#[derive(Default)]
pub(super) struct Programs(FxHashMap<(Program, bool), GpuProgram>);

impl Program {
    /// Every variant that a frame may ask for, each with whether its material is not plain.
    pub fn all() -> Vec<(Self, bool)> {
        let both = [false, true];
        let solids = both.into_iter().flat_map(|one| {
            let pairs = both.map(|shaded| [Self::Scenery { cut: one, shaded }, Self::Figure { skinned: one, shaded }]);
            let skinned = one;
            [
                Self::Shadow { skinned },
                Self::Hidden { skinned },
                Self::Outline { skinned },
                Self::Halo { skinned },
                Self::Faded { shaded: one },
            ]
            .into_iter()
            .chain(pairs.into_iter().flatten())
        });
        let sprite = |picture, hidden| Self::Sprite { picture, hidden };
        let sprites =
            Picture::iter().flat_map(|picture| [sprite(picture, false), sprite(picture, picture.is_warning())]);
        let plain = sprites
            .chain(Picture::iter().filter(|it| it.is_warning()).map(Self::Interior))
            .chain(ScreenPass::iter().map(Self::Screen))
            .map(|program| (program, false));
        solids.flat_map(|program| both.map(|is_finished| (program, is_finished))).chain(plain).collect()
    }

    /// Those that plain materials need at a preset.
    pub fn usual(preset: Preset) -> impl Iterator<Item = Self> {
        let suits = move |program: &Self| match *program {
            Self::Scenery { shaded, .. } | Self::Figure { shaded, .. } | Self::Faded { shaded } => {
                shaded == (preset.shadow_size > 0)
            }
            Self::Shadow { .. } => preset.shadow_size > 0,
            _ => true,
        };
        Self::all().into_iter().filter(|it| !it.1).map(|it| it.0).filter(suits)
    }

    /// Every picture that comes from a file is drawn by the same program.
    fn shared(self) -> Self {
        match self {
            Self::Sprite { picture, hidden } if picture.file().is_some() => {
                Self::Sprite { picture: Picture::Glow, hidden }
            }
            other => other,
        }
    }

    fn sources(self) -> [&'static str; 2] {
        match self {
            Self::Sprite { .. } | Self::Interior(_) => {
                [include_str!("shaders/sprite.vert"), include_str!("shaders/sprite.frag")]
            }
            Self::Screen(_) => [include_str!("shaders/screen.vert"), include_str!("shaders/screen.frag")],
            _ => [include_str!("shaders/solid.vert"), include_str!("shaders/solid.frag")],
        }
    }

    fn defines(self) -> String {
        let switches = match self {
            Self::Shadow { skinned } => vec![("shadow", true), ("skinned", skinned)],
            Self::Scenery { cut, shaded } => vec![("cut", cut), ("shaded", shaded)],
            Self::Figure { skinned, shaded } => vec![("figure", true), ("skinned", skinned), ("shaded", shaded)],
            Self::Faded { shaded } => vec![("cut", true), ("faded", true), ("shaded", shaded)],
            Self::Hidden { skinned } => vec![("hidden", true), ("skinned", skinned)],
            Self::Outline { skinned } => vec![("outline", true), ("skinned", skinned)],
            Self::Halo { skinned } => vec![("outline", true), ("halo", true), ("skinned", skinned)],
            Self::Sprite { picture, hidden } => vec![(picture.into(), true), ("hidden", hidden)],
            Self::Interior(picture) => vec![(picture.into(), true), ("interior", true)],
            Self::Screen(pass) => <&str>::from(pass).split('_').map(|name| (name, true)).collect(),
        };
        let on = switches.into_iter().filter(|&(_, is_on)| is_on);
        let defines: String = on.map(|(name, _)| format!("#define {}\n", name.to_uppercase())).collect();
        format!("{defines}#define BONES_A_ROW {BONES_A_ROW}\n")
    }
}

fn resources() -> Vec<ShaderResourceDefinition> {
    let lamps = || ShaderPropertyKind::Vector4Array { value: Vec::new(), max_len: MOST_LAMPS };
    let fields = (MATRICES.into_iter().map(ShaderProperty::new_matrix4))
        .chain(VECTORS.map(ShaderProperty::new_vector4))
        .chain(LAMPS.map(|name| ShaderProperty::new(name, lamps())));
    let frame = ShaderResourceKind::PropertyGroup(fields.collect());
    let samplers = SAMPLERS.into_iter().enumerate().map(|(binding, name)| ShaderResourceDefinition {
        name: name.into(),
        kind: ShaderResourceKind::Texture { kind: SamplerKind::Sampler2D, fallback: SamplerFallback::White },
        binding,
    });
    let finish = ShaderResourceKind::PropertyGroup(["emission", "surface"].map(ShaderProperty::new_vector4).into());
    let blocks = [("frame", frame), ("finish", finish)].into_iter().zip(0..);
    samplers
        .chain(blocks.map(|((name, kind), binding)| ShaderResourceDefinition { name: name.into(), kind, binding }))
        .collect()
}

impl Programs {
    pub fn has(&self, program: Program) -> bool {
        self.0.contains_key(&(program.shared(), false))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// One that `is_finished` draws a material that is not plain.
    pub fn get(
        &mut self,
        server: &dyn GraphicsServer,
        program: Program,
        is_finished: bool,
    ) -> Result<&GpuProgram, FrameworkError> {
        let program = program.shared();
        Ok(match self.0.entry((program, is_finished)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let header = program.defines()
                    + if is_finished { "#define FINISHED\n" } else { "" }
                    + include_str!("shaders/common.glsl");
                let offset = -(header.lines().count() as isize);
                let [vertex, fragment] = program.sources().map(|source| header.clone() + source);
                let name = format!("{program:?}");
                entry.insert(server.create_program(&name, vertex, offset, fragment, offset, &resources())?)
            }
        })
    }
}
