//! The look and sound of a place. Its sun is an ordinary directional light under the node, lit only while the rig is active.

use super::prelude::*;

const FARTHEST_FOG: f32 = 10_000.0;
const BRIGHTEST: f32 = 100.0;
const FASTEST_MOTES: f32 = 20.0;
const MOST_MOTES: f32 = 4.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d06")]
#[visit(optional)]
pub struct LightingRig {
    /// What is seen where there is nothing else.
    pub sky_colour: InheritableVariable<Color>,
    /// The light that falls on everything, shadows included.
    pub ambient_colour: InheritableVariable<Color>,
    /// What distant things fade to.
    pub fog_colour: InheritableVariable<Color>,
    /// Fog begins this many metres from the hero.
    pub fog_start: InheritableVariable<f32>,
    /// Fog is at its thickest from this many metres.
    pub fog_end: InheritableVariable<f32>,
    /// Multiplies the brightness of the whole picture.
    pub exposure: InheritableVariable<f32>,
    /// How much the picture's corners darken, from 0 to 1.
    pub vignette: InheritableVariable<f32>,
    /// The colour of the motes that drift in the air.
    pub motes_colour: InheritableVariable<Color>,
    /// How fast they rise, in metres a second. Below 0 they fall.
    pub motes_rise: InheritableVariable<f32>,
    /// How many there are, from 0 to 4.
    pub motes_amount: InheritableVariable<f32>,
    /// A looping sound under the data folder, such as art/sounds/ambience/camp.ogg. Empty for none.
    #[reflect(tag = "loop")]
    pub ambience: InheritableVariable<String>,
    /// Looping music under the data folder. Empty for none.
    #[reflect(tag = "loop")]
    pub music: InheritableVariable<String>,
    #[visit(skip)]
    #[reflect(hidden)]
    was_active: Option<bool>,
}

impl Default for LightingRig {
    fn default() -> Self {
        Self {
            sky_colour: Color::opaque(30, 36, 54).into(),
            ambient_colour: Color::opaque(150, 150, 160).into(),
            fog_colour: Color::opaque(30, 36, 54).into(),
            fog_start: 12.0.into(),
            fog_end: 36.0.into(),
            exposure: 1.0.into(),
            vignette: 0.3.into(),
            motes_colour: Color::opaque(255, 226, 170).into(),
            motes_rise: 0.15.into(),
            motes_amount: 1.0.into(),
            ambience: Default::default(),
            music: Default::default(),
            was_active: None,
        }
    }
}

impl LightingRig {
    /// A rig is no part of a spec, but a slip in it would still spoil the whole picture.
    pub(crate) fn check(&self, node: Handle<Node>, level: &mut Surveyor) {
        level.amount(node, "fog_start", *self.fog_start, FARTHEST_FOG);
        level.amount(node, "fog_end", *self.fog_end, FARTHEST_FOG);
        level.amount(node, "exposure", *self.exposure, BRIGHTEST);
        level.amount(node, "vignette", *self.vignette, 1.0);
        level.amount(node, "motes_rise", self.motes_rise.abs(), FASTEST_MOTES);
        level.amount(node, "motes_amount", *self.motes_amount, MOST_MOTES);
        for (what, path) in [("ambience", &self.ambience), ("music", &self.music)] {
            level.files_named.extend(named(path).map(|path| (level.graph[node].name_owned(), what, path.to_owned())));
        }
    }
}

impl ScriptTrait for LightingRig {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let is_active = frame.roster.active_rig == Some(frame.node);
            if self.was_active.replace(is_active) != Some(is_active) {
                frame.scene.graph[frame.node].set_visibility(is_active);
                if is_active {
                    frame.announce(News::RigActivated);
                }
            }
            Ok(())
        })
    }
}
