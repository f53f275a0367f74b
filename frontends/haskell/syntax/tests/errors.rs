//! What the front of the front end accepts, and what it says about the rest.

use hsc_diagnostics::Sources;
use hsc_haskell_syntax::ast::{BindingKind, ExprKind, Literal, Module, ValueDeclaration};
use hsc_haskell_syntax::{Options, parse_header, parse_module};
use std::sync::Arc;

fn parse(path: &str, text: &str) -> (Module, Vec<String>) {
    let read = |path: &std::path::Path| match path.to_str()? {
        "inc/defs.h" => Some("#define TWICE(x) (x + x)\n".to_owned()),
        "bad.h" => Some("\nwrong = )\n".to_owned()),
        "loop.h" => Some("#include \"loop.h\"\n#include \"loop.h\"\n".to_owned()),
        _ => None,
    };
    let options = Options { read_file: Some(Arc::new(read)), include_dirs: vec!["inc".into()], ..Options::default() };
    let mut sources = Sources::default();
    let (module, diagnostics) = parse_module(&mut sources, path, text, &options);
    (module, diagnostics.iter().map(|it| format!("{}: {}", sources.location(it.span), it.message)).collect())
}

/// Each expected message is a prefix of the one in its position.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let (_, found) = parse("A.hs", text);
    let matches = found.len() == expected.len() && found.iter().zip(expected).all(|(it, start)| it.starts_with(start));
    assert!(matches, "for\n{text}\nfound {found:#?}");
}

/// The literal that the module's only binding equals.
#[track_caller]
fn literal(text: &str) -> Literal {
    let (module, errors) = parse("A.hs", text);
    assert_eq!(errors, [""; 0]);
    let [ValueDeclaration::Binding(binding)] = &module.values.written[..] else { panic!("not one binding") };
    let BindingKind::Function { clauses, .. } = &binding.kind else { panic!("not a variable") };
    let ExprKind::Literal(literal) = &clauses[0].rhs.alternatives[0].body.kind else { panic!("not a literal") };
    literal.clone()
}

fn string(text: &str) -> Literal {
    Literal::String(text.chars().map(u32::from).collect())
}

fn fraction(mantissa: i64, exponent: i64) -> Literal {
    Literal::Fractional { mantissa: mantissa.into(), exponent }
}

#[test]
fn literals_have_their_values() {
    assert_eq!(literal("x = 0x_ff"), Literal::Integer(255.into()));
    assert_eq!(literal("x = 0b1_01"), Literal::Integer(5.into()));
    assert_eq!(literal("x = 1_2.50e-3"), fraction(1250, -5));
    assert_eq!(literal("x = 0x1.8p0"), fraction(15000, -4));
    assert_eq!(literal("{-# LANGUAGE NumDecimals #-}\nx = 1.5e3"), Literal::Integer(1500.into()));
    assert_eq!(literal("{-# LANGUAGE NegativeLiterals #-}\nx = -7"), Literal::Integer((-7).into()));
    assert_eq!(literal("x = '\\55296'"), Literal::Char(0xd800));
    assert_eq!(literal("x = \"\\SOH\\SO\\&H\\^\\\\o101\\\n  \\\\\"\""), string("\x01\x0eH\x1cA\""));
    let multiline = "{-# LANGUAGE MultilineStrings #-}\nx = \"\"\"\n  a \"b\"\n\n    c\n  \"\"\"";
    assert_eq!(literal(multiline), string("a \"b\"\n\n  c"));
}

#[test]
fn lexical_errors_have_places() {
    check("x = \"a\\qb\"", &["A.hs:1:7: unknown escape"]);
    check("x = \"abc\ny = '\\1114112'", &["A.hs:1:6: this string has no closing", "A.hs:2:6: this escape is beyond"]);
    check("x = \"a\tb\"", &["A.hs:1:7: a tab or other control character"]);
    check("{-# LANGUAGE Haskell2010 #-}\nx = 1_0", &["A.hs:2:5: this way of writing a number needs"]);
    check("x = 1 {- {- -}", &["A.hs:1:7: this comment has no closing"]);
    check("x = 1 \u{7}", &["A.hs:1:7: the character"]);
}

#[test]
fn layout_follows_the_report() {
    check("f = (let a = 1; b = 2 in a, case f of x -> x, do g)", &[]);
    check("f = do\n  if a\n  then b\n  else c\n  d\n  where d = 1", &[]);
    check("f = do\n  a\n  >>= b\ng = R {\nx = 1 }", &[]);
    check("\u{feff}f = x where\r\n\tx = y\r\n        y = 1\r\n", &[]);
    check("module A where { f = let { a = 1 } in a\n; g = 2 }", &[]);
    check("f = do\n  {-# SCC x #-} a\n  b", &[]);
    check("{-# LANGUAGE GHC2021 #-}\nf = do\n  a $ do\n  b", &["A.hs:3:7: this `do` block is empty"]);
    check("{-# LANGUAGE Haskell98 #-}\nf = do\n  a $ do\n  b", &[]);
}

#[test]
fn one_run_reports_each_broken_declaration() {
    let text = "f = (1\ng = 2\nclass C a where\n  m :: ->\n  n = if a\nh = do { x <- y }\n";
    let expected = [
        "A.hs:2:1: parse error: expected `)`",
        "A.hs:4:8: parse error: expected a type",
        "A.hs:6:1: parse error: expected `then`",
        "A.hs:6:10: the last statement",
    ];
    check(text, &expected);
}

#[test]
fn operator_spacing_depends_on_the_edition() {
    let text = "f x @ (Just _) !y = map (!y) x";
    check(text, &["A.hs:1:5: an as-pattern has no spaces", "A.hs:1:26: `!` written like this"]);
    check(&format!("{{-# LANGUAGE Haskell2010, BangPatterns #-}}\n{text}"), &[]);
    let defined = |text| match &parse("A.hs", text).0.values.written[..] {
        [ValueDeclaration::Binding(binding)] => binding.binders()[0].text.as_str(),
        _ => "",
    };
    assert_eq!(["f !x = 1", "f ! x = 1", "{-# LANGUAGE Haskell2010 #-}\nf !x = 1"].map(defined), ["f", "!", "!"]);
}

#[test]
fn missing_and_unsupported_extensions_are_named() {
    check("f = \\case x -> x", &["A.hs:1:5: `\\case` needs the extension `LambdaCase`"]);
    check("f (g -> x) = x", &["A.hs:1:4: a view pattern needs the extension `ViewPatterns`"]);
    check("type family F a", &["A.hs:1:1: a family needs the extension `TypeFamilies`"]);
    check("{-# LANGUAGE TemplateHaskell #-}\nf = $(g [| 1 |])", &["A.hs:1:14: the extension `TemplateHaskell` is not"]);
    check("{-# OPTIONS_GHC -fglasgow-exts -funknown #-}\nf = 1# +# 2#", &[]);
}

#[test]
fn literate_files_keep_their_places() {
    assert_eq!(parse("A.lhs", "λ prose\n\n> f = )\n").1, ["A.lhs:3:7: parse error: expected an expression, found `)`"]);
    assert_eq!(parse("A.lhs", "a\n\\begin{code}\nf = 1\n\\end{code}\n= prose").1, [""; 0]);
    assert_eq!(parse("A.lhs", "prose\n> f = 1").1, ["A.lhs:2:1: a line of code is next to a line of comment"]);
}

fn with_cpp(text: &str) -> String {
    format!("{{-# LANGUAGE CPP #-}}\n{text}")
}

#[test]
fn cpp_expands_and_chooses() {
    let text = "#define A 2\n#if defined(B) && B(1) || A * 2 != 4\nx = 0\n#elif __GLASGOW_HASKELL__ >= 900\nx = A\n#else\n#error no\n#endif";
    assert_eq!(literal(&with_cpp(text)), Literal::Integer(2.into()));
    assert_eq!(literal(&with_cpp("#define S(a, b) \\\n \"a-b\"\nx' = S(one,\n two) /* gone */")), string("one-two"));
    assert_eq!(literal(&with_cpp("#define J(a,b) a/**/b\nx = J(J(1,2),3)")), Literal::Integer(123.into()));
    assert_eq!(literal(&with_cpp("#define A 1\nx = \"A\\\n  \\A\"")), string("AA"));
}

#[test]
fn places_survive_cpp() {
    assert_eq!(literal(&with_cpp("#define HERE __LINE__\nx = HERE")), Literal::Integer(3.into()));
    assert_eq!(literal(&with_cpp("#include <defs.h>\nx = __FILE__")), string("A.hs"));
    check(&with_cpp("#include <defs.h>\nf = TWICE(1) + )"), &["A.hs:3:16: parse error"]);
    check(&with_cpp("x = a /* b"), &["A.hs:2:7: under CPP, `/*` starts a comment"]);
    check(&with_cpp("#define A(x) x\nx = A(\ny = A("), &["A.hs:3:5: this call of `A` has no closing"]);
    check(&with_cpp("#include \"bad.h\""), &["bad.h:2:9: parse error"]);
    check(&with_cpp("#if 1\n#include \"absent.h\""), &["A.hs:2:1: this conditional has no", "A.hs:3:1: cannot find"]);
    check(&with_cpp("#if MIN_VERSION_x(1,2,3)\n#endif"), &["A.hs:2:1: this condition calls `MIN_VERSION_x`"]);
}

#[test]
fn runaway_input_is_refused() {
    let doubling: String = (0..40).map(|level| format!("#define M{level} M{0} M{0}\n", level + 1)).collect();
    check(&with_cpp(&format!("{doubling}x = M0")), &["A.hs:42:5: this macro's expansion is too large"]);
    assert!(parse("A.hs", &with_cpp("#include \"loop.h\"")).1[0].contains("one include too many"));
    let deep = || check(&format!("x = {}1", "(".repeat(30_000)), &["A.hs:1:20005: this is nested more than 20000"]);
    std::thread::Builder::new().stack_size(1 << 30).spawn(deep).unwrap().join().unwrap();
}

#[test]
fn the_header_is_read_without_the_body() {
    let text = "module A.B (f) where\nimport qualified C as D\nimport \"p\" E hiding (g)\nf = \"broken";
    let (module, errors) = parse_header(&mut Sources::default(), "A.hs", text, &Options::default());
    assert_eq!(errors, []);
    assert_eq!(module.name, "A.B");
    assert_eq!(module.imports.iter().map(|it| it.module.as_str()).collect::<Vec<_>>(), ["Prelude", "C", "E"]);
}
