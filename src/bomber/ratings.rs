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
