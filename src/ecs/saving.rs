//! Saves a game out of a world, restores it into any other, and hashes it.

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

        #[derive(bevy::ecs::query::QueryData)]
        #[query_data(mutable)]
        struct Piece {
            entity: Entity,
            id: &'static $crate::ecs::Id,
            $($component: Option<&'static mut $Component>,)*
        }

        impl SavedState {
            pub fn capture(world: &mut World) -> Self {
                fn read(pieces: Query<PieceReadOnly>) -> Vec<SavedEntity> {
                    let save = |piece: PieceReadOnlyItem| SavedEntity {
                        id: *piece.id,
                        $($component: piece.$component.copied(),)*
                    };
                    let mut entities: Vec<SavedEntity> = pieces.iter().map(save).collect();
                    entities.sort_by_cached_key(|entity| entity.id);
                    entities
                }
                Self {
                    ids: world.resource::<$crate::ecs::Ids>().clone(),
                    $($resource: world.get_resource::<$Resource>().cloned(),)*
                    entities: world.run_system_cached(read).expect("a query always runs"),
                }
            }

            /// The world must be empty or hold a state of the same game. Its entities are matched by id, and only
            /// what differs is changed.
            pub fn restore(&self, world: &mut World) {
                fn mend(
                    InRef(state): InRef<SavedState>,
                    mut commands: Commands,
                    mut pieces: Query<Piece>,
                    mut vacated: ResMut<$crate::ecs::Vacated>,
                ) {
                    let mut is_present = vec![false; state.entities.len()];
                    for piece in &mut pieces {
                        // The ground has the first ids, with no gaps, which spares most entities the search.
                        let place = piece.id.0 as usize - 1;
                        let found = match state.entities.get(place) {
                            Some(saved) if saved.id == *piece.id => Ok(place),
                            _ => state.entities.binary_search_by_key(piece.id, |saved| saved.id),
                        };
                        let Ok(index) = found else {
                            commands.entity(piece.entity).remove::<($crate::ecs::Id, AllComponents)>();
                            vacated.0.insert(*piece.id, piece.entity);
                            continue;
                        };
                        is_present[index] = true;
                        $(match (piece.$component, &state.entities[index].$component) {
                            (Some(mut present), Some(saved)) => _ = present.set_if_neq(*saved),
                            (None, Some(saved)) => _ = commands.entity(piece.entity).insert(*saved),
                            (Some(_), None) => _ = commands.entity(piece.entity).remove::<$Component>(),
                            (None, None) => {}
                        })*
                    }
                    for (saved, _) in state.entities.iter().zip(is_present).filter(|&(_, is_present)| !is_present) {
                        let entity = vacated.0.remove(&saved.id).unwrap_or_else(|| commands.spawn_empty().id());
                        commands.entity(entity).insert(saved.id);
                        $(if let Some(component) = saved.$component {
                            commands.entity(entity).insert(component);
                        })*
                    }
                }
                #[derive(Bundle)]
                struct AllComponents($($Component),*);

                world.insert_resource(self.ids.clone());
                $(match self.$resource.clone() {
                    Some(resource) => world.insert_resource(resource),
                    None => _ = world.remove_resource::<$Resource>(),
                })*
                world.run_system_cached_with(mend, self).expect("the game's plugin is added");
                $crate::ecs::CellIndex::rebuild::<$ground>(world);
            }

            /// To tell quickly whether two running games agree.
            pub fn checksum(&self) -> $crate::ecs::StateHash {
                // The packed form names no fields, so two components of one shape would pass for each other.
                let present = |entity: &SavedEntity| {
                    [$(entity.$component.is_some()),*].into_iter().fold(0_u64, |bits, has| bits << 1 | u64::from(has))
                };
                $crate::ecs::StateHash::quick(&(self, self.entities.iter().map(present).collect::<Vec<_>>()))
            }

            pub fn hash(&self) -> $crate::ecs::StateHash {
                $crate::ecs::StateHash::of(self)
            }
        }
    };
}

pub(crate) use saved_state;
