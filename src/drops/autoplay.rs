//! Whole games of Classic and Versus played by the computer, through the game's own systems.

use super::{
    sim::{Duel, Game, Intent, Run, Setup, Side, Status},
    solve::{Opponent, Request, VersusTurn},
};
use crate::{
    drops::board::{Position, Rules},
    ecs::Dice,
};

/// The level on which a run ends when every click is the solver's.
pub fn classic_run(seed: u64, request: impl Fn(Position) -> Request) -> u32 {
    let mut game = Game::new(&Setup::Classic { seed });
    while game.status() == Status::Ready {
        let tank = Some(game.world.resource::<Run>().tank);
        let plan = request(Position { board: game.board(), rules: Rules::Splash, tank }).solve().clicks;
        if plan.is_empty() {
            break;
        }
        plan.into_iter().for_each(|cell| _ = game.click(cell));
        game.step(Intent::NextBoard);
    }
    game.world.resource::<Run>().level
}

/// The winner of a match, if there is one. `players` are by [`Side`].
pub fn versus_match(rules: Rules, players: [Opponent; 2], seed: u64) -> Option<Side> {
    let (mut game, mut dice) = (Game::new(&Setup::Versus { rules, seed }), Dice::new(seed));
    while game.status() == Status::Ready {
        let board = game.board();
        let duel = game.world.resource::<Duel>();
        let turn = VersusTurn { board, rules, turns_left: duel.turns_left(), seed: dice.seed() };
        game.click(players[duel.side() as usize].choose(&turn).expect("a game ends on a dry board"));
        game.step(Intent::NextBoard);
    }
    game.world.resource::<Duel>().leader()
}
