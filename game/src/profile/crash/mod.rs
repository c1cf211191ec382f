//! What a panic leaves behind: a log, the run's recording, and a sentence that says where they are.

mod black_box;

pub(crate) use black_box::BlackBox;

use super::write_atomically;
use std::{
    backtrace::Backtrace,
    cell::Cell,
    collections::VecDeque,
    io::Write,
    panic::{AssertUnwindSafe, PanicHookInfo},
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock},
    time::{SystemTime, UNIX_EPOCH},
};

const LOG_LINES_KEPT: usize = 200;

/// Ends a message about a window that cannot be opened.
pub const NEEDS_NO_WINDOW: &str = "These commands need neither a display nor OpenGL: \
    autoplay, replay, simulate, sweep, serve, join --bot, profile, check, test, mod, content, roll, odds, bake, \
    loadouts and bench.";

static FOLDER: OnceLock<PathBuf> = OnceLock::new();
static RECENT_LOG: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// From now on every session is recorded, and a panic is reported in this folder. It is made only if need be.
pub fn report_panics_in(folder: PathBuf) {
    let folder = FOLDER.get_or_init(|| folder);
    std::panic::set_hook(Box::new(move |panic| {
        if !IS_CONTAINED.get() {
            report(panic, folder);
        }
    }));
}

/// Keeps a line of the log, in case a panic follows.
pub fn remember(line: String) {
    let Ok(mut log) = RECENT_LOG.lock() else { return };
    log.push_back(line);
    if log.len() > LOG_LINES_KEPT {
        log.pop_front();
    }
}

/// Runs work whose panic means a bad file and not a broken game. Gives the panic's message.
pub fn contain<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let outer = IS_CONTAINED.replace(true);
    let outcome = std::panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(outer);
    outcome.map_err(|cause| {
        let words = cause.downcast_ref::<&str>().copied().or(cause.downcast_ref::<String>().map(String::as_str));
        words.unwrap_or("it gave no cause").into()
    })
}

fn report(panic: &PanicHookInfo, folder: &Path) {
    let (cause, backtrace) = (panic.payload_as_str().unwrap_or_default(), Backtrace::force_capture().to_string());
    let tell = |words: String| {
        _ = writeln!(std::io::stderr(), "error: {words}");
        crate::desktop::show_unseen_error(&words);
    };
    if let Some(lack) = lack_behind(cause, &backtrace) {
        tell(format!("cannot open the game, since {lack}. {NEEDS_NO_WINDOW}\n    cause: {cause}"));
        std::process::exit(1);
    }
    let recent = RECENT_LOG.try_lock().map_or_else(|_| String::new(), |log| Vec::from(log.clone()).join("\n"));
    let log = format!(
        "Remnant Realms {} on {} {}\nCalled as {:?}\n\n{panic}\n\n{backtrace}\nThe last warnings and errors:\n{recent}\n",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        std::env::consts::ARCH,
        Vec::from_iter(std::env::args_os()),
    );
    let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis());
    let stem = folder.join(format!("crash-{now}"));
    let (log_file, recording_file) = (stem.with_extension("log"), stem.with_extension("recording.json"));
    let log = match write_atomically(&log_file, log.as_bytes()) {
        Ok(()) => format!("The log is {}", log_file.display()),
        Err(failure) => format!("{failure}, so here is the log.\n{log}"),
    };
    let recording = match black_box::recover(&recording_file) {
        Some(Ok(())) => format!("\nThe run's recording, for `remnant replay`, is {}", recording_file.display()),
        Some(Err(error)) => format!("\ncannot write {}: {error}", recording_file.display()),
        None => String::new(),
    };
    tell(format!("the game has crashed, which is a bug: {cause}\nYour last save is whole.\n{log}{recording}"));
}

/// The engine and its window library answer a machine that cannot draw with a panic.
fn lack_behind(cause: &str, backtrace: &str) -> Option<&'static str> {
    if cause.starts_with("Unable to initialize graphics context") || backtrace.contains("GlGraphicsServer::new") {
        Some("this display has no OpenGL 3.3 or OpenGL ES 3.0")
    } else {
        cause.contains("libxkbcommon").then_some("the display's keyboard library is not installed")
    }
}
