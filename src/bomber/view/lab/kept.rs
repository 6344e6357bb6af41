//! Work that is not saved yet is kept as it is drawn, so that no way of quitting loses it.

use std::path::PathBuf;

use crate::{
    bomber::view::prelude::*,
    store::{Folder, Record},
};

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptDraft {
    pub unsaved: Option<Unsaved>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unsaved {
    pub drawn: Arena,
    /// As it was opened or last saved, and the file that holds that.
    pub clean: Arena,
    pub file: Option<PathBuf>,
}

impl Record for KeptDraft {
    const NAME: &'static str = "bomber-lab";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;
}
