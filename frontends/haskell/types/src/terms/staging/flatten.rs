//! `flatten <[ .. ]>`, which asks of the guest only what the bracket uses.

use super::needs::{Need, Obstacle, needs};
use crate::Type;
use crate::elaborated::Expr;
use crate::state::{Cause, Checker, Filling, Origin};
use crate::terms::application::Argument;
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::{self, ExprKind, Global, Namespace, StageMark};
use ustr::ustr;

const FLATTEN_MODULE: &str = "Control.GArrow.Flatten";
const CLASS_MODULE: &str = "Control.GArrow.Class";

impl Checker<'_> {
    /// If the head is `flatten` and its first argument a bracket: takes that argument, and checks the two together.
    pub(in crate::terms) fn flattened_bracket(
        &mut self,
        head: &ast::Expr,
        arguments: &mut Vec<Argument>,
    ) -> Option<(Expr, Type, Cause)> {
        let (ExprKind::Var(name), Some(&Argument::Value(bracket))) = (&head.kind, arguments.first()) else {
            return None;
        };
        let ExprKind::Staged(staged) = &bracket.kind else { return None };
        let StageMark::Bracket { first_local } = staged.mark else { return None };
        name.as_global().filter(|global| global.name == "flatten" && global.module == FLATTEN_MODULE)?;

        // This is `flatten` with every class but `GArrow`, its first, made optional.
        let lenient = Global::new(FLATTEN_MODULE, "flattenLeniently", Namespace::Value);
        let (binders, context, ty) = self.env.value(lenient)?.ty?.split_forall();
        let (substitution, cause) = (self.fresh_for(binders), Cause::Use(name.text));
        let origin = Origin::new(head.span, cause);
        let function = self.pass_dictionaries(Expr::global(lenient), context, &substitution, origin);
        let (parameter, result) = self.split_function(substitution.apply(ty), &origin);
        let guest = substitution.apply(*context.first()?).spine().1;
        arguments.remove(0);
        let code = self.check_polymorphic(parameter, bracket.span, |checker, expected| {
            let quoted = checker.check_bracket(&staged.body, first_local, expected, bracket.span);
            let found = if quoted.has_escapes { Err(Obstacle::Unknown) } else { needs(&quoted.term) };
            checker.require_of_guest(found, &guest, bracket.span);
            checker.filled(quoted.code, |_| Filling::Unsupported("a nested bracket"))
        });
        Some((function.apply([code]), result, cause))
    }

    fn require_of_guest(&mut self, found: Result<Vec<(Need, String)>, Obstacle>, guest: &[Type], span: Span) {
        let needs = match found {
            Ok(needs) => needs,
            Err(Obstacle::Unknown) => {
                let why = "has parts that are known only when the program runs";
                [Need::Drop, Need::Copy, Need::Swap].map(|need| (need, why.to_owned())).to_vec()
            }
            Err(Obstacle::NotFirstOrder(what)) => {
                let error = Diagnostic::error(span, "`flatten` needs first-order code, from one value to one value");
                return self.report(error.label(format!("this code has {what}")));
            }
        };
        for (need, why) in needs {
            let class = Type::con(Global::new(CLASS_MODULE, &format!("GArrow{need:?}"), Namespace::Type));
            let cause = Cause::Syntax(ustr(&format!("this code, which {why}")).as_str());
            self.want(class.apps(guest.iter().copied()), Origin::new(span, cause));
        }
    }
}
