//! The ways that a command can stop short, and the exit status of each.

use remnant_rules::content::{Problem, RollError};
use std::io::{self, ErrorKind, Write};

pub enum Failure {
    WrongCall(String),
    BadContent(Vec<Problem>),
    /// A file could not be written.
    Write(String),
    /// The work is past a limit.
    Stopped(String),
    /// The results, already printed, show a problem.
    Found,
    Output(io::Error),
}

impl Failure {
    /// Says what happened, and gives the exit status.
    pub fn report(self, log: &mut dyn Write) -> u8 {
        let (status, message) = match self {
            Self::Found => return 1,
            // The reader has all that it wanted, as with `| head`.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => return 0,
            Self::Output(error) => (1, format!("error: cannot write the results: {error}")),
            Self::Write(message) | Self::Stopped(message) => (1, format!("error: {message}")),
            Self::WrongCall(message) => (2, format!("error: {message}")),
            Self::BadContent(problems) => (1, problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n")),
        };
        let _ = writeln!(log, "{message}");
        status
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Vec<Problem>> for Failure {
    fn from(problems: Vec<Problem>) -> Self {
        Self::BadContent(problems)
    }
}

/// Content that loaded can always be rolled, so what went wrong is the id in the call.
impl From<RollError> for Failure {
    fn from(error: RollError) -> Self {
        Self::WrongCall(error.to_string())
    }
}
