//! A value network over nodes that lie on lines. In each layer a node hears, for each of its lines, from its neighbours there,
//! from the whole line and from all nodes. So it can follow a chain, which a sum of patterns cannot, but it is a hundred times slower.

#[cfg(feature = "train")]
mod learner;

use multiversion::multiversion;

#[cfg(feature = "train")]
pub use self::learner::fit;
use super::network::{dot, relu};

const WIDTH: usize = 32;
const LAYERS: usize = 5;
pub const KINDS: usize = 160;
/// What a stored number is divided by.
const PARTS: f32 = 512.0;
/// How loud a node is among all, and in its line.
const IN_ALL: f32 = 0.15;
const IN_LINE: f32 = 0.5;

type Vector = [f32; WIDTH];

/// By input.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Matrix([Vector; WIDTH]);

pub struct Graph {
    /// By node, each below [`KINDS`].
    pub kinds: Vec<u8>,
    /// Line after line, and along each.
    pub places: Vec<Place>,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub line: u8,
    pub node: u8,
}

#[derive(Clone)]
pub struct GraphNetwork {
    kinds: Vec<Vector>,
    layers: Vec<Layer>,
    /// These read the sum of the nodes at the end.
    hidden: Box<Matrix>,
    bias: Vector,
    output: Vector,
    direct: Vector,
}

#[derive(Clone, Default)]
struct Layer {
    /// What a node says to itself, to its neighbours and to its lines.
    says: [Matrix; 3],
    to_all: Matrix,
    bias: Vector,
    /// How what it has heard changes it.
    change: Matrix,
}

/// All that one reading works out, which learning needs again.
#[cfg_attr(not(feature = "train"), expect(dead_code))]
struct Reading {
    /// Before each layer, and after the last.
    states: Vec<State>,
    layers: Vec<Hearing>,
    hidden: Vector,
    value: f32,
}

struct State {
    nodes: Vec<Vector>,
    all: Vector,
}

#[cfg_attr(not(feature = "train"), expect(dead_code))]
struct Hearing {
    by_place: Vec<Vector>,
    by_node: Vec<Vector>,
}

impl Graph {
    pub fn lines(&self) -> impl Iterator<Item = &[Place]> {
        self.places.chunk_by(|first, second| first.line == second.line)
    }
}

/// The nodes before and after this place of a line.
#[inline(always)]
fn neighbours(line: &[Place], at: usize) -> impl Iterator<Item = usize> {
    [at.wrapping_sub(1), at + 1].into_iter().filter_map(|beside| Some(line.get(beside)?.node.into()))
}

impl GraphNetwork {
    /// In bytes.
    pub const FILE_LENGTH: usize = (KINDS + LAYERS * (5 * WIDTH + 1) + WIDTH + 3) * WIDTH * size_of::<i16>();

    fn zero() -> Self {
        let (kinds, layers, none) = (vec![[0.0; WIDTH]; KINDS], vec![Layer::default(); LAYERS], [0.0; WIDTH]);
        Self { kinds, layers, hidden: Box::default(), bias: none, output: none, direct: none }
    }

    /// In the order of the file.
    fn rows(&mut self) -> impl Iterator<Item = &mut Vector> {
        let layers = self.layers.iter_mut().flat_map(|Layer { says, to_all, bias, change }| {
            says.iter_mut().chain([to_all, change]).flat_map(|matrix| &mut matrix.0).chain([bias])
        });
        let end = self.hidden.0.iter_mut().chain([&mut self.bias, &mut self.output, &mut self.direct]);
        self.kinds.iter_mut().chain(layers).chain(end)
    }

    /// The file is its numbers, as little-endian `i16`.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut network, numbers) = (Self::zero(), bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes));
        network.rows().flatten().zip(numbers).for_each(|(weight, parts)| *weight = f32::from(parts) / PARTS);
        (bytes.len() == Self::FILE_LENGTH).then_some(network)
    }

    pub fn value(&self, graph: &Graph) -> f32 {
        read(self, graph).value
    }
}

fn read(network: &GraphNetwork, graph: &Graph) -> Reading {
    let mut states = vec![State::of(graph.kinds.iter().map(|&kind| network.kinds[usize::from(kind)]).collect())];
    let mut layers = Vec::with_capacity(LAYERS);
    for (depth, layer) in network.layers.iter().enumerate() {
        let hearing = layer.hear(graph, &states[depth]);
        let mut nodes = states[depth].nodes.clone();
        for (node, heard) in nodes.iter_mut().zip(&hearing.by_node) {
            add(node, 1.0, &apply(&layer.change, heard));
        }
        states.push(State::of(nodes));
        layers.push(hearing);
    }
    let (all, mut hidden) = (&states[LAYERS].all, network.bias);
    add(&mut hidden, 1.0, &apply(&network.hidden, all));
    rectify(&mut hidden);
    let value = dot(&hidden, &network.output) + dot(all, &network.direct);
    Reading { states, layers, hidden, value }
}

impl State {
    fn of(nodes: Vec<Vector>) -> Self {
        let mut all = [0.0; WIDTH];
        nodes.iter().for_each(|node| add(&mut all, IN_ALL, node));
        Self { nodes, all }
    }
}

impl Layer {
    fn hear(&self, graph: &Graph, State { nodes, all }: &State) -> Hearing {
        let said = |matrix| Vec::from_iter(nodes.iter().map(|node| apply(matrix, node)));
        let ([to_self, to_neighbours, to_lines], mut from_all) = (self.says.each_ref().map(said), self.bias);
        add(&mut from_all, 1.0, &apply(&self.to_all, all));
        let (mut by_place, mut by_node) = (Vec::with_capacity(graph.places.len()), vec![[0.0; WIDTH]; nodes.len()]);
        for line in graph.lines() {
            let mut from_line = from_all;
            line.iter().for_each(|place| add(&mut from_line, IN_LINE, &to_lines[usize::from(place.node)]));
            for (at, place) in line.iter().enumerate() {
                let (node, mut heard) = (usize::from(place.node), from_line);
                add(&mut heard, 1.0, &to_self[node]);
                neighbours(line, at).for_each(|beside| add(&mut heard, 1.0, &to_neighbours[beside]));
                rectify(&mut heard);
                add(&mut by_node[node], 1.0, &heard);
                by_place.push(heard);
            }
        }
        Hearing { by_place, by_node }
    }
}

/// In a function of its own, or the compiler makes narrow vectors of it.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn apply(matrix: &Matrix, input: &Vector) -> Vector {
    let mut output = [0.0; WIDTH];
    for (at, row) in matrix.0.iter().enumerate() {
        add(&mut output, input[at], row);
    }
    output
}

#[inline(always)]
fn add(sum: &mut Vector, times: f32, vector: &Vector) {
    for at in 0..WIDTH {
        sum[at] += times * vector[at];
    }
}

#[inline(always)]
fn rectify(vector: &mut Vector) {
    for value in vector {
        *value = relu(*value);
    }
}
