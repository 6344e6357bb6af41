//! The round as the overlays read it.

use bevy::ecs::{query::QueryData, system::SystemParam};

use crate::bomber::{
    ai::{bots::Bot, monsters::MonsterMind},
    view::{prelude::*, shown::Seated},
};

#[derive(SystemParam)]
pub struct LabRound<'w, 's> {
    pub surveyor: Surveyor<'w, 's>,
    pub bodies: Query<'w, 's, BodyParts, Without<Dead>>,
}

#[derive(QueryData)]
pub struct BodyParts {
    pub id: &'static Id,
    pub transform: &'static Transform,
    pub kind: AnyOf<(&'static Seated, &'static Monster)>,
    pub bot: Option<&'static Bot>,
    pub instinct: Option<&'static MonsterMind>,
}

pub struct Scene<'a, 'g, 'h, 'w, 's> {
    pub gui: &'a Gui<'g, 'h>,
    pub field: &'a Playfield,
    pub round: &'a LabRound<'w, 's>,
    pub survey: &'a Survey,
}
