//! The calls that the interface and scripts make, ahead of what answers them.
#![allow(dead_code)]

use super::Presenter;
use crate::{Failure, stage::Library};
use fyrox::{
    core::{
        algebra::Vector3, color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    plugin::PluginContext,
    scene::Scene,
};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub ambience: f32,
    pub music: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 0.8, effects: 1.0, ambience: 0.8, music: 0.7 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Visit, Reflect, TypeUuidProvider)]
#[derive(AsRefStr, EnumString, VariantNames)]
#[type_uuid(id = "0b0f6f4e-52a3-4c67-9a58-3d1f0c7e9b13")]
pub enum HazeKind {
    #[default]
    Flame,
    Embers,
    Smoke,
    Mist,
    Shaft,
    Sparkle,
}

#[derive(Default)]
pub(crate) struct Hazes;

impl Hazes {
    pub fn show(&mut self, _: HazeKind, _: Vector3<f32>, _: f32, _: Color) {}
}

#[derive(Default)]
pub(crate) struct Audio {
    pub theme: Option<&'static str>,
}

impl Audio {
    pub fn play(&mut self, _: &'static str) {}
}

impl Presenter {
    pub fn sound_out(&mut self, _: &mut Scene, _: &mut Library, _: f32) -> Result<(), Failure> {
        Ok(())
    }

    pub fn paint(&mut self, _: &mut PluginContext, _: Handle<Scene>) -> Result<(), Failure> {
        Ok(())
    }
}
