//! Small programs whose endings, output and counts are known.

use hsc_il_eval::{Counts, Ending, Limits, Streams};

const PRINT: &str = r#"
- print = lambda (n):
  - digit = int_add(n, 48)
  - done = foreign perform "putchar" (i32) -> i32 (digit)
  - return done
"#;

fn run(text: &str) -> (Ending, String, Counts) {
    let (program, _) = hsc_il_yaml::read(text).unwrap();
    let mut output = Vec::new();
    let streams = Streams {
        input: &mut &b""[..],
        output: &mut output,
        errors: &mut Vec::new(),
        is_terminal: false,
        arguments: &[],
    };
    let (ending, counts) = hsc_il_eval::run(&program, streams, Limits { steps: 100_000, depth: 100 });
    (ending, String::from_utf8(output).unwrap(), counts)
}

fn run_main(body: &str) -> (Ending, String, Counts) {
    let body = body.trim().lines().map(|line| format!("\n  {}", line.strip_prefix("        ").unwrap_or(line)));
    run(&format!(
        "data:\n  List: Nil | Cons(any, any)\nglobals:{PRINT}- main = lambda (w):{}",
        body.collect::<String>()
    ))
}

fn fault(ending: Ending) -> String {
    if let Ending::Faulted(fault) | Ending::Refuted(fault) = ending { fault.message } else { panic!("{ending:?}") }
}

#[test]
fn a_thunk_runs_once_and_may_be_cyclic() {
    let (ending, output, counts) = run_main(
        "
        - rec:
          - head = delay: call print(7)
          - list = Cons(head, list)
        - rest = field Cons 1 list
        - second = field Cons 0 rest
        - a = force head
        - b = force second
        - return b",
    );
    assert_eq!((ending, output.as_str()), (Ending::Exited(0), "7"));
    assert_eq!((counts.thunks, counts.forces, counts.updates, counts.constructors), (1, 2, 1, 1));
}

#[test]
fn calls_may_have_too_few_or_too_many_arguments() {
    let (_, output, _) = run_main(
        "
        - second = lambda (a, b): return b
        - partial = call second(0)
        - perform partial(print, 3)",
    );
    assert_eq!(output, "3");
}

#[test]
fn tail_calls_take_no_stack_and_other_calls_meet_the_limit() {
    let countdown = |recursion: &str| {
        let head = "- rec:\n  - go = lambda (n):\n    - m = int_sub(n, 1)\n    - case n:\n        0: return 0\n";
        run_main(&format!("{head}        _: {recursion}\n- call go(1000)").replace('\n', "\n        ")).0
    };
    assert_eq!(countdown("call go(m)"), Ending::Exited(0));
    assert_eq!(countdown("[r = call go(m), return r]"), Ending::ReachedLimit);
}

#[test]
fn try_catches_and_a_failed_thunk_fails_again() {
    let (ending, output, _) = run_main(
        "
        - bad = delay: raise 5
        - action = lambda (w): [v = force bad, return v]
        - raised, result, exception = try action
        - a = perform print(exception)
        - perform action(0)",
    );
    assert_eq!((ending, output.as_str()), (Ending::UncaughtException, "5"));
    assert_eq!(run_main("- rec:\n  - t = delay: [v = force t, return v]\n- v = force t\n- return v").0, Ending::Looped);
}

#[test]
fn arrays_and_bytes_keep_their_contents() {
    let (_, output, _) = run_main(
        r#"
        - array = array_new(3, 1)
        - do array_write(array, 0, 4)
        - do array_copy(array, 0, array, 1, 2)
        - four = array_read(array, 1)
        - bytes = bytes_new(8)
        - do bytes_copy_from_address("\u{2}\u{2}", bytes, 1, 2)
        - twos = bytes_read16(bytes, 1)
        - two = int_div(twos, 257)
        - a = perform print(four)
        - perform print(two)"#,
    );
    assert_eq!(output, "42");
}

#[test]
fn what_would_corrupt_memory_is_a_fault() {
    for (body, expected) in [
        ("- t = delay: return 1\n- x = int_add(t, 1)\n- return x", "is given a thunk"),
        ("- x = field Cons 0 Nil\n- return x", "needs `Cons`, but is given `Nil`"),
        ("- b = bytes_new(4)\n- x = bytes_read64(b, 0)\n- return x", "within a length of 4"),
        ("- x = int_quot(1, 0)\n- return x", "undefined"),
        ("- call w(1)", "needs a function"),
        ("- case w: {1: return 0}", "no arm matches"),
    ] {
        assert!(fault(run_main(body).0).contains(expected), "{body}");
    }
}

#[test]
fn flow_labels_are_tested_as_the_program_runs() {
    let typed = |sources: &str, sinks: &str, thunks: &str| {
        let types = format!("types:\n  f: fun closure {sources} {sinks} (int) -> (int)\n  t: lazy {thunks} int\n");
        let body =
            "  - f:f = lambda (x) @l1: return x\n  - t:t = delay @l3: return 1\n  - v = force t\n  - call f(v) @l2";
        run(&format!("stage: flow\n{types}globals:\n- main = lambda (w):\n{body}")).0
    };
    assert_eq!(typed("{l1}", "{l2}", "{l3}"), Ending::Exited(0));
    assert!(fault(typed("{}", "{l2}", "{l3}")).contains("source `l1`"));
    assert!(fault(typed("{l1}", "{}", "{l3}")).contains("sink `l2`"));
    assert!(fault(typed("{l1}", "{l2}", "{l1}")).contains("source `l3`"));
}
