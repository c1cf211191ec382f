//! Selects whole pieces. A node that is deleted from inside a prefab's instance comes back when the scene is opened.

use super::{Edit, Level, Workspace};
use fyrox::{
    core::{
        algebra::Vector2,
        math::{Matrix4Ext, Rect},
        pool::Handle,
    },
    graph::SceneGraph,
    gui::widget::WidgetMessage,
    scene::{camera::Camera, node::Node},
};
use fyroxed_base::Editor;
use remnant_rules::content::{Place, Problem};

/// A box smaller than this is a click, which takes the nearest piece within it. In pixels.
const CLICK: f32 = 4.0;
const CLICK_REACH: f32 = 40.0;

/// Takes each piece whose origin is in the box. The rig and the backdrop have theirs wherever the level does.
pub fn select_box(from: Vector2<f32>, to: Vector2<f32>, workspace: &Workspace, editor: &mut Editor) -> Option<String> {
    let ui = editor.engine.user_interfaces.first();
    ui.send(editor.scene_viewer.selection_frame(), WidgetMessage::Visibility(false));
    let size = editor.scene_viewer.frame_bounds(ui).size;
    let mut level = Level::open(editor)?;
    let (graph, area) = (&level.scene.graph, Rect::from_points(from, to));
    let camera = graph[level.camera].cast::<Camera>()?;
    let is_everywhere = |node: Handle<Node>, path: &str| {
        path.starts_with("levels/") || graph[graph[node].parent()].name() == "Backdrop"
    };
    let pieces = level.pieces(&workspace.project).into_iter().filter(|(node, path)| !is_everywhere(*node, path));
    let seen = pieces.filter_map(|(node, _)| Some((node, camera.project(level.transform(node).position(), size)?)));
    let nodes = match from.metric_distance(&to) < CLICK {
        true => {
            let near = seen.map(|(node, at)| (node, at.metric_distance(&to))).filter(|it| it.1 < CLICK_REACH);
            Vec::from_iter(near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0))
        }
        false => seen.filter(|&(_, at)| area.contains(at)).map(|it| it.0).collect(),
    };
    let (count, mut edit) = (nodes.len(), Edit::default());
    edit.select(nodes);
    edit.commit("Change Selection", &mut level);
    Some(format!("Pieces selected: {count}."))
}

/// A warning for each instance that has lost one of its prefab's nodes.
pub fn hollowed(level: &Level) -> Vec<Problem> {
    let graph = &level.scene.graph;
    let instances = graph.traverse_iter(level.root).filter(|(_, node)| node.is_resource_instance_root());
    let problem = |(root, node): (_, &Node)| {
        let model = node.resource().filter(|model| model.is_ok())?;
        let whole = model.data_ref().get_scene().graph.linear_iter().count();
        (graph.traverse_handle_iter(root).count() < whole).then(|| {
            let message = "a part of this prefab has been deleted, and will be back when the scene is opened again";
            let fix = "undo that, and delete the whole piece, or disable the part";
            Problem::warning(&level.path, Place::Node(node.name_owned()), message, fix)
        })
    };
    instances.filter_map(problem).collect()
}
