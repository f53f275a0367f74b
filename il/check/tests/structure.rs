//! Ill-formed programs, each with the line that the checker must blame.

use hsc_il::{Atom, MapAtoms, Program, Var, VisitMut};

/// `main` has this body, which starts on line 8.
fn program(stage: &str, body: &[&str]) -> (Program, hsc_il_yaml::Positions) {
    let data = "data:\n  List: Nil | Cons(any, any)\n  Box: Box(any)";
    let worker = "- pair = lambda (a) -> (any, any): return a, a";
    let text = format!("stage: {stage}\n{data}\nglobals:\n{worker}\n- main = lambda (w):\n  - {}", body.join("\n  - "));
    hsc_il_yaml::read(&text).unwrap()
}

#[test]
fn each_rule_blames_its_statement() {
    let cases: &[(&[&str], usize, &str)] = &[
        (&["x = int_add(w)", "return x"], 0, "`int_add` takes 2 operands, but is given 1"),
        (&["x = w", "y = Cons(x)", "return y"], 1, "`Cons` takes 2 operands"),
        (&["return Cons"], 0, "`Cons` takes 2 operands"),
        (&["x = field Box 1 w", "return x"], 0, "there is no field 1"),
        (&["x = cell_write(w, w)", "return x"], 0, "yields 0 results, but binds 1"),
        (&["x = call pair(w)", "return x"], 0, "yields 2 results, but binds 1"),
        (&["x, y = call pair(w, w)", "return x"], 0, "`pair` takes 1 operand"),
        (&["return pair"], 0, "may only be called"),
        (&["call pair(w)"], 0, "returns 2 results, but must return 1"),
        (&["call w()"], 0, "needs an argument"),
        (&["join k(a): return a", "jump k()"], 1, "`k` takes 1 operand"),
        (&["join k(): return k", "jump k()"], 0, "is used as a value"),
        (&["jump w()"], 0, "is not a join point"),
        (&["join k(): return w", "t = delay: jump k()", "return t"], 1, "leaves a lambda"),
        (&["rec: [x = force x]", "return x"], 0, "only an allocation"),
        (&["f = lambda (): return w", "return f"], 0, "must have a parameter"),
        (&["case w: {Nil: return w, Box: return w}"], 0, "of one data type"),
        (&["case w: {1: return w, 01: return w}"], 0, "the same value"),
        (&["x = block: return w", "return x"], 0, "`block` cannot occur in the specialised stage"),
        (&["x = coerce w", "return x"], 0, "`coerce` cannot occur"),
        (&["call closure w(w)"], 0, "a calling convention cannot occur"),
    ];
    for &(body, line, message) in cases {
        let (program, positions) = program("specialised", body);
        let fault = hsc_il_check::check(&program).unwrap_err();
        let (global, node) = fault.at.unwrap();
        assert!(fault.message.contains(message), "{body:?}: {}", fault.message);
        assert_eq!(positions[global][node].line, 8 + line, "{body:?}");
    }
}

/// The reader cannot make these faults, so they are made in a sound program.
#[test]
fn variables_are_bound_once_and_used_in_scope() {
    struct BindFirstAgain;
    impl VisitMut for BindFirstAgain {
        fn binder(&mut self, var: &mut Var) {
            *var = Var::from_u32(0);
        }
    }
    let (sound, _) = program("lowered", &["t = delay: [inner = 1, return inner]", "return t"]);
    assert_eq!(hsc_il_check::check(&sound), Ok(()));
    let fault_after = |change: &dyn Fn(&mut hsc_il::Op)| {
        let mut program = sound.clone();
        change(&mut program.globals[sound.main.unwrap()].op);
        hsc_il_check::check(&program).unwrap_err().message
    };
    assert_eq!(fault_after(&|op| BindFirstAgain.op(op)), "`w` is bound twice");
    let escape = |atom: Atom| atom.as_var().map_or(atom, |_| Var::from_u32(2).into());
    assert_eq!(fault_after(&|op| MapAtoms(escape).op(op)), "`inner` is not in scope");
}
