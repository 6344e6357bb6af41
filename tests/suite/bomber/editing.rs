//! Painting arenas, and the traces that the Lab draws.

use fuseflood::{
    bomber::{
        ai::{forecast::Forecast, paths::SafeGround, survey::Survey},
        analysis::Analysis,
        arena::{Arena, Brush, ItemKind, Mirror, MonsterKind, Tile, map_rows, scene},
        play::{Game, RoundConfig},
        sim::{blast::Stop, bricks::Hides, time::Tick},
    },
    ecs::Dice,
    grid::{Cell, Direction, Size},
};
use strum::VariantArray;

use super::scene::arena;

fn rows(arena: &Arena) -> String {
    map_rows(&arena.map).join("/")
}

fn surveyed(arena: Arena) -> Survey {
    Game::new(&RoundConfig::scenario(arena, 0)).survey()
}

#[test]
fn the_mirror_turns_arrows_and_faces_the_first_two_spawns() {
    let mut drawn = arena(".....\n.....\n.....");
    drawn.paint(Brush::Spawn, Cell::new(0, 0), Mirror::Both);
    drawn.paint(Brush::Tile(Tile::Arrow(Direction::Right)), Cell::new(1, 1), Mirror::Both);
    drawn.paint(Brush::Tile(Tile::Arrow(Direction::Up)), Cell::new(0, 2), Mirror::Down);
    assert_eq!(rows(&drawn), "1.^.3/.>.<./4.v.2");
    drawn.paint(Brush::Tile(Tile::Floor), Cell::new(0, 0), Mirror::Across);
    assert_eq!(rows(&drawn), "..^../.>.<./2.v.1");
}

#[test]
fn resizing_keeps_the_wall_round_an_arena() {
    let mut drawn = arena("####\n#1+#\n#.2#\n####");
    drawn.resize(Size::new(5, 6));
    assert_eq!(rows(&drawn), "######/#1+..#/#.2..#/#....#/######");
    drawn.resize(Size::new(3, 4));
    assert_eq!(rows(&drawn), "####/#1+#/####");
}

#[test]
fn whatever_is_painted_is_saved_read_back_and_played() {
    let tiles =
        [Tile::Floor, Tile::Steel, Tile::Brick, Tile::Ice, Tile::Hole, Tile::Mortar, Tile::Arrow(Direction::Up)];
    let mut brushes = vec![Brush::MaybeBrick, Brush::Spawn, Brush::Spawn, Brush::Bomb { power: 3, fuse_ms: 500 }];
    brushes.extend(tiles.map(Brush::Tile));
    brushes.extend([Brush::Item(ItemKind::Kick), Brush::Monster(MonsterKind::Hunter)]);
    for seed in 0..60 {
        let (mut drawn, mut dice) = (Arena::starter("é \"十\" \\ {x}\n"), Dice::new(seed));
        for _ in 0..80 {
            let Size { rows, cols } = drawn.size();
            let cell = Cell::new(dice.below(rows as u32) as i32, dice.below(cols as u32) as i32);
            drawn.paint(dice.pick(&brushes).unwrap(), cell, dice.pick(Mirror::VARIANTS).unwrap());
            if dice.percent(4) {
                drawn.resize(Size::new(3 + dice.below(12) as i32, 3 + dice.below(12) as i32));
            }
        }
        let read = Arena::from_toml("", &drawn.to_toml()).unwrap();
        assert_eq!(read.copy_named(&read.name), drawn, "seed {seed}");
        let bots = vec!["hard".parse().unwrap(); read.spawns().len()];
        let mut game = Game::new(&RoundConfig::battle(read, bots, seed));
        (0..260).for_each(|_| game.step());
        assert_eq!(game.check_invariants(), Ok(()));
    }
}

#[test]
fn a_file_places_items_and_gives_bombs_their_fuses() {
    let text = "map = '..+'\nbombs = [{ at = [0, 0], power = 1, fuse_ms = 500 }]
items = [{ at = [0, 1], kind = 'kick' }, { at = [0, 2], kind = 'fire' }]";
    let read = Arena::from_toml("a", text).unwrap();
    let mut game = Game::new(&RoundConfig::scenario(read.clone(), 0));
    assert_eq!(game.survey().items, [(Cell::new(0, 1), ItemKind::Kick)]);
    assert_eq!(game.world.query::<&Hides>().single(&game.world).unwrap().0, ItemKind::Fire);
    assert_eq!(Analysis::of(read, Tick::START, 0).blasts[0].tick, Tick(30));
    let twice = Arena::from_toml("a", &text.replace("[0, 2]", "[0, 1]")).unwrap_err().to_string();
    assert!(twice.contains("line 3") && twice.contains("already holds an item"), "{twice}");
}

#[test]
fn each_ray_says_what_stopped_it() {
    let mut ends = Vec::new();
    Forecast::traced(&surveyed(scene("lab-blast")), |ray| ends.push((ray.end.to_string(), ray.stop)));
    let expected = [("3,5", Stop::Steel), ("4,7", Stop::Brick), ("7,5", Stop::Spent), ("4,2", Stop::Spent)];
    assert_eq!(ends, expected.map(|(end, stop)| (end.to_owned(), stop)));
}

#[test]
fn the_lessons_on_danger_and_paths_show_what_they_say() {
    let beside_player = Cell::new(5, 11);
    let chained = Forecast::of(&surveyed(scene("lab-danger"))).first_burn(beside_player);
    let mut broken = scene("lab-danger");
    broken.paint(Brush::Tile(Tile::Steel), Cell::new(1, 3), Mirror::Off);
    assert_eq!((chained, Forecast::of(&surveyed(broken)).first_burn(beside_player)), (Some(Tick(66)), Some(Tick(300))));

    let survey = surveyed(scene("lab-path"));
    let ground = SafeGround { survey: &survey, forecast: &Forecast::of(&survey), through_bricks: false };
    let (from, goal, mut breadth, mut astar) = (Cell::new(5, 1), [Cell::new(5, 11)], 0, 0);
    let paths = [
        ground.shortest_path_traced(from, &goal, |_| breadth += 1),
        ground.astar_path_traced(from, &goal, |_| astar += 1),
    ];
    assert_eq!(paths.map(|path| path.unwrap().len() - 1), [14, 14]);
    assert!(2 * astar < breadth, "{astar} against {breadth}");
}
