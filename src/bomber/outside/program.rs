//! The programs of a match, and their processes between rounds.

use std::{
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use super::{Forfeit, process::Process};

/// The programs of a match, shared by all its rounds.
#[derive(Resource, Clone, Debug, Default)]
pub struct Programs {
    pub list: Vec<Arc<Program>>,
    /// Whether the game waits for every reply and exit, as it does without a window.
    pub lockstep: bool,
}

/// An index into [`Programs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ProgramId(pub usize);

impl Programs {
    pub fn add(&mut self, command: &str) -> ProgramId {
        self.list.push(Arc::new(Program { command: command.to_owned(), forfeit: default(), unseated: default() }));
        ProgramId(self.list.len() - 1)
    }
}

/// A command, and why it is out of the match if it is. Dropping it waits for its processes to exit.
#[derive(Debug)]
pub struct Program {
    pub command: String,
    pub forfeit: OnceLock<Forfeit>,
    unseated: Mutex<Unseated>,
}

#[derive(Debug, Default)]
struct Unseated {
    /// The one that plays the whole match.
    waiting: Option<Process>,
    exiting: Vec<JoinHandle<()>>,
}

impl Program {
    pub fn awaits_a_round(&self) -> bool {
        self.unseated().waiting.is_some()
    }

    pub(super) fn process_for_a_round(&self) -> Result<Process, Forfeit> {
        let Some(mut process) = self.unseated().waiting.take() else { return Process::start(&self.command) };
        process.begin_another_round();
        Ok(process)
    }

    /// Keeps a process for the next round, or else ends it.
    pub(super) fn take_back(&self, process: Process, waits: bool) {
        let leaving =
            if process.wants().whole_match { self.unseated().waiting.replace(process) } else { Some(process) };
        let Some(process) = leaving else { return };
        if waits {
            process.end();
        } else {
            let exiting = &mut self.unseated().exiting;
            exiting.retain(|thread| !thread.is_finished());
            exiting.push(thread::spawn(|| process.end()));
        }
    }

    fn unseated(&self) -> MutexGuard<'_, Unseated> {
        self.unseated.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Unseated {
    fn drop(&mut self) {
        self.waiting.take().into_iter().for_each(Process::end);
        self.exiting.drain(..).for_each(|thread| _ = thread.join());
    }
}
