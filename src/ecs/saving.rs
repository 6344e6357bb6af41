//! Saves a game out of a world, restores it into any other, and hashes it.

use std::{fmt, io};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Declares a game's `SavedState` from the one list of resources and components that make it up.
/// `ground` is the component of the entities that [`super::CellIndex`] finds.
macro_rules! saved_state {
    (
        ground: $ground:ty,
        resources: { $($resource:ident: $Resource:ty),* $(,)? },
        components: { $($component:ident: $Component:ty),* $(,)? } $(,)?
    ) => {
        /// The whole game between two steps. What is absent is left out, so that a new component or resource
        /// changes the hash of no replay.
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        pub struct SavedState {
            ids: $crate::ecs::Ids,
            $(
                #[serde(skip_serializing_if = "Option::is_none")]
                $resource: Option<$Resource>,
            )*
            entities: Vec<SavedEntity>,
        }

        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        struct SavedEntity {
            id: $crate::ecs::Id,
            $(
                #[serde(skip_serializing_if = "Option::is_none")]
                $component: Option<$Component>,
            )*
        }

        impl SavedState {
            pub fn capture(world: &mut bevy::prelude::World) -> Self {
                let mut pieces = world.query::<(bevy::prelude::EntityRef, &$crate::ecs::Id)>();
                let mut entities: Vec<SavedEntity> = pieces
                    .iter(world)
                    .map(|(entity, &id)| SavedEntity {
                        id,
                        $($component: entity.get::<$Component>().cloned(),)*
                    })
                    .collect();
                entities.sort_by_key(|entity| entity.id);
                Self {
                    ids: world.resource::<$crate::ecs::Ids>().clone(),
                    $($resource: world.get_resource::<$Resource>().cloned(),)*
                    entities,
                }
            }

            /// Replaces whatever game the world holds.
            pub fn restore(&self, world: &mut bevy::prelude::World) {
                $crate::ecs::despawn_game(world);
                world.insert_resource(self.ids.clone());
                $(match self.$resource.clone() {
                    Some(resource) => world.insert_resource(resource),
                    None => _ = world.remove_resource::<$Resource>(),
                })*
                for saved in &self.entities {
                    let mut entity = world.spawn(saved.id);
                    $(if let Some(component) = saved.$component.clone() {
                        entity.insert(component);
                    })*
                }
                $crate::ecs::CellIndex::rebuild::<$ground>(world);
            }

            pub fn hash(&self) -> $crate::ecs::StateHash {
                $crate::ecs::StateHash::of(self)
            }
        }
    };
}

pub(crate) use saved_state;

/// FNV-1a over a value's JSON, which unlike `std::hash` is the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(u64);

impl StateHash {
    pub fn of(value: &impl Serialize) -> Self {
        let mut hash = Self(0xcbf2_9ce4_8422_2325);
        serde_json::to_writer(&mut hash, value).expect("game state is plain data");
        hash
    }

    /// The hash of a series of games, with one more. An empty series has the default.
    pub fn and(self, next: Self) -> Self {
        Self::of(&(self, next))
    }
}

impl Default for StateHash {
    fn default() -> Self {
        Self::of(&())
    }
}

impl io::Write for StateHash {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for StateHash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for StateHash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = u64::from_str_radix(&String::deserialize(deserializer)?, 16);
        digits.map(Self).map_err(|_| D::Error::custom("a hash is 16 hexadecimal digits"))
    }
}
