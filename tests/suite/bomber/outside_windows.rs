//! Users' programs in a seat, through Windows' shell.

use std::{fs, process::Command};

#[test]
fn a_quoted_command_reaches_the_shell_as_it_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my bot.cmd"), "@echo %~1> heard.txt").unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_fuseflood"));
    program.args(["bomber", "match", "--rounds", "1", "--players", r#"idle,exec:".\my bot.cmd" "two words""#]);
    program.current_dir(folder.path()).output().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("heard.txt")).unwrap().trim(), "two words");
}
