//! Ratios of measurements, with intervals from a seeded bootstrap.

use serde::Serialize;

const RESAMPLES: usize = 1000;

/// Measurements, and those of their baseline.
pub type Pair = (Vec<f64>, Vec<f64>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub ratio: f64,
    /// At 95%. There is none for a single measurement.
    pub interval: Option<(f64, f64)>,
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The geometric mean of the pairs' ratios. It does not exist without pairs, nor if a baseline is 0.
pub fn estimate(pairs: &[Pair]) -> Option<Estimate> {
    let geometric_mean = |average: &mut dyn FnMut(&[f64]) -> f64| {
        mean(&pairs.iter().map(|(own, baseline)| (average(own) / average(baseline)).ln()).collect::<Vec<_>>()).exp()
    };
    let ratio = Some(geometric_mean(&mut mean)).filter(|ratio| ratio.is_finite())?;
    let is_repeated = pairs.iter().all(|(own, baseline)| own.len() > 1 && baseline.len() > 1 && own != baseline);
    let interval = is_repeated.then(|| {
        let mut rng = fastrand::Rng::with_seed(0);
        let mut resampled =
            |values: &[f64]| mean(&Vec::from_iter(values.iter().map(|_| values[rng.usize(..values.len())])));
        let mut ratios: Vec<_> = (0..RESAMPLES).map(|_| geometric_mean(&mut resampled)).collect();
        ratios.sort_by(f64::total_cmp);
        (ratios[RESAMPLES / 40], ratios[RESAMPLES - 1 - RESAMPLES / 40])
    });
    Some(Estimate { ratio, interval })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_doubling_and_a_halving_cancel() {
        let found = estimate(&[(vec![2.0], vec![1.0]), (vec![3.0], vec![6.0])]);
        assert_eq!(found, Some(Estimate { ratio: 1.0, interval: None }));
        assert_eq!((estimate(&[]), estimate(&[(vec![1.0], vec![0.0])])), (None, None));
    }

    #[test]
    fn the_interval_widens_with_the_noise() {
        let interval =
            |noise: f64| estimate(&[(vec![2.0 - noise, 2.0, 2.0 + noise], vec![1.0; 3])]).unwrap().interval.unwrap();
        let (narrow, wide) = (interval(0.1), interval(0.5));
        assert!(wide.0 < narrow.0 && narrow.0 < 2.0 && 2.0 < narrow.1 && narrow.1 < wide.1);
    }
}
