//! Bomb: one more at a time, up to a cap.

use super::{Grant, ItemRules};

pub const RULES: ItemRules = ItemRules::new(
    24,
    Grant::Step {
        gain: |powers, tuning| powers.bombs = (powers.bombs + 1).min(tuning.bombs.cap),
        count: |powers, tuning| powers.bombs.saturating_sub(tuning.bombs.start).into(),
    },
);
