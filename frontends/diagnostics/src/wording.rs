//! Phrases that many messages share.

/// `no fields`, `1 field` or `2 fields`.
pub fn plural(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
