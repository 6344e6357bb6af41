//! Moves, kicks, throws and bombs that meet on one tick.

use fuseflood::{
    bomber::{
        arena::ItemKind,
        sim::{bodies::Intent, bombs::Bomb},
    },
    grid::Direction,
};

use super::scene::Scene;

/// Waiting checks the invariants: one bomb to a cell, all on the ground, nobody in a wall.
#[test]
fn every_pair_of_actions_leaves_each_bomb_in_a_cell_of_its_own() {
    let actions: Vec<Intent> = Direction::ALL
        .into_iter()
        .flat_map(|heading| {
            [(false, false), (true, false), (false, true)].map(|(bomb, second)| Intent {
                bomb,
                second,
                ..Intent::walking(Some(heading))
            })
        })
        .collect();
    for picture in [
        "1@.@2",
        "..1@2.. .......",
        "1@..... ......@ ......2",
        "..2.. ..@.. 1@... .....",
        "1@.....@2",
        "1@>.<@2 ..m.v..",
    ] {
        for (first, second) in actions.iter().flat_map(|first| actions.iter().map(move |second| (first, second))) {
            let mut scene = Scene::with_kit(picture, &[ItemKind::Kick, ItemKind::Throw]);
            let facing = |intent: &Intent| Intent::walking(intent.walk);
            if first.second || second.second {
                scene.set(1, facing(first)).set(2, facing(second)).wait(1);
            }
            scene.set(1, *first).set(2, *second).wait(1).set(1, facing(first)).set(2, facing(second)).wait(80);
            let ownerless = scene.all::<Bomb>().iter().filter(|bomb| bomb.owner.is_none()).count();
            assert_eq!(ownerless, picture.matches('@').count(), "{picture}: {first:?} and {second:?}");
        }
    }
}

#[test]
fn of_two_bombs_kicked_at_one_cell_the_older_takes_it() {
    let mut scene = Scene::with_kit("1@.@2", &[ItemKind::Kick]);
    scene.set(2, Intent::walking(Some(Direction::Left))).hold(1, Intent::walking(Some(Direction::Right)), 1);
    scene.set(2, Intent::default()).wait(30).shows("1.@@2");
}
