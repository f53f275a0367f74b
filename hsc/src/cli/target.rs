//! The machines that a program can be cross-compiled for.

use std::fmt;
use std::str::FromStr;

/// Other names for processors, with those that GNU's tools use.
const SYNONYMS: [(&str, &str); 6] =
    [("arm64", "aarch64"), ("amd64", "x86_64"), ("x86", "i686"), ("i386", "i686"), ("i486", "i686"), ("i586", "i686")];

/// A triple as it starts the names of GNU's tools, such as `aarch64-linux-gnu`.
#[derive(Clone, Debug, PartialEq)]
pub struct Target(String);

impl Target {
    pub fn processor(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    pub fn is_linux(&self) -> bool {
        self.0.contains("-linux")
    }

    /// Whether addresses, and C's `long`, have 32 bits.
    pub fn is_narrow(&self) -> bool {
        !self.processor().contains("64") && self.processor() != "s390x"
    }

    /// The name of a tool, such as `gcc`, that works for this machine.
    pub fn tool(&self, name: &str) -> String {
        format!("{self}-{name}")
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Target {
    type Err = &'static str;

    /// A processor alone stands for Linux on it.
    fn from_str(text: &str) -> Result<Target, Self::Err> {
        let is_word =
            |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c));
        if !text.split('-').all(is_word) {
            return Err("expected a triple such as aarch64-linux-gnu");
        }
        let (processor, system) = text.split_once('-').unwrap_or((text, "linux-gnu"));
        let processor = SYNONYMS.iter().find(|it| it.0 == processor).map_or(processor, |it| it.1);
        let without_vendor = system.find("linux").map_or(system, |start| &system[start..]);
        Ok(Target(format!("{processor}-{without_vendor}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_leads_to_the_name_of_the_tools() {
        for spelling in ["x86", "i386-linux-gnu", "i686-unknown-linux-gnu", "i686-pc-linux-gnu"] {
            assert_eq!(spelling.parse::<Target>().unwrap().tool("gcc"), "i686-linux-gnu-gcc");
        }
        assert!("../cc".parse::<Target>().is_err());
    }
}
