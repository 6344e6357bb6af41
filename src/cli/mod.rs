//! The command line. Each command is a file with its arguments and a `run`.

mod arguments;
mod bench;
mod bomber_analyze;
mod bomber_arena;
mod bomber_league;
mod bomber_match;
mod bomber_play;
mod completions;
mod contest;
mod drops_analyze;
mod drops_click;
mod drops_compare;
mod drops_generate;
mod drops_play;
mod drops_search;
mod drops_solve;
mod output;
mod replay;
mod room;
mod room_host;
mod room_join;
mod room_relay;
#[cfg(feature = "train")]
mod train;
mod window;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use self::output::{Failure, Format};
use crate::Launch;

const EXAMPLES: &str = "\
Examples:
  fuseflood                                       open the menu
  fuseflood bomber play --players human,normal    fight one bot
  fuseflood bomber match --players easy,normal    let bots fight, without a window
  fuseflood drops click 440/441/010 0,0           see what a click does
  fuseflood drops solve 440/441/010               find the clicks that clear a board
  fuseflood bomber play --record duel.json        keep a match
  fuseflood replay watch duel.json                and watch it again";

/// Fuse & Flood: two games of chain reactions. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "fuseflood", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    game: Option<Game>,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Game {
    /// Bomber, an arena of bombs and bricks
    #[command(subcommand)]
    Bomber(Bomber),
    /// Ten Drops, a puzzle of bursting water
    #[command(subcommand)]
    Drops(Drops),
    /// Replays of either game
    #[command(subcommand)]
    Replay(replay::Command),
    /// Play online
    #[command(subcommand)]
    Room(Room),
    Bench(bench::Command),
    Completions(completions::Command),
}

#[derive(Subcommand)]
enum Room {
    Host(room_host::Command),
    Join(room_join::Command),
    Relay(room_relay::Command),
}

#[derive(Subcommand)]
enum Bomber {
    Play(bomber_play::Command),
    Analyze(bomber_analyze::Command),
    Arena(bomber_arena::Command),
    Match(bomber_match::Command),
    League(bomber_league::Command),
    /// Train master's network on its own fights, and write its weights
    #[cfg(feature = "train")]
    Train(train::Command<650_000, 1>),
}

#[derive(Subcommand)]
enum Drops {
    Play(drops_play::Command),
    Click(drops_click::Command),
    Analyze(drops_analyze::Command),
    Solve(drops_solve::Command),
    Compare(drops_compare::Command),
    Generate(drops_generate::Command),
    /// Train the pattern network on its own play, and write its weights
    #[cfg(feature = "train")]
    Train(train::Command<1_000_000, 2>),
    /// Train the graph network on the search's answers, and write its weights
    #[cfg(feature = "train")]
    TrainGraph(train::Command<50_000, 10>),
}

/// Runs the program on the process's own arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let format = if cli.json { Format::Json } else { Format::Text };
    let result = match cli.game {
        None => window::open(Launch::Menu, rand::random(), None),
        Some(Game::Replay(command)) => command.run(format),
        Some(Game::Room(Room::Host(command))) => command.run(format),
        Some(Game::Room(Room::Join(command))) => command.run(format),
        Some(Game::Room(Room::Relay(command))) => command.run(format),
        Some(Game::Completions(command)) => command.run(),
        Some(Game::Bench(command)) => command.run(format),
        Some(Game::Bomber(Bomber::Play(command))) => command.run(),
        Some(Game::Bomber(Bomber::Analyze(command))) => command.run(format),
        Some(Game::Bomber(Bomber::Arena(command))) => command.run(format),
        Some(Game::Bomber(Bomber::Match(command))) => command.run(format),
        Some(Game::Bomber(Bomber::League(command))) => command.run(format),
        #[cfg(feature = "train")]
        Some(Game::Bomber(Bomber::Train(command))) => {
            command.run(&crate::bomber::ai::search::training::SUBJECT, format)
        }
        Some(Game::Drops(Drops::Play(command))) => command.run(),
        Some(Game::Drops(Drops::Click(command))) => command.run(format),
        Some(Game::Drops(Drops::Analyze(command))) => command.run(format),
        Some(Game::Drops(Drops::Solve(command))) => command.run(format),
        Some(Game::Drops(Drops::Compare(command))) => command.run(format),
        Some(Game::Drops(Drops::Generate(command))) => command.run(format),
        #[cfg(feature = "train")]
        Some(Game::Drops(Drops::Train(command))) => command.run(&crate::drops::solve::net::training::SUBJECT, format),
        #[cfg(feature = "train")]
        Some(Game::Drops(Drops::TrainGraph(command))) => command.run_graph(format),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // With standard error closed too, the exit code is all that is left to tell.
            _ = writeln!(io::stderr(), "error: {failure}");
            failure.exit_code()
        }
    }
}
