//! Reads the heads of C functions. The runtime's layout is such that each starts in the first column.

pub struct Prototype<'a> {
    pub result: &'a str,
    pub name: &'a str,
    pub params: Vec<&'a str>,
    pub has_body: bool,
}

pub fn is_identifier_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The functions that a file declares or defines for others.
pub fn prototypes(text: &str) -> impl Iterator<Item = Prototype<'_>> {
    text.match_indices('\n').filter_map(|(newline, _)| {
        let rest = &text[newline + 1..];
        let (head, _) = rest.lines().next().filter(|line| line.starts_with(is_identifier_part))?.split_once('(')?;
        let name = head.rsplit(|c| !is_identifier_part(c)).next().filter(|name| !name.is_empty())?;
        let end = rest.find(['{', ';'])?;
        let params = split_parameters(rest.get(head.len() + 1..end)?.trim_end().strip_suffix(')')?);
        let result = head[..head.len() - name.len()].trim();
        let is_private = ["static", "typedef", "HS_INLINE"].iter().any(|word| head.starts_with(word));
        (!is_private).then(|| Prototype { result, name, params, has_body: rest[end..].starts_with('{') })
    })
}

fn split_parameters(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim).filter(|param| *param != "void").collect()
}

/// The `hs_` functions that a file defines.
pub fn defined_functions(text: &str) -> impl Iterator<Item = Prototype<'_>> {
    prototypes(text).filter(|function| function.has_body && function.name.starts_with("hs_"))
}
