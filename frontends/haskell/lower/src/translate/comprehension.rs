//! List comprehensions, as `build` and `foldrList` so that they fuse (Gill, Launchbury and Peyton Jones, "A short
//! cut to deforestation", 1993).

use super::Translator;
use super::binding::Level;
use super::library::Known;
use hsc_haskell_types::elaborated::{Expr, Qualifier};
use hsc_il::{Atom, Tail};
use hsc_matching::{Builder, Emit};

impl<'m> Translator<'m> {
    pub(super) fn comprehension(&mut self, element: &'m Expr, qualifiers: &'m [Qualifier]) -> Tail {
        let producer = self.function(2, |this, args| this.produce(element, qualifiers, args[0], args[1]));
        let (build, producer) = (self.known(Known::Build), self.il.bind(producer));
        self.pure_call(build, vec![producer])
    }

    /// Puts the elements that the qualifiers allow in front of `rest`, with `cons`.
    fn produce(&mut self, element: &'m Expr, qualifiers: &'m [Qualifier], cons: Atom, rest: Atom) -> Tail {
        let Some((first, others)) = qualifiers.split_first() else {
            let element = self.lazy(element, Level::Local);
            return self.pure_call(cons, vec![element, rest]);
        };
        match first {
            Qualifier::Let(groups) => {
                self.groups(groups);
                self.produce(element, others, cons, rest)
            }
            Qualifier::Condition(condition) => {
                let condition = self.strict(condition);
                let keep = self.block(|this| this.produce(element, others, cons, rest));
                Builder::branch(condition, keep, self.block(|this| this.il.yield_value(rest)))
            }
            Qualifier::Bind(pattern, list) => {
                let step = self.function(2, |this, args| {
                    let (pattern, later) = (this.pattern(pattern), args[1]);
                    let keep = |this: &mut Self| this.produce(element, others, cons, later);
                    this.or_else(
                        |this, skip| this.match_one(args[0], pattern, skip, keep),
                        |this| this.il.yield_value(later),
                    )
                });
                let args = vec![self.il.bind(step), rest, self.lazy(list, Level::Local)];
                let fold = self.known(Known::FoldrList);
                self.pure_call(fold, args)
            }
        }
    }
}
