//! How names, text and keywords are spelled, for both the reader and the writer.

use hsc_il::types::Form;
use hsc_il::{CType, DataKind, Effect, Inline, Prim, Role, TypeId};
use std::fmt::Write;

/// Each of these is a token by itself.
pub const PUNCTUATION: &str = "(){}[],:@";

/// Keywords, with what each stands for.
pub struct Keywords<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy + PartialEq> Keywords<T> {
    pub fn word(&self, value: T) -> Option<&'static str> {
        self.0.iter().find(|entry| entry.1 == value).map(|entry| entry.0)
    }

    pub fn value(&self, word: &str) -> Option<T> {
        self.0.iter().find(|entry| entry.0 == word).map(|entry| entry.1)
    }
}

pub const BASIC_TYPES: Keywords<TypeId> = Keywords(&[
    ("any", TypeId::ANY),
    ("value", TypeId::VALUE),
    ("int", TypeId::INT),
    ("double", TypeId::DOUBLE),
    ("float", TypeId::FLOAT),
    ("integer", TypeId::INTEGER),
    ("bytes", TypeId::BYTES),
    ("never", TypeId::NEVER),
]);

pub const FORMS: Keywords<Form> = Keywords(&[
    ("closure", Form::Closure),
    ("pointer", Form::Pointer),
    ("environment", Form::Environment),
    ("curried", Form::Curried),
    ("partial", Form::Partial),
]);

pub const C_TYPES: Keywords<CType> = Keywords(&[
    ("i8", CType::I8),
    ("i16", CType::I16),
    ("i32", CType::I32),
    ("i64", CType::I64),
    ("u8", CType::U8),
    ("u16", CType::U16),
    ("u32", CType::U32),
    ("u64", CType::U64),
    ("float", CType::Float),
    ("double", CType::Double),
    ("pointer", CType::Pointer),
    ("bytes", CType::Bytes),
]);

pub const CALLS: Keywords<Effect> = Keywords(&[("call", Effect::Pure), ("perform", Effect::Perform)]);
pub const RAISES: Keywords<Effect> = Keywords(&[("raise", Effect::Pure), ("throw", Effect::Perform)]);
pub const INLINES: Keywords<Inline> = Keywords(&[("inline", Inline::Always), ("noinline", Inline::Never)]);
pub const DATA_KINDS: Keywords<DataKind> = Keywords(&[
    ("dictionary", DataKind::Dictionary),
    ("refining", DataKind::Refining),
    ("bundle", DataKind::Bundle),
    ("inject", DataKind::Variant),
]);
pub const ROLES: Keywords<Role> = Keywords(&[
    ("build", Role::Build),
    ("fold", Role::Fold),
    ("append", Role::Append),
    ("unpack", Role::Unpack),
    ("from-view", Role::FromView),
    ("to-view", Role::ToView),
]);

/// Whether a name could be mistaken for part of the syntax.
pub fn is_reserved(name: &str) -> bool {
    const WORDS: &str = "= -> | _ block boxed bundle call case close closure coerce continue delay dictionary direct \
        dispatch do field force foreign import inject inline join joins jump known lambda narrow noinline perform \
        pointer project raise rec refining return role throw try unreachable where";
    Prim::named(name).is_some() || WORDS.split(' ').any(|word| word == name)
}

/// Removes what the writer adds to make a spelling unique: `x~2` is named `x`, and `_2` has no name.
pub fn undecorated(spelling: &str) -> &str {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match spelling.rsplit_once('~') {
        Some((name, number)) if is_number(number) && !name.is_empty() => name,
        _ if spelling.strip_prefix('_').is_some_and(is_number) => "",
        _ => spelling,
    }
}

pub fn ends_word(c: char) -> bool {
    c.is_whitespace() || PUNCTUATION.contains(c) || c == '"' || c == '`'
}

pub fn starts_number(word: &str) -> bool {
    word.strip_prefix('-').unwrap_or(word).starts_with(|c: char| c.is_ascii_digit())
}

fn is_printable(c: char) -> bool {
    c == ' ' || c.is_ascii_graphic() || c.is_alphanumeric()
}

/// A name as one token: in backquotes if it would not otherwise be one.
pub fn name_token(spelling: String) -> String {
    let is_bare = !starts_number(&spelling) && spelling.chars().all(|c| is_printable(c) && !ends_word(c));
    if is_bare { spelling } else { quoted(&spelling, '`') }
}

pub fn quoted(text: &str, quote: char) -> String {
    let mut out = String::from(quote);
    for c in text.chars() {
        match c {
            '\n' => out.push_str("\\n"),
            '\t' => out.push_str("\\t"),
            _ if c == quote || c == '\\' => out.extend(['\\', c]),
            // In text a character stands for a byte, so only ASCII looks like what it is.
            _ if is_printable(c) && (c.is_ascii() || quote == '`') => out.push(c),
            _ => write!(out, "\\u{{{:x}}}", c as u32).expect("a string accepts any write"),
        }
    }
    out.push(quote);
    out
}
