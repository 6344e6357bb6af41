//! A running program: trades lines with it, and holds it to its time.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{ChildStdin, ChildStdout},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Forfeit,
    process_group::ProcessGroup,
    protocol::reply::{Reply, Wants},
};
use crate::bomber::sim::bodies::Intent;

pub const LONGEST_LINE: u64 = 4096;
/// For the first reply of a round, which includes starting up.
const START_LIMIT: Duration = Duration::from_secs(5);
const REPLY_LIMIT: Duration = Duration::from_secs(1);
/// Over a round, a program may take this long for each tick that it steers, on top of the two limits above.
const AVERAGE_LIMIT: Duration = Duration::from_millis(20);
const EXIT_POLL: Duration = Duration::from_millis(2);

type Printed = Result<(String, Instant), Forfeit>;

enum Line {
    Question(String),
    /// It takes no reply.
    Notice(String),
}

/// Dropping it kills the program.
#[derive(Debug)]
pub struct Process {
    group: ProcessGroup,
    lines: Sender<Line>,
    replies: Mutex<Receiver<Printed>>,
    is_writing: Arc<AtomicBool>,
    /// Known from its first reply.
    wants: Option<Wants>,
    /// When the question that is still open was asked.
    asked: Option<Instant>,
    /// The open question is of a round that is over.
    is_outdated: bool,
    limit: Duration,
    time_in_hand: Duration,
}

impl Process {
    pub fn start(command: &str) -> Result<Self, Forfeit> {
        let mut group = ProcessGroup::start(command).map_err(|error| Forfeit::Unstartable(error.to_string()))?;
        let (input, output) = group.shell.stdin.take().zip(group.shell.stdout.take()).expect("both are piped");
        let ((lines, to_write), (printed, replies)) = (channel(), channel());
        let is_writing = Arc::<AtomicBool>::default();
        let writing = is_writing.clone();
        // A thread does the blocking, since a program that does not read can stall a write too.
        thread::spawn(move || converse(input, output, &to_write, &printed, &writing));
        Ok(Self {
            group,
            lines,
            replies: Mutex::new(replies),
            is_writing,
            wants: None,
            asked: None,
            is_outdated: false,
            limit: START_LIMIT,
            time_in_hand: START_LIMIT + REPLY_LIMIT,
        })
    }

    pub fn wants(&self) -> Wants {
        self.wants.unwrap_or_default()
    }

    /// Gives it the time of a new process, and that which it would have had to exit.
    pub fn begin_another_round(&mut self) {
        self.is_outdated = self.asked.is_some();
        self.limit = START_LIMIT + self.wants().time_to_exit();
        self.time_in_hand = self.limit + REPLY_LIMIT;
    }

    /// Does nothing while the last question is unanswered.
    pub fn ask(&mut self, question: impl FnOnce() -> String) {
        if self.asked.is_none() {
            let question = question();
            self.asked = Some(Instant::now());
            // If the conversation has ended, `reply` says why.
            _ = self.lines.send(Line::Question(question));
        }
    }

    pub fn tell(&self, notice: String) {
        _ = self.lines.send(Line::Notice(notice));
    }

    /// Waits as long as the program is allowed, or else only for `patience`.
    pub fn reply(&mut self, patience: Option<Duration>) -> Result<Option<Intent>, Forfeit> {
        let Some(asked) = self.asked else { return Ok(None) };
        let allowed = self.limit.saturating_sub(asked.elapsed());
        let replies = self.replies.get_mut().map_err(|_| Forfeit::Gone)?;
        let (line, arrived) = match replies.recv_timeout(patience.map_or(allowed, |patience| patience.min(allowed))) {
            Ok(reply) => reply?,
            Err(RecvTimeoutError::Timeout) if asked.elapsed() < self.limit => return Ok(None),
            Err(RecvTimeoutError::Timeout) if self.is_writing.load(Ordering::Relaxed) => {
                return Err(Forfeit::NotReading);
            }
            Err(RecvTimeoutError::Timeout) => return Err(Forfeit::Silent(self.limit)),
            Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Gone),
        };
        self.asked = None;
        if std::mem::take(&mut self.is_outdated) {
            return Ok(None);
        }
        let reply = Reply::read(&line)?;
        let wants = *self.wants.get_or_insert(reply.wants.unwrap_or_default());
        if reply.wants.is_some_and(|again| again != wants) {
            return Err(Forfeit::ChangedWants);
        }
        let average = AVERAGE_LIMIT * wants.every.0;
        self.time_in_hand = (self.time_in_hand + average).checked_sub(arrived - asked).ok_or(Forfeit::Slow(average))?;
        self.limit = REPLY_LIMIT;
        Ok(Some(reply.intent()))
    }

    /// Closes its input, and waits for it to exit, if it asked for time to. Then it is killed.
    pub fn end(self) {
        let wants = self.wants();
        // An outcome is of no use to a program that is killed as it arrives.
        let time = wants.time_to_exit().max(if wants.outcome { REPLY_LIMIT } else { Duration::ZERO });
        if time.is_zero() {
            return;
        }
        let (Self { mut group, lines, .. }, began) = (self, Instant::now());
        drop(lines);
        while began.elapsed() < time && matches!(group.shell.try_wait(), Ok(None)) {
            thread::sleep(EXIT_POLL);
        }
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    lines: &Receiver<Line>,
    replies: &Sender<Printed>,
    is_writing: &AtomicBool,
) {
    let mut output = BufReader::new(output);
    for line in lines {
        let (Line::Question(text) | Line::Notice(text)) = &line;
        is_writing.store(true, Ordering::Relaxed);
        // A program that has printed something and left is better judged by what it printed.
        _ = input.write_all(text.as_bytes());
        is_writing.store(false, Ordering::Relaxed);
        if matches!(line, Line::Question(_)) {
            _ = replies.send(read_line(&mut output));
        }
    }
    #[allow(clippy::drop_non_drop, reason = "it closes the pipe, wherever there are processes")]
    drop(input);
    // What it prints as it exits must neither block it nor break its pipe.
    _ = io::copy(&mut output, &mut io::sink());
}

fn read_line(output: &mut impl BufRead) -> Printed {
    let mut line = Vec::new();
    match output.take(LONGEST_LINE + 1).read_until(b'\n', &mut line) {
        Ok(0) | Err(_) => Err(Forfeit::Gone),
        Ok(length) if length as u64 > LONGEST_LINE => Err(Forfeit::LongLine),
        Ok(_) => Ok((String::from_utf8_lossy(&line).into_owned(), Instant::now())),
    }
}
