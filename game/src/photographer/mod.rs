//! Spots the key moments of a run, holds the game still for each, and saves the frame as a picture.

mod moments;

use crate::{Failure, files::write_atomically, ui::Interface};
use fyrox::{
    asset::manager::ResourceManager,
    core::color::Color,
    engine::GraphicsContext,
    graphics::framebuffer::ReadTarget,
    gui::UserInterface,
    renderer::{Renderer, ui_renderer::UiRenderInfo},
    resource::texture::{TextureResource, TextureResourceExtension},
};
use moments::{Moment, Opened};
use remnant_rules::client::Client;
use std::{collections::BTreeSet, io::Cursor, path::PathBuf};

/// Updates to wait before drawing, so that panels opened for the picture have been laid out and have faded in.
const SETTLE: u32 = 30;
const LEAST_BUSY: usize = 12;

pub(crate) struct Photographer {
    pub is_filming: bool,
    folder: PathBuf,
    spotted: BTreeSet<String>,
    /// Each with the tick to take it on.
    due: Vec<(u64, Moment)>,
    pose: Option<Exposure>,
    /// How much was going on in the picture `busiest`, which is taken again whenever much more is.
    busiest: usize,
}

struct Exposure {
    name: String,
    settled: u32,
    drawn: bool,
}

impl Photographer {
    pub fn new(folder: PathBuf) -> Self {
        Self { is_filming: false, folder, spotted: BTreeSet::new(), due: Vec::new(), pose: None, busiest: LEAST_BUSY }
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

    /// Asks for a picture of the world as it stands.
    pub fn ask_for(&mut self, name: &str) {
        self.due.push((0, Moment { name: name.into(), wait: 0, opened: Opened::Nothing }));
    }

    pub fn is_busy(&self) -> bool {
        self.is_posing() || !self.due.is_empty()
    }

    /// Whether many ticks may pass in one update, since no picture that is still wanted could come of them.
    pub fn can_hurry(&self, client: &Client) -> bool {
        !self.is_busy()
            && !self.is_filming
            && moments::at_hand(client).is_some_and(|names| names.iter().all(|name| self.spotted.contains(name)))
    }

    pub fn watch(&mut self, client: &Client, is_over: bool, interface: &mut Interface) {
        let tick = client.snapshot().tick;
        if !interface.is_played && !self.is_filming {
            let spotted = moments::spot(client, interface.shows_a_whole_awakening());
            let new = spotted.into_iter().filter(|moment| self.spotted.insert(moment.name.clone()));
            self.due.extend(new.map(|moment| (tick + moment.wait, moment)));
            let bustle = moments::bustle(client);
            if bustle > self.busiest && !self.is_busy() {
                self.busiest = bustle;
                self.ask_for("busiest");
            }
        }
        let next = self.due.iter().position(|&(due, _)| due <= tick || is_over);
        if let Some((_, moment)) = next.filter(|_| self.pose.is_none()).map(|next| self.due.remove(next)) {
            match moment.opened {
                Opened::Nothing => {}
                Opened::Item(item) => interface.show_off(Some(item), client),
                Opened::Screen(screen) => interface.show(screen, client),
            }
            interface.settle();
            self.pose = Some(Exposure { name: moment.name, settled: 0, drawn: false });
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
        let path = self.folder.join(pose.name + ".png");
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
