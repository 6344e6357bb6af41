//! `completions`

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, output::Failure};

/// Print a shell's script for completing these commands
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fuseflood completions bash > ~/.local/share/bash-completion/completions/fuseflood")]
pub struct Command {
    shell: Shell,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        // Given standard output itself, the generator would panic at a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "fuseflood", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
