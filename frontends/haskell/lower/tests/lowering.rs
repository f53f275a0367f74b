//! The shapes of IL that the optimiser relies on, and the diagnostics that lowering gives.

use hsc_diagnostics::Sources;
use hsc_haskell_lower::{Mode, Options, compile};
use hsc_il::{Block, DataKind, Definition, Op, Program, Stmt, Tail};

const HEADER: &str = "{-# LANGUAGE NoImplicitPrelude #-}\n{-# OPTIONS_GHC -Wincomplete-patterns #-}\n\
    module Hsc.Prim where\ndata Int\ndata Char\ndata IO a\ndata Bool = False | True\n";

/// The code of a module that needs no library, and its diagnostics as `message: label`.
fn lower(declarations: &str) -> (Option<Program>, Vec<String>) {
    let (mut sources, text) = (Sources::default(), format!("{HEADER}{declarations}"));
    let (module, errors) = hsc_haskell_syntax::parse_module(&mut sources, "Prim.hs", &text, &Default::default());
    assert_eq!(errors, []);
    let outcome = compile(module, &sources, &Options { is_main: false }, &[], Mode::Lower);
    let messages = outcome.diagnostics.iter().map(|it| format!("{}: {}", it.message, it.label)).collect();
    (outcome.module.and_then(|module| module.code), messages)
}

fn code(declarations: &str) -> Program {
    let (program, messages) = lower(declarations);
    program.unwrap_or_else(|| panic!("{messages:?}"))
}

fn global<'a>(program: &'a Program, name: &str) -> &'a Definition {
    program.globals.values().find(|it| it.name.strip_prefix("Hsc.Prim.") == Some(name)).unwrap()
}

fn ops(block: &Block) -> Vec<&Op> {
    block.stmts.iter().filter_map(|stmt| if let Stmt::Let(_, op) = stmt { Some(op) } else { None }).collect()
}

#[test]
fn constant_data_is_global_and_needs_no_thunk() {
    let program = code("newtype N = N Char\ntable = [(N 'a', True), (N 'b', False)]");
    let own = program.globals.values().filter(|it| it.name.starts_with("Hsc.Prim.table"));
    assert_eq!(own.map(|it| matches!(it.op, Op::Construct(..))).collect::<Vec<_>>(), [true; 4]);
}

#[test]
fn dictionaries_have_lambdas_and_calls_of_their_own() {
    let program = code("class C a where { m :: a -> a }\nf :: C a => a -> a\nf x = m x");
    assert!(program.datas.values().any(|data| data.kind == DataKind::Dictionary));
    assert!(global(&program, "m").lambda().unwrap().takes_dictionaries);
    let outer = global(&program, "f").lambda().unwrap();
    let [Op::Lambda(inner)] = ops(&outer.body)[..] else { panic!("{outer:?}") };
    assert!(outer.takes_dictionaries && !inner.takes_dictionaries);
    assert!(matches!(ops(&inner.body)[..], [.., Op::Call(select)] if select.args == [outer.params[0].into()]));
    assert!(matches!(&inner.body.tail, Tail::Call(call) if call.args == [inner.params[0].into()]));
}

#[test]
fn a_lazy_pattern_makes_selector_thunks() {
    let program = code("swap ~(a, b) = (b, a)");
    let body = &global(&program, "swap").lambda().unwrap().body;
    let [Op::Delay(first), Op::Delay(second), Op::Construct(..)] = ops(body)[..] else { panic!("{body:?}") };
    for selector in [first, second] {
        assert!(matches!(ops(&selector.body)[..], [Op::Force(_), Op::Field(..), Op::Force(_)]));
    }
}

#[test]
fn a_local_function_marked_inline_is_copied_to_each_call() {
    let lambdas = |pragma| {
        let program = code(&format!("f x = g (case x of () -> g x) where {{ g () = (); {pragma} }}"));
        format!("{:?}", global(&program, "f")).matches("Lambda(").count()
    };
    assert_eq!(lambdas("{-# INLINE g #-}"), lambdas("") + 2);
}

#[test]
fn a_complete_match_cannot_fail() {
    let mentions_failure = |source| code(source).globals.values().any(|it| it.name == "Hsc.patError");
    assert!(!mentions_failure("f [] _ = 'a'\nf _ [] = 'b'\nf (_ : _) (_ : _) = 'c'"));
    assert!(mentions_failure("f [] _ = 'a'\nf _ [] = 'b'"));
}

#[test]
fn incomplete_and_redundant_matches_get_warnings() {
    let (_, messages) = lower("f [] _ = 'a'\nf [] True = 'b'\nf [_] (_ :: Bool) = 'c'\ng x | x = 'd'");
    let expected = [
        "the definition of `f` is incomplete: not matched: `(_ : _ : _) _`",
        "redundant clause: no value that gets this far can match it",
        "the definition of `g` is incomplete: not matched: `False`",
    ];
    assert_eq!(messages, expected);
}

#[test]
fn ill_formed_foreign_imports_are_errors() {
    for (import, message) in [
        ("prim \"int_plus\" f :: Int -> Int", "there is no primitive called `int_plus`"),
        ("prim \"int_add\" f :: Int -> Int", "`int_add` takes 2 operands, but this type has 1"),
        ("ccall \"&errno\" f :: Int", "an imported address must have the type"),
        ("ccall \"abs(1)\" f :: Int", "\"abs(1)\" does not name a C function"),
    ] {
        let (program, messages) = lower(&format!("foreign import {import}"));
        assert!(program.is_none() && messages[0].starts_with(message), "{messages:?}");
    }
}
