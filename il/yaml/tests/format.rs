//! Dumps read back to themselves, and mistakes are reported where they are.

use hsc_il::{Atom, Block, Definition, Op, Place, Program, Tail, Var, VarInfo, VarTable};
use hsc_il_yaml::{excerpt, read, write, write_focused};

const EVERY_FORM: &str = include_str!("every_form.yaml");

fn program_of(op: Op, vars: VarTable) -> Program {
    let mut program = Program::default();
    program.globals.push(Definition::new("f".into(), vars, op));
    program
}

fn round_trip(program: &Program) -> String {
    let dump = write(program);
    assert_eq!(write(&read(&dump).unwrap().0), dump);
    dump
}

#[test]
fn every_form_reads_back_to_the_same_text() {
    assert_eq!(write(&read(EVERY_FORM).unwrap().0), EVERY_FORM);
    let from_windows = format!("\u{feff}{}", EVERY_FORM.replace('\n', "\r\n"));
    assert_eq!(write(&read(&from_windows).unwrap().0), EVERY_FORM);
}

#[test]
fn any_name_survives() {
    let names =
        ["", "_1", "x~2", "x~2", "~", "null", "-", "-1", "=", "a b", "a: b", "#", "`", "λ", "\n", "'", "f", "_"];
    let mut vars = VarTable::new();
    let long_line = names.iter().cycle().take(400);
    let params: Vec<_> =
        long_line.map(|&name| vars.push(VarInfo { name: name.into(), ..VarInfo::default() })).collect();
    let body = Tail::Return(params.iter().map(|&var| var.into()).collect()).into();
    let program = program_of(Op::lambda(params, body, Place::default()), vars);
    let (read_back, _) = read(&round_trip(&program)).unwrap();
    assert!(read_back.globals.values().map(|def| &def.vars).eq(program.globals.values().map(|def| &def.vars)));
}

#[test]
fn deep_nesting_comes_out_flat() {
    let mut vars = VarTable::new();
    let nest = |body, _| {
        let thunk = vars.push(VarInfo::default());
        Block::new(vec![hsc_il::Stmt::bind(thunk, Op::delay(body, Place::default()))], Tail::Return(vec![thunk.into()]))
    };
    let body = (0..100).fold(Block::default(), nest);
    let dump = round_trip(&program_of(Op::delay(body, Place::default()), vars));
    assert!(dump.lines().all(|line| line.len() < 70), "{dump}");
}

#[test]
fn an_ill_formed_program_prints() {
    let body = Block::returning(Atom::Var(Var::from_u32(9)));
    assert!(write(&program_of(Op::delay(body, Place::default()), VarTable::new())).contains("return ?v9"));
}

#[test]
fn a_focus_keeps_only_what_is_named_and_its_types() {
    let text = "data: {A: A, B: B}\nglobals: [M.one = A, M.none = B]";
    let dump = write_focused(&read(text).unwrap().0, &["one".into()]);
    assert_eq!(dump, "version: 1\nstage: lowered\ndata:\n  A: A\nglobals:\n- M.one = A\n");
}

#[test]
fn reader_and_writer_count_nodes_alike() {
    let (program, positions) = read(EVERY_FORM).unwrap();
    let main = program.main.unwrap();
    for (node, at) in positions[main].iter().enumerate() {
        let line = EVERY_FORM.lines().nth(at.line - 1).unwrap();
        assert!(excerpt(&program, main, node).contains(&format!("{line}  # <-- here")), "{line}");
    }
}

#[test]
fn mistakes_have_a_line_and_a_column() {
    let in_body = |body: &str| format!("globals:\n- f = lambda (x):\n{body}");
    for (text, expected) in [
        (in_body("  - return y"), "3:12: `y` is not in scope"),
        (in_body("  - y = int_plus(x, 1)\n  - return y"), "3:9: there is no constructor or primitive `int_plus`"),
        (in_body("  - y = int_add(x 1)\n  - return y"), "3:19: expected `)`, found `1`"),
        (in_body("  - y:t1 = x\n  - return y"), "3:7: there is no type `t1`"),
        (in_body("  - y = x"), "3:5: expected a block's last line"),
        (in_body("  - t = delay:\n    - y = x\n    - return y\n  - return y"), "6:12: `y` is not in scope"),
        (in_body("  - continue b\n  where: {b: continue b}"), "4:23: there is no block `b`"),
        (in_body("  - return 99999999999999999999"), "3:12: expected a number that fits"),
        ("version: 2".into(), "1:10: this hsc reads only version 1"),
        ("global: []".into(), "1:1: there is no section `global`"),
        ("globals: [".into(), "2:1: "),
        (String::new(), "1:1: the file is empty"),
    ] {
        let error = read(&text).unwrap_err();
        let found = format!("{}:{}: {}", error.at.line, error.at.column, error.message);
        assert!(found.starts_with(expected), "{text}\n{found}");
    }
}
