//! Trains the value network with candle. The model here is [`Network::value`], written with tensors.

use candle_core::{DType, Device, Result, Tensor, Var, backprop::GradStore};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use rayon::prelude::*;

use super::{
    Network,
    examples::{Example, play_out},
    graph::{FACTS, FEATURES},
    network::{MATRICES, POOLING, WIDTH},
};
use crate::{ecs::Dice, grid::Direction};

const BATCH: usize = 128;
/// A batch is split this many ways whatever the number of threads, so that the sums are the same.
const SHARDS: usize = 2;
const LEARNING_RATE: f64 = 0.004;
const WARM_UP_STEPS: f64 = 300.0;
const HELD_OUT_SHARE: usize = 100;

pub struct Course {
    pub games: u64,
    pub epochs: usize,
    pub seed: u64,
}

pub struct Trained {
    /// For [`Network::from_bytes`].
    pub weights: Vec<u8>,
    pub examples: usize,
    /// In clicks, on games that it was not trained on, and measured with the game's own [`Network`].
    pub mean_error: f32,
}

/// `progress` hears the stage's name, and how much of it is done.
pub fn train(course: &Course, progress: impl Fn(&'static str, f32) + Sync) -> Result<Trained> {
    let mut examples = Vec::new();
    for first in (0..course.games).step_by(500) {
        let games = (first..course.games.min(first + 500)).into_par_iter();
        examples.par_extend(games.flat_map_iter(|game| play_out(&mut Dice::stream(course.seed, game))));
        progress("solving boards", first as f32 / course.games as f32);
    }
    let held_out = examples.split_off(examples.len() - examples.len().div_ceil(HELD_OUT_SHARE));

    // Having freed one large block, glibc keeps smaller ones, and does not fault each step's tensors in anew.
    drop(std::hint::black_box(vec![0_u8; 30 << 20]));
    let mut dice = Dice::new(course.seed);
    let matrices = MATRICES.iter().map(|&rows| random_matrix(rows, &mut dice)).collect::<Result<Vec<Var>>>()?;
    let mut optimiser = AdamW::new(matrices.clone(), ParamsAdamW { weight_decay: 0.01, ..Default::default() })?;
    let (steps, mut step) = ((course.epochs * (examples.len() / BATCH)) as f64, 0.0);
    for _ in 0..course.epochs {
        dice.shuffle(&mut examples);
        for batch in examples.chunks_exact(BATCH) {
            step += 1.0;
            optimiser.set_learning_rate(LEARNING_RATE * (step / WARM_UP_STEPS).min(1.0 - step / steps));
            optimiser.step(&gradients(&matrices, batch)?)?;
            progress("learning", (step / steps) as f32);
        }
    }

    let mut weights = Vec::new();
    for matrix in &matrices {
        weights.extend(matrix.flatten_all()?.to_vec1::<f32>()?.into_iter().flat_map(f32::to_le_bytes));
    }
    let network = Network::from_bytes(&weights).expect("the matrices are those of the network");
    let errors = held_out.iter().map(|example| (network.value(&example.graph) - example.clicks).abs());
    Ok(Trained { weights, examples: examples.len(), mean_error: errors.sum::<f32>() / held_out.len() as f32 })
}

/// candle's own generator cannot be seeded on a CPU.
fn random_matrix(rows: usize, dice: &mut Dice) -> Result<Var> {
    let reach = if rows == FEATURES { 0.3 } else { 0.12 };
    let weights = (0..rows * WIDTH).map(|_| reach * (dice.below(2001) as f32 / 1000.0 - 1.0));
    Var::from_vec(weights.collect(), (rows, WIDTH), &Device::Cpu)
}

fn gradients(matrices: &[Var], batch: &[Example]) -> Result<GradStore> {
    let shards = batch.par_chunks(BATCH / SHARDS).map(|shard| loss(matrices, shard)?.backward());
    let mut shards = shards.collect::<Result<Vec<GradStore>>>()?;
    let mut total = shards.pop().expect("a batch is not empty");
    for (shard, matrix) in shards.iter().flat_map(|shard| matrices.iter().map(move |matrix| (shard, matrix))) {
        if let Some((so_far, more)) = total.get(matrix).zip(shard.get(matrix)) {
            total.insert(matrix, (so_far + more)?);
        }
    }
    Ok(total)
}

/// All the graphs of a shard are laid end to end, as one.
fn loss(matrices: &[Var], shard: &[Example]) -> Result<Tensor> {
    let (mut present, mut links, mut owners) = (Vec::new(), [const { Vec::new() }; 4], Vec::new());
    for (board, example) in shard.iter().enumerate() {
        let first = owners.len() as u32;
        for (index, node) in example.graph.nodes.iter().enumerate() {
            let mut counts = [0_f32; FEATURES];
            node.features.iter().for_each(|&feature| counts[usize::from(feature)] += 1.0);
            present.extend(counts);
            links.iter_mut().zip(node.links).for_each(|(links, link)| links.push(first + u32::from(link)));
            // The edges are summed into a spare row.
            owners.push(if index == 0 { shard.len() } else { board } as u32);
        }
    }
    let cpu = &Device::Cpu;
    let [features, rounds @ .., pooled, facts, output] = matrices else { unreachable!("see MATRICES") };
    let links = links.into_iter().map(|links| Tensor::new(links, cpu)).collect::<Result<Vec<_>>>()?;
    let mut states = Tensor::from_vec(present, (owners.len(), FEATURES), cpu)?.matmul(features)?.relu()?;
    for [own, row, column] in rounds.as_chunks().0 {
        let linked = |heading: Direction| states.index_select(&links[heading as usize], 0);
        let along = |heading: Direction| linked(heading)? + linked(heading.opposite())?;
        let heard = (along(Direction::Right)?.matmul(row)? + along(Direction::Up)?.matmul(column)?)?;
        states = (&states + (heard + states.matmul(own)?)?.relu()?)?;
    }
    let sums =
        Tensor::zeros((shard.len() + 1, WIDTH), DType::F32, cpu)?.index_add(&Tensor::new(owners, cpu)?, &states, 0)?;
    let sums = (sums.narrow(0, 0, shard.len())? * f64::from(POOLING))?;
    let known = Tensor::from_iter(shard.iter().flat_map(|example| example.graph.facts), cpu)?.reshape(((), FACTS))?;
    let values = (sums.matmul(pooled)? + known.matmul(facts)?)?.relu()?.matmul(&output.t()?)?.squeeze(1)?;

    let clicks = Tensor::from_iter(shard.iter().map(|example| example.clicks), cpu)?;
    // Long games on large boards would drown out the rest, so errors count in proportion.
    let weights = Tensor::from_iter(shard.iter().map(|example| 1.0 / example.clicks.max(8.0).powi(2)), cpu)?;
    ((values - clicks)?.sqr()? * weights)?.sum_all()
}
