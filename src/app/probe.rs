//! A window on the window, for tests that drive the real program from outside. With `FUSEFLOOD_PROBE` set, or
//! `?probe` in a page's address, every frame reports one line of JSON about the game. It is no stable interface.

use std::collections::BTreeMap;

use bevy::{
    app::MainScheduleOrder,
    diagnostic::FrameCount,
    ecs::{resource::IsResource, schedule::ScheduleLabel, system::SystemIdMarker},
    platform::time::Instant,
    time::TimeSystems,
};
use bevy_egui::EguiContext;
use serde::{Deserialize, Serialize};

use crate::{
    bomber::{
        sim::prelude::*,
        view::{Pace, TouchControls},
    },
    drops::sim::{BoardReader, Status},
    platform,
    shell::prelude::*,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reading {
    pub frame: u32,
    pub screen: Screen,
    /// The centre of cell 0,0 and the side of a cell, in pixels.
    pub stage: [f32; 3],
    pub phase: Option<Phase>,
    pub paused: bool,
    /// By seat; `None` for the dead.
    pub players: Vec<Option<Cell>>,
    /// The first seat's.
    pub bombs: Vec<Cell>,
    pub board: Option<(String, Status)>,
    /// Less those that are resources and cached systems, which come into being when first used.
    pub entities: usize,
    /// The centres, in pixels, of those that `FUSEFLOOD_PROBE_BUTTONS` names with commas between.
    pub buttons: BTreeMap<String, [f32; 2]>,
    pub focused: Option<String>,
    /// With that variable set, the centre of everything that can be clicked.
    pub targets: Vec<[f32; 2]>,
    pub notices: Vec<String>,
    /// From the frame's first system to this one. The renderer's work comes after.
    pub work_ms: f32,
    pub tick: u32,
    /// Their centres, in pixels.
    pub touch_controls: Option<BTreeMap<String, [f32; 2]>>,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Probe;

#[derive(Resource)]
struct FrameBegan(Instant);

pub(super) fn plugin(app: &mut App) {
    if platform::is_probed() {
        app.add_systems(
            First,
            (|world: &mut World| world.insert_resource(FrameBegan(Instant::now()))).before(TimeSystems),
        );
        app.add_schedule(Schedule::new(Probe)).add_systems(Probe, print_reading);
        app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, Probe);
    }
}

fn print_reading(world: &mut World) -> Result {
    let work_ms = world.resource::<FrameBegan>().0.elapsed().as_secs_f32() * 1000.0;
    let entities = world.query_filtered::<(), (Without<IsResource>, Without<SystemIdMarker>)>().iter(world).count();
    let field = world.resource::<Playfield>();
    let origin = field.pixel(Vec2::ZERO);
    let mut reading = Reading {
        frame: world.resource::<FrameCount>().0,
        screen: *world.resource::<State<Screen>>().get(),
        stage: [origin.x, origin.y, field.cell_pixels() as f32],
        entities,
        work_ms,
        notices: world.resource::<Notices>().shown().map(str::to_owned).collect(),
        ..default()
    };
    if let Some(names) = platform::probed_buttons() {
        find_buttons(world.query::<&EguiContext>().single(world)?.get(), &names, &mut reading);
    }
    match reading.screen {
        Screen::Bomber => reading = world.run_system_cached_with(read_bomber, reading)?,
        Screen::Drops => {
            reading.board = Some(
                world
                    .run_system_cached(|board: BoardReader, status: Res<Status>| (board.read().to_string(), *status))?,
            )
        }
        _ => {}
    }
    Ok(platform::report(&serde_json::to_string(&reading)?)?)
}

/// One of a family is `family:member`.
fn id_of(name: &str) -> egui::Id {
    match name.split_once(':').map(|(family, member)| (family, member, member.parse::<usize>())) {
        Some((family, _, Ok(index))) => button_id((family, index)),
        Some((family, member, Err(_))) => button_id((family, member)),
        None => button_id(name),
    }
}

fn find_buttons(ctx: &egui::Context, names: &str, reading: &mut Reading) {
    let (scale, focused) = (ctx.pixels_per_point(), ctx.memory(|memory| memory.focused()));
    let widgets: Vec<egui::WidgetRect> = ctx
        .viewport(|viewport| viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect());
    let is_in_reach = |widget: &&egui::WidgetRect| {
        widget.sense.senses_click()
            && widget.interact_rect.is_positive()
            && ctx.memory(|memory| memory.is_above_modal_layer(widget.layer_id))
    };
    for widget in widgets.iter().filter(is_in_reach) {
        let centre = (widget.interact_rect.center() * scale).into();
        reading.targets.push(centre);
        if let Some(name) = names.split(',').find(|name| id_of(name) == widget.id) {
            reading.buttons.insert(name.to_owned(), centre);
            reading.focused = reading.focused.take().or((focused == Some(widget.id)).then(|| name.to_owned()));
        }
    }
}

fn read_bomber(
    In(reading): In<Reading>,
    round: Res<Round>,
    pace: Res<Pace>,
    clock: Res<Clock>,
    touch: Option<Res<TouchControls>>,
    players: Query<(&Player, &Position, Has<Dead>)>,
    bombs: Query<(&At, &Bomb)>,
) -> Reading {
    let by_seat = players.iter().sort_by_key::<&Player, _>(|player| player.seat);
    let is_first_seats = |bomb: &Bomb| bomb.owner.is_some_and(|owner| owner.seat.index() == 0);
    let centres = |touch: Res<TouchControls>| {
        [("stick", touch.stick), ("bomb", touch.bomb), ("second", touch.second)]
            .map(|(name, zone)| (name.to_owned(), (zone.center() * touch.pixels_per_point).into()))
            .into()
    };
    Reading {
        tick: clock.now.0,
        touch_controls: touch.map(centres),
        phase: Some(round.phase),
        paused: *pace == Pace::Paused,
        players: by_seat.map(|(_, position, dead)| (!dead).then(|| position.cell())).collect(),
        bombs: bombs.iter().filter(|(_, bomb)| is_first_seats(bomb)).map(|(at, _)| at.0).collect(),
        ..reading
    }
}
