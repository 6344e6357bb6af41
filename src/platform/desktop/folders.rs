//! Where the system keeps things.

use std::{collections::HashSet, env, path::PathBuf};

/// For settings, and for saves: `FUSEFLOOD_HOME` if it is set, or else the system's usual folders.
pub fn user_folders() -> [PathBuf; 2] {
    let home = env::var_os("FUSEFLOOD_HOME").filter(|home| !home.is_empty());
    match (home, directories::ProjectDirs::from("", "", "fuseflood")) {
        (Some(home), _) => [home.clone().into(), home.into()],
        (None, Some(folders)) => [folders.config_dir().to_owned(), folders.data_dir().to_owned()],
        (None, None) => [".fuseflood".into(), ".fuseflood".into()],
    }
}

/// Each folder of this name that another program has installed, also as this Flatpak. The user's own comes first.
pub fn data_folders(name: &str, flatpak: &str) -> Vec<PathBuf> {
    let own = directories::BaseDirs::new().map(|folders| folders.data_local_dir().to_owned());
    let shared = env::var_os("XDG_DATA_DIRS").filter(|list| !list.is_empty());
    let shared = shared.unwrap_or("/usr/local/share:/usr/share".into());
    let flatpak = format!("flatpak/app/{flatpak}/current/active/files/share");
    let flatpaks = own.clone().into_iter().chain(["/var/lib".into()]).map(|base| base.join(&flatpak));
    let bases = own.into_iter().chain(env::split_paths(&shared)).chain(flatpaks);
    let mut seen = HashSet::new();
    let is_new = |folder: &PathBuf| folder.is_absolute() && folder.canonicalize().is_ok_and(|real| seen.insert(real));
    bases.map(|base| base.join(name)).filter(is_new).collect()
}
