//! The source is laid out as docs/architecture.md says.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use syn::{UseTree, visit::Visit};

use crate::support::{files_under, in_repository};

/// The paths in the page's tree, in its order, without `.rs`. A game's `*` stands for its loose files.
fn parts() -> Vec<Vec<String>> {
    let tree = include_str!("../../docs/architecture.md").split("```").nth(1).unwrap();
    let mut path: Vec<String> = Vec::new();
    let part = |line: &str| {
        path.truncate((line.len() - line.trim_start().len()) / 2 - 1);
        path.push(line.split_whitespace().next().unwrap().trim_end_matches('/').replace(".rs", ""));
        path.clone()
    };
    tree.lines().filter(|line| line.starts_with(' ')).map(part).collect()
}

fn module_of(file: &Path) -> Vec<String> {
    let path = file.strip_prefix(in_repository("src")).unwrap().with_extension("");
    path.iter().map(|name| name.to_string_lossy().into_owned()).filter(|name| name != "mod").collect()
}

/// The line of the tree that a module belongs to.
fn place(module: &[String], parts: &[Vec<String>]) -> Option<usize> {
    let named = parts.iter().rposition(|part| module.starts_with(part))?;
    let loose = parts.iter().position(|part| part[..] == [parts[named][0].as_str(), "*"]);
    Some(loose.filter(|_| parts[named].len() == 1).unwrap_or(named))
}

/// Every path that a file imports or spells out.
#[derive(Default)]
struct Mentions(Vec<Vec<String>>);

impl Mentions {
    fn add(&mut self, stem: &[String], tree: &UseTree) {
        let longer = |name: &syn::Ident| [stem, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add(&longer(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|item| self.add(stem, item)),
            UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.0.push(longer(ident))
            }
            UseTree::Glob(_) => self.0.push(stem.to_vec()),
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.add(&[], &import.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// Each module below the crate's root, with what it mentions.
fn modules() -> Vec<(Vec<String>, Mentions)> {
    let read = |file: &Path| {
        let mut mentions = Mentions::default();
        mentions.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
        (module_of(file), mentions)
    };
    let files = files_under(&in_repository("src"));
    files.iter().filter(|file| !file.ends_with("lib.rs") && !file.ends_with("main.rs")).map(|file| read(file)).collect()
}

/// From the crate's root, if it is one of ours.
fn resolve(module: &[String], path: &[String]) -> Option<Vec<String>> {
    let ups = path.iter().take_while(|&name| name == "super").count();
    match path[0].as_str() {
        "crate" if path[1] == "Launch" => Some(vec!["launch".to_owned()]),
        "crate" => Some(path[1..].to_vec()),
        "super" => Some([&module[..module.len() - ups], &path[ups..]].concat()),
        _ => None,
    }
}

#[test]
fn the_page_lists_every_part_and_no_other() {
    let parts = parts();
    let is_game = |name: &String| parts.contains(&vec![name.clone(), "*".to_owned()]);
    let part_of = |file: &PathBuf| match (&module_of(file)[..], file.ends_with("mod.rs")) {
        ([game, _], false) if is_game(game) => vec![game.clone(), "*".to_owned()],
        ([game, part, ..], _) if is_game(game) => vec![game.clone(), part.clone()],
        (module, _) => module[..1].to_vec(),
    };
    let mut found: BTreeSet<Vec<String>> = files_under(&in_repository("src")).iter().map(part_of).collect();
    found.retain(|part| part[0] != "lib" && part[0] != "main");
    assert_eq!(found, parts.iter().cloned().collect());
}

#[test]
fn a_part_imports_only_those_above_it_and_neither_game_the_other() {
    let (parts, mut checked) = (parts(), 0);
    for (module, Mentions(paths)) in modules() {
        for target in paths.iter().filter_map(|path| resolve(&module, path)) {
            let [from, to] = [&module, &target].map(|path| place(path, &parts).unwrap());
            let crosses = module[0] == "drops" && target[0] == "bomber";
            assert!(to <= from && !crosses, "{} imports {}", module.join("::"), target.join("::"));
            checked += 1;
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn only_the_store_opens_files() {
    let opens_files = |path: &Vec<String>| path.starts_with(&["std".to_owned(), "fs".to_owned()]);
    let openers = modules().into_iter().filter(|(_, Mentions(paths))| paths.iter().any(opens_files));
    assert_eq!(openers.map(|(module, _)| module[0].clone()).collect::<BTreeSet<_>>(), ["store".to_owned()].into());
}
