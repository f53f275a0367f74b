//! Files as other editors and systems write them, and text that looks like C.

use hsc_tests::{ExpectStatus, Sandbox, sandbox};

const HASKELL: &[(&str, &str)] = &[
    (
        "Main.hs",
        "{-# LANGUAGE CPP #-}\n-- NOTE\nimport Words\n#include \"size.h\"\nmain = do\n        putStrLn \"a\\\n        \\b\"\n        print (SIZE, word)\n",
    ),
    ("size.h", "/* NOTE */\n#define SIZE 1 + \\\n        2\n"),
    ("Words.lhs", "NOTE\n\n> module Words where\n> word = 'w'\n"),
];

const STANDARD_ML: &[(&str, &str)] = &[("main.sml", "(* NOTE *)\nval () =\n        print \"a\\\n        \\b\\n\"\n")];

const PACKAGE: &[(&str, &str)] = &[
    ("demo.cabal", "-- NOTE\nname: demo\nversion: 1\nexecutable demo\n        main-is: Main.hs\n"),
    ("Main.hs", "main = return ()\n"),
];

/// With a byte order mark, CRLF, tabs, and a Latin-1 letter in a comment.
fn as_from_elsewhere(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n").replace("        ", "\t"));
    text.split("NOTE").map(str::as_bytes).collect::<Vec<_>>().join(&b"caf\xe9"[..])
}

fn holding(folder: &str, files: &[(&str, &str)]) -> Sandbox {
    let sandbox = sandbox!();
    files.iter().for_each(|(name, text)| sandbox.write(&format!("{folder}/{name}"), as_from_elsewhere(text)));
    sandbox
}

#[test]
fn sources_from_elsewhere() {
    for (files, output) in [(HASKELL, "ab\n(3,'w')\n"), (STANDARD_ML, "ab\n")] {
        let (sandbox, main) = (holding("mes données", files), format!("mes données/{}", files[0].0));
        assert_eq!(sandbox.run(sandbox.compiler(), ["run", &main]).expect_status(0).stdout, output);
    }
    let sandbox = holding(".", PACKAGE);
    sandbox.run(sandbox.compiler(), ["build", "--emit=il:lowered"]).expect_status(0);
}

#[test]
fn other_encodings_are_never_misread() {
    let sandbox = sandbox!();
    let files: [(&str, &[u8], &str); 6] = [
        ("string.hs", b"main = putStrLn \"caf\xe9\"", "not UTF-8"),
        ("character.hs", b"main = print '\xe9'", "not UTF-8"),
        ("name.hs", b"main = caf\xe9", "not UTF-8"),
        ("string.sml", b"val () = print \"caf\xe9\"", "not UTF-8"),
        ("name.sml", b"val caf\xe9 = 1", "not UTF-8"),
        ("wide.hs", b"\xff\xfem\0a\0i\0n\0", "UTF-16"),
    ];
    for (file, bytes, message) in files {
        sandbox.write(file, bytes);
        let stderr = sandbox.run(sandbox.compiler(), ["check", file]).expect_status(1).stderr;
        assert!(stderr.contains(message) && stderr.contains(file), "{stderr}");
    }
    sandbox.write("real.hs", "main = putStrLn \"\u{fffd}\"");
    sandbox.run(sandbox.compiler(), ["check", "real.hs"]).expect_status(0);
}

/// Each of these would end a C comment, string or directive, or is a word of C's own.
const HOSTILE: &str = r#"import Control.Exception
data Register = NULL | FILE { int :: Int, errno :: Int } | Int :*/ Int deriving Show
infixl 5 */, /*, ??/, \\
{-# NOINLINE (*/) #-}
{-# NOINLINE (/*) #-}
{-# NOINLINE (??/) #-}
{-# NOINLINE größe' #-}
(*/), (/*), (??/), (\\) :: Int -> Int -> Int
0 */ while = while
a */ while = (a - 1) */ (while + 1)
a /* b = a */ b
a ??/ b = a /* b
a \\ b = a ??/ b
größe' :: Register -> Int
größe' (FILE goto _) = goto
main = do
  putStrLn "*/ /* \" \\ ??/ ??) %s\n#error \0\&1 \DEL\&a \\"
  print (1 \\ 2, größe' (FILE 3 4), 5 :*/ 6, ['\'', '"', '\\'])
  evaluate (größe' NULL) `catch` \(PatternMatchFail place) -> 0 <$ putStrLn (takeWhile (/= ':') place)
"#;

#[test]
fn no_text_leaves_its_place_in_c() {
    let (sandbox, file) = (sandbox!(), "é */ \"??/\\\n#error/Main.hs");
    sandbox.write(file, HOSTILE);
    sandbox.run(sandbox.compiler(), ["--cc", "cc -trigraphs", "-o", "out put", file]).expect_status(0);
    let printed = sandbox.run(sandbox.path("out put"), [""; 0]).expect_status(0).stdout;
    let literal = "*/ /* \" \\ ??/ ??) %s\n#error \u{0}1 \u{7f}a \\";
    assert_eq!(printed, format!("{literal}\n(3,3,5 :*/ 6,\"'\\\"\\\\\")\n{file}\n"));
}

#[test]
fn a_foreign_entity_is_only_a_name() {
    let sandbox = sandbox!();
    for entity in ["sin(0); abort", "math.h\\\"\\n#error\\n.h sin", "a\\\\ .h sin", "&x; int y", "sin */"] {
        for convention in ["ccall", "capi"] {
            let import = format!("foreign import {convention} \"{entity}\" f :: Double -> Double");
            sandbox.write("Main.hs", format!("{import}\nmain = print (f 0)\n"));
            let stderr = sandbox.run(sandbox.compiler(), ["check", "-XCApiFFI", "Main.hs"]).expect_status(1).stderr;
            assert!(stderr.contains("Main.hs:1:"), "{import}: {stderr}");
        }
    }
    sandbox.write("main.sml", "val () = print \"x\"");
    let dump = sandbox.run(sandbox.compiler(), ["--emit=il:final", "main.sml"]).expect_status(0).stdout;
    let (before, after) = dump.split_once("hs_").expect("printing calls the runtime");
    sandbox.write("main.yaml", format!("{before}abort(); hs_{after}"));
    sandbox.run(sandbox.compiler(), ["--emit=c", "main.yaml"]).expect_status(1);
}
