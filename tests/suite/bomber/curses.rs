//! The skull and its six curses.

use fuseflood::{
    bomber::{
        arena::ItemKind,
        sim::{
            bodies::Intent,
            items::{
                shield::Invulnerable,
                skull::{Curse, Cursed},
            },
            time::Tick,
        },
    },
    grid::Direction::{self, *},
};
use strum::VariantArray;

use super::scene::Scene;

fn cursed(picture: &str, curse: Curse) -> Scene {
    let mut scene = Scene::with_kit(picture, &[ItemKind::Bomb]);
    scene.set(1, Cursed { curse, until: Tick(600) });
    scene
}

#[test]
fn slow_halves_the_starting_speed() {
    cursed("1......", Curse::Slow).walk(1, Right, 4).shows("..1....");
}

#[test]
fn fast_triples_it() {
    cursed("1......", Curse::Fast).walk(1, Right, 2).shows("......1");
}

#[test]
fn reversed_swaps_the_directions() {
    cursed("... .1. ...", Curse::Reversed).walk(1, Right, 1).walk(1, Up, 1).shows("... ... 1..");
}

#[test]
fn no_bombs_lays_none() {
    cursed("1.", Curse::NoBombs).bomb(1).walk(1, Right, 1).shows(".1");
}

#[test]
fn dropping_lays_every_bomb_that_it_can() {
    cursed("1...", Curse::Dropping).walk(1, Right, 3).shows("@@.1");
}

#[test]
fn short_fuse_goes_off_early() {
    cursed("1...", Curse::ShortFuse).bomb(1).walk(1, Right, 3).until(72).shows("@..1").wait(1).shows("***1");
}

#[test]
fn a_skull_curses_for_ten_seconds() {
    let mut scene = Scene::with("1x", |config| config.setup.tuning.bombs.start = 0);
    scene.walk(1, Right, 1).until(607);
    assert!(scene.get::<Cursed>(1).is_some());
    assert!(scene.wait(1).get::<Cursed>(1).is_none());
}

#[test]
fn a_curse_passes_by_touch_and_ends_for_both_together() {
    let mut scene = cursed("1.2.3", Curse::NoBombs);
    scene.walk(1, Right, 2);
    assert_eq!([2, 3].map(|number| scene.get::<Cursed>(number).is_some()), [true, false]);
    assert_eq!(scene.until(600).all::<Cursed>(), []);
}

/// Waiting checks the invariants, one of which is that no body overlaps a wall.
#[test]
fn no_effect_ends_with_a_player_in_a_wall() {
    for tile in ['.', '~', '>', '^', 'm'] {
        let picture = "#+### #ttt+ +t1t# #ttt# ###+#".replace('t', &tile.to_string());
        for (&curse, heading) in Curse::VARIANTS.iter().flat_map(|curse| Direction::ALL.map(|heading| (curse, heading)))
        {
            let mut scene = Scene::new(&picture);
            scene.set(1, Cursed { curse, until: Tick(7) }).set(1, Invulnerable { until: Tick(7) });
            scene.hold(1, Intent::walking(Some(heading)), 40);
            assert_eq!((scene.get::<Cursed>(1), scene.get::<Invulnerable>(1), scene.death(1)), (None, None, None));
        }
    }
}
