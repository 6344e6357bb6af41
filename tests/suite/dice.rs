//! What `Dice` returns. Replays and daily puzzles rest on these values, and `rand` may change its own.

use fuseflood::ecs::Dice;

fn draws<T, const N: usize>(mut draw: impl FnMut(&mut Dice) -> T) -> [T; N] {
    let mut dice = Dice::new(2027);
    std::array::from_fn(|_| draw(&mut dice))
}

#[test]
fn seeds_and_streams_are_fixed() {
    assert_eq!(draws::<_, 3>(Dice::seed), [7726054447343081039, 15259081236880213248, 16629054982725074235]);
    assert_eq!([0, u64::MAX].map(|seed| Dice::new(seed).seed()), [5987356902031041503, 6254647548650071986]);
    assert_eq!(
        [0, 1, u64::MAX].map(|stream| Dice::stream(2027, stream).seed()),
        [4269564107393604337, 9610046896791937108, 10510674638075710930]
    );
}

#[test]
fn numbers_and_choices_are_fixed() {
    assert_eq!(draws::<_, 12>(|dice| dice.below(6)), [2, 4, 5, 4, 3, 2, 4, 1, 5, 4, 1, 5]);
    // Near the top of the range, ways of avoiding bias differ most.
    assert_eq!(
        draws::<_, 6>(|dice| dice.below(3_000_000_000)),
        [1256490752, 2704388630, 2122609373, 1148214012, 927061829, 2057168571]
    );
    assert_eq!(draws::<_, 12>(|dice| u8::from(dice.percent(40))), [0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0]);
    assert_eq!(draws::<_, 8>(|dice| dice.pick(&[10, 20, 30, 40, 50]).unwrap()), [30, 50, 50, 40, 30, 20, 40, 20]);
    assert_eq!(draws::<_, 12>(|dice| dice.weighted(&[5, 0, 1, 3])), [0, 3, 3, 3, 2, 0, 3, 0, 3, 3, 0, 3]);
}

#[test]
fn shuffles_are_fixed_and_so_is_how_much_each_method_draws() {
    let mut dice = Dice::new(2027);
    let mut long: Vec<u32> = (0..4096).collect();
    let mut short: Vec<u32> = (0..10).collect();
    dice.shuffle(&mut short);
    dice.shuffle(&mut long);
    assert_eq!(short, [1, 4, 9, 2, 6, 7, 0, 8, 3, 5]);
    assert_eq!(long[..6], [516, 984, 1596, 1267, 3182, 2202]);
    dice.shuffle(&mut [0]);
    assert_eq!((dice.pick::<u8>(&[]), dice.below(1), dice.percent(0), dice.percent(100)), (None, 0, false, true));
    assert_eq!([dice.seed()], [15898898055053406907]);
}
