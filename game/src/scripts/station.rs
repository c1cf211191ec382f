//! Where a hero stands to use one of the camp's services.

use super::{Pin, prelude::*};
use remnant_rules::{
    command::Target,
    level::{self, StationSpec},
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

const LABEL_HEIGHT: f32 = 3.3;

/// Its variants are stored in scenes by their order, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    serde::Deserialize,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7e02")]
#[non_exhaustive]
pub enum Service {
    #[default]
    Vendor,
    Stash,
    Bench,
    Codex,
    Map,
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d27")]
#[visit(optional)]
pub struct Station {
    /// The panel that it opens.
    pub service: InheritableVariable<Service>,
}

impl Station {
    fn station(&self) -> level::Station {
        match *self.service {
            Service::Vendor => level::Station::Vendor,
            Service::Stash => level::Station::Stash,
            Service::Bench => level::Station::Bench,
            Service::Codex => level::Station::Codex,
            Service::Map => level::Station::Map,
        }
    }

    pub(crate) fn spec(&self, node: Handle<Node>, level: &Surveyor) -> StationSpec {
        StationSpec { node: level.name(node), at: level.pose(node).at, station: self.station() }
    }
}

impl ScriptTrait for Station {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let Some((_, index)) = frame.place_here(|cast| &cast.stations) else { return Ok(()) };
            let name = <&str>::from(self.station());

            if !frame.prompt(Target::Station(index), LABEL_HEIGHT, &format!("prompt.station.{name}")) {
                let words = frame.client.content().text(&format!("station.{name}")).to_owned();
                frame.pin(LABEL_HEIGHT, Pin::Label(words));
            }
            Ok(())
        })
    }
}
