//! From a file's bytes to its text.

/// Stands for bytes that are not UTF-8. Unicode keeps it for such uses, so a real U+FFFD is not mistaken for damage.
pub const UNDECODABLE: char = '\u{fdd0}';

/// What to say of [`UNDECODABLE`] outside a comment.
pub const NOT_UTF8: &str = "this text is not UTF-8; save the file in that encoding";

pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend((!chunk.invalid().is_empty()).then_some(UNDECODABLE));
    }
    text
}
