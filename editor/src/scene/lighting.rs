//! Shows the scene under its lighting rig, as the game would, and takes that off again before every save.

use super::{Level, Workspace};
use fyrox::{
    core::{log::Log, pool::Handle, variable::InheritableVariable},
    engine::GraphicsContext,
    scene::{
        EnvironmentLightingSource, Scene, SceneRenderingOptions,
        camera::{Camera, Exposure},
        node::Node,
        skybox::SkyBox,
    },
};
use fyroxed_base::{Editor, scene::GameScene};
use remnant_game::{
    scripts::LightingRig,
    stage::{add_atmosphere_pass, apply_rig},
};

#[derive(Default)]
pub struct LightingPreview {
    shown: Option<Shown>,
    has_pass: bool,
}

/// A rig that is being shown, and what the scene had before.
struct Shown {
    /// Its description, since rigs cannot be compared.
    rig: String,
    scene: Handle<Scene>,
    camera: Handle<Node>,
    sky: Option<SkyBox>,
    options: InheritableVariable<SceneRenderingOptions>,
}

impl LightingPreview {
    pub fn follow(&mut self, workspace: &Workspace, editor: &mut Editor) {
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context
            && !std::mem::replace(&mut self.has_pass, true)
        {
            Log::verify(add_atmosphere_pass(&mut graphics.renderer));
        }
        let wanted = Level::open(editor).zip(workspace.reading.as_ref()).and_then(|(level, reading)| {
            // Our scenes have no sky of their own, and with no rig would be black.
            let rig = reading.rig.clone().filter(|_| workspace.view.lighting);
            rig.or_else(|| self.is_unlit(level.scene).then(work_light))
        });
        if self.shown.as_ref().map(|shown| shown.rig.clone()) != wanted.as_ref().map(|rig| format!("{rig:?}")) {
            self.undo(editor);
            self.shown = wanted.as_ref().and_then(|rig| show(rig, editor));
        }
        // The editor sets its own exposure in every frame.
        if let Some((level, rig)) = Level::open(editor).zip(wanted)
            && let Some(camera) = level.scene.graph[level.camera].cast_mut::<Camera>()
        {
            camera.set_exposure(Exposure::Manual(*rig.exposure));
        }
    }

    fn is_unlit(&self, scene: &Scene) -> bool {
        let (has_sky, options) = match &self.shown {
            Some(shown) => (shown.sky.is_some(), &shown.options),
            None => (scene.skybox_ref().is_some(), &scene.rendering_options),
        };
        !has_sky && options.environment_lighting_source == EnvironmentLightingSource::SkyBox
    }

    pub fn undo(&mut self, editor: &mut Editor) {
        let Some(shown) = self.shown.take() else { return };
        let Ok(scene) = editor.engine.scenes.try_get_mut(shown.scene) else { return };
        scene.set_skybox(shown.sky);
        scene.rendering_options.environment_lighting_source = shown.options.environment_lighting_source;
        scene.rendering_options.ambient_lighting_color = shown.options.ambient_lighting_color;
        scene.graph[shown.camera].remove_all_scripts();
    }
}

/// Even light with no fog, to build by.
fn work_light() -> LightingRig {
    let mut rig = LightingRig::default();
    (*rig.fog_start, *rig.fog_end, *rig.vignette) = (1e4, 2e4, 0.0);
    rig
}

fn show(rig: &LightingRig, editor: &mut Editor) -> Option<Shown> {
    let handle = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?.scene;
    let Level { scene, camera, .. } = Level::open(editor)?;
    let (sky, options) = (scene.skybox_ref().cloned(), scene.rendering_options.clone());
    apply_rig(rig, scene, camera);
    Some(Shown { rig: format!("{rig:?}"), scene: handle, camera, sky, options })
}
