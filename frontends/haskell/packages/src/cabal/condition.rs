//! The conditions of `if` sections.

use super::logic::{eat, evaluate, take};
use super::{Flags, Version};

/// Packages ask after GHC's version to learn which language and libraries to expect.
const EMULATED_GHC: [u32; 3] = [9, 10, 1];

/// `None` if the condition is malformed, or names a flag that is not declared.
pub fn holds(condition: &str, flags: &Flags) -> Option<bool> {
    evaluate(&condition.to_lowercase(), &|text| {
        let test = take(text, char::is_alphabetic);
        if let Ok(constant) = test.parse() {
            return Some(constant);
        }
        eat(text, "(").then_some(())?;
        let name = take(text, |c| c.is_alphanumeric() || c == '-' || c == '_');
        let (range, rest) = text.split_at(closing_parenthesis(text)?);
        *text = &rest[1..];
        match (test, name) {
            ("flag", _) => flags.get(name).copied(),
            ("os", "darwin" | "osx") => Some(cfg!(target_os = "macos")),
            ("os", _) => Some(name == std::env::consts::OS),
            ("arch", "arm64") => Some(cfg!(target_arch = "aarch64")),
            ("arch", "i386") => Some(cfg!(target_arch = "x86")),
            ("arch", _) => Some(name == std::env::consts::ARCH),
            ("impl", "ghc") => Version(EMULATED_GHC.into()).is_within(range),
            ("impl", _) => Some(name == "hsc"),
            _ => None,
        }
    })
}

fn closing_parenthesis(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    })
}
