//! Fits the cost model's weights to measured times.

use crate::cost_model::Weights;
use crate::record::Record;
use crate::statistics::mean;
use anyhow::{Result, ensure};
use indexmap::IndexSet;

const FITTING_ROUNDS: usize = 5000;

fn nanoseconds(record: &Record) -> f64 {
    mean(&record.seconds) * 1e9
}

/// Minimises the squares of the relative errors, with no weight below 0, by coordinate descent.
fn fit(names: &Weights, records: &[&Record]) -> Weights {
    let share =
        |name: &String, record: &Record| record.counts.get(name).map_or(0.0, |&it| it as f64) / nanoseconds(record);
    let columns: Vec<Vec<_>> = names.0.keys().map(|name| records.iter().map(|it| share(name, it)).collect()).collect();
    let dot = |left: &[f64], right: &[f64]| left.iter().zip(right).map(|(left, right)| left * right).sum::<f64>();
    let (mut weights, mut errors) = (vec![0.0; columns.len()], vec![1.0; records.len()]);
    for _ in 0..FITTING_ROUNDS {
        for (weight, column) in weights.iter_mut().zip(&columns).filter(|(_, column)| dot(column, column) > 0.0) {
            let step = (dot(column, &errors) / dot(column, column)).max(-*weight);
            *weight += step;
            errors.iter_mut().zip(column).for_each(|(error, share)| *error -= step * share);
        }
    }
    Weights(names.0.keys().cloned().zip(weights).collect())
}

/// A file of weights in nanoseconds. Its comments say how well each program is predicted when left out of the fit.
pub fn calibrate(records: &[Record]) -> Result<String> {
    let is_usable =
        |record: &&Record| record.failure.is_none() && !record.counts.is_empty() && nanoseconds(record) > 0.0;
    let (usable, names): (Vec<_>, _) = (records.iter().filter(is_usable).collect(), Weights::load(None)?);
    let programs: IndexSet<_> = usable.iter().map(|record| &record.program).collect();
    ensure!(programs.len() > 1, "calibrating needs both counts and times, of at least two programs");

    let mut text = format!("# Nanoseconds, fitted to {} runs on {}.\n", usable.len(), usable[0].machine);
    text += "# Predicted over measured time, for each program when it is left out of the fit:\n";
    let mut errors = Vec::new();
    for program in programs {
        let (own, others): (Vec<&Record>, Vec<_>) = usable.iter().partition(|record| &record.program == program);
        let weights = fit(&names, &others);
        let ratio = mean(&Vec::from_iter(own.iter().map(|record| weights.cost(&record.counts) / nanoseconds(record))));
        text += &format!("#   {program}: {ratio:.2}\n");
        errors.push((ratio - 1.0).abs());
    }
    text += &format!("# The mean error is {:.0}%.\n", mean(&errors) * 100.0);
    text.extend(fit(&names, &usable).0.iter().map(|(name, weight)| format!("{name}: {weight:.4}\n")));
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_weights_are_found_and_failed_runs_ignored() {
        let record = |loads: u64, thunks: u64| Record {
            program: format!("p{loads}"),
            counts: [("loads".into(), loads), ("thunks".into(), thunks)].into(),
            seconds: vec![(loads + 5 * thunks) as f64 / 1e9],
            ..Record::default()
        };
        let failed = Record { failure: Some("wrong output".into()), seconds: vec![9.0], ..record(7, 7) };
        let text = calibrate(&[record(100, 1), record(10, 50), record(60, 60), failed]).unwrap();
        for line in ["loads: 1.0000", "thunks: 5.0000", "words: 0.0000", "mean error is 0%"] {
            assert!(text.contains(line), "{text}");
        }
    }
}
