//! Fire: flames reach one cell further, up to a cap.

use super::{Grant, ItemRules};

pub const RULES: ItemRules = ItemRules::new(
    24,
    Grant::Step {
        gain: |powers, tuning| powers.power = (powers.power + 1).min(tuning.power.cap),
        count: |powers, tuning| powers.power.saturating_sub(tuning.power.start).into(),
    },
);
