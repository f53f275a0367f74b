//! Each limit of docs/limits.md is met with a message, and what is merely large is accepted.

use crate::{capped, capped_at};
use hsc_tests::{Editor, sandbox};

fn nested(open: &str, middle: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), middle, &close.repeat(depth)].concat()
}

/// `first`, and then `count` lines that each refer to the one before.
fn chain(first: &str, count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).fold(format!("{first}\n"), |text, before| text + &line(before + 1, before) + "\n")
}

#[track_caller]
fn refuses(file: &str, text: &str, message: &str) {
    let sandbox = sandbox!();
    sandbox.write(file, text);
    let stderr = capped(&sandbox, &["check", file], message).stderr;
    assert!(stderr.contains(message), "expected `{message}`, but hsc said {:.500}", stderr);
}

#[track_caller]
fn refuses_module(body: &str, message: &str) {
    refuses(
        "M.hs",
        &format!("{{-# LANGUAGE CPP, TypeFamilies, UndecidableInstances #-}}\nmodule M where\n{body}\n"),
        message,
    );
}

#[test]
fn nesting() {
    let too_deep = "nested more than";
    refuses_module(&format!("x = {}", nested("(", "1", ")", 20_001)), too_deep);
    refuses_module(&format!("x {} = 1", nested("[", "y", "]", 20_001)), too_deep);
    refuses_module(&format!("type T = {}()", "() -> ".repeat(20_001)), too_deep);
    refuses("m.sml", &format!("val x = {}", nested("(", "1", ")", 100_001)), too_deep);
    refuses("m.sml", &format!("val x = 1{}", " + 1".repeat(100_001)), too_deep);
    refuses("m.sml", &format!("type t = int{}", " list".repeat(100_001)), too_deep);
    refuses("m.yaml", &nested("[", "", "]", 256), "recursion limit");
    refuses("m.yaml", &nested("- ", "x", "", 257), "recursion limit");
    refuses("m.yaml", &nested("[", "", "]", 255), "expected entries");
}

#[test]
fn every_command_meets_the_limit() {
    let (sandbox, too_deep) = (sandbox!(), "nested more than");
    let expression = nested("(", "1", ")", 20_001);
    sandbox.write("Main.hs", format!("main = print {expression}"));
    sandbox.write("demo.cabal", "name: demo\nversion: 1\nexecutable demo\n  main-is: Main.hs\n");
    for arguments in
        [&["Main.hs"][..], &["build"], &["run", "Main.hs"], &["repl", "Main.hs"], &["eval", "-e", &expression]]
    {
        assert!(capped(&sandbox, arguments, arguments[0]).stderr.contains(too_deep), "{}", arguments[0]);
    }
    let mut editor = Editor::start(sandbox, &[]);
    editor.set("Main.hs", &editor.text("Main.hs"));
    assert!(editor.diagnostics("Main.hs")[0]["message"].as_str().unwrap().contains(too_deep));
    editor.set("Main.hs", &format!("main = print {}", nested("(", "1", ")", 19_000)));
    assert!(editor.diagnostics("Main.hs").is_empty());
}

/// The programs are within the limits on nesting. Each either works or meets the end of the stack or of the heap.
#[test]
fn small_address_spaces() {
    let sandbox = sandbox!();
    sandbox.write("Main.hs", format!("main = print {}", nested("(", "1", ")", 19_000)));
    sandbox.write("main.sml", format!("val x = {}", nested("(", "1", ")", 99_000)));
    sandbox.write("Small.hs", "main = print 1");
    let mut messages = String::new();
    for megabytes in [80, 150, 200, 250, 300] {
        for file in ["Main.hs", "main.sml"] {
            messages += &capped_at(megabytes, &sandbox, &["check", "-j16", file], file).stderr;
        }
    }
    assert!(messages.contains("out of memory") && messages.contains("nested too deeply"), "{messages}");
    assert_eq!(capped_at(1000, &sandbox, &["run", "-j16", "Small.hs"], "a small program").stdout, "1\n");

    // The VM handles faults too, and must pass this one on.
    capped_at(380, &sandbox, &["eval", "-e", "1", "-e", &nested("(", "1", ")", 19_900)], "the prompt");
}

#[test]
fn messages() {
    let unknown: Vec<String> = (0..10_000).map(|number| format!("y{number}")).collect();
    refuses_module(&format!("x = [{}]", unknown.join(", ")), "and 9800 more");
    refuses_module(&format!("x = {0}a\n{0}b = 1", "y".repeat(300_000)), "not in scope");
}

#[test]
fn nesting_of_package_descriptions() {
    let sandbox = sandbox!();
    for body in [nested("if true {\n", "", "}\n", 200), format!("if {} {{}}", nested("(", "true", ")", 200))] {
        sandbox.write("demo.cabal", format!("name: demo\nversion: 1\nlibrary {{\n{body}\n}}\n"));
        assert_eq!(capped(&sandbox, &["build"], &body).status, Some(1));
    }
}

#[test]
fn chains() {
    refuses_module(&format!("x = 1{}", " + 1".repeat(100_001)), "100000 operators");
    refuses_module(&format!("f (x{}) = 1", " : _".repeat(100_001)), "100000 operators");
    refuses_module(&format!("type T = T{}", " a".repeat(100_001)), "100000 arguments");
    refuses_module(&format!("x = r{}", "{a = 1}".repeat(100_001)), "100000 updates");
    refuses_module(&format!("x = do\n{}", "  x\n".repeat(100_001)), "100000 statements");
    refuses_module(&format!("x = (1{})", ", 1".repeat(62)), "62");
}

#[test]
fn sizes_of_types() {
    let too_large = "too large";
    refuses_module(&chain("f0 x = (x, x)", 9, |n, m| format!("f{n} x = f{m} (f{m} x)")), too_large);
    refuses_module(&format!("f x = {}\nd x = (x, x)", nested("d (", "x", ")", 60)), too_large);
    refuses_module(&chain("type T0 a = (a, a)", 9, |n, m| format!("type T{n} a = T{m} (T{m} a)")), too_large);
    refuses("m.sml", &chain("fun f0 x = (x, x)", 9, |n, m| format!("fun f{n} x = f{m} (f{m} x)")), too_large);
    refuses("m.sml", &chain("type 'a t0 = 'a * 'a", 9, |n, m| format!("type 'a t{n} = 'a t{m} t{m}")), too_large);
}

#[test]
fn macro_expansion() {
    let doubling = chain("#define M0 x", 40, |n, m| format!("#define M{n} M{m} M{m}"));
    refuses_module(&format!("{doubling}x = M40"), "macro");
    refuses_module(&format!("#define F(x) x\nx = {}", nested("F(", "1", ")", 300)), "macro");
    refuses_module(&format!("#if {}\n#endif", nested("(", "1", ")", 300)), "deep");
    refuses("M.hs", "{-# LANGUAGE CPP #-}\n#include \"M.hs\"\n", "include");
    refuses_module(&"#include \"ghcconfig.h\"\n".repeat(2001), "include");
}

#[test]
fn solver_depth() {
    let endless = "does not end";
    refuses_module("class C a where c :: a\ninstance C [[a]] => C [a]\nx = c :: String", endless);
    refuses_module("class C a where c :: a\ninstance (C [a], C (Maybe a)) => C a\nx = c :: ()", endless);
    refuses_module("type family F a where F a = F [a]\nx = () :: F ()", endless);
    refuses_module("type family F a where F a = (F [a], F (Maybe a))\nx = () :: F ()", endless);
    let local = "x = let instance Show [[a]] => Show [a] where show _ = \"\" in show \"\"";
    refuses("M.hs", &format!("{{-# LANGUAGE UHC #-}}\nmodule M where\n{local}\n"), endless);
}

#[test]
fn large_programs_compile() {
    let numbers: Vec<String> = (0..100_000).map(|number| number.to_string()).collect();
    let constructors: Vec<String> = (0..1000).map(|number| format!("C{number} Int")).collect();
    let programs = [
        ("list.hs", format!("main = print (sum [{}] :: Int)", numbers.join(", "))),
        ("block.hs", chain("main = do\n  let x0 = 0", 2500, |n, m| format!("  x{n} <- pure (x{m} + 1)\n  print x{n}"))),
        (
            "data.hs",
            format!("data T = {} deriving (Eq, Ord, Show)\nmain = print (max (C1 1) (C2 2))", constructors.join(" | ")),
        ),
        ("sum.sml", format!("val x = 1{}", " + 1".repeat(10_000))),
    ];
    let sandbox = sandbox!();
    for (file, text) in programs {
        sandbox.write(file, text);
        assert_eq!(capped(&sandbox, &["--emit=c", file], file).status, Some(0), "{file}");
    }
}
