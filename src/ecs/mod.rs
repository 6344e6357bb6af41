//! What makes an ECS game deterministic, shared by both simulations: stable ids, seeded chance,
//! a schedule stepped by hand, and state that can be saved, restored and hashed.

mod dice;
mod identity;
mod saving;
mod stepping;

pub use dice::Dice;
pub use identity::{At, CellIndex, Id, Ids, despawn_game, spawn_piece};
pub use saving::StateHash;
pub(crate) use saving::saved_state;
pub use stepping::{add_game_schedule, add_step_message, headless_world};
