//! Decides which pieces of scenery are faded: those that stand between the camera and the hero.

use crate::render::{camera::PITCH, recent::Recent};
use fyrox::scene::mesh::{
    buffer::{VertexAttributeUsage, VertexBuffer},
    surface::SurfaceResource,
};
use std::convert::Infallible;

/// Whatever is lower than this, above the hero's feet, hides too little to matter.
const LOW: f32 = 1.6;
/// And so does whatever is narrower than this, such as a lamp post.
const NARROW: f32 = 0.9;
const KNEE: f32 = 0.5;
const HEAD: f32 = 1.9;
/// A piece fades as the hero comes from the second of these distances to the first, so it needs no memory.
const NEARNESS: (f32, f32) = (0.3, 1.3);

/// A box's middle, and how far it reaches on each axis.
type Bounds = [[f32; 3]; 2];

#[derive(Default)]
pub(super) struct Cutaway {
    bounds: Recent<Bounds>,
}

fn measure(vertices: &VertexBuffer) -> Bounds {
    let position = vertices.layout().iter().find(|it| it.usage == VertexAttributeUsage::Position && it.size == 3);
    let (mut least, mut most) = ([f32::MAX; 3], [f32::MIN; 3]);
    let Some(position) = position.filter(|_| !vertices.is_empty()) else { return Bounds::default() };
    for vertex in vertices.raw_data().chunks_exact(vertices.vertex_size().into()) {
        for (axis, &bytes) in vertex[position.offset.into()..].as_chunks().0.iter().take(3).enumerate() {
            let along = f32::from_ne_bytes(bytes);
            (least[axis], most[axis]) = (least[axis].min(along), most[axis].max(along));
        }
    }
    [[0, 1, 2].map(|axis| (most[axis] + least[axis]) * 0.5), [0, 1, 2].map(|axis| (most[axis] - least[axis]) * 0.5)]
}

impl Cutaway {
    pub fn age(&mut self) {
        self.bounds.age();
    }

    pub fn bounds(&mut self, surface: &SurfaceResource) -> Bounds {
        let measured = || Ok::<_, Infallible>(measure(&surface.data_ref().vertex_buffer));
        let Ok(bounds) = self.bounds.get(surface.key(), surface, measured);
        *bounds
    }
}

/// From 0 for a piece that is left whole, to 1 for one that hides the hero at `feet`.
pub(super) fn opening([middle, reach]: &Bounds, rows: &[f32; 12], feet: [f32; 3]) -> f32 {
    let span = |axis: usize| {
        let row = &rows[axis * 4..];
        let middle = row[0] * middle[0] + row[1] * middle[1] + row[2] * middle[2] + row[3] - feet[axis];
        let reach = row[0].abs() * reach[0] + row[1].abs() * reach[1] + row[2].abs() * reach[2];
        (middle - reach, middle + reach)
    };
    let (across, height) = (span(0), span(1));
    if height.1 < LOW || across.1 - across.0 < NARROW {
        return 0.0;
    }
    // The camera is toward -Z, so a piece hides the ground from its near face to some way past its far one.
    let (along, slant) = (span(2), PITCH.tan().recip());
    let hidden = (along.0 + (height.0 - HEAD).max(0.0) * slant + NEARNESS.1, along.1 + (height.1 - KNEE) * slant);
    let distance = across.0.max(-across.1).max(hidden.0).max(-hidden.1);
    ((NEARNESS.1 - distance) / (NEARNESS.1 - NEARNESS.0)).clamp(0.0, 1.0)
}
