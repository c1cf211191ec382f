//! Each setting's control: how it is drawn, and what a signal does to it.

use crate::{
    clarity::WarningColour,
    render::Quality,
    settings::{INTERFACE_SCALES, Settings, USUAL_SIZES, WindowMode},
    ui::{
        Sources,
        element::Element,
        panel::{PanelContext, Signal},
        widgets::*,
    },
};
use remnant_rules::content::Content;
use std::ops::RangeInclusive;
use strum::IntoEnumIterator;

const FRAME_CAPS: [Option<u32>; 6] = [None, Some(30), Some(60), Some(90), Some(120), Some(144)];
const RENDER_SCALES: [Option<f32>; 7] = [None, Some(0.25), Some(0.35), Some(0.5), Some(0.65), Some(0.8), Some(1.0)];
const SHARE: RangeInclusive<f32> = 0.0..=1.0;
/// A slider stops this many times between 0 and 1.
const STOPS: f32 = 20.0;

/// Its id, which is also the key of its label, and its control.
pub(super) type SettingRow = (&'static str, Control);

pub(super) enum Control {
    Toggle(fn(&mut Settings) -> &mut bool),
    /// From 0 to 1.
    Slider(fn(&mut Settings) -> &mut f32),
    /// Its value in words, and a step along its values.
    Chooser(fn(&Settings, &Content) -> String, fn(&mut Settings, isize)),
    /// Its values come from the content.
    Language,
    /// Its values come from the monitor.
    Resolution,
}

pub(super) const PICTURE: &[SettingRow] = &[
    (
        "settings.window",
        Control::Chooser(
            |it, text| named(text, "window", it.window),
            |it, by| step(&mut it.window, WindowMode::iter(), by),
        ),
    ),
    ("settings.resolution", Control::Resolution),
    ("settings.vsync", Control::Toggle(|it| &mut it.vsync)),
    (
        "settings.quality",
        Control::Chooser(
            |it, text| named(text, "quality", it.display.quality),
            |it, by| step(&mut it.display.quality, Quality::iter(), by),
        ),
    ),
    (
        "settings.render_scale",
        Control::Chooser(
            |it, text| {
                it.display
                    .render_scale
                    .map_or_else(|| named(text, "quality", Quality::Auto), |scale| percent(text, scale))
            },
            |it, by| step(&mut it.display.render_scale, RENDER_SCALES, by),
        ),
    ),
    (
        "settings.frame_cap",
        Control::Chooser(
            |it, text| it.frame_cap.map_or_else(|| text.text("settings.no_cap").into(), |rate| rate.to_string()),
            |it, by| step(&mut it.frame_cap, FRAME_CAPS, by),
        ),
    ),
    ("settings.brightness", Control::Slider(|it| &mut it.clarity.brightness)),
];

pub(super) const FIGHTS: &[SettingRow] = &[
    (
        "settings.warnings",
        Control::Chooser(
            |it, text| named(text, "warning_colour", it.clarity.warnings),
            |it, by| step(&mut it.clarity.warnings, WarningColour::iter(), by),
        ),
    ),
    ("settings.own_effects", Control::Slider(|it| &mut it.clarity.own_effects)),
    ("settings.allies_effects", Control::Slider(|it| &mut it.clarity.allies_effects)),
    ("settings.toggles", Control::Toggle(|it| &mut it.toggles)),
];

pub(super) const SOUND: &[SettingRow] = &[
    ("settings.master", Control::Slider(|it| &mut it.volumes.master)),
    ("settings.effects", Control::Slider(|it| &mut it.volumes.effects)),
    ("settings.ambience", Control::Slider(|it| &mut it.volumes.ambience)),
    ("settings.music", Control::Slider(|it| &mut it.volumes.music)),
];

pub(super) const COMFORT: &[SettingRow] = &[
    ("settings.language", Control::Language),
    // A slider would move under the pointer as it changed the scale.
    (
        "settings.interface_scale",
        Control::Chooser(
            |it, text| percent(text, it.interface_scale),
            |it, by| it.interface_scale = snapped(it.interface_scale + by as f32 * 0.1, &INTERFACE_SCALES),
        ),
    ),
    ("settings.shake", Control::Slider(|it| &mut it.display.shake)),
    ("settings.flash", Control::Slider(|it| &mut it.display.flash)),
    ("settings.damage_numbers", Control::Toggle(|it| &mut it.damage_numbers)),
    ("settings.teaching", Control::Toggle(|it| &mut it.teaching)),
];

fn named(content: &Content, group: &str, value: impl Into<&'static str>) -> String {
    content.text(&format!("{group}.{}", value.into())).into()
}

/// Each one's setting and name. The stretched one is only for trying layouts.
fn languages(content: &Content) -> impl Iterator<Item = (Option<String>, &str)> {
    let real = content.languages().iter().filter(|it| !it.tag.ends_with("-XA"));
    real.enumerate().map(|(index, it)| ((index > 0).then(|| it.tag.clone()), it.name.as_str()))
}

fn percent(content: &Content, share: f32) -> String {
    content.phrase("menu.percent", &[("amount", &(share * 100.0).round())])
}

/// From a value that is not on the list, as one written in the file may be, it goes to the first.
fn step<T: Copy + PartialEq>(value: &mut T, all: impl IntoIterator<Item = T>, by: isize) {
    let all = Vec::from_iter(all);
    *value = all[all.iter().position(|it| it == value).map_or(0, |index| cycled(index, by, all.len()))];
}

fn snapped(value: f32, range: &RangeInclusive<f32>) -> f32 {
    ((value * STOPS).round() / STOPS).clamp(*range.start(), *range.end())
}

pub(super) fn draw(sources: &mut Sources, (id, control): &SettingRow) -> Element {
    let (content, settings) = (sources.content, &mut sources.settings.clone());
    let label = content.text(id);
    match control {
        Control::Toggle(field) => toggle(sources, *id, label, *field(settings)),
        Control::Slider(field) => slider(sources, *id, label, *field(settings), percent(content, *field(settings))),
        Control::Chooser(words, _) => chooser(sources, *id, label, words(settings, content)),
        Control::Resolution => {
            chooser(sources, *id, label, format!("{} × {}", settings.resolution.0, settings.resolution.1))
        }
        Control::Language => {
            let own = languages(content).find(|it| it.0 == settings.language).or_else(|| languages(content).next());
            chooser(sources, *id, label, own.map(|it| it.1).unwrap_or_default())
        }
    }
}

pub(super) fn handle((name, control): &SettingRow, signal: Signal, context: &mut PanelContext) {
    let (settings, content) = (&mut *context.settings, context.client.content());
    match (control, signal) {
        (Control::Toggle(field), Signal::Activate(id)) if id.0 == *name => *field(settings) ^= true,
        (Control::Slider(field), Signal::Slide(id, share)) if id.0 == *name => {
            *field(settings) = snapped(share, &SHARE)
        }
        (Control::Slider(field), Signal::Step(id, by)) if id.0 == *name => {
            *field(settings) = snapped(*field(settings) + by as f32 / STOPS, &SHARE)
        }
        (Control::Chooser(_, step), Signal::Step(id, by)) if id.0 == *name => step(settings, by),
        (Control::Resolution, Signal::Step(id, by)) if id.0 == *name => {
            let offered = if context.resolutions.is_empty() { &USUAL_SIZES } else { context.resolutions };
            step(&mut settings.resolution, offered.iter().copied(), by)
        }
        (Control::Language, Signal::Step(id, by)) if id.0 == *name => {
            let all = Vec::from_iter(languages(content).map(|it| it.0));
            let now = all.iter().position(|tag| *tag == settings.language).unwrap_or(0);
            settings.language = all.get(cycled(now, by, all.len())).cloned().flatten();
        }
        _ => {}
    }
}
