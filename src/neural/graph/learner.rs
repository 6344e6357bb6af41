//! Fits a graph network to examples, by Adam on small batches.

use std::array::from_fn;

use multiversion::multiversion;

use super::{
    Graph, GraphNetwork, Hearing, IN_ALL, IN_LINE, LAYERS, Layer, Matrix, PARTS, State, Vector, WIDTH, add, apply,
    neighbours, read,
};
use crate::{
    ecs::Dice,
    neural::{Course, Trained},
};

const BATCH: usize = 64;
/// It is reached after the first batches, and falls to nothing by the last.
const RATE: f32 = 0.003;
const FIRST_BATCHES: f32 = 500.0;
/// What is kept at each batch of a slope's mean, and of its mean square.
const MEMORIES: [f32; 2] = [0.9, 0.99];
const DECAY: f32 = 0.02;
const LARGEST_ERROR: f32 = 1.5;
/// One example in so many is kept to test on.
const TESTED: usize = 100;

/// The examples are graphs with their values. `progress` hears how much of it is done.
pub fn fit(mut examples: Vec<(Graph, f32)>, course: &Course, progress: impl Fn(f32)) -> Trained {
    let (dice, tests) = (&mut Dice::new(course.seed), examples.drain(..examples.len() / TESTED).collect::<Vec<_>>());
    let (mut network, [mut slopes, mut means, mut squares]) = (random(dice), from_fn(|_| GraphNetwork::zero()));
    let (mut done, batches) = (0.0, (course.epochs * (examples.len() / BATCH)) as f32);
    for _ in 0..course.epochs {
        dice.shuffle(&mut examples);
        for batch in examples.chunks_exact(BATCH) {
            let turned = network.transposed();
            batch.iter().for_each(|(graph, label)| add_slopes(&mut slopes, [&network, &turned], graph, *label));
            done += 1.0;
            let rate = RATE * (done / FIRST_BATCHES).min(1.0) * (1.0 - done / batches);
            let memories = means.rows().zip(squares.rows());
            for ((weights, slopes), (means, squares)) in network.rows().zip(slopes.rows()).zip(memories) {
                descend(weights, &std::mem::take(slopes), [means, squares], rate);
            }
            progress(done / batches);
        }
    }
    let errors: f32 = tests.iter().map(|(graph, label)| (network.value(graph) - label).abs()).sum();
    let weights = network.rows().flatten().flat_map(|weight| ((*weight * PARTS).round() as i16).to_le_bytes());
    Trained { weights: weights.collect(), examples: examples.len(), mean_error: errors / tests.len() as f32 }
}

/// The layers start by changing little.
fn random(dice: &mut Dice) -> GraphNetwork {
    let mut network = GraphNetwork::zero();
    network.rows().flatten().for_each(|weight| *weight = 0.2 * (dice.below(2001) as f32 / 1000.0 - 1.0));
    network.kinds.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 5.0);
    let quiet = network.layers.iter_mut().flat_map(|layer| layer.change.0.iter_mut().chain(&mut layer.to_all.0));
    quiet.chain([&mut network.output, &mut network.direct]).flatten().for_each(|weight| *weight *= 0.3);
    network
}

fn descend(weights: &mut Vector, slopes: &Vector, [means, squares]: [&mut Vector; 2], rate: f32) {
    for at in 0..WIDTH {
        // Never quite nothing, since numbers that fade to that are slow to compute with.
        let slope = slopes[at] + 1e-9;
        means[at] = slope + MEMORIES[0] * (means[at] - slope);
        squares[at] = slope * slope + MEMORIES[1] * (squares[at] - slope * slope);
        weights[at] -= rate * (means[at] / (squares[at].sqrt() + 1e-4) + DECAY * weights[at]);
    }
}

impl GraphNetwork {
    /// For taking slopes back through its matrices.
    fn transposed(&self) -> Self {
        let mut turned = self.clone();
        let layers = turned.layers.iter_mut();
        let matrices = layers.flat_map(|layer| layer.says.iter_mut().chain([&mut layer.to_all, &mut layer.change]));
        for matrix in matrices.chain([&mut *turned.hidden]) {
            matrix.0 = from_fn(|output| from_fn(|input| matrix.0[input][output]));
        }
        turned
    }
}

/// Those of one example's error, by each weight. Below, `of_x` is the slope by `x`.
fn add_slopes(slopes: &mut GraphNetwork, [network, turned]: [&GraphNetwork; 2], graph: &Graph, label: f32) {
    let reading = read(network, graph);
    let (error, all) = ((reading.value - label).clamp(-LARGEST_ERROR, LARGEST_ERROR), reading.states[LAYERS].all);
    add(&mut slopes.output, error, &reading.hidden);
    add(&mut slopes.direct, error, &all);
    let of_hidden = where_active(&reading.hidden, &network.output.map(|weight| error * weight));
    add(&mut slopes.bias, 1.0, &of_hidden);
    add_products(&mut slopes.hidden, &[all], &[of_hidden]);
    let mut of_all = apply(&turned.hidden, &of_hidden);
    add(&mut of_all, error, &network.direct);
    let mut of_nodes = vec![of_all.map(|slope| IN_ALL * slope); graph.kinds.len()];
    for depth in (0..LAYERS).rev() {
        let (state, hearing) = (&reading.states[depth], &reading.layers[depth]);
        go_back(&mut slopes.layers[depth], &turned.layers[depth], graph, (state, hearing), &mut of_nodes);
    }
    for (&kind, of_node) in graph.kinds.iter().zip(&of_nodes) {
        add(&mut slopes.kinds[usize::from(kind)], 1.0, of_node);
    }
}

/// Turns the slopes by the nodes after a layer into those by the nodes before it.
fn go_back(slopes: &mut Layer, turned: &Layer, graph: &Graph, read: (&State, &Hearing), of_nodes: &mut [Vector]) {
    let (state, hearing) = read;
    add_products(&mut slopes.change, &hearing.by_node, of_nodes);
    let of_heard = Vec::from_iter(of_nodes.iter().map(|of_node| apply(&turned.change, of_node)));
    let [mut of_self, mut of_neighbours, mut of_lines] = from_fn(|_| vec![Vector::default(); of_nodes.len()]);
    let (mut heard, mut of_bias) = (hearing.by_place.iter(), Vector::default());
    for line in graph.lines() {
        let mut of_line = Vector::default();
        for ((at, place), heard) in line.iter().enumerate().zip(&mut heard) {
            let of_place = where_active(heard, &of_heard[usize::from(place.node)]);
            add(&mut of_line, 1.0, &of_place);
            add(&mut of_self[usize::from(place.node)], 1.0, &of_place);
            neighbours(line, at).for_each(|beside| add(&mut of_neighbours[beside], 1.0, &of_place));
        }
        line.iter().for_each(|place| add(&mut of_lines[usize::from(place.node)], IN_LINE, &of_line));
        add(&mut of_bias, 1.0, &of_line);
    }
    add(&mut slopes.bias, 1.0, &of_bias);
    add_products(&mut slopes.to_all, &[state.all], &[of_bias]);
    let of_all = apply(&turned.to_all, &of_bias);
    of_nodes.iter_mut().for_each(|of_node| add(of_node, IN_ALL, &of_all));
    for ((slopes, turned), of_part) in slopes.says.iter_mut().zip(&turned.says).zip(&[of_self, of_neighbours, of_lines])
    {
        add_products(slopes, &state.nodes, of_part);
        of_nodes.iter_mut().zip(of_part).for_each(|(of_node, of_said)| add(of_node, 1.0, &apply(turned, of_said)));
    }
}

fn where_active(values: &Vector, slopes: &Vector) -> Vector {
    from_fn(|at| slopes[at] * f32::from(values[at] > 0.0))
}

/// For each input that the matrix had, with the slope by its output.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add_products(slopes: &mut Matrix, inputs: &[Vector], of_outputs: &[Vector]) {
    for (at, row) in slopes.0.iter_mut().enumerate() {
        let mut sum = *row;
        for (input, of_output) in inputs.iter().zip(of_outputs) {
            add(&mut sum, input[at], of_output);
        }
        *row = sum;
    }
}
