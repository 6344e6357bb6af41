//! A value for each kind of item or monster that a game has. A kind that is missing is not in that game, so adding
//! one changes no stored form and no hash.

use std::{collections::BTreeMap, marker::PhantomData};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::bomber::arena::Kind;

/// It is stored as a map by key, or as a plain list if it has just the original kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByKind<K, V, const KINDS: usize>([Option<V>; KINDS], PhantomData<K>);

impl<K: Kind, V: Copy, const KINDS: usize> ByKind<K, V, KINDS> {
    pub fn get(&self, kind: K) -> Option<V> {
        self.0[kind.index()]
    }

    pub fn set(&mut self, kind: K, value: V) {
        self.0[kind.index()] = Some(value);
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, V)> {
        K::VARIANTS.iter().filter_map(|&kind| Some((kind, self.get(kind)?)))
    }
}

impl<K: Kind, V: Copy, const KINDS: usize> FromIterator<(K, V)> for ByKind<K, V, KINDS> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut table = Self([None; KINDS], PhantomData);
        entries.into_iter().for_each(|(kind, value)| table.set(kind, value));
        table
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a list of numbers, or numbers by the names of their kinds")]
enum Stored<K: Ord, V> {
    Original(Vec<V>),
    Keyed(BTreeMap<K, V>),
}

impl<K: Kind, V: Copy + Serialize, const KINDS: usize> Serialize for ByKind<K, V, KINDS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.iter().map(|(kind, _)| kind).eq(K::ORIGINAL.iter().copied()) {
            true => Stored::Original(self.iter().map(|(_, value)| value).collect()),
            false => Stored::Keyed(self.iter().collect()),
        }
        .serialize(serializer)
    }
}

impl<'de, K: Kind, V: Copy + Deserialize<'de>, const KINDS: usize> Deserialize<'de> for ByKind<K, V, KINDS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Stored::deserialize(deserializer)? {
            Stored::Keyed(values) => Ok(values.into_iter().collect()),
            Stored::Original(values) if values.len() == K::ORIGINAL.len() => {
                Ok(K::ORIGINAL.iter().copied().zip(values).collect())
            }
            Stored::Original(values) => Err(D::Error::invalid_length(values.len(), &"one for each original kind")),
        }
    }
}
