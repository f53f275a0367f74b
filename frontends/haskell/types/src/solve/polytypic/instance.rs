//! The instance of `Regular` that every regular datatype has, and the error for one that is not regular.

use crate::elaborated::{Clause, Expr, Literal, Match, Pattern, Var};
use crate::state::{Checker, Ev, Evidence, Origin};
use crate::{Class, Constructor, Contents, DataType, Type, is_polytypic, polytypic_type, wired};
use hsc_diagnostics::Diagnostic;
use hsc_haskell_syntax::ast::{ConstructorSyntax, Global, Namespace, polytypic_entity};

/// A value of variables and constructors, which is both matched and built.
enum Tree {
    Var(Var),
    Con(Global, Vec<Tree>),
}

impl Tree {
    fn pattern(&self) -> Pattern {
        match self {
            Tree::Var(var) => Pattern::var(*var),
            Tree::Con(name, _) if *name == wired::unit() => Pattern::Wildcard,
            Tree::Con(name, parts) => Pattern::con(*name, parts.iter().map(Tree::pattern).collect()),
        }
    }

    fn expr(&self) -> Expr {
        match self {
            Tree::Var(var) => Expr::Var(*var),
            Tree::Con(name, parts) => Expr::Con(*name).apply(parts.iter().map(Tree::expr)),
        }
    }
}

/// The library's `ConstructorInfo`.
fn described(constructor: &Constructor) -> Expr {
    let int = |value: usize| Expr::Literal(Literal::Int(value as i64));
    let labels = constructor.fields.iter().filter_map(|field| Some(Expr::string(&field.label?.text)));
    Expr::Con(polytypic_entity("ConstructorInfo", Namespace::Value)).apply([
        Expr::string(&constructor.name.name),
        int(constructor.fields.len()),
        Expr::Con(wired::boolean(constructor.syntax == ConstructorSyntax::Infix)),
        int(constructor.fixity.precedence.into()),
        Expr::List(labels.collect()),
    ])
}

impl Checker<'_> {
    pub(in crate::solve) fn prove_regular(&mut self, class: Global, datatype: Type, origin: Origin) -> Option<Ev> {
        let functor = self.pattern_functor(datatype)?.ok()?;
        let element = Type::var(self.fresh_type_var("a"));
        let data = self.data_type_of(datatype.app(element))?;
        let methods = self.regular_methods(&data)?.map(|method| self.evidence.push(Evidence::Global(method)));
        let bifunctor = self.derive(polytypic_type("Bifunctor").app(functor), origin);
        let dictionary = Evidence::Con(Class::dictionary_constructor(class));
        Some(self.called_evidence(dictionary, [bifunctor].into_iter().chain(methods)))
    }

    /// `inn`, `out` and the description of the constructors. Each module that needs them defines its own.
    fn regular_methods(&mut self, data: &DataType) -> Option<[Global; 3]> {
        let sides = [self.known.value("Left")?, self.known.value("Right")?];
        let name = |method| Global::new(&self.out.name, &format!("${method}{}", data.name), Namespace::Value);
        let methods @ [inn, out, constructors] = ["inn", "out", "constructors"].map(name);
        if self.instance_names.insert(inn) {
            let inward = self.conversion(data, sides, |value, layer| (layer, value));
            let outward = self.conversion(data, sides, |value, layer| (value, layer));
            self.define_global(inn, inward);
            self.define_global(out, outward);
            self.define_global(constructors, Expr::List(data.constructors.iter().map(described).collect()));
        }
        Some(methods)
    }

    /// `direction` takes a constructor's value and its layer, and gives what is matched and what is built.
    fn conversion(&mut self, data: &DataType, sides: [Global; 2], direction: fn(Tree, Tree) -> (Tree, Tree)) -> Expr {
        let clause = |(index, constructor): (usize, &Constructor)| {
            let fields: Vec<Var> = constructor.fields.iter().map(|_| Var::Local(self.fresh_local("field"))).collect();
            let leaves = || fields.iter().copied().map(Tree::Var);
            let pair = |right, left| Tree::Con(Global::tuple(2, Namespace::Value), vec![left, right]);
            let product = leaves().rev().reduce(pair).unwrap_or_else(|| Tree::Con(wired::unit(), Vec::new()));
            let is_last = index + 1 == data.constructors.len();
            let path = (!is_last).then_some(sides[0]).into_iter().chain(std::iter::repeat_n(sides[1], index));
            let layer = path.fold(product, |inner, side| Tree::Con(side, vec![inner]));
            let (matched, built) = direction(Tree::Con(constructor.name, leaves().collect()), layer);
            Clause::plain(vec![matched.pattern()], built.expr())
        };
        Expr::Function(Match::generated(data.constructors.iter().enumerate().map(clause).collect()))
    }

    /// The error for a constraint that is unsolved because a datatype in it is not regular.
    pub(in crate::solve) fn irregularity(&mut self, predicate: Type, origin: Origin) -> Option<Diagnostic> {
        let predicate = self.zonk(predicate);
        let is_regular = |class: Type| class.as_con().is_some_and(|name| is_polytypic(name, "Regular"));
        let mut datatypes = Vec::from_iter(predicate.split_app().filter(|it| is_regular(it.0)).map(|it| it.1));
        predicate.any(Contents::FAMILY, &mut |part| {
            datatypes.extend(part.as_functor_of());
            false
        });
        let (datatype, why) = datatypes.into_iter().find_map(|it| Some((it, self.pattern_functor(it)?.err()?)))?;
        let (shown, instance) = (self.show(datatype), self.show(polytypic_type("Regular").app(datatype)));
        let message = format!("{shown} is not a regular datatype, so there is no instance {instance}");
        let mut error = Diagnostic::error(origin.span, message).label(self.needed_by(origin, &mut Default::default()));
        error.notes.push(why);
        error.notes.extend(origin.root.map(|root| format!("it is needed for {}", self.show(root))));
        Some(error)
    }
}
