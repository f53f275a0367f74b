//! Versions, and ranges of them.

use super::logic::{eat, evaluate, take};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub Vec<u32>);

impl Version {
    pub fn parse(text: &str) -> Option<Version> {
        text.trim().split('.').map(|part| part.parse().ok()).collect::<Option<_>>().map(Version)
    }

    /// A part that is not written is zero.
    pub fn part(&self, index: usize) -> u32 {
        self.0.get(index).copied().unwrap_or(0)
    }

    /// `None` if `range` is not a range. An empty one holds every version.
    pub fn is_within(&self, range: &str) -> Option<bool> {
        if range.trim().is_empty() { Some(true) } else { evaluate(range, &|text| self.meets_bound(text)) }
    }

    fn meets_bound(&self, text: &mut &str) -> Option<bool> {
        let operator =
            ["-any", "-none", "^>=", ">=", "<=", "==", ">", "<"].into_iter().find(|symbol| eat(text, symbol))?;
        if operator.starts_with('-') {
            return Some(operator == "-any");
        }
        let is_set = eat(text, "{");
        let mut holds = false;
        loop {
            holds |= self.compare(operator, take(text, |c| c.is_ascii_digit() || c == '.' || c == '*'))?;
            if !is_set || eat(text, "}") {
                return Some(holds);
            }
            eat(text, ",").then_some(())?;
        }
    }

    fn compare(&self, operator: &str, bound: &str) -> Option<bool> {
        if let Some(prefix) = bound.strip_suffix(".*").filter(|_| operator == "==") {
            return Some(self.0.starts_with(&Version::parse(prefix)?.0));
        }
        let bound = &Version::parse(bound)?;
        Some(match operator {
            "^>=" => self >= bound && (0..2).all(|index| self.part(index) == bound.part(index)),
            ">=" => self >= bound,
            "<=" => self <= bound,
            ">" => self > bound,
            "<" => self < bound,
            _ => self == bound,
        })
    }
}

impl std::fmt::Display for Version {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.iter().map(u32::to_string).collect::<Vec<_>>().join("."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_follow_cabal() {
        let version = Version::parse("1.4.2").unwrap();
        for range in ["", ">= 1.4 && < 2", "==1.4.*", "^>= 1.4.1", "<1 && >0 || (>1)", "== { 1.0, 1.4.2 }", "-any"] {
            assert_eq!(version.is_within(range), Some(true), "{range}");
        }
        for range in ["<1.4.2", "==1.4", "^>= 1.3", ">1 && (<1 || >2)"] {
            assert_eq!(version.is_within(range), Some(false), "{range}");
        }
        assert_eq!(version.is_within(">= one"), None);
    }
}
