//! The shell that runs a command, and all that it starts. None of them outlives this.

use std::{io, process::Child};

#[derive(Debug)]
pub struct ProcessGroup {
    pub shell: Child,
    #[cfg(unix)]
    warden: Child,
}

#[cfg(unix)]
impl ProcessGroup {
    /// The warden leads the process group, and kills it when its own input closes. That happens
    /// however this program ends, even if it is killed outright. It names the group by its own id, so
    /// it can reach no other.
    pub fn start(command: &str) -> io::Result<Self> {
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
impl ProcessGroup {
    /// cmd knows no escaped quotes. With /S it takes off the outer pair, and leaves the rest as it was typed.
    pub fn start(command: &str) -> io::Result<Self> {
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
impl ProcessGroup {
    pub fn start(_: &str) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn end(&mut self) {}
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.end();
        _ = self.shell.kill();
        _ = self.shell.wait();
    }
}
