//! The network that both games' searches read.

use fuseflood::neural::Network;

const WIDTH: usize = 8;
const HIDDEN: usize = 32;

/// Two patterns, of +1 and -1.5 in the first place. One hidden unit doubles that place, and half of it goes straight out.
fn file() -> Vec<u8> {
    let mut vectors = [0_i8; 2 * WIDTH];
    (vectors[0], vectors[WIDTH]) = (64, -96);
    let mut layers = vec![0_i16; Network::<WIDTH>::file_length(0) / 2];
    let (output, direct) = ((WIDTH + 1) * HIDDEN, (WIDTH + 2) * HIDDEN);
    (layers[0], layers[output], layers[direct]) = (2 * 4096, 4096, 2048);
    vectors.map(i8::cast_unsigned).into_iter().chain(layers.into_iter().flat_map(i16::to_le_bytes)).collect()
}

#[test]
fn a_value_is_the_layers_reading_of_the_patterns_sum() {
    let network = Network::<WIDTH>::from_bytes(&file(), 2).unwrap();
    assert_eq!(
        [&[][..], &[0], &[0, 0], &[1], &[0, 1]].map(|patterns| network.value(patterns)),
        [0.0, 2.5, 5.0, -0.75, -0.25]
    );
}

#[test]
fn weights_for_other_patterns_are_refused() {
    assert!(Network::<WIDTH>::from_bytes(&file(), 3).is_none());
    assert!(Network::<WIDTH>::from_bytes(&file()[1..], 2).is_none());
}
