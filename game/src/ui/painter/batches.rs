//! Merges the interface's draw calls. The engine makes one for each picture and each run of text.

use fyrox::{
    core::{
        algebra::{Matrix3, Point2, Vector2, Vector4},
        color::Color,
        math::{Rect, TriangleDefinition},
    },
    gui::{
        brush::Brush,
        draw::{Command, CommandTexture, RenderData, Vertex},
    },
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
};
use std::sync::LazyLock;

static PLAIN: LazyLock<MaterialResource> = LazyLock::new(|| {
    let shader = Shader::from_string(include_str!("plain.shader")).expect("it is built in");
    MaterialResource::new_embedded(Material::from_shader(ShaderResource::new_embedded(shader)))
});

struct DrawCall {
    command: Command,
    is_open: bool,
    /// Three to a triangle.
    corners: Vec<Vertex>,
    /// What each of its parts covers.
    areas: Vec<Rect<f32>>,
}

fn is_the_same(one: &CommandTexture, other: &CommandTexture) -> bool {
    use CommandTexture::{Font, None, Texture};
    match (one, other) {
        (None, None) => true,
        (Texture(one), Texture(other)) => one == other,
        (Font { font, height, page_index }, Font { font: other, height: size, page_index: page }) => {
            (font, height, page_index) == (other, size, page)
        }
        _ => false,
    }
}

/// With its place, colour and opacity moved into its vertices, where that is all that sets it apart.
fn call_of(mut command: Command, data: &RenderData, screen: Rect<f32>) -> DrawCall {
    let indices = data.triangle_buffer[command.triangles.clone()].iter().flat_map(|it| it.0);
    let mut corners = Vec::from_iter(indices.map(|index| data.vertex_buffer[index as usize]));
    let (mut least, mut most) = (Vector2::repeat(f32::MAX), Vector2::repeat(f32::MIN));
    let tint = match (&command.brush, &command.clipping_geometry) {
        (Brush::Solid(tint), None) => {
            Some(tint.as_frgba().component_mul(&Vector4::new(1.0, 1.0, 1.0, command.opacity)))
        }
        _ => None,
    };
    for corner in &mut corners {
        let at = command.transform.transform_point(&Point2::from(corner.pos)).coords;
        (least, most) = (least.inf(&at), most.sup(&at));
        if let Some(tint) = tint {
            let colour = corner.color.as_frgba().component_mul(&tint).map(|it| (it * 255.0).round() as u8);
            (corner.pos, corner.color) = (at, Color::from_rgba(colour.x, colour.y, colour.z, colour.w));
        }
    }
    if tint.is_some() {
        (command.brush, command.opacity, command.transform) = (Brush::Solid(Color::WHITE), 1.0, Matrix3::identity());
        command.material = PLAIN.clone();
        let clip = command.clip_bounds.inflate(1.0, 1.0);
        if clip.contains(least) && clip.contains(most) {
            command.clip_bounds = screen;
        }
    }
    DrawCall { command, is_open: tint.is_some(), corners, areas: vec![Rect::from_points(least, most)] }
}

/// A part joins an earlier batch of the same texture, unless that would put it under something that it covers.
pub(crate) fn merge(data: &mut RenderData, screen: Vector2<f32>) {
    let (mut batches, screen) = (Vec::<DrawCall>::new(), Rect::new(0.0, 0.0, screen.x, screen.y));
    for command in std::mem::take(&mut data.command_buffer).into_iter().filter(|it| !it.triangles.is_empty()) {
        let part = call_of(command, data, screen);
        let takes_it = |batch: &DrawCall| {
            (batch.is_open && part.is_open && batch.command.clip_bounds == part.command.clip_bounds)
                && is_the_same(&batch.command.texture, &part.command.texture)
        };
        let stop =
            batches.iter().rposition(|it| takes_it(it) || it.areas.iter().any(|it| it.intersects(part.areas[0])));
        match stop.filter(|&stop| takes_it(&batches[stop])) {
            Some(stop) => {
                batches[stop].corners.extend(part.corners);
                batches[stop].areas.extend(part.areas);
            }
            // As early as it may go, so that what is drawn over it can join an older batch.
            None => batches.insert(stop.map_or(0, |stop| stop + 1), part),
        }
    }
    data.vertex_buffer.clear();
    for DrawCall { command, corners, .. } in batches {
        let first = data.vertex_buffer.len() / 3;
        data.command_buffer.push(Command { triangles: first..first + corners.len() / 3, ..command });
        data.vertex_buffer.extend(corners);
    }
    let firsts = (0..data.vertex_buffer.len() as u32).step_by(3);
    data.triangle_buffer = firsts.map(|it| TriangleDefinition([it, it + 1, it + 2])).collect();
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        asset::untyped::ResourceKind,
        core::uuid::Uuid,
        gui::{
            draw::{Draw, DrawingContext},
            style::Style,
            widget::WidgetMaterial,
        },
        resource::texture::{TextureResource, TextureResourceExtension},
    };

    /// Squares of 10 at these places, plain or with a picture, as each batch's left edges.
    fn merged(squares: &[(f32, bool)]) -> (Vec<Vec<f32>>, RenderData) {
        let style = fyrox::asset::Resource::new_ok(Uuid::nil(), ResourceKind::Embedded, Style::default());
        let (mut context, picture) = (DrawingContext::new(style), TextureResource::new_render_target(1, 1));
        for &(left, has_picture) in squares {
            let (square, red) = (Rect::new(left, 0.0, 10.0, 10.0), Brush::Solid(Color::from_rgba(200, 0, 0, 100)));
            let texture = if has_picture { CommandTexture::Texture(picture.clone()) } else { CommandTexture::None };
            context.push_rect_filled(&square, None);
            context.commit(square, red, texture, &WidgetMaterial::default(), None);
        }
        let mut data = context.render_data;
        merge(&mut data, Vector2::repeat(100.0));
        let lefts =
            |it: &Command| Vec::from_iter(it.triangles.clone().step_by(2).map(|it| data.vertex_buffer[it * 3].pos.x));
        (data.command_buffer.iter().map(lefts).collect(), data)
    }

    #[test]
    fn parts_of_one_texture_share_a_call_and_keep_their_colour() {
        let (batches, data) = merged(&[(0.0, false), (5.0, true), (30.0, false), (35.0, true)]);
        assert_eq!(batches, [[0.0, 30.0], [5.0, 35.0]]);
        assert!(data.vertex_buffer.iter().all(|it| it.color == Color::from_rgba(200, 0, 0, 100)));
    }

    #[test]
    fn no_part_goes_under_one_that_it_covered() {
        assert_eq!(merged(&[(0.0, false), (5.0, true), (12.0, false)]).0, [[0.0], [5.0], [12.0]]);
        assert_eq!(merged(&[(0.0, false), (20.0, true), (25.0, false)]).0, [vec![20.0], vec![0.0, 25.0]]);
    }
}
