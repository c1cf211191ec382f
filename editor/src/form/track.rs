//! A strip that shows shares of a whole: the bars of a histogram, or a wave's marker, which can be dragged.

use super::Drag;
use fyrox::{
    core::{color::Color, math::Rect, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::{
        BuildContext, Control, UiNode, UserInterface,
        brush::Brush,
        draw::{CommandTexture, Draw, DrawingContext},
        message::{MessageData, MouseButton, UiMessage},
        widget::{Widget, WidgetBuilder, WidgetMessage},
    },
};

const BED: Color = Color::opaque(28, 30, 36);
const RULE: Color = Color::opaque(70, 74, 86);
const MARKER_WIDTH: f32 = 9.0;

/// Every place is a share of the width, from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gauge {
    /// One above another.
    pub bars: Vec<(f32, Color)>,
    /// Drags are reported only where there is a marker.
    pub markers: Vec<(f32, Color)>,
    /// Lines divide it into this many parts.
    pub parts: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum TrackMessage {
    Show(Gauge),
    Drag(Drag),
}

impl MessageData for TrackMessage {}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3a5c1e52-90d4-4b7e-8c36-7f2b6d0e4a02")]
#[reflect(derived_type = "UiNode")]
pub(super) struct Track {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    gauge: Gauge,
    is_held: bool,
}

fyrox::gui::define_widget_deref!(Track);

impl Track {
    pub fn build(widget: WidgetBuilder, gauge: Gauge, ctx: &mut BuildContext) -> Handle<UiNode> {
        let track = Self { widget: widget.build(ctx), gauge, is_held: false };
        ctx.add(track).to_base()
    }
}

impl Control for Track {
    fn draw(&self, context: &mut DrawingContext) {
        let Rect { size, .. } = self.bounding_rect();
        let mut fill = |x: f32, y: f32, width: f32, height: f32, colour: Color| {
            context.push_rect_filled(&Rect::new(x, y, width, height), None);
            context.commit(self.clip_bounds(), Brush::Solid(colour), CommandTexture::None, &self.material, None);
        };
        fill(0.0, 0.0, size.x, size.y, BED);
        for part in 1..self.gauge.parts {
            fill((size.x * part as f32 / self.gauge.parts as f32).round(), 0.0, 1.0, size.y, RULE);
        }
        let height = size.y / self.gauge.bars.len().max(1) as f32;
        for (row, &(share, colour)) in self.gauge.bars.iter().enumerate() {
            fill(0.0, row as f32 * height + 1.0, size.x * share.clamp(0.0, 1.0), height - 2.0, colour);
        }
        for &(share, colour) in &self.gauge.markers {
            let left = (size.x * share - MARKER_WIDTH / 2.0).min(size.x - MARKER_WIDTH).max(0.0);
            fill(left, 0.0, MARKER_WIDTH, size.y, colour);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        if let Some(TrackMessage::Show(gauge)) = message.data_for(self.handle()) {
            self.gauge = gauge.clone();
            self.invalidate_visual();
        }
        let (at, is_dropped) = match message.data() {
            Some(WidgetMessage::MouseDown { pos, button: MouseButton::Left }) if !self.gauge.markers.is_empty() => {
                ui.capture_mouse(self.handle());
                (pos.x, false)
            }
            Some(WidgetMessage::MouseMove { pos, .. }) if self.is_held => (pos.x, false),
            Some(WidgetMessage::MouseUp { pos, .. }) if self.is_held => {
                ui.release_mouse_capture();
                (pos.x, true)
            }
            _ => return,
        };
        self.is_held = !is_dropped;
        let bounds = self.screen_bounds();
        let share = ((at - bounds.x()) / bounds.w().max(1.0)).clamp(0.0, 1.0);
        ui.post(self.handle(), TrackMessage::Drag(Drag { share, is_dropped }));
    }
}
