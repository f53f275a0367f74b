//! Finds the names that a misspelt one may have meant.

const MOST_SUGGESTIONS: usize = 3;

/// In bytes. A comparison takes quadratic time.
const LONGEST_NAME: usize = 200;

/// The few candidates nearest to `name`, best first and otherwise in alphabetical order.
pub fn near_names<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let limit = ((name.chars().count() + 1) / 3).min(3);
    let lower = name.to_lowercase();
    let mut near: Vec<(usize, &str)> = candidates
        .into_iter()
        .filter(|candidate| candidate.len() <= LONGEST_NAME)
        .filter(|candidate| *candidate != name && candidate.len().abs_diff(name.len()) <= limit)
        .map(|candidate| (strsim::osa_distance(&lower, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= limit)
        .collect();
    near.sort_unstable();
    near.dedup();
    near.into_iter().take(MOST_SUGGESTIONS).map(|(_, candidate)| candidate).collect()
}

/// [`near_names`] as a line of help.
pub fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let quoted: Vec<String> = near_names(name, candidates).iter().map(|near| format!("`{near}`")).collect();
    match quoted.split_last()? {
        (only, []) => Some(format!("did you mean {only}?")),
        (last, others) => Some(format!("did you mean {} or {last}?", others.join(", "))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_near_names_are_offered() {
        assert_eq!(did_you_mean("lenght", ["length", "lines"]).as_deref(), Some("did you mean `length`?"));
        assert_eq!(did_you_mean("x", ["y", "z"]), None);
    }
}
