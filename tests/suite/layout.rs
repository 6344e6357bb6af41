//! The source is laid out as docs/architecture.md says.

use std::{
    collections::{BTreeMap, BTreeSet},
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
    let rust = files.iter().filter(|file| file.extension().is_some_and(|extension| extension == "rs"));
    rust.filter(|file| !file.ends_with("lib.rs") && !file.ends_with("main.rs")).map(|file| read(file)).collect()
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
fn only_the_platform_opens_files() {
    let opens_files = |path: &Vec<String>| path.starts_with(&["std".to_owned(), "fs".to_owned()]);
    let openers = modules().into_iter().filter(|(_, Mentions(paths))| paths.iter().any(opens_files));
    assert_eq!(openers.map(|(module, _)| module[0].clone()).collect::<BTreeSet<_>>(), ["platform".to_owned()].into());
}

type Modules = [(Vec<String>, Mentions)];

/// As [`resolve`], also for a path that starts at a child of the module.
fn resolve_or_child(module: &[String], path: &[String], modules: &Modules) -> Option<Vec<String>> {
    let below = [module, path.strip_prefix(&["self".to_owned()]).unwrap_or(path)].concat();
    let is_child = modules.iter().any(|(other, _)| other.len() == module.len() + 1 && below.starts_with(other));
    resolve(module, path).or((is_child && path.len() > 1).then_some(below))
}

/// The file that defines what a path names, through any re-exports.
fn home_of(path: &[String], modules: &Modules) -> Vec<String> {
    let (module, Mentions(paths)) =
        modules.iter().filter(|(module, _)| path.starts_with(module)).max_by_key(|(module, _)| module.len()).unwrap();
    let namesakes = paths.iter().filter(|other| other.last() == path.get(module.len()));
    let mut sources = namesakes.filter_map(|other| resolve_or_child(module, other, modules));
    let source = sources.find(|source| source.len() > module.len() + 1 && source.starts_with(module));
    source.map_or(module.clone(), |source| home_of(&source, modules))
}

fn is_in_view(module: &[String], game: &str) -> bool {
    module.starts_with(&[game.to_owned(), "view".to_owned()])
}

#[test]
fn no_files_of_a_view_import_each_other_in_a_ring() {
    let modules = modules();
    for game in ["bomber", "drops"] {
        let mut imports: BTreeMap<Vec<String>, BTreeSet<Vec<String>>> = BTreeMap::new();
        for (module, Mentions(paths)) in modules.iter().filter(|(module, _)| is_in_view(module, game)) {
            let targets = paths.iter().filter_map(|path| resolve_or_child(module, path, &modules));
            let homes = targets.filter(|target| is_in_view(target, game)).map(|target| home_of(&target, &modules));
            imports.insert(module.clone(), homes.filter(|home| home != module).collect());
        }
        assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 100);
        // A file that imports none of the rest is in no ring.
        while let Some(free) =
            imports.keys().find(|&file| imports[file].iter().all(|other| !imports.contains_key(other)))
        {
            imports.remove(&free.clone());
        }
        assert!(
            imports.is_empty(),
            "these lead into a ring: {:?}",
            imports.keys().map(|file| file.join("::")).collect::<Vec<_>>()
        );
    }
}

#[test]
fn no_resource_is_taken_by_more_than_a_third_of_a_views_files() {
    let mut resources = BTreeSet::new();
    for file in files_under(&in_repository("src")) {
        for derived in fs::read_to_string(file).unwrap().split("#[derive(Resource").skip(1) {
            let words = derived.split(|letter: char| !letter.is_alphanumeric());
            resources.insert(words.skip_while(|&word| word != "struct" && word != "enum").nth(1).unwrap().to_owned());
        }
    }
    assert!(resources.contains("Session") && resources.contains("Match"));
    let modules = modules();
    for game in ["bomber", "drops"] {
        let files: Vec<_> = modules.iter().filter(|(module, _)| is_in_view(module, game)).collect();
        for resource in &resources {
            let takers =
                files.iter().filter(|(_, Mentions(paths))| paths.iter().flatten().any(|name| name == resource)).count();
            assert!(
                3 * takers <= files.len(),
                "{resource} is in {takers} of the {} files of {game}'s view",
                files.len()
            );
        }
    }
}

#[test]
fn only_the_two_doors_run_a_games_schedule() {
    let runs = |file: &PathBuf| fs::read_to_string(file).unwrap().matches("run_schedule(").count();
    let files = files_under(&in_repository("src")).into_iter().filter(|file| module_of(file)[0] != "bench");
    let runners: Vec<_> =
        files.map(|file| (module_of(&file).join("::"), runs(&file))).filter(|&(_, runs)| runs > 0).collect();
    assert_eq!(runners, [("bomber::play::game".to_owned(), 1), ("drops::sim::setup".to_owned(), 1)]);
}

#[test]
fn only_the_platform_and_the_ways_in_know_of_the_browser() {
    let knows = |file: &PathBuf| fs::read_to_string(file).unwrap().contains("target_family");
    let parts: BTreeSet<String> = files_under(&in_repository("src"))
        .iter()
        .filter(|file| knows(file))
        .map(|file| module_of(file)[0].clone())
        .collect();
    assert_eq!(parts, ["app", "lib", "platform"].map(str::to_owned).into());
}
