//! Small pieces of C: names, literals and conversions.

use super::stable::Fingerprint;
use hsc_il::Rep;
use std::fmt::Write;

const LONGEST_NAME: usize = 40;

/// The end of a source name, as the start of a C identifier. A suffix makes it unique.
fn identifier(name: &str, otherwise: &str) -> String {
    let words: Vec<&str> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let joined = words.join("_");
    let end = joined[joined.len().saturating_sub(LONGEST_NAME)..].trim_start_matches(|c: char| !c.is_alphabetic());
    // System headers define macros in capitals.
    if end.contains(char::is_lowercase) { end.into() } else { otherwise.into() }
}

pub fn function_name(source_name: &str, print: Fingerprint) -> String {
    format!("{}_f{print}", identifier(source_name, "code"))
}

pub fn variable_name(source_name: &str, number: usize) -> String {
    format!("{}_{number}", identifier(source_name, "v"))
}

pub fn c_type(rep: Rep) -> &'static str {
    match rep {
        Rep::Word | Rep::Int | Rep::Code => "Word",
        Rep::Double => "double",
        Rep::Float => "float",
    }
}

pub fn int_literal(value: i64) -> String {
    match value {
        0..=0x7fff_ffff => value.to_string(),
        -0x7fff_ffff..0 => format!("(Word){value}"),
        _ => format!("{value:#x}u"),
    }
}

/// Each character stands for one byte.
pub fn string_literal(text: &str) -> String {
    let mut literal = String::from("\"");
    for c in text.chars() {
        if (c.is_ascii_graphic() || c == ' ') && !"\"\\?".contains(c) {
            literal.push(c);
        } else {
            let _ = write!(literal, "\\{:03o}", c as u8);
        }
    }
    literal + "\""
}

/// The braces of an array's initialiser, with one item to a line. C allows no empty one.
pub fn initialiser(items: impl Iterator<Item = String>) -> String {
    let lines: String = items.map(|item| format!("  {item},\n")).collect();
    if lines.is_empty() { "{0}".into() } else { format!("{{\n{lines}}}") }
}

/// A value as the word in which it is stored.
pub fn to_bits(value: String, rep: Rep) -> String {
    match rep {
        Rep::Double | Rep::Float => format!("hs_{}_to_bits({value})", c_type(rep)),
        _ => value,
    }
}

pub fn from_bits(bits: String, rep: Rep) -> String {
    match rep {
        Rep::Double | Rep::Float => format!("hs_bits_to_{}({bits})", c_type(rep)),
        _ => bits,
    }
}

/// Boxes or unboxes a value, which may be evaluated more than once.
pub fn convert(value: String, from: Rep, to: Rep) -> String {
    let scalar = |rep| match rep {
        Rep::Double => "DOUBLE",
        Rep::Float => "FLOAT",
        _ => "INT",
    };
    match (from, to) {
        _ if from == to => value,
        (Rep::Word, _) => format!("HS_UNBOX_{}({value})", scalar(to)),
        (_, Rep::Word) => format!("HS_BOX_{}({value})", scalar(from)),
        _ => value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_text_stays_text() {
        assert_eq!(string_literal("a\"\\??/\n1\u{ff}"), r#""a\042\134\077\077/\0121\377""#);
        assert_eq!(identifier("Data.Map.*/ go'é", "v"), "Data_Map_go");
        assert_eq!(identifier("M_PI", "v"), "v");
        assert_eq!(identifier("1st", "v"), "st");
    }
}
