//! Where another room may be joined on. One that leads nowhere is closed with its domain's seal.

use super::prelude::*;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d22")]
#[visit(optional)]
pub struct Door {}

impl ScriptTrait for Door {}
