//! What a match's results say about its players: confidence intervals and Elo.

/// The normal quantile for 95%.
const Z: f64 = 1.96;
const MEAN_ELO: f64 = 1500.0;

/// Wilson's 95% interval for a share, which stays honest near 0 and 1.
pub fn confidence_interval(hits: u32, trials: u32) -> [f64; 2] {
    let (hits, trials) = (f64::from(hits), f64::from(trials));
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((hits + Z * Z / 2.0 + side) / (trials + Z * Z)).clamp(0.0, 1.0))
}

/// Fits the Bradley–Terry model, whose scale Elo is, so the order of the rounds does not matter.
/// `points[a][b]` is how often seat a outlived seat b, with half for dying together. Each pair
/// starts with one drawn game, which keeps a clean sweep finite.
pub fn elo(points: &[Vec<f64>]) -> Vec<f64> {
    let seats = points.len();
    let mut strengths = vec![1.0; seats];
    for _ in 0..2000 {
        for seat in 0..seats {
            let others = (0..seats).filter(|&other| other != seat);
            let scored: f64 = others.clone().map(|other| points[seat][other] + 0.5).sum();
            let exposure: f64 = others
                .map(|other| (points[seat][other] + points[other][seat] + 1.0) / (strengths[seat] + strengths[other]))
                .sum();
            strengths[seat] = scored / exposure;
        }
    }
    let ratings: Vec<f64> = strengths.iter().map(|strength| 400.0 * strength.log10()).collect();
    let mean = ratings.iter().sum::<f64>() / seats as f64;
    ratings.iter().map(|rating| rating - mean + MEAN_ELO).collect()
}

/// How far each rating's 95% interval reaches to either side, against the mean of all, by the curvature of the fit.
pub fn elo_margins(points: &[Vec<f64>], ratings: &[f64]) -> Vec<f64> {
    let (seats, elo_per_nat) = (points.len(), 400.0 / std::f64::consts::LN_10);
    // Only differences are measured, so the information has no inverse until this pins the mean.
    let pin = 1.0 / seats as f64;
    let mut information = vec![vec![pin; seats]; seats];
    for (a, b) in (0..seats).flat_map(|a| (0..seats).map(move |b| (a, b))).filter(|(a, b)| a != b) {
        let chance = 1.0 / (1.0 + ((ratings[b] - ratings[a]) / elo_per_nat).exp());
        let weight = (points[a][b] + points[b][a] + 1.0) * chance * (1.0 - chance);
        information[a][a] += weight;
        information[a][b] -= weight;
    }
    let covariance = inverse(information);
    (0..seats).map(|seat| Z * elo_per_nat * (covariance[seat][seat] - pin).sqrt()).collect()
}

/// By Gauss–Jordan in place. The matrix is positive definite, so no rows need swapping.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for pivot in 0..matrix.len() {
        let scale = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|value| *value /= scale);
        let scaled = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(row, _)| row != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&scaled).for_each(|(value, by)| *value -= factor * by);
        }
    }
    matrix
}
