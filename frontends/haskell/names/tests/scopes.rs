//! Small programs through the renamer.

use hsc_diagnostics::Sources;
use hsc_haskell_names::{Interface, rename};
use hsc_haskell_syntax::ast::*;
use hsc_haskell_syntax::{Options, parse_module};

const PRELUDE: &str = "module Prelude where
data Maybe a = Nothing | Just { fromJust :: a }
class Eq a where { (==) :: a -> a -> a; infix 4 == }
infixl 6 +, -; infixr 8 ^
(+) = (+); (-) = (-); (^) = (^); length = length; foldl' = foldl'";

/// Renames modules in order. Gives the last, and the messages about it.
fn program(texts: &[&str]) -> (Module, Vec<String>) {
    let (mut interfaces, mut last) = (Vec::<Interface>::new(), None);
    for text in [PRELUDE].iter().chain(texts) {
        let mut sources = Sources::default();
        let (mut module, errors) = parse_module(&mut sources, "A.hs", text, &Options::default());
        assert_eq!(errors, []);
        let renamed = rename(&mut module, &|name| interfaces.iter().find(|it| it.module == name));
        let messages = renamed
            .diagnostics
            .iter()
            .map(|it| format!("{}: {} [{}]", sources.location(it.span).line, it.message, it.help.join("; ")));
        last = Some((module, messages.collect()));
        interfaces.push(renamed.interface);
    }
    last.unwrap()
}

/// Each expected text is part of the message in its position.
#[track_caller]
fn check(texts: &[&str], expected: &[&str]) {
    let (_, found) = program(texts);
    let matches = found.len() == expected.len() && found.iter().zip(expected).all(|(it, part)| it.contains(part));
    assert!(matches, "found {found:#?}");
}

fn shape(expr: &Expr) -> String {
    let value = |argument: &Argument| if let Argument::Value(value) = argument { shape(value) } else { "@".into() };
    match &expr.kind {
        ExprKind::Var(name) | ExprKind::Con(name) => name.to_string(),
        ExprKind::App(function, arguments) => {
            format!("({} {})", shape(function), arguments.iter().map(value).collect::<Vec<_>>().join(" "))
        }
        ExprKind::Negate(inner) => format!("-{}", shape(inner)),
        ExprKind::Let(_, body) => shape(body),
        _ => "?".into(),
    }
}

#[test]
fn operators_follow_their_fixities() {
    let tree = |body: &str| {
        let (module, _) = program(&[&format!("f a b c = {body}")]);
        let BindingKind::Function { clauses, .. } = &module.values.iter().next().unwrap().kind else { panic!() };
        shape(&clauses[0].rhs.alternatives[0].body)
    };
    assert_eq!(tree("a - b - c ^ a ^ b"), "(- (- a b) (^ c (^ a b)))");
    assert_eq!(tree("- a ^ b + c == - a : b"), "(== (+ -(^ a b) c) (: -a b))");
    assert_eq!(tree("let { infixr 1 +; x + y = x } in a + b == c + a"), "(+ a (+ (== b c) a))");
    check(
        &["f a = a + - a\ng a = (a + a ^)\nh a = (+ a ^ a)"],
        &["1: `+` (infixl 6) and prefix `-`", "2: `+` (infixl 6) and `^`"],
    );
}

#[test]
fn an_infix_definition_must_apply_last() {
    check(&["infixl 4 %\na : b % c : d = a\n(a : b) ^^ c = a"], &[]);
    check(&["a : b % c = a"], &["`:` (infixr 5) and `%` (infixl 9) cannot be mixed"]);
}

#[test]
fn hiding_a_bare_name_hides_its_constructor_too() {
    check(&["module L where data T = T", "import L hiding (T)\nx = T"], &["the constructor `T` is not in scope"]);
    check(&["module L where data T = T", "import L hiding (T())\nx = T"], &[]);
}

#[test]
fn signatures_split_recursive_groups() {
    let (module, _) = program(&["main = f\nf :: a\nf = g\ng = f h\nh = i\ni = h"]);
    let names = |component: &Vec<Binding>| component.iter().map(|it| it.binders()[0].to_string()).collect::<String>();
    let group =
        |group: &BindingGroup| (group.recursive, group.components.iter().map(names).collect::<Vec<_>>().join(" "));
    let groups: Vec<_> = module.values.groups.iter().map(group).collect();
    assert_eq!(groups, [(true, "hi".into()), (true, "g f".into()), (false, "main".into())]);
}

#[test]
fn types_come_after_what_they_mention() {
    let (module, _) = program(&["{-# LANGUAGE DataKinds #-}\ntype A = 'C\ndata B = C | D E\ndata E = E B"]);
    let names = |group: &Vec<TypeDeclaration>| group.iter().map(|it| it.name.to_string()).collect::<String>();
    assert_eq!(module.types.iter().map(names).collect::<Vec<_>>(), ["BE", "A"]);
}

#[test]
fn only_an_explicit_forall_scopes_and_it_must_bind_everything() {
    let inner_implicit = |outer: &str| {
        let (module, _) = program(&[&format!("f :: {outer}\nf x = y where {{ y :: a; y = x }}")]);
        let BindingKind::Function { clauses, .. } = &module.values.iter().next().unwrap().kind else { panic!() };
        clauses[0].rhs.bindings.iter().next().unwrap().signatures[0].scheme.implicit.len()
    };
    assert_eq!([inner_implicit("a -> a"), inner_implicit("forall a. a -> a")], [1, 0]);
    check(&["f :: forall a. a -> b\nf = f"], &["1: the type variable `b` is not in scope"]);
}

#[test]
fn scope_errors_suggest_a_remedy() {
    let library = "module L (T(A), hidden) where { data T = A | B; hidden = A }";
    check(&["f items = lenght itmes"], &["did you mean `length`?", "did you mean `items`?"]);
    check(&["f = sortBy"], &["add `import Data.List`"]);
    check(&["f = M.x"], &["no module is imported as `M`"]);
    check(&["f :: Just\nf = f"], &["needs the extension `DataKinds`"]);
    check(&[library, "import L (T)\nf = hidden"], &["`L` exports it, but the import leaves it out"]);
    check(&[library, "import qualified L as Q\nf = hidden"], &["`Q.hidden` is in scope"]);
    check(&[library, "import L (A, T(B))"], &["import `T(A)`", "does not export `B` as part of `T`"]);
}

#[test]
fn duplicates_and_strays_are_reported() {
    check(&["f = 1\ng = 2\nf = 3"], &["3: `f` is defined twice"]);
    check(&["f 1 = 1\ndata T\nf 2 = 2"], &["3: `f` is defined twice"]);
    check(&["f 1 = 1\nf 1 2 = 2"], &["2: the equations of `f` have different numbers"]);
    check(&["data T a a\nf :: a\ninfixl 1 %"], &["`a` is bound twice", "signature for `f` has no", "for `%` has no"]);
    check(&["instance Eq (Maybe a) where\n  length = 1"], &["2: `length` is not a visible method of the class `Eq`"]);
    check(
        &["f = Nothing { fromJust = 1 }\ng r = r { length = 1 }"],
        &["has no field `fromJust`", "not a record field"],
    );
    check(
        &["{-# LANGUAGE PatternSynonyms #-}\npattern P = Q\npattern Q = P\npattern R = _"],
        &["of itself", "cannot build"],
    );
}

#[test]
fn exports_follow_the_report() {
    let modules =
        ["module A where { x = 1; y = 2 }", "module B (module A, z) where { import A (x); import qualified A; z = 3 }"];
    check(&[modules[0], modules[1], "import B\nf = x + y + z"], &["2: the variable `y` is not in scope"]);
    check(&[modules[0], "module C (x, A.x) where { import qualified A; x = 1 }"], &["`x`"]);
    check(&["module C (module D) where"], &["the exported module `D` is not imported"]);
}

#[test]
fn main_must_be_in_scope_and_exported_by_main() {
    let main = |text| {
        let (mut module, _) = parse_module(&mut Sources::default(), "A.hs", text, &Options::default());
        rename(&mut module, &|_| None).main.map(|main| main.to_string()).map_err(|error| error.message)
    };
    assert_eq!(main("module A () where main = main"), Ok("A.main".into()));
    assert_eq!(main("module Main () where main = main"), Err("the module `Main` does not export `main`".into()));
    assert_eq!(main("f = f"), Err("the module `Main` does not define `main`".into()));
}

#[test]
fn newer_prelude_names_yield() {
    check(&["foldl' = 1\nlength = 2\nf = foldl'\ng = length"], &["4: `length` is ambiguous"]);
}

#[test]
fn unused_names_are_warned_of_on_request() {
    let text = "module M (f) where\nimport L\nf :: a\nf a _b = 1 where\n  c = c\ng :: a\ng = \\f -> f";
    check(&["module L where", text], &[]);
    let expected =
        ["3: the import of `L`", "5: `a` is never", "6: `c` is never", "8: `g` is never", "8: this `f` hides"];
    check(&["module L where", &format!("{{-# OPTIONS_GHC -Wall #-}}\n{text}")], &expected);
}
