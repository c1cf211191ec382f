//! Work that a panel has handed to another thread.

use remnant_game::Failure;
use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    thread::JoinHandle,
};

pub struct Job<T> {
    worker: Option<JoinHandle<Result<T, Failure>>>,
    done: Arc<AtomicU32>,
    /// Of its steps, as last shown, and in all.
    steps: (u32, u32),
    pub result: Option<Result<T, Failure>>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` calls what it is given after each of its steps.
    pub fn start(steps: u32, work: impl FnOnce(&dyn Fn()) -> Result<T, Failure> + Send + 'static) -> Self {
        let done = Arc::new(AtomicU32::new(0));
        let counted = done.clone();
        let worker = std::thread::spawn(move || work(&|| _ = counted.fetch_add(1, Ordering::Relaxed)));
        Self { worker: Some(worker), done, steps: (0, steps), result: None }
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_some()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.steps.0 as f32 / self.steps.1.max(1) as f32
    }

    /// Says whether it has got any further.
    pub fn poll(&mut self) -> bool {
        let done = self.done.load(Ordering::Relaxed);
        let has_stepped = std::mem::replace(&mut self.steps.0, done) != done;
        let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) else { return has_stepped };
        self.result = Some(worker.join().unwrap_or_else(|_| Err(Failure("It crashed; see the terminal.".into()))));
        true
    }
}
