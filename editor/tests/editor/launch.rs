//! Starts an editor for a test. An editor takes over the working directory, so each gets its own process.

use crate::driver::{Driver, Job};
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, plugin::EditorPlugin};
use remnant_game::data::DataSource;
use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, TryRecvError, channel},
};

const PROJECT: &str = "REMNANT_TEST_PROJECT";
/// A folder. With it set, the editor has a window, xdotool works its mouse and keys, and pictures are saved there.
const PICTURES: &str = "REMNANT_EDITOR_PICTURES";

struct Hands(Receiver<Job>);

impl EditorPlugin for Hands {
    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        match self.0.try_recv() {
            Ok(job) => job(editor),
            Err(TryRecvError::Disconnected) => controller.exit(),
            Err(TryRecvError::Empty) => {}
        }
    }
}

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

/// Gives the scratch folder in the test's own process. In the first, it runs that one and gives `None`.
fn scratch_folder() -> Option<PathBuf> {
    std::env::var_os(PROJECT).map(PathBuf::from).or_else(|| {
        let (project, name) = (tempfile::tempdir().unwrap(), std::thread::current().name().unwrap().to_owned());
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let output = again.args(["--exact", &name, "--nocapture"]).env(PROJECT, project.path()).output().unwrap();
        let (out, err) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success() && out.contains("1 passed"), "{out}{err}");
        print!("{out}");
        None
    })
}

/// Opens the scene in a copy of the game's data, and runs the test with that project as the working directory.
pub fn in_editor(scene: &'static str, test: impl FnOnce(&Driver) + Send + 'static) {
    let Some(project) = scratch_folder() else { return };
    copy(DataSource::built_in().folder().unwrap(), &project.join("data"));
    run(remnant_editor::open(Some(&project), scene).unwrap(), move |driver| {
        driver.wait_for_scene(scene);
        test(driver)
    });
}

/// The same in a new mod, `my_mod`, with no scene open.
pub fn in_a_mod(test: impl FnOnce(&Driver) + Send + 'static) {
    let Some(project) = scratch_folder() else { return };
    run(remnant_editor::open_mod(&project.join("my_mod"), None).unwrap(), test);
}

fn run(mut editor: Editor, test: impl FnOnce(&Driver) + Send + 'static) {
    // Previews of assets need a renderer.
    editor.settings.general.generate_previews = false;
    editor.settings.general.keep_editor_active = true;
    let ((jobs, queue), pictures) = (channel(), std::env::var_os(PICTURES).map(PathBuf::from));
    editor.add_editor_plugin(Hands(queue));
    let has_a_window = pictures.is_some();
    let script = std::thread::spawn(move || test(&Driver::new(jobs, pictures)));
    if has_a_window {
        run_in_a_window(editor)
    } else {
        editor.run_headless()
    }
    script.join().unwrap();
}

#[cfg(target_os = "linux")]
fn run_in_a_window(editor: Editor) {
    use fyrox::{event_loop::EventLoop, platform::x11::EventLoopBuilderExtX11};
    editor.run(EventLoop::builder().with_x11().with_any_thread(true).build().unwrap());
}

#[cfg(not(target_os = "linux"))]
fn run_in_a_window(_: Editor) {
    panic!("the pictures are taken under X11");
}

pub fn is_a_mod() -> bool {
    Path::new("mod.ron").exists()
}

/// The scratch project's data.
pub fn data() -> DataSource {
    if is_a_mod() { DataSource::built_in().with_mod(Path::new(".")) } else { DataSource::at(Path::new("data")) }
        .unwrap()
}
