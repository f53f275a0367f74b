//! The C compiler's work is in proportion to a program's size and, when it is built again, to the edit.

use crate::capped;
use hsc_tests::{ExpectStatus, sandbox};

/// The C compiler's time is about linear up to this length of a function.
const MOST_FUNCTION_BYTES: usize = 120_000;

fn joined(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..count).map(item)).join(separator)
}

/// A program with one huge definition must have no huge function in C, and still print what it should.
#[track_caller]
fn is_cut_up(file: &str, text: &str, expected: impl ToString) {
    let sandbox = sandbox!();
    sandbox.write(file, text);
    capped(&sandbox, &["--check-il", "--emit=il:final", file, "-o", "final.yaml"], file).expect_status(0);
    let c = capped(&sandbox, &["--emit=c", "final.yaml", "-o", "-"], file).expect_status(0).stdout;
    let (_, program) = c.rsplit_once("-Warray-bounds").unwrap();
    let functions = program.split_once("HS_BEGIN_TABLES").unwrap().0.split("\n}\n");
    let (longest, total) = (functions.map(str::len).max().unwrap(), program.len());
    assert!(longest < MOST_FUNCTION_BYTES, "a function of {longest} bytes");
    assert!(total < 60 * text.len() + 300_000, "{total} bytes of C");
    assert_eq!(capped(&sandbox, &["eval", "final.yaml"], file).stdout.trim_end(), expected.to_string());
}

fn haskell(declarations: &str, statements: &str) -> String {
    format!(
        "import Data.IORef\nimport System.Environment\n{declarations}\nmain = do\n  n <- length <$> getArgs\n{statements}"
    )
}

#[test]
fn a_long_block() {
    let steps = joined(1000, "", |k| format!("  x{k} <- readIORef cell\n  writeIORef cell (x{k} + {k})\n"));
    is_cut_up("M.hs", &haskell("", &format!("  cell <- newIORef n\n{steps}  readIORef cell >>= print")), 499_500);
}

#[test]
fn a_long_list_of_thunks() {
    let list = format!("xs :: Int -> [Int]\nxs n = [{}]", joined(1000, ", ", |k| format!("length (show (n + {k}))")));
    is_cut_up("M.hs", &haskell(&list, "  print (sum (xs n))"), 2890);
}

#[test]
fn many_constructors() {
    let data = format!("data T = {} deriving Eq", joined(200, " | ", |k| format!("C{k} Int String")));
    let values = joined(200, ", ", |k| format!("C{k} n \"a\""));
    let statements = format!("  let xs = [{values}]\n  print (length [() | x <- xs, y <- take 3 xs, x == y])");
    is_cut_up("M.hs", &haskell(&data, &statements), 3);
}

#[test]
fn many_fields() {
    let data = format!("data R = R {{{}}} deriving Show", joined(150, ", ", |k| format!("field{k} :: Int")));
    let statement = format!("  print (R {})", joined(150, " ", |k| format!("(length (show n) - {k})")));
    let expected = format!("R {{{}}}", joined(150, ", ", |k| format!("field{k} = {}", 1 - k as i64)));
    is_cut_up("M.hs", &haskell(&data, &statement), expected);
}

#[test]
fn long_expressions_in_sml() {
    let start = "val count = ref (length (CommandLine.arguments ())) fun next () = (count := !count + 1; !count)";
    let program = |value: String| format!("{start}\nval x = next ()\nval _ = print (Int.toString ({value}))");
    is_cut_up("m.sml", &program(joined(500, " + ", |k| format!("x * (x + {k}) - 1"))), 124_750);
    let effects = joined(300, ", ", |k| format!("next () * (1 + {k}) - (x + x + x) + 3"));
    is_cut_up("m.sml", &program(format!("List.nth ([{effects}], 9)")), 110);
    let strings = joined(1000, ", ", |k| format!("(x, \"s{k}\")"));
    is_cut_up("m.sml", &program(format!("size (#2 (List.nth ([{strings}], 10)))")), 3);
}

#[test]
fn a_deep_nest_of_lambdas() {
    let sandbox = sandbox!();
    sandbox.write("M.hs", format!("main = print (f `seq` 1)\nf = {}()", "\\_ -> ".repeat(9000)));
    capped(&sandbox, &["--emit=c", "M.hs"], "lambdas").expect_status(0);
}

/// Notes each of the program's units, and makes empty files. Its version is new in each sandbox, so nothing is cached.
const COUNTING_COMPILER: &str = r#"
[ "$1" = --version ] && pwd
for word; do
  case $word in */program*.c) echo "$word" >> compiled ;; esac
  [ "$last" = -o ] && : > "$word"
  last=$word
done
"#;

#[test]
fn an_edit_recompiles_few_units() {
    let function = |k: usize| {
        let previous = k.checked_sub(1).map_or("show".into(), |it| format!("f{it}"));
        format!(
            "f{k} :: Int -> String\nf{k} n | n < {k} = \"function number {k}\" | otherwise =\n  \
             concat [show (n * m `mod` {k}1) ++ f{k} (n - m) | m <- [1 .. n], odd m] ++ {previous} (n `div` 3)\n"
        )
    };
    let original = haskell(&joined(200, "", function), "  putStrLn (f199 n)\n");
    let sandbox = sandbox!();
    sandbox.write("cc.sh", COUNTING_COMPILER);
    let compiled = |text: &str| {
        sandbox.write("M.hs", text);
        sandbox.write("compiled", "");
        capped(&sandbox, &["--cc", "sh cc.sh", "-j16", "M.hs"], "units").expect_status(0);
        sandbox.read("compiled").lines().count()
    };
    let all = compiled(&original);
    let edits = [
        ("\"function number 7\"", "\"another text, \" ++ show n"),
        ("n `div` 3)\nf100 ::", "n `div` 3) ++ reverse (show (2 ^ n))\nf100 ::"),
        ("(f199 n)", "(f199 n)\n  putStrLn (f20 (n + 1))"),
    ];
    let mut counts = edits.map(|(old, new)| compiled(&original.replace(old, new)));
    counts.sort_unstable();
    // Now and then an edit makes a table double, and everything moves.
    assert!(counts[0] > 0 && 2 * counts[1] < all, "{counts:?} of {all} units");
}
