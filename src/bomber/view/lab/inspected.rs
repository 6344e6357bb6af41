//! Which overlay is on, and what it looks at.

use crate::bomber::view::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Overlay {
    Blasts,
    Timing,
    Path,
    Minds,
    Pack,
}

/// What is being looked at.
pub struct Inspected {
    pub overlay: Option<Overlay>,
    /// Of the path.
    pub ends: [Option<Cell>; 2],
    pub body: Option<Id>,
    /// Since the searches began to be shown.
    pub seconds: f32,
    /// Where on its timeline the draft is next put on the playfield.
    pub opening: Ticks,
}

impl Default for Inspected {
    fn default() -> Self {
        Self { overlay: Some(Overlay::Blasts), ends: [None; 2], body: None, seconds: 0.0, opening: Ticks(0) }
    }
}

impl Inspected {
    /// A body is picked for its mind, unless a path is wanted; bare ground is always an end of a path.
    pub fn pick(&mut self, cell: Cell, survey: &Survey) {
        let body =
            survey.bodies.iter().find(|body| body.cell() == cell).filter(|_| self.overlay != Some(Overlay::Path));
        if let Some(body) = body {
            self.overlay = Some(Overlay::Minds);
            self.body = Some(body.id);
        } else if self.overlay != Some(Overlay::Minds) {
            self.ends =
                if let [Some(start), None] = self.ends { [Some(start), Some(cell)] } else { [Some(cell), None] };
            self.overlay = Some(Overlay::Path);
            self.seconds = 0.0;
        }
    }
}
