//! An arena as the text of our own file, which is also how a replay holds one.

use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Arena, PlacedBomb, PlacedItem, PlacedMonster, StageRules, Theme, map_rows};
use crate::store::MAX_TEXT_BYTES;

#[derive(Serialize)]
struct File<'a> {
    name: &'a str,
    author: Option<&'a str>,
    theme: Theme,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    walk_through_bombs: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    shuffle_spawns: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mortars_stop_fuses: bool,
    map: String,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    bombs: &'a [PlacedBomb],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    items: &'a [PlacedItem],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    monsters: &'a [PlacedMonster],
    stage: Option<&'a StageRules>,
}

impl Arena {
    pub fn to_toml(&self) -> String {
        let file = File {
            name: &self.name,
            author: self.author.as_deref(),
            theme: self.theme,
            walk_through_bombs: self.walk_through_bombs,
            shuffle_spawns: self.shuffle_spawns,
            mortars_stop_fuses: self.mortars_stop_fuses,
            map: map_rows(&self.map).join("\n") + "\n",
            bombs: &self.bombs,
            items: &self.items,
            monsters: &self.monsters,
            stage: self.stage.as_ref(),
        };
        toml::to_string(&file).expect("an arena is plain data")
    }
}

#[derive(Serialize, Deserialize)]
struct Embedded {
    /// Without its folder: a replay that is passed on should not tell where its player keeps things.
    source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    chinese_name: Option<String>,
    toml: String,
}

impl Serialize for Arena {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let source = Path::new(self.source()).file_name().unwrap_or_default().to_string_lossy().into_owned();
        Embedded { source, chinese_name: self.chinese_name.clone(), toml: self.to_toml() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Arena {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Embedded { source, chinese_name, toml } = Embedded::deserialize(deserializer)?;
        if toml.len() as u64 > MAX_TEXT_BYTES {
            return Err(D::Error::custom("an arena is larger than the limit of 1 MiB"));
        }
        let arena = Self::from_toml(&source, &toml).map_err(|error| D::Error::custom(format!("arena {error}")))?;
        Ok(Self { chinese_name, ..arena })
    }
}
