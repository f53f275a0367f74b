//! Types as messages show them, and the messages that `TypeError` spells out.

use crate::state::Checker;
use crate::{Contents, Shape, TyVar, Type};
use rustc_hash::FxHashMap;
use ustr::{Ustr, ustr};

/// Gives the metas and skolems of one message names that differ.
#[derive(Default)]
pub struct Names(FxHashMap<Type, Ustr>);

impl Checker<'_> {
    /// A type in backquotes.
    pub fn show(&mut self, ty: Type) -> String {
        self.show_with(ty, &mut Names::default())
    }

    pub(super) fn show_with(&mut self, ty: Type, names: &mut Names) -> String {
        let ty = self.zonk(ty);
        let ty = self.with_layers_unfolded(ty);
        format!("`{}`", self.with_names(ty, names))
    }

    pub fn with_names(&self, ty: Type, names: &mut Names) -> Type {
        let (stem, first) = match *ty.shape() {
            Shape::Meta(_) => (ustr("t"), ustr("t0")),
            Shape::Skolem(skolem) => (self.skolems[skolem].name, self.skolems[skolem].name),
            _ if ty.has(Contents::META.with(Contents::SKOLEM)) => return ty.map(|child| self.with_names(child, names)),
            _ => return ty,
        };
        let mut spellings = std::iter::once(first).chain((1..).map(|number| ustr(&format!("{stem}{number}"))));
        let free = spellings.find(|spelling| names.0.values().all(|taken| taken != spelling)).unwrap_or(first);
        Type::var(TyVar { name: *names.0.entry(ty).or_insert(free), unique: 0 })
    }

    /// The message of a `TypeError` within a type.
    pub(super) fn custom_error(&self, ty: Type) -> Option<String> {
        let mut message = None;
        ty.any(Contents::FAMILY, &mut |part| {
            if let Shape::Family(name, arguments) = part.shape()
                && name.is_known("TypeError")
            {
                message = arguments.first().map(|&text| self.error_message(text));
            }
            message.is_some()
        });
        message
    }

    fn error_message(&self, message: Type) -> String {
        let plain = |ty| self.with_names(ty, &mut Names::default()).to_string();
        let Some((name, parts)) = message.as_applied_con() else { return plain(message) };
        match (name.name.as_str(), &parts[..]) {
            ("Text", &[text]) => text.as_symbol().map_or_else(|| plain(text), |text| text.to_string()),
            ("ShowType", &[ty]) => plain(ty),
            (":<>:", &[left, right]) => self.error_message(left) + &self.error_message(right),
            (":$$:", &[above, below]) => format!("{}\n{}", self.error_message(above), self.error_message(below)),
            _ => plain(message),
        }
    }
}
