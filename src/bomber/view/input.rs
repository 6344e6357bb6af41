//! People's devices become the `Inputs` of a tick. Frames gather what is pressed, and ticks use it
//! up, so one tap is one action however many ticks a frame holds.

use leafwing_input_manager::plugin::InputManagerSystem;

use super::{pace::Pace, prelude::*, shown::Seated, touch::Fingers};
use crate::bomber::{
    ai::route::Route,
    play::Inputs,
    sim::{items::skull::steered, modes::revenge::Cart},
};

/// What a person is asking of their player.
#[derive(Component, Default)]
pub struct SeatInput {
    /// Oldest first.
    held: Vec<Direction>,
    /// Pressed and let go between two ticks. It is still worth one step.
    flicked: Option<Direction>,
    bomb: bool,
    second: bool,
    /// Where the mouse last sent the player.
    target: Option<Cell>,
    /// Having arrived by mouse on ice, the player is kept from sliding on.
    brakes: bool,
    pub route: Route,
    /// The one that steered last.
    pub device: Option<Device>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (take_hold, gather).chain().after(InputManagerSystem::Update).run_if(in_state(Screen::Bomber)),
    );
}

fn take_hold(mut commands: Commands, players: Query<(Entity, &Seated), Without<SeatInput>>) {
    for (entity, _) in players.iter().filter(|(_, seated)| seated.look.hands.is_some()) {
        commands.entity(entity).insert(SeatInput::default());
    }
}

fn gather(
    pace: Res<Pace>,
    round: Res<Round>,
    field: Res<Playfield>,
    fingers: Fingers,
    devices: Query<(&Device, &ActionState<Action>)>,
    mut players: Query<(&Seated, &Position, Option<&Cursed>, &mut SeatInput)>,
) {
    let seats: Vec<SeatDevices> = players.iter().filter_map(|(seated, ..)| seated.look.hands).collect();
    for (seated, position, cursed, mut input) in &mut players {
        let hands = seated.look.hands;
        // The mouse belongs to the panels whenever it is off the board.
        let is_mine = |device: Device| {
            hands == Some(SeatDevices::holder_of(device, &seats))
                && (device != Device::Mouse || field.hovered.is_some())
        };
        let mine = || devices.iter().filter(|&(&device, _)| is_mine(device)).map(|(_, actions)| actions);
        let is_touched = hands == Some(SeatDevices::holder_of(Device::Mouse, &seats));
        let pushed = if is_touched { fingers.walks() } else { Vec::new() };
        let held = |action| mine().any(|actions| actions.pressed(&action));
        let is_live = round.phase == Phase::Live && *pace != Pace::Paused;
        let tapped = |action| {
            is_live && (mine().any(|actions| actions.just_pressed(&action)) || (is_touched && fingers.tapped(action)))
        };

        for (action, direction) in Action::WALKS {
            if !held(action) && !pushed.contains(&direction) {
                input.held.retain(|&other| other != direction);
            } else if !input.held.contains(&direction) {
                input.held.push(direction);
                input.flicked = is_live.then_some(direction);
            }
        }
        // On a stick the way that is pushed hardest counts, and not the newest.
        input.held.sort_by_key(|held| pushed.iter().position(|way| way == held));
        input.flicked = input.flicked.map(|way| pushed.last().copied().unwrap_or(way));
        let steers = |actions: &ActionState<Action>| {
            Action::WALKS.iter().any(|(walk, _)| actions.pressed(walk)) || actions.pressed(&Action::WalkTo)
        };
        let steering = devices.iter().find(|&(&device, actions)| is_mine(device) && steers(actions));
        input.device = steering.map(|(&device, _)| device).or(pushed.last().map(|_| Device::Mouse)).or(input.device);
        input.bomb |= tapped(Action::Bomb);
        input.second |= tapped(Action::Second);
        if !input.held.is_empty() {
            input.target = None;
            input.brakes = false;
        } else if let Some(cell) = field.hovered.filter(|_| held(Action::WalkTo) && *pace != Pace::Paused) {
            // Under the reversing curse, a click sends the player the opposite way.
            let (here, is_reversed) = (position.cell(), steered(cursed, Direction::Up) != Direction::Up);
            input.target =
                Some(if is_reversed { Cell::new(2 * here.row - cell.row, 2 * here.col - cell.col) } else { cell });
        }
    }
}

pub fn use_up_presses(
    round: Res<Round>,
    surveyor: Surveyor,
    mut players: Query<(&Id, &mut SeatInput, Has<Dead>, Option<&Cart>)>,
) -> Inputs {
    let playing = players.iter_mut().filter(|_| round.phase == Phase::Live);
    let intents = playing.map(|(&id, mut input, is_dead, cart)| {
        let intent = input.next_intent(id, &surveyor);
        match cart {
            Some(&cart) => (id, input.riding(intent, cart, surveyor.terrain.size())),
            None if is_dead => {
                input.target = None;
                (id, Intent::default())
            }
            None => (id, intent),
        }
    });
    Inputs { intents: intents.collect(), is_recorded: false }
}

impl SeatInput {
    /// The mouse sends a cart to the edge that is nearest to the click.
    fn riding(&self, intent: Intent, cart: Cart, arena: Size) -> Intent {
        let clicked = self.target.filter(|&target| arena.contains(target));
        Intent { walk: intent.walk.or_else(|| cart.way_to(Cart::nearest_stop(clicked?, arena), arena)), ..intent }
    }

    fn next_intent(&mut self, id: Id, surveyor: &Surveyor) -> Intent {
        let flicked = self.flicked.take();
        let mut newest_first = self.held.iter().rev().copied();
        let (walk, otherwise) = (newest_first.next().or(flicked), newest_first.next());
        let mut intent = Intent {
            walk,
            otherwise,
            bomb: std::mem::take(&mut self.bomb),
            second: std::mem::take(&mut self.second),
            resigns: false,
        };
        self.route = Route::default();
        if self.target.is_none() && !self.brakes {
            return intent;
        }

        let survey = surveyor.survey();
        let Some(body) = survey.body(id) else { return intent };
        let underfoot = survey.tile(body.cell());
        self.route = self.target.map(|target| Route::towards(target, &survey, body)).unwrap_or_default();
        let walk = self.route.steer(body.position, body.legs.speed, underfoot, survey.now, &survey.tuning);
        intent.walk = walk.map(|walk| steered(body.cursed.as_ref(), walk));
        // Once there, the mouse lets go: it walks a player, but does not dodge for them.
        if self.route.is_done(body.position) {
            self.target = None;
            self.brakes = underfoot == Tile::Ice;
        }
        intent
    }
}
