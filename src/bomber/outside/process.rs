//! Runs a program, trades lines with it, and sees that nothing of it outlives its seat.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout},
    sync::{
        Mutex,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    time::{Duration, Instant},
};

/// For the first reply of a round, which includes starting up.
const START_LIMIT: Duration = Duration::from_secs(5);
const REPLY_LIMIT: Duration = Duration::from_secs(1);
/// Over a round, a program may take this long for each reply, on top of the two limits above.
const AVERAGE_LIMIT: Duration = Duration::from_millis(20);
const LONGEST_LINE: u64 = 4096;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    #[error("it could not be started: {0}")]
    Unstartable(String),
    #[error("it ended, or closed its input or output, before the round was over")]
    Gone,
    #[error("it did not reply within {} s; is its output flushed after each line?", .0.as_secs())]
    Silent(Duration),
    #[error("it took more than {} ms a reply on average", AVERAGE_LIMIT.as_millis())]
    Slow,
    #[error("it printed a line of more than {LONGEST_LINE} bytes")]
    LongLine,
    #[error("it printed {line:?}, which is not an intent: {cause}")]
    Rubbish { line: String, cause: String },
}

pub struct Process {
    _family: Family,
    questions: Sender<String>,
    replies: Mutex<Receiver<Result<(String, Instant), Forfeit>>>,
    /// When the question that is still open was asked.
    asked: Option<Instant>,
    limit: Duration,
    time_in_hand: Duration,
}

impl Process {
    pub fn start(command: &str) -> Result<Self, Forfeit> {
        let mut family = Family::start(command).map_err(|error| Forfeit::Unstartable(error.to_string()))?;
        let (input, output) = family.shell.stdin.take().zip(family.shell.stdout.take()).expect("both are piped");
        let ((questions, to_ask), (answered, replies)) = (channel(), channel());
        // A thread does the blocking, since a program that does not read can stall a write too.
        std::thread::spawn(move || converse(input, output, &to_ask, &answered));
        Ok(Self {
            _family: family,
            questions,
            replies: Mutex::new(replies),
            asked: None,
            limit: START_LIMIT,
            time_in_hand: START_LIMIT + REPLY_LIMIT,
        })
    }

    /// Does nothing while the last question is unanswered.
    pub fn ask(&mut self, question: impl FnOnce() -> String) {
        if self.asked.is_none() {
            self.asked = Some(Instant::now());
            // If the conversation has ended, `reply` says why.
            _ = self.questions.send(question());
        }
    }

    /// Waits as long as the program is allowed, or else only for `patience`.
    pub fn reply(&mut self, patience: Option<Duration>) -> Result<Option<String>, Forfeit> {
        let Some(asked) = self.asked else { return Ok(None) };
        let allowed = self.limit.saturating_sub(asked.elapsed());
        let replies = self.replies.get_mut().map_err(|_| Forfeit::Gone)?;
        let (line, arrived) = match replies.recv_timeout(patience.map_or(allowed, |patience| patience.min(allowed))) {
            Ok(reply) => reply?,
            Err(RecvTimeoutError::Timeout) if asked.elapsed() < self.limit => return Ok(None),
            Err(RecvTimeoutError::Timeout) => return Err(Forfeit::Silent(self.limit)),
            Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Gone),
        };
        self.time_in_hand = (self.time_in_hand + AVERAGE_LIMIT).checked_sub(arrived - asked).ok_or(Forfeit::Slow)?;
        (self.asked, self.limit) = (None, REPLY_LIMIT);
        Ok(Some(line))
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: &Receiver<String>,
    replies: &Sender<Result<(String, Instant), Forfeit>>,
) {
    let mut output = BufReader::new(output);
    for question in questions {
        // A program that has printed something and left is better judged by what it printed.
        _ = input.write_all(question.as_bytes());
        let mut line = Vec::new();
        let reply = match (&mut output).take(LONGEST_LINE + 1).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => Err(Forfeit::Gone),
            Ok(length) if length as u64 > LONGEST_LINE => Err(Forfeit::LongLine),
            Ok(_) => Ok((String::from_utf8_lossy(&line).into_owned(), Instant::now())),
        };
        if replies.send(reply).is_err() {
            return;
        }
    }
}

/// The shell that runs the command, and all that it starts.
struct Family {
    shell: Child,
    #[cfg(unix)]
    warden: Child,
}

#[cfg(unix)]
impl Family {
    /// The warden leads the process group, and kills it when its own input closes. That happens
    /// however this program ends, even if it is killed outright. It names the group by its own id, so
    /// it can reach no other.
    fn start(command: &str) -> io::Result<Self> {
        use std::{
            os::unix::process::CommandExt,
            process::{Command, Stdio},
        };
        let shell = |script: &str, group: i32| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", script]).process_group(group).stdin(Stdio::piped());
            shell
        };
        let warden = shell("read line; kill -s KILL -- -$$", 0).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        Ok(Self { shell: shell(command, warden.id() as i32).stdout(Stdio::piped()).spawn()?, warden })
    }

    fn end(&mut self) {
        // Waiting closes its input first.
        _ = self.warden.wait();
    }
}

#[cfg(windows)]
impl Family {
    /// cmd knows no escaped quotes. With /S it takes off the outer pair, and leaves the rest as it was typed.
    fn start(command: &str) -> io::Result<Self> {
        use std::{
            os::windows::process::CommandExt,
            process::{Command, Stdio},
        };
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/D /S /C \"{command}\"")).stdin(Stdio::piped()).stdout(Stdio::piped());
        Ok(Self { shell: shell.spawn()? })
    }

    fn end(&mut self) {
        _ = std::process::Command::new("taskkill").args(["/F", "/T", "/PID", &self.shell.id().to_string()]).output();
    }
}

#[cfg(not(any(unix, windows)))]
impl Family {
    fn start(_: &str) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn end(&mut self) {}
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
        _ = self.shell.kill();
        _ = self.shell.wait();
    }
}
