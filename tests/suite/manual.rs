//! The README and the docs, held to the program.

use std::{collections::BTreeSet, fs, path::PathBuf};

use serde_json::Value;

use crate::{
    commands::{printed, program_in},
    support::{files_under, in_repository},
};

const COMMANDS: &str = include_str!("../../docs/commands.md");

fn pages() -> Vec<(PathBuf, String)> {
    let paths = files_under(&in_repository("docs")).into_iter().chain([in_repository("README.md")]);
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The columns of a command's line in the table.
fn line_of(command: &str) -> Vec<&'static str> {
    let line = COMMANDS.lines().find(|line| line.starts_with(&format!("| `{command}")));
    line.unwrap_or_else(|| panic!("{command} is not in the table")).split(" | ").collect()
}

fn flags(text: &str) -> BTreeSet<&str> {
    let words = text.split(|mark: char| !mark.is_alphanumeric() && mark != '-');
    words.filter(|word| word.starts_with("--") && !matches!(*word, "--json" | "--help")).collect()
}

fn keys(value: &Value) -> BTreeSet<String> {
    match value {
        Value::Object(fields) => fields.keys().cloned().chain(fields.values().flat_map(keys)).collect(),
        Value::Array(values) => values.iter().flat_map(keys).collect(),
        _ => BTreeSet::new(),
    }
}

#[test]
fn the_table_of_commands_has_every_command_with_exactly_its_flags() {
    let (folder, mut commands, mut checked) = (tempfile::tempdir().unwrap(), vec![String::new()], 0);
    while let Some(command) = commands.pop() {
        let help = printed(program_in(folder.path(), &format!("{command} -h")).output().unwrap());
        if let Some((_, listed)) = help.split_once("Commands:\n") {
            let names = listed.lines().map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
            commands.extend(names.map(|name| format!("{command} {name}")));
        } else {
            assert_eq!(flags(line_of(command.trim())[0]), flags(&help), "{command}");
            checked += 1;
        }
    }
    assert!(checked >= 13);
}

#[test]
fn the_table_of_commands_has_exactly_the_keys_that_each_prints() {
    let folder = tempfile::tempdir().unwrap();
    for (command, arguments) in [
        ("bomber arena", "demo"),
        ("bomber analyze", "demo"),
        ("bomber match", "--players easy,idle --rounds 1 --record match.json"),
        ("bomber league", "--players easy,idle --rounds 1 --arenas duel"),
        ("replay verify", "match.json"),
        ("drops click", "44 0,0"),
        ("drops analyze", "44 --terms"),
        ("drops solve", "44 --steps"),
        ("drops compare", "44"),
        ("drops generate", "--par 2 --count 1"),
    ] {
        let report = printed(program_in(folder.path(), &format!("{command} {arguments} --json")).output().unwrap());
        let quoted = line_of(command)[2].split('`').skip(1).step_by(2);
        let documented = quoted.filter(|key| !key.starts_with('-')).map(str::to_owned).collect();
        assert_eq!(keys(&serde_json::from_str(&report).unwrap()), documented, "{command}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_of_it() {
    let mut checked = 0;
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = |text: String| {
                let mut headings = text.lines().filter_map(|line| line.strip_prefix('#'));
                headings
                    .any(|heading| heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-") == anchor)
            };
            assert!(
                target.exists() && (anchor.is_empty() || fs::read_to_string(target).is_ok_and(has_heading)),
                "{link} in {page:?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 40);
}
