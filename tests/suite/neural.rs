//! The network that both games' searches read.

use fuseflood::neural::Network;

const WIDTH: usize = 8;
const HIDDEN: usize = 32;

/// Two patterns, of +1 and -3 in the first place. One hidden unit doubles that place, and half of it goes straight out.
fn file() -> Vec<u8> {
    let mut numbers = vec![0_i16; Network::<WIDTH>::file_length(2) / 2];
    let (hidden, output, direct) = (2 * WIDTH, 2 * WIDTH + (WIDTH + 1) * HIDDEN, 2 * WIDTH + (WIDTH + 2) * HIDDEN);
    for (place, number) in [(0, 256), (WIDTH, -3 * 256), (hidden, 2 * 4096), (output, 4096), (direct, 2048)] {
        numbers[place] = number;
    }
    numbers.into_iter().flat_map(i16::to_le_bytes).collect()
}

#[test]
fn a_value_is_the_layers_reading_of_the_patterns_sum() {
    let network = Network::<WIDTH>::from_bytes(&file(), 2).unwrap();
    assert_eq!(
        [&[][..], &[0], &[0, 0], &[1], &[0, 1]].map(|patterns| network.value(patterns)),
        [0.0, 2.5, 5.0, -1.5, -1.0]
    );
}

#[test]
fn weights_for_other_patterns_are_refused() {
    assert!(Network::<WIDTH>::from_bytes(&file(), 3).is_none());
    assert!(Network::<WIDTH>::from_bytes(&file()[1..], 2).is_none());
}
