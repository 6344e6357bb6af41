//! The game of Bomber. One run of [`GameTick`] is a sixtieth of a second, and [`plugin`] lists
//! what happens in it. Everything here is in integers, and nothing depends on the order of a query.

pub mod blast;
pub mod bodies;
pub mod bombs;
pub mod bosses;
pub mod bricks;
pub mod by_kind;
pub mod cell_mask;
pub mod chain;
pub mod fuse;
pub mod harm;
pub mod invariants;
pub mod items;
pub mod limits;
pub mod modes;
pub mod movement;
pub mod position;
pub mod prelude;
pub mod revival;
pub mod round;
pub mod setup;
pub mod sudden_death;
pub mod terrain;
pub mod tiles;
pub mod time;
pub mod travel;
pub mod tuning;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use strum::VariantArray;

use super::arena::{ItemKind, Tile};
use crate::{
    ecs::{At, add_game_schedule, add_step_messages, as_one, saved_state},
    grid::Cell,
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameTick;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum TickSet {
    Begin,
    /// People, bots and monsters look at the last tick's state and write their `Intent`.
    Decide,
    Play,
    /// For the view, which reads the tick's messages here and changes nothing.
    Watch,
}

/// The part of [`TickSet::Play`] that waits for the end of the countdown.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct UnderWay;

/// The part of that which runs only if someone presses a button.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Presses;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct TakeHits;

/// While a world has this, its ticks are guesses that will be taken back. In them nobody is hurt and no round ends,
/// so that neither is ever shown and then undone.
#[derive(Resource)]
pub struct Provisional;

fn is_final(provisional: Option<Res<Provisional>>) -> bool {
    provisional.is_none()
}

pub fn plugin(app: &mut App) {
    add_game_schedule(app, GameTick);
    add_step_messages!(app, GameTick, TickSet::Begin, [
        detonated: fuse::Detonated,
        brick_hits: blast::BrickHit,
        chains: chain::ChainLit,
        hits: harm::Hit,
        happened: Happened,
    ]);

    // Most ticks need few of the systems, and a condition costs less than fetching what one of them works on.
    let effects = as_one((items::shield::end_invulnerability, items::skull::lift_curses));
    let timers = (
        time::advance_clock,
        effects.run_if(items::has_timed_effect),
        blast::put_out_flames.run_if(any_with_component::<blast::Flame>),
    );
    let world_moves = (
        sudden_death::close_cells.run_if(sudden_death::has_begun),
        travel::move_bombs.run_if(travel::has_restless_bomb),
    );
    let explosions = as_one((fuse::burn_fuses, blast::propagate_blasts, bricks::destroy_bricks).chain());
    let actions = (
        bombs::plant_scenario_bombs.run_if(any_with_component::<bombs::Planned>),
        bombs::lay_bombs.in_set(Presses),
        items::throw::throw_bombs.in_set(Presses),
        items::remote::set_off_remotes.run_if(items::remote::has_waiting_bomb),
        bosses::use_powers.run_if(any_with_component::<bosses::Boss>),
        items::speed::set_player_speeds,
        movement::move_bodies,
        items::kick::kick_bombs.run_if(items::kick::has_kicker),
        tiles::mortar::aim_mortars.run_if(tiles::mortar::has_bomb_to_aim),
    );
    let burning = (chain::light_bombs_in_flames, chain::deliver_chain_delays, items::burn_items);
    let pickups = (
        items::reveal_items.run_if(items::has_broken_hiding_place),
        items::collect_items.run_if(items::is_item_reached),
        items::skull::pass_curses.run_if(any_with_component::<items::skull::Cursed>),
    );
    let hits = as_one((harm::take_hits, items::scatter_items).chain());
    let deaths = (
        harm::burn_bodies.run_if(any_with_component::<blast::Flame>),
        harm::bite_players.run_if(any_with_component::<bodies::Monster>),
        tiles::hole::swallow_bodies,
        harm::accept_resignations.run_if(harm::has_resignation),
        hits.in_set(TakeHits).run_if(on_message::<harm::Hit>.and_then(is_final)),
    );
    let tick = (
        timers.chain(),
        world_moves.chain(),
        explosions.run_if(fuse::has_spent_fuse),
        actions.chain(),
        as_one(burning.chain()).run_if(any_with_component::<blast::Flame>),
        pickups.chain(),
        deaths.chain(),
        round::judge.run_if(is_final),
    );

    app.configure_sets(GameTick, (TickSet::Begin, TickSet::Decide, TickSet::Play, TickSet::Watch).chain())
        .add_systems(GameTick, (tick.chain().in_set(UnderWay), round::count_down.in_set(TickSet::Play)).chain());
    let use_items = items::UseItems.after(bombs::lay_bombs).before(items::throw::throw_bombs);
    let presses = Presses.run_if(bombs::is_button_pressed);
    let under_way = UnderWay.in_set(TickSet::Play).run_if(round::has_started);
    app.configure_sets(GameTick, (use_items.in_set(Presses).in_set(UnderWay), presses, under_way));
    ItemKind::VARIANTS.iter().for_each(|kind| (kind.rules().plugin)(app));
    let apply_modes = modes::ApplyModes.after(TakeHits).before(round::judge);
    app.configure_sets(GameTick, apply_modes.in_set(TickSet::Play));
    modes::BattleMode::VARIANTS.iter().for_each(|mode| (mode.rules().plugin)(app));
    if cfg!(debug_assertions) {
        app.add_systems(GameTick, invariants::assert_invariants.in_set(TickSet::Watch).run_if(is_final));
    }
}

/// Something that the view may want to show or sound. No rule reads these.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Happened(pub Cell, pub Happening);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Happening {
    BombLaid,
    BombKicked,
    BombThrown,
    BombSwallowed,
    BrickBroke,
    ItemTaken(ItemKind),
    ItemBurned,
    ShieldHit,
    Died,
    SteelLanded,
    BossStruck,
    Revived,
}

saved_state! {
    ground: Tile,
    resources: {
        clock: time::Clock,
        round: round::Round,
        rules: tuning::Rules,
        tuning: tuning::Tuning,
        chance: setup::Chance,
        past_deaths: revival::PastDeaths,
    },
    components: {
        at: At,
        tile: Tile,
        hides: bricks::Hides,
        exit: bricks::Exit,
        closes: sudden_death::Closes,
        bomb: bombs::Bomb,
        planned: bombs::Planned,
        fuse: fuse::Fuse,
        motion: travel::Motion,
        flame: blast::Flame,
        item: items::Item,
        position: position::Position,
        legs: bodies::Legs,
        gait: bodies::Gait,
        intent: bodies::Intent,
        player: bodies::Player,
        monster: bodies::Monster,
        boss: bosses::Boss,
        powers: items::Powers,
        shield: items::shield::Shield,
        invulnerable: items::shield::Invulnerable,
        cursed: items::skull::Cursed,
        dead: harm::Dead,
        score: round::Score,
        avenger: modes::revenge::Avenger,
        cart: modes::revenge::Cart,
        paint_player: modes::paint::PaintPlayer,
        painted: modes::paint::Painted,
    },
}
