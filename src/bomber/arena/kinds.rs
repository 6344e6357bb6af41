//! The things that an arena file can name. Each name is also that of its sprite and its messages.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use strum::{IntoStaticStr, VariantArray};

/// The table of items, each with its file in `sim/items`. A new one goes at the end. `$build` is the macro that
/// reads the table: one makes [`ItemKind`] of it, and one the rules.
macro_rules! with_items {
    ($build:ident) => {
        $build! {
            Bomb in bomb,
            Fire in fire,
            Speed in speed,
            Kick in kick,
            Throw in throw,
            Remote in remote,
            Pierce in pierce,
            Shield in shield,
            Skull in skull,
            LineBomb in line_bomb,
        }
    };
}
pub(crate) use with_items;

macro_rules! item_kinds {
    ($($kind:ident in $file:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum ItemKind {
            $($kind,)*
        }
    };
}
with_items!(item_kinds);

/// A kind of content, of which later versions may have more.
pub trait Kind: Copy + Ord + VariantArray + Serialize + DeserializeOwned {
    /// Those of the first release. Its files, and programs written for it, know no others.
    const ORIGINAL: &'static [Self];

    fn index(self) -> usize;
}

impl Kind for ItemKind {
    const ORIGINAL: &'static [Self] = Self::VARIANTS.split_at(9).0;

    fn index(self) -> usize {
        self as usize
    }
}

impl Kind for MonsterKind {
    const ORIGINAL: &'static [Self] = Self::VARIANTS.split_at(7).0;

    fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MonsterKind {
    Wanderer,
    Chaser,
    Drifter,
    Hunter,
    Toad,
    Wraith,
    Golem,
}

impl MonsterKind {
    pub fn is_boss(self) -> bool {
        matches!(self, Self::Toad | Self::Wraith | Self::Golem)
    }

    pub fn drifts_through_bricks(self) -> bool {
        matches!(self, Self::Drifter | Self::Wraith)
    }
}

/// The look of an arena. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Garden,
    Glacier,
    Foundry,
}
