//! Drives the language server: through its protocol, and through Neovim.

use hsc_test_tools::Tool;
use hsc_tests::{Editor, ExpectStatus, project, sandbox};
use serde_json::{Value, json};

const SHAPES: &str = "\
{-# LANGUAGE NamedFieldPuns, RecordWildCards #-}
module Shapes (Shape (..), area, scale, (<+>)) where

infixl 6 <+>

data Shape = Circle {radius :: Double} | Square Double

-- | How much it covers.
area :: Shape -> Double
area Circle {radius} = pi * radius * radius
area (Square side) = side * side
{-# INLINABLE area #-}

scale :: Double -> Shape -> Shape
scale factor shape = case shape of
  Circle r -> Circle (factor * r)
  Square side -> Square (factor * side)

left <+> right = area left + area right
";

const MAIN: &str = "\
import qualified Data.List as L
import Shapes (Shape (..), area, (<+>))
import qualified Shapes as S

both :: (forall a. a -> a) -> (Int, Bool)
both f = (f 1, f True)

total shapes = sum (map area shapes) where unit = Square 1

main :: IO ()
main = print (total [S.scale 2 (Circle 1)], both (\\x -> x), L.sort \"ba\", Square 1 <+> Square 2)
";

/// `Shapes.hs` is on disk, and `Main.hs` only in the editor.
fn project_editor() -> Editor {
    let sandbox = sandbox!();
    sandbox.write("Shapes.hs", SHAPES);
    let mut editor = Editor::start(sandbox, &[]);
    editor.set("Main.hs", MAIN);
    assert_eq!(problems(&mut editor, "Main.hs"), [""; 0]);
    editor
}

fn list(value: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn offset(text: &str, position: &Value) -> usize {
    let [line, character] = ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
    let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    start + String::from_utf16(&text[start..].encode_utf16().take(character).collect::<Vec<_>>()).unwrap().len()
}

fn offsets(text: &str, range: &Value) -> std::ops::Range<usize> {
    offset(text, &range["start"])..offset(text, &range["end"])
}

/// `LINE:TEXT`, with lines counted from 1.
fn quote(text: &str, range: &Value) -> String {
    format!("{}:{}", range["start"]["line"].as_u64().unwrap() + 1, &text[offsets(text, range)])
}

fn problems(editor: &mut Editor, file: &str) -> Vec<String> {
    editor.diagnostics(file).iter().map(|diagnostic| quote(&editor.text(file), &diagnostic["range"])).collect()
}

fn place(editor: &Editor, location: &Value) -> String {
    let file = location["uri"].as_str().unwrap().strip_prefix(&editor.uri("")).unwrap();
    format!("{file}:{}", quote(&editor.text(file), &location["range"]))
}

fn hover(editor: &mut Editor, excerpt: &str) -> String {
    editor.ask("hover", "Main.hs", excerpt, json!({})).unwrap()["contents"]["value"].as_str().unwrap().to_owned()
}

fn completions(editor: &mut Editor, excerpt: &str) -> Vec<String> {
    let items = editor.ask("completion", "Main.hs", excerpt, json!({})).unwrap();
    list(&items).map(|item| item["label"].as_str().unwrap().to_owned()).collect()
}

/// Applies the edits to the editor's buffers.
fn rename(editor: &mut Editor, file: &str, excerpt: &str, new: &str) -> Result<(), String> {
    let result = editor.ask("rename", file, excerpt, json!({ "newName": new }))?;
    for (uri, edits) in result["changes"].as_object().unwrap() {
        let file = uri.strip_prefix(&editor.uri("")).unwrap();
        let mut text = editor.text(file);
        for edit in list(edits).rev() {
            text.replace_range(offsets(&text, &edit["range"]), edit["newText"].as_str().unwrap());
        }
        editor.set(file, &text);
    }
    Ok(())
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "`{part}` is missing from:\n{text}"));
}

#[test]
fn diagnostics_follow_unsaved_edits_across_modules() {
    let mut editor = project_editor();
    editor.set("Shapes.hs", &SHAPES.replace("scale :: Double", "scale :: Bool"));
    assert_eq!(problems(&mut editor, "Shapes.hs"), ["16:factor", "17:factor"]);
    assert_eq!(problems(&mut editor, "Main.hs"), ["11:2"]);
    editor.replace("Shapes.hs", "Bool", "Double");
    assert_eq!(problems(&mut editor, "Main.hs"), [""; 0]);

    // An imported file that is not open gets its errors too, and loses them with its importer.
    editor.sandbox.write("Other.hs", "module Other where\nx = y\n");
    editor.replace("Main.hs", "import Shapes", "import Other\nimport Shapes");
    assert_eq!(problems(&mut editor, "Other.hs"), ["2:y"]);
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri("Main.hs") } }));
    assert_eq!(problems(&mut editor, "Other.hs"), [""; 0]);
}

#[test]
fn a_broken_file_gets_each_of_its_errors_once_and_keeps_its_types() {
    let mut editor = project_editor();
    let lines = ["f :: Int -> Int", "f x = (x + ]", "g = f True", "h y = not y && nope", "i (Nope z) = z", "main = h"];
    editor.set("Main.hs", &lines.join("\n"));
    assert_eq!(problems(&mut editor, "Main.hs"), ["2:]", "3:True", "4:nope", "5:Nope", "6:main"]);
    assert_has(&hover(&mut editor, "not ‸y"), &["y :: Bool"]);
    editor.set("Main.hs", "import Absent\nimport Data.Char (\nimport Data.Maybe\nmain = absent (fromJust 'x')");
    assert_eq!(problems(&mut editor, "Main.hs"), ["1:Absent", "3:import", "4:'x'"]);

    // No state that typing passes through may crash the compiler.
    for (file, text) in [("Shapes.hs", SHAPES), ("Main.hs", MAIN)] {
        for cut in (0..text.len()).step_by(5) {
            editor.set(file, &[&text[..cut], &text[(cut + 7).min(text.len())..]].concat());
            assert!(!json!(editor.diagnostics(file)).to_string().contains("crashed"), "{}", editor.text(file));
        }
    }
}

#[test]
fn hover_gives_the_type_of_names_and_expressions() {
    let mut editor = project_editor();
    assert_has(&hover(&mut editor, "‸both f"), &["both :: (forall a. a -> a) -> (Int, Bool)"]);
    assert_has(&hover(&mut editor, "‸f True"), &["f :: forall a. a -> a", "Bool -> Bool"]);
    assert_has(&hover(&mut editor, "‸\\x"), &["(\\x -> x) :: forall a. a -> a"]);
    assert_has(&hover(&mut editor, "map‸ area"), &["(map area shapes) :: [Double]"]);
    assert_has(&hover(&mut editor, "‸total shapes"), &["total :: [Shape] -> Double"]);
    assert_has(&hover(&mut editor, "scale ‸2"), &["2 :: Double"]);
    assert_has(&hover(&mut editor, "map ‸area"), &["area :: Shape -> Double", "How much it covers.", "`Shapes`"]);
    assert_has(&hover(&mut editor, "(‸Shape ("), &["data Shape = Circle {radius :: Double} | Square Double"]);
    let range =
        json!({ "start": editor.position("Main.hs", "‸sum"), "end": editor.position("Main.hs", "area shapes)‸") });
    let selected = editor.ask("hover", "Main.hs", "‸sum", json!({ "range": range })).unwrap();
    assert_has(&selected.to_string(), &["sum (map area shapes) :: Double"]);
}

#[test]
fn definitions_references_and_symbols_cross_modules() {
    let mut editor = project_editor();
    for (excerpt, expected) in
        [("S.‸scale", "Shapes.hs:15:scale"), ("‸f 1", "Main.hs:6:f"), ("import ‸Shapes", "Shapes.hs:1:")]
    {
        let found = editor.ask("definition", "Main.hs", excerpt, json!({})).unwrap();
        assert_eq!(place(&editor, &found), expected);
    }
    let found = editor.ask("definition", "Main.hs", "L.‸sort", json!({})).unwrap();
    let text =
        std::fs::read_to_string(found["uri"].as_str().unwrap().replace("%20", " ").replace("file://", "")).unwrap();
    assert_has(&text, &["sort :: "]);
    assert_eq!(&text[offsets(&text, &found["range"])], "sort");

    let found = editor.ask("references", "Shapes.hs", "‸area ::", json!({ "context": { "includeDeclaration": true } }));
    let lines: Vec<String> = list(&found.unwrap()).map(|it| place(&editor, it).replace(":area", "")).collect();
    let in_shapes = [2, 9, 10, 11, 19, 19].map(|line| format!("Shapes.hs:{line}"));
    assert_eq!(lines, [&["Main.hs:2".into(), "Main.hs:8".into()], &in_shapes[..]].concat());
    assert_eq!(list(&editor.ask("documentHighlight", "Main.hs", "‸f 1", json!({})).unwrap()).count(), 3);

    let symbols = editor.ask("documentSymbol", "Shapes.hs", "‸", json!({})).unwrap();
    assert_eq!(
        list(&symbols).map(|it| it["name"].as_str().unwrap()).collect::<Vec<_>>(),
        ["Shape", "area", "scale", "<+>"]
    );
    assert_eq!(symbols[0]["children"][0]["children"][0]["name"], "radius");
    let symbols = editor.request("workspace/symbol", json!({ "query": "squ" })).unwrap();
    assert_eq!(place(&editor, &symbols[0]["location"]), "Shapes.hs:6:Square");
}

#[test]
fn completion_knows_scopes_qualifiers_and_imports() {
    let mut editor = project_editor();
    assert_eq!(completions(&mut editor, "area sha‸pes"), ["shapes"]);
    assert_eq!(completions(&mut editor, "print (tot‸al"), ["total"]);
    assert_eq!(completions(&mut editor, "S.sc‸"), ["scale"]);
    assert_eq!(completions(&mut editor, "import Sha‸"), ["Shapes"]);
    assert!(completions(&mut editor, "qualified Data.‸").contains(&"Maybe".into()));
    assert_eq!(completions(&mut editor, "), ar‸ea"), ["area"]);
    assert!(!completions(&mut editor, "print (‸total").contains(&"shapes".into()));
    editor.set("Main.hs", "main = f where\n  f argument = (argu");
    assert_eq!(completions(&mut editor, "(argu‸"), ["argument"]);
}

#[test]
fn rename_changes_every_mention_or_refuses() {
    let mut editor = project_editor();
    let refusals = [
        ("Shapes.hs", "‸factor shape", "side", "change what a name means"),
        ("Shapes.hs", "‸area ::", "total", "would cause an error"),
        ("Shapes.hs", "‸area ::", "Area", "small letter"),
        ("Shapes.hs", "‸area ::", "where", "not a name"),
        ("Main.hs", "‸print", "say", "library"),
    ];
    for (file, excerpt, new, reason) in refusals {
        assert_has(&rename(&mut editor, file, excerpt, new).unwrap_err(), &[reason]);
    }
    rename(&mut editor, "Main.hs", "map ‸area", "size").unwrap();
    rename(&mut editor, "Main.hs", "S.‸scale", "grow").unwrap();
    rename(&mut editor, "Main.hs", "1 ‸<+>", "<++>").unwrap();
    rename(&mut editor, "Main.hs", "‸Square 1", "Box").unwrap();
    rename(&mut editor, "Shapes.hs", "pi * ‸radius", "r").unwrap();
    let renamed = |text: &str| {
        let text =
            text.replace("area", "size").replace("scale", "grow").replace("<+>", "<++>").replace("Square", "Box");
        text.replace("{radius} = pi * radius * radius", "{radius = r} = pi * r * r")
    };
    assert_eq!([editor.text("Shapes.hs"), editor.text("Main.hs")], [renamed(SHAPES), renamed(MAIN)]);

    editor.replace("Shapes.hs", "{radius = r} = pi * r * r", "{..} = radius");
    assert!(rename(&mut editor, "Shapes.hs", "‸radius ::", "reach").is_err());
    editor.replace("Main.hs", "size shapes)", "size shapes");
    assert_has(&rename(&mut editor, "Shapes.hs", "‸size ::", "area").unwrap_err(), &["syntax error"]);
}

#[test]
fn hints_give_representations_of_the_unsaved_program() {
    let mut editor = Editor::start(sandbox!(), &["--closures=selective"]);
    let library = "module Steps where\nsteps n = [\\x -> x * x, \\y -> y + n]\n{-# NOINLINE steps #-}\nidle z = z\n";
    editor.set("Steps.hs", library);
    editor.set("Main.hs", "import Steps\nmain = getLine >>= \\s -> print (map ($ 2) (steps (length s)))\n");
    let range = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 9, "character": 0 } });
    let hints = editor.ask("inlayHint", "Steps.hs", "‸", json!({ "range": range })).unwrap();
    let mut text = library.to_owned();
    for hint in list(&hints).rev() {
        text.insert_str(offset(library, &hint["position"]), &format!("«{}»", hint["label"].as_str().unwrap()));
    }
    assert_has(&text, &["steps«called directly» n = [«closure»\\x -> x * x, «closure»\\y", "idle«inlined or unused»"]);
    assert_has(&hints[1]["tooltip"].to_string(), &["it meets a function that has free variables"]);
}

#[test]
fn a_cabal_file_supplies_folders_extensions_and_warnings() {
    let sandbox = sandbox!();
    let library = "library\n  hs-source-dirs: src\n  exposed-modules: A.B\n  default-extensions: LambdaCase\n";
    let executable =
        "executable e\n  hs-source-dirs: app\n  main-is: Main.hs\n  build-depends: p\n  ghc-options: -Wall\n";
    sandbox.write("p.cabal", format!("name: p\nversion: 1\n{library}{executable}"));
    sandbox.write("src/A/B.hs", "module A.B where\nflipped = \\case True -> False; _ -> True\n");
    let mut editor = Editor::start(sandbox, &[]);
    editor.set("src/A/C.hs", "module A.C where\nimport A.B\nnever = \\case () -> ()\n");
    assert_eq!(problems(&mut editor, "src/A/C.hs"), [""; 0]);
    editor.sandbox.write("app/Main.hs", "");
    editor.set("app/Main.hs", "import A.B\nmain = print (flipped True)\n");
    assert_eq!(editor.diagnostics("app/Main.hs")[0]["code"], "-Wmissing-signatures");
    rename(&mut editor, "src/A/B.hs", "‸flipped", "turned").unwrap();
    assert_has(&editor.text("app/Main.hs"), &["(turned True)"]);
}

#[test]
fn other_languages_get_diagnostics() {
    let mut editor = Editor::start(sandbox!(), &[]);
    editor.set("a.sml", "val x = 1\nval y = x + nope\n");
    assert_eq!(problems(&mut editor, "a.sml"), ["2:nope"]);
    editor.set("a.yaml", "globals:\n  - main = nope\n");
    assert_eq!(problems(&mut editor, "a.yaml"), ["2:nope"]);
    editor.set("ci.yaml", "jobs: [a]\n");
    assert_eq!(problems(&mut editor, "ci.yaml"), [""; 0]);
}

#[test]
fn columns_are_utf16_with_any_line_ending_and_a_byte_order_mark() {
    let mut editor = Editor::start(sandbox!(), &[]);
    editor.set("Main.hs", "\u{feff}a = (\"😀é\", one)\r\nmain = print (\"😀\", two)\r\n");
    assert_eq!(problems(&mut editor, "Main.hs"), ["1:one", "2:two"]);
    editor.replace("Main.hs", "one", "'x'");
    editor.replace("Main.hs", "two", "a");
    assert_eq!(problems(&mut editor, "Main.hs"), [""; 0]);
    assert_has(&hover(&mut editor, "‸'x'"), &["'x' :: Char"]);
    rename(&mut editor, "Main.hs", ", ‸a)", "b").unwrap();
    assert_eq!(editor.text("Main.hs"), "\u{feff}b = (\"😀é\", 'x')\r\nmain = print (\"😀\", b)\r\n");
}

#[test]
fn bad_messages_are_refused_and_the_server_goes_on() {
    let mut editor = project_editor();
    editor.send_raw(b"noise\n\xff\r\n\r\nContent-Length: 5\r\n\r\n{oopsContent-Length: 2\r\n\r\n[]");
    editor.notify("textDocument/didChange", json!({ "textDocument": 7 }));
    assert!(editor.request("textDocument/hover", json!({})).is_err());
    assert!(editor.request("no/such", json!({})).is_err());
    let far = json!({ "textDocument": { "uri": editor.uri("Main.hs") }, "position": { "line": 99, "character": 99 } });
    assert_eq!(editor.request("textDocument/definition", far), Ok(Value::Null));
    assert_has(&hover(&mut editor, "‸main ="), &["IO ()"]);
    editor.request("shutdown", Value::Null).unwrap();
    editor.notify("exit", Value::Null);
    assert!(editor.server.wait().unwrap().success());
}

#[test]
fn a_server_that_starts_afresh_keeps_the_documents() {
    let mut editor = Editor::start(sandbox!(), &["--most-types=0"]);
    editor.set("Main.hs", "main = print [(True, nope)]");
    // The successor publishes them again.
    assert_eq!([(); 2].map(|()| problems(&mut editor, "Main.hs")), [["1:nope"]; 2]);
    editor.replace("Main.hs", "nope", "'x'");
    assert_has(&hover(&mut editor, "‸["), &["[(Bool, Char)]"]);
}

#[test]
fn neovim_gets_answers() {
    if Tool::Neovim.is_missing() {
        return;
    }
    let sandbox = sandbox!();
    sandbox.write("Shapes.hs", SHAPES);
    sandbox.write("Main.hs", MAIN);
    let (script, home) = (project().join("tests/suites/neovim.lua"), sandbox.path(".home").display().to_string());
    let compiler = sandbox.compiler().display().to_string();
    let sandbox = sandbox.with("HSC", &compiler).with("SCRIPT", script.to_str().unwrap()).with("HOME", &home);
    let arguments = ["--headless", "--clean", "-n", "Main.hs", "-c", "lua dofile(vim.env.SCRIPT)", "-c", "cquit"];
    sandbox.run("nvim", arguments).expect_status(0);
    assert_eq!(sandbox.read("Shapes.hs"), SHAPES.replace("area", "size"));
    assert_eq!(sandbox.read("Main.hs"), MAIN.replace("area", "size"));
}
