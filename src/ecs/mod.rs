//! What makes an ECS game deterministic, shared by both simulations: stable ids, seeded chance,
//! a schedule stepped by hand, and state that can be saved, restored and hashed.

mod dice;
mod hash;
mod identity;
mod saving;
mod stepping;

pub use dice::Dice;
pub use hash::StateHash;
pub use identity::{At, CellIndex, Id, Ids, Vacated, despawn_game, piece, spawn_piece};
pub(crate) use saving::saved_state;
pub(crate) use stepping::add_step_messages;
pub use stepping::{add_game_schedule, as_one, headless_world};
