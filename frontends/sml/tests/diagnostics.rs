//! What the front end accepts, refuses and warns about.

use hsc_diagnostics::Sources;

/// Each diagnostic as `text under it: message: label`.
fn report(source: &'static str) -> Vec<String> {
    let compile = move || {
        let mut sources = Sources::default();
        let (program, diagnostics) = hsc_sml::compile(&mut sources, "test.sml", source);
        assert_eq!(program.is_none(), hsc_diagnostics::has_errors(&diagnostics));
        diagnostics.iter().map(|it| format!("{}: {}: {}", sources.text(it.span), it.message, it.label)).collect()
    };
    std::thread::Builder::new().stack_size(64 << 20).spawn(compile).unwrap().join().unwrap()
}

#[track_caller]
fn check(source: &'static str, expected: &[&str]) {
    let found = report(source);
    let agrees = found.len() == expected.len() && found.iter().zip(expected).all(|(it, start)| it.starts_with(start));
    assert!(agrees, "{source}\n{found:#?}");
}

#[test]
fn lexical_and_syntax_errors_have_a_place() {
    check("(* a (* b *)\nval x = 1", &["(* a (* b *): this comment is never closed"]);
    check("val s = \"a\\q\"", &["\"a\\q: this string has an invalid escape"]);
    check("val λ = 1", &["λ: outside strings and comments, only ASCII may be used"]);
    check("val x = if true then 1", &[": syntax error: expected `else`, but found the end of the file"]);
    check("fun f 0 = 1 | g n = 2", &["g: this clause defines `g`, but the first defines `f`"]);
    check("val r = {a = 1, a = 2}", &["a: the label `a` occurs twice"]);
    check("val x = _prim \"int_add\" (1, 2)", &["_: syntax error: expected an expression"]);
}

#[test]
fn the_definitions_restrictions_on_syntax_hold() {
    check("infixr 7 ** val x = 1 * 2 ** 3", &["**: `*` and `**` have one precedence"]);
    check("datatype t = true | it", &["true: `true` cannot be declared again", "it: `it` cannot be a constructor"]);
    check("exception ref fun nil x = x", &["ref: `ref` cannot be declared again", "nil: `nil` cannot be declared"]);
    check("fun f (NONE as x) = x", &["NONE: the constructor `NONE` cannot come before `as`"]);
    check("val rec f as g = fn x => g (f x) and _ = fn y => y val z = g", &[]);
}

#[test]
fn modules_are_refused_by_name() {
    check("structure S = struct end", &["structure: hsc compiles only core Standard ML"]);
    check("val x = 1 functor F () = struct end", &["functor: hsc compiles only core Standard ML"]);
    check("open List val x = nth ([1], 0)", &[]);
}

#[test]
fn type_errors_show_both_sides_and_do_not_stop_the_check() {
    check(
        "val a = 1 + \"x\" val b = lenght [] fun f x = f",
        &[
            "\"x\": mismatched types: expected `int`, found `string`",
            "lenght: `lenght` is not in scope",
            "f: this would need an infinite type",
        ],
    );
    check("fun f (x, x) = SOME", &["x: `x` is bound twice"]);
    check("fun f SOME = 1", &["SOME: the constructor `SOME` needs an argument"]);
    check("val x = let datatype t = A in A end", &["A: the type `t` would escape"]);
    check("val r = ref NONE datatype t = A val _ = r := SOME A", &["SOME A: the type `t` would escape"]);
    check(
        "val n = 9223372036854775808 val m : IntInf.int = 9223372036854775808",
        &["9223372036854775808: this constant does not fit"],
    );
}

#[test]
fn only_values_are_polymorphic() {
    check("val id = fn x => x val pair = (id 1, id true)", &[]);
    check("val r = ref [] val _ = (r := [1]; r := [true])", &["true: mismatched types"]);
    check(
        "val r : 'a list ref = ref []",
        &["val r : 'a list ref = ref []: the type variable `'a` cannot be generalised"],
    );
    check("fun f (x : 'a) = x + 1", &["x: mismatched types: expected `int`, found `'a`"]);
}

#[test]
fn equality_needs_an_equality_type() {
    check("fun f y = y = 1.0", &["1.0: the type `real` does not admit equality"]);
    check(
        "datatype t = F of u and u = G of int -> int fun f (x : t) y = x = x",
        &["x: the type `t` does not", "x: the type `t` does not"],
    );
    check("fun f (x : 'a) y = y = [x]", &["x: the type `'a` does not admit equality"]);
    check(
        "abstype t = T with val t = T val ok = t = t end fun f y = y = t",
        &["t: the type `t` does not admit equality"],
    );
}

#[test]
fn overloading_and_flexible_records_are_settled_by_the_next_semicolon() {
    check("fun double x = x + x val y = double 1.5", &[]);
    check("fun double x = x + x; val y = double 1.5", &["1.5: mismatched types: expected `int`, found `real`"]);
    check("fun first r = #1 r val x = first (1, 2)", &[]);
    check("fun first r = #1 r;", &["#1: nothing says what other fields this record has"]);
}

#[test]
fn matches_are_checked_for_coverage() {
    check(
        "fun f (SOME [_], true) = 1 | f (NONE, _) = 2 | f (SOME (_ :: _), _) = 3",
        &[
            "f (SOME [_], true) = 1 | f (NONE, _) = 2 | f (SOME (_ :: _), _) = 3: this match is not exhaustive: not matched: `(SOME nil, _)`",
        ],
    );
    check("val f = fn \"a\" => 1 | \"a\" => 2 | _ => 3", &["\"a\" => 2: redundant rule"]);
    check("val x = 1 handle Div => 2 | Div => 3", &["Div => 3: redundant rule"]);
}

#[test]
fn a_program_without_polymorphic_equality_has_no_dictionaries() {
    let has_dictionaries = |source| {
        let program = hsc_sml::compile(&mut Sources::default(), "test.sml", source).0.unwrap();
        program.globals.values().any(|global| global.lambda().is_some_and(|lambda| lambda.takes_dictionaries))
    };
    assert!(!has_dictionaries("fun same (a : int * string, b) = a = b val x = same ((1, \"\"), (2, \"\"))"));
    assert!(has_dictionaries("fun same (a, b) = a = b val x = same (1, 2)"));
}
