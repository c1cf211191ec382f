//! Runs `remnant check` on the project's files, on another thread and another engine, whenever they change.

use remnant_game::{
    Failure,
    data::DataSource,
    host::Host,
    stage::{Library, check_project, check_scene},
};
use remnant_rules::content::{Place, Problem};
use std::sync::mpsc::{Receiver, Sender, channel};

#[derive(Default)]
pub struct Findings {
    pub all: Vec<Problem>,
    /// Those that a scene has by itself, as it was saved.
    pub of_scenes: Vec<Problem>,
}

pub struct Checker {
    /// Each says whether anything but the content has changed.
    requests: Sender<bool>,
    /// Each with the number of requests that it answers.
    answers: Receiver<(usize, Findings)>,
    unanswered: usize,
    /// A request that has not been sent.
    put_off: Option<bool>,
    pub findings: Findings,
}

fn findings(library: &mut Library) -> Result<Findings, Failure> {
    let (all, content) = (check_project(library)?, library.data().content().ok());
    let mut of_scenes = Vec::new();
    for scene in
        library.data().files("", "rgs").into_iter().filter(|it| all.iter().any(|problem| problem.file.ends_with(it)))
    {
        let Ok(survey) = library.survey(&scene) else { continue };
        let file = library.data().name_of(&scene);
        let own = check_scene(&survey, library, content.as_ref());
        of_scenes.extend(own.into_iter().map(|problem| Problem { file: file.clone(), ..problem }));
    }
    Ok(Findings { all, of_scenes })
}

impl Checker {
    pub fn new(data: DataSource) -> Self {
        let ((requests, asked), (answer, answers)) = (channel::<bool>(), channel());
        std::thread::spawn(move || {
            let mut loaded = None;
            while let Ok(first) = asked.recv() {
                let requests = Vec::from_iter([first].into_iter().chain(asked.try_iter()));
                loaded.take_if(|_| requests.contains(&true));
                let (library, _) = loaded.get_or_insert_with(|| {
                    let data = data.reopened();
                    let host = Host::new(&data);
                    (host.library(&data), host)
                });
                let unreadable = |it: Failure| vec![Problem::error("content", Place::File, it.0, "restore the file")];
                let found =
                    findings(library).unwrap_or_else(|it| Findings { all: unreadable(it), ..Findings::default() });
                _ = answer.send((requests.len(), found));
            }
        });
        Self { requests, answers, unanswered: 0, put_off: None, findings: Findings::default() }
    }

    pub fn ask(&mut self, has_more_than_content_changed: bool) {
        *self.put_off.get_or_insert_default() |= has_more_than_content_changed;
    }

    /// Starts the check that has been asked for.
    pub fn send(&mut self) {
        self.unanswered += usize::from(self.put_off.take().is_some_and(|request| self.requests.send(request).is_ok()));
    }

    pub fn is_put_off(&self) -> bool {
        self.put_off.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// Says whether an answer has come.
    pub fn poll(&mut self) -> bool {
        let Ok((answered, findings)) = self.answers.try_recv() else { return false };
        (self.unanswered, self.findings) = (self.unanswered - answered, findings);
        true
    }
}
