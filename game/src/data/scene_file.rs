//! Loads an `.rgs` scene in the engine's own steps, and checks between them for what would overflow its stack or
//! leave it waiting for ever.

use super::{loaders::read, tree};
use crate::files::decode;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        state::LoadError,
    },
    core::{
        futures::future::join_all,
        variable::InheritableVariable,
        visitor::{Format, Visit, Visitor, error::VisitError},
    },
    graph::{NodeMapping, SceneGraph},
    resource::model::{Model, loader::ModelLoader},
    scene::{Scene, graph::Graph, skybox::SkyBox},
};
use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

/// Shipped scenes nest about 20 deep.
const DEEPEST_BRACES: usize = 128;

#[derive(Clone, Default)]
pub(super) struct SceneReader {
    /// The files that each scene is made from.
    uses: Arc<Mutex<HashMap<PathBuf, Vec<PathBuf>>>>,
}

impl SceneReader {
    pub fn load(&self, loader: &ModelLoader, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("rgs")) {
            return loader.load(path, io);
        }
        let (reader, resources) = (self.clone(), loader.resource_manager.clone());
        let (nodes, types) = (loader.serialization_context.clone(), loader.dyn_type_constructors.clone());
        Box::pin(async move {
            let (bytes, mut scene) = (read(&*io, &path).await?, Scene::default());
            {
                let mut visitor = parse(&bytes).map_err(LoadError::new)?;
                visitor.blackboard.register(nodes);
                visitor.blackboard.register(types);
                visitor.blackboard.register(Arc::new(resources.clone()));
                fill(&mut scene, &mut visitor).map_err(LoadError::new)?;
            }
            check_links(&scene.graph).map_err(LoadError::new)?;
            let sky = scene.skybox_ref().into_iter().flat_map(|sky| sky.textures()).flatten();
            let mut used: Vec<_> = scene.collect_used_resources().into_iter().collect();
            used.extend(sky.map(|texture| texture.into_untyped()));
            let files = used.iter().filter_map(|resource| resources.resource_path(resource)).collect();
            reader.note_uses(&path, files).map_err(LoadError::new)?;
            // A file that fails leaves a hole in the scene, which its survey reports.
            join_all(used).await;
            scene.resolve();
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseHandles, scene)))
        })
    }

    /// Fails if the scene would wait for itself.
    fn note_uses(&self, scene: &Path, files: Vec<PathBuf>) -> Result<(), String> {
        let mut uses = self.uses.lock().expect("nothing panics while it holds the map");
        for file in &files {
            let (mut seen, mut next) = (HashSet::new(), vec![file]);
            while let Some(part) = next.pop() {
                if part == scene {
                    let file = file.strip_prefix("data").unwrap_or(file).display();
                    return Err(format!("it holds itself, by way of {file}"));
                }
                next.extend(uses.get(part).filter(|_| seen.insert(part)).into_iter().flatten());
            }
        }
        uses.insert(scene.into(), files);
        Ok(())
    }
}

fn parse(bytes: &[u8]) -> Result<Visitor, String> {
    // The binary reader allocates whatever length a damaged file claims.
    if matches!(Visitor::detect_format_from_slice(bytes), Format::Binary) {
        return Err("it is a binary scene; open it in the editor and save it again, which writes text".into());
    }
    let text = decode(bytes).map_err(|error| error.to_string())?;
    check_nesting(text.as_bytes())?;
    Visitor::load_from_memory(text.as_bytes()).map_err(|error| match error {
        VisitError::Io(_) => "it is cut short".into(),
        VisitError::NotSupportedFormat => "it is not a Fyrox scene".into(),
        other => other.to_string(),
    })
}

/// The engine's own reader of a whole scene is private, and offers no look at it before its links are followed.
fn fill(scene: &mut Scene, visitor: &mut Visitor) -> Result<(), VisitError> {
    let (mut region, mut sky) = (visitor.enter_region("Scene")?, InheritableVariable::default());
    scene.graph.visit("Graph", &mut region)?;
    scene.enabled.visit("Enabled", &mut region)?;
    scene.rendering_options.visit("RenderingOptions", &mut region)?;
    InheritableVariable::<Option<SkyBox>>::visit(&mut sky, "SkyBox", &mut region)?;
    scene.set_skybox(sky.take());
    Ok(())
}

fn check_nesting(mut text: &[u8]) -> Result<(), String> {
    let (mut depth, mut is_quoted) = (0_usize, false);
    loop {
        text = match text {
            [] => return Ok(()),
            [b'\\', b'"', rest @ ..] => rest,
            [byte, rest @ ..] => {
                match byte {
                    b'"' => is_quoted = !is_quoted,
                    b'{' if !is_quoted && depth == DEEPEST_BRACES => {
                        return Err(format!("its braces nest more than {DEEPEST_BRACES} deep"));
                    }
                    b'{' if !is_quoted => depth += 1,
                    b'}' if !is_quoted => depth = depth.saturating_sub(1),
                    _ => {}
                }
                rest
            }
        };
    }
}

fn check_links(graph: &Graph) -> Result<(), String> {
    let links = || graph.pair_iter().flat_map(|(parent, node)| node.children().iter().map(move |&it| (parent, it)));
    let is_mutual = |(parent, child)| graph.try_get_node(child).is_ok_and(|child| child.parent() == parent);
    let has_a_root = graph.try_get_node(graph.get_root()).is_ok_and(|root| root.parent().is_none());
    let with_a_parent = graph.linear_iter().filter(|node| node.parent().is_some()).count();
    if !has_a_root || !links().all(is_mutual) || links().count() != with_a_parent {
        return Err("the links between its nodes are broken".into());
    }
    tree::check(links())
}
