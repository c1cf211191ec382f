//! Spots the key moments of a run, holds the game still for each, and saves the frame as a picture.

use crate::{Failure, present::is_echo, profile::write_atomically, session::Session, ui::Interface};
use fyrox::{
    asset::manager::ResourceManager,
    core::color::Color,
    engine::GraphicsContext,
    graphics::framebuffer::ReadTarget,
    gui::UserInterface,
    renderer::{Renderer, ui_renderer::UiRenderInfo},
    resource::texture::{TextureResource, TextureResourceExtension},
};
use remnant_rules::{
    command::Target,
    event::{Event, Origin},
    view::{Doing, HoldView},
    world::FIRST_PLAYER,
};
use std::{io::Cursor, path::PathBuf};

/// Updates to wait before drawing, so that panels opened for the picture have been laid out.
const SETTLE: u32 = 4;

pub(crate) struct Photographer {
    folder: PathBuf,
    /// Moments that have been spotted, each with the tick to take it on. Taken ones stay, with `None`.
    moments: Vec<(&'static str, Option<u64>)>,
    pose: Option<Pose>,
}

struct Pose {
    name: &'static str,
    settled: u32,
    drawn: bool,
}

impl Photographer {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, moments: Vec::new(), pose: None }
    }

    pub fn is_posing(&self) -> bool {
        self.pose.is_some()
    }

    pub fn wants_a_frame(&self) -> bool {
        self.pose.as_ref().is_some_and(|pose| pose.settled >= SETTLE)
    }

    pub fn note_frame_drawn(&mut self) {
        self.pose.iter_mut().for_each(|pose| pose.drawn = pose.settled >= SETTLE);
    }

    pub fn watch(&mut self, session: &Session, events: &[Event], interface: &mut Interface) {
        let view = session.view();
        let (Some(hero), Some(level)) = (view.hero(FIRST_PLAYER), view.level_of(FIRST_PLAYER)) else { return };
        let sealed =
            session.belongings().worn.values().find(|worn| worn.item.remnant().is_some_and(|it| !it.is_awakened()));
        let awakened =
            session.belongings().worn.values().find(|worn| worn.item.remnant().is_some_and(|it| it.is_awakened()));
        let near = level.enemies.iter().filter(|enemy| enemy.pose.at.distance(hero.pose.at) < 6.5);
        let in_the_thick = near.clone().count() >= 4
            && near.clone().any(|enemy| matches!(enemy.doing, Doing::WindingUp(it) if it > 0.2));
        let happened = |wanted: &dyn Fn(&Event) -> bool| events.iter().any(wanted);
        let swung = happened(
            &|event| matches!(event, Event::Hit(hit) if hit.origin == Origin::Strike && hit.victim != hero.actor),
        );
        let held = match level.hold {
            Some(HoldView::Holding { progress, target, .. }) => progress.fraction_of(target),
            _ => 0.0,
        };
        let echo = happened(
            &|event| matches!(event, Event::AbilityFired { modifier, .. } if is_echo(session.content(), modifier)),
        );
        // Each with the ticks to wait for its effects to bloom.
        let spotted = [
            ("camp", true, 18),
            ("portal", matches!(hero.focus, Some(Target::Portal(_))), 0),
            ("realm", hero.focus == Some(Target::Hold), 0),
            ("hold", held > 0.3 && swung && in_the_thick || held > 0.9, 3),
            ("hazard", held > 0.2 && happened(&|event| matches!(event, Event::HazardFired { .. })), 14),
            ("elite", near.clone().any(|it| it.elite.is_some() && matches!(it.doing, Doing::WindingUp(0.6..))), 0),
            ("reward", happened(&|event| matches!(event, Event::HoldSucceeded { .. })), 0),
            ("sealed-tooltip", sealed.is_some(), 0),
            ("awakening", happened(&|event| matches!(event, Event::ItemAwakened { .. })), 24),
            ("awakened-tooltip", awakened.is_some(), 60),
            ("echo", echo, 7),
        ];
        for (name, _, wait) in spotted.into_iter().filter(|&(_, now, _)| now) {
            if self.moments.iter().all(|&(known, _)| known != name) {
                self.moments.push((name, Some(view.tick + wait)));
            }
        }
        let is_due = |due: &Option<u64>| due.is_some_and(|due| due <= view.tick || session.ending().is_some());
        if let Some((name, due)) = self.moments.iter_mut().find(|(_, due)| is_due(due)).filter(|_| self.pose.is_none())
        {
            *due = None;
            self.pose = Some(Pose { name, settled: 0, drawn: false });
            interface.show_off(sealed.or(awakened).filter(|_| name.ends_with("tooltip")).map(|worn| worn.uid), session);
        }
    }

    /// Moves a pose on by one update, and saves its picture once a frame of it has been drawn.
    pub fn expose(
        &mut self,
        graphics: &mut GraphicsContext,
        ui: &UserInterface,
        resources: &ResourceManager,
        interface: &mut Interface,
    ) -> Result<(), Failure> {
        self.pose.iter_mut().for_each(|pose| pose.settled += 1);
        let (Some(pose), GraphicsContext::Initialized(graphics)) = (self.pose.take_if(|pose| pose.drawn), graphics)
        else {
            return Ok(());
        };
        interface.close_panels();
        let path = self.folder.join(pose.name).with_extension("png");
        let png = picture(&mut graphics.renderer, ui, resources);
        write_atomically(&path, &png.map_err(|cause| Failure::of(format!("cannot take {}", path.display()), cause))?)
    }
}

/// The window cannot be read back, so the interface, with the scene under it, is drawn again into a texture.
fn picture(
    renderer: &mut Renderer,
    ui: &UserInterface,
    resources: &ResourceManager,
) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let (width, height) = renderer.get_frame_size();
    let target = TextureResource::new_render_target(width, height);
    let render_target = Some(target.clone());
    renderer.render_ui(UiRenderInfo { ui, render_target, clear_color: Color::BLACK, resource_manager: resources })?;
    let pixels =
        renderer.ui_frame_buffers.remove(&target.key()).and_then(|frame| frame.read_pixels(ReadTarget::Color(0)));
    let picture =
        pixels.and_then(|pixels| image::RgbaImage::from_raw(width, height, pixels)).ok_or("no pixels came back")?;
    let mut png = Cursor::new(Vec::new());
    image::DynamicImage::from(picture).flipv().into_rgb8().write_to(&mut png, image::ImageFormat::Png)?;
    Ok(png.into_inner())
}
