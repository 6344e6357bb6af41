//! What the model keeps only for speed, against what it stands for.

use super::{Model, Mover, Spots, move_list::Headings, mover::is_plain};

impl Model<'_> {
    /// The first of those fields that is wrong.
    pub fn stale_field(&self) -> Option<&'static str> {
        let (field, living) = (&self.field, || self.movers.iter().filter(|mover| mover.is_alive()));
        let grounded = self.bombs.iter().filter(|packed| packed.motion.is_grounded());
        let is_exposed = |mover: &Mover| field.burning.meets(mover.spot.within(1));
        let checks = [
            ("living", self.living == living().count()),
            ("bombed", field.bombed == grounded.fold(Spots::NONE, |bombed, packed| bombed | packed.spot.only())),
            ("open", field.open == field.open_with(field.bombed)),
            ("is_anyone_exposed", field.is_anyone_exposed || !living().any(is_exposed)),
            ("ways", living().all(|mover| mover.ways == Headings::among(field.open, mover.spot))),
            ("is_plain", living().all(|mover| mover.is_plain == is_plain(&mover.powers, mover.cursed))),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(name, _)| name)
    }
}
