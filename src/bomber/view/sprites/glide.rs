//! When a prediction proves wrong, a body glides to where it really is.

use super::frame::SpriteSet;
use crate::{bomber::view::prelude::*, play::InRoom};

/// A correction shrinks to about a third in this long.
const SECONDS: f32 = 0.08;
/// In cells. Anything further is no correction, but a return from the dead.
const LONGEST: f32 = 3.0;

#[derive(Component)]
pub struct Glide {
    /// The latest tick that has been played, and where the body was after it.
    seen: (Tick, Position),
    /// From where the body is to where it is drawn, in cells.
    pub offset: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(GameTick, note_corrections.in_set(TickSet::Watch).run_if(resource_exists::<InRoom>))
        .add_systems(Update, shrink.in_set(FrameSet::Animate).after(SpriteSet));
}

pub fn in_world(position: &Position) -> Vec2 {
    Vec2::new(position.x as f32, -position.y as f32) / CELL as f32
}

fn note_corrections(
    mut commands: Commands,
    clock: Res<Clock>,
    mut bodies: Query<(Entity, &Position, Option<&mut Glide>)>,
) {
    for (body, &position, glide) in &mut bodies {
        match glide {
            Some(mut glide) if clock.now >= glide.seen.0 => {
                let error =
                    if clock.now == glide.seen.0 { in_world(&glide.seen.1) - in_world(&position) } else { Vec2::ZERO };
                let offset = glide.offset + error;
                *glide = Glide {
                    seen: (clock.now, position),
                    offset: if offset.length() > LONGEST { Vec2::ZERO } else { offset },
                };
            }
            Some(_) => {}
            None => _ = commands.entity(body).insert(Glide { seen: (clock.now, position), offset: Vec2::ZERO }),
        }
    }
}

fn shrink(time: Res<Time>, mut glides: Query<&mut Glide>) {
    glides.iter_mut().for_each(|mut glide| glide.offset *= (-time.delta_secs() / SECONDS).exp());
}
