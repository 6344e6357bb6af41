//! Names and explains each item, curse, tile and monster the first time that a person meets it. What a stage asks
//! for comes first.

use bevy::ecs::system::SystemParam;

use super::{goal::goal, scene::Scene};
use crate::bomber::{
    sim::{bricks::Exit, modes::revenge::Cart},
    view::{input::SeatInput, pace::Pace, prelude::*, preview::arena_name, things::Thing},
};

const STAGE_GOAL_SHOWN: Ticks = Ticks::from_seconds(6);
const SECONDS_SHOWN: f32 = 5.0;
/// One that is cut shorter than this comes again.
const SECONDS_TO_READ: f32 = 2.5;

#[derive(Resource, Default)]
pub struct Introduction(Option<(Thing, f32)>);

/// In the order in which they matter, each with a cell to point at.
#[derive(SystemParam)]
pub struct InSight<'w, 's> {
    people: Query<'w, 's, (&'static Position, &'static Powers, Option<&'static Cursed>, Has<Cart>), With<SeatInput>>,
    items: Query<'w, 's, (&'static At, &'static Item)>,
    monsters: Query<'w, 's, (&'static Position, &'static Monster), Without<Dead>>,
    tiles: Query<'w, 's, (&'static At, &'static Tile, Has<Exit>)>,
    clock: Res<'w, Clock>,
    round: Res<'w, Round>,
    tuning: Res<'w, Tuning>,
}

impl InSight<'_, '_> {
    /// What is happening to a person cannot wait for its turn.
    fn urgent(&self) -> Vec<(Thing, Option<Cell>)> {
        let curses =
            self.people.iter().filter_map(|(at, _, cursed, _)| Some((Thing::Curse(cursed?.curse), Some(at.cell()))));
        let carts = self.people.iter().filter(|&(.., has_cart)| has_cart).map(|_| (Thing::Cart, None));
        let is_closing = self.round.goal.has_sudden_death() && self.round.time_left(self.clock.now) == Some(Ticks(0));
        curses.chain(carts).chain(is_closing.then_some((Thing::Warning, None))).collect()
    }

    fn all(&self) -> Vec<(Thing, Option<Cell>)> {
        let mut things = self.urgent();
        things.extend(self.items.iter().map(|(at, item)| (Thing::Item(item.0), Some(at.0))));
        things.extend(
            self.people
                .iter()
                .flat_map(|(_, powers, ..)| powers.items(&self.tuning))
                .map(|kind| (Thing::Item(kind), None)),
        );
        things.extend(self.monsters.iter().map(|(at, monster)| (Thing::Monster(monster.0), Some(at.cell()))));

        things.extend(
            self.tiles
                .iter()
                .filter(|&(_, tile, exit)| exit && !tile.is_wall())
                .map(|(at, ..)| (Thing::Exit, Some(at.0))),
        );
        let mut tiles: Vec<_> = self.tiles.iter().filter(|(_, tile, _)| **tile != Tile::Floor).collect();
        tiles.sort_by_key(|&(at, tile, _)| (tile.is_wall(), at.distance(Cell::new(2, 2))));
        things.extend(tiles.into_iter().map(|(at, &tile, _)| (Thing::of_tile(tile), Some(at.0))));
        things
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Introduction>()
        .add_systems(OnExit(Screen::Bomber), |mut shown: ResMut<Introduction>| shown.0 = None);
}

pub fn show(
    gui: Gui,
    time: Res<Time>,
    pace: Res<Pace>,
    sight: InSight,
    scene: Scene,
    game: Res<Match>,
    hud: Res<Hud>,
    field: Res<Playfield>,
    mut learned: ResMut<Learned>,
    mut shown: ResMut<Introduction>,
) {
    let ui = gui.canvas("introduction");
    let is_opening = sight.clock.now < Tick::START + STAGE_GOAL_SHOWN;
    let has_goal = match game.plan {
        MatchPlan::Scenario(_) => hud.spare.is_some(),
        MatchPlan::Campaign(_) => is_opening || scene.monsters_left() == 0,
        _ => false,
    };
    if sight.round.phase != Phase::Live {
        return;
    } else if has_goal {
        return hud.note(
            &ui,
            &[],
            (arena_name(&game.config.setup.arena, &gui.words), theme::AMBER),
            goal(&gui.words, &scene, &game),
        );
    } else if sight.people.is_empty()
        || *pace != Pace::Running
        || hud.panel.is_some()
        || matches!(game.plan, MatchPlan::Lesson)
    {
        return;
    }
    let (urgent, all) = (sight.urgent(), sight.all());
    let first_new = |things: &[(Thing, Option<Cell>)]| {
        let mut kinds: Vec<Thing> = things.iter().map(|&(thing, _)| thing).collect();
        kinds.dedup();
        kinds.into_iter().find(|thing| !learned.has(&thing.message()))
    };
    let going_on = shown
        .0
        .filter(|&(thing, seconds)| seconds < SECONDS_SHOWN && first_new(&urgent).is_none_or(|next| next == thing));
    shown.0 = going_on.or_else(|| first_new(&all).map(|thing| (thing, 0.0)));
    let Some((thing, seconds)) = &mut shown.0 else { return };
    *seconds += time.delta_secs();
    let message = thing.message();
    if *seconds >= SECONDS_TO_READ && !learned.has(&message) {
        learned.add(&message);
    }
    if let Some(cell) = all.iter().find(|(other, _)| other == thing).and_then(|&(_, cell)| cell) {
        ui.painter().circle_stroke(field.cell_rect(cell).center(), field.cell_points() * 0.68, (3.0, theme::AMBER));
    }
    hud.note(
        &ui,
        &thing.pictures(),
        (gui.words.get(&message), theme::AMBER),
        gui.words.get(&format!("help-{message}")),
    );
}
