//! Tells the user the types of holes and wildcards, and of the variables that might fill a hole.

use super::Names;
use crate::state::{Checker, Hole};
use hsc_diagnostics::Diagnostic;
use hsc_haskell_syntax::ast;

const MOST_VARIABLES: usize = 6;

impl Checker<'_> {
    pub fn report_holes(&mut self, module: &ast::Module) {
        for hole in std::mem::take(&mut self.holes) {
            let diagnostic = match hole.is_type {
                true => {
                    Diagnostic::error(hole.span, format!("found a wildcard, which stands for {}", self.show(hole.ty)))
                        .help("to leave it to inference, enable `PartialTypeSignatures`")
                }
                false => {
                    let visible = module.locals_at_holes.iter().find(|it| it.0 == hole.span);
                    self.describe_hole(&hole, visible.map_or(&[], |it| &it.1))
                }
            };
            self.report(diagnostic);
        }
    }

    fn describe_hole(&mut self, hole: &Hole, visible: &[ast::Name]) -> Diagnostic {
        let names = &mut Names::default();
        let message = format!("found a hole `{}` of type {}", hole.name, self.show_with(hole.ty, names));
        let mut diagnostic = Diagnostic::error(hole.span, message);
        let typed = visible.iter().filter_map(|name| Some((name, self.variables.get(&name.target)?.ty)));
        for (name, ty) in typed.take(MOST_VARIABLES).collect::<Vec<_>>() {
            let fits = if self.zonk(ty) == self.zonk(hole.ty) { ", which fits" } else { "" };
            diagnostic = diagnostic.note(format!("`{name}` has type {}{fits}", self.show_with(ty, names)));
        }
        diagnostic
    }
}
