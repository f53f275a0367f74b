//! Final IL, written by hand, runs correctly however its C is built.

use hsc_runtime_c::Runtime;
use std::fs;
use std::process::{Command, Output};
use tempfile::TempDir;

const IMPORTS: &str = r#"
#include <stdio.h>
void print_number(int64_t n) { printf("%lld\n", (long long)n); }
int64_t length(void) { return atoll(hs_argv[1]); }
int64_t depth(void) { return atoll(hs_argv[2]); }
static int64_t is_stopped;
void stop(void) { is_stopped = 1; }
int64_t should_stop(void) { return is_stopped; }
"#;
const MACHINE: &str = include_str!("programs/machine.yaml");

fn emit(source: &str) -> hsc_emit_c::CProgram {
    hsc_emit_c::emit(&hsc_il_yaml::read(source).unwrap().0)
}

struct Built(TempDir);

impl Built {
    fn new(source: &str, flags: &[&str]) -> Built {
        let (folder, program) = (tempfile::tempdir().unwrap(), emit(source));
        let text = Runtime::embedded().standalone(&program.whole(), program.foreign_symbols()) + IMPORTS;
        fs::write(folder.path().join("test.c"), text).unwrap();
        let mut cc = Command::new("cc");
        cc.args(["-std=c99", "-Wall", "-Wextra", "-Werror", "test.c", "-o", "test", "-lm"]).args(flags);
        assert!(cc.current_dir(&folder).status().unwrap().success());
        Built(folder)
    }

    fn run(&self, length: i64, depth: i64, options: &str) -> Output {
        let mut command = Command::new(self.0.path().join("test"));
        command.args([length, depth].map(|n| n.to_string())).arg("+RTS").args(options.split_whitespace());
        command.output().unwrap()
    }

    #[track_caller]
    fn check(&self, length: i64, depth: i64, options: &str) {
        let output = self.run(length, depth, options);
        assert!(output.status.success(), "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
        let sum = |n| n * (n + 1) / 2;
        let expected =
            [sum(length), sum(length) + 7, length + 3, (1 << 62) + 1, sum(depth), 43, 1, 5001 * 210, 1142, 55];
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected.map(|n| format!("{n}\n")).concat());
    }

    #[track_caller]
    fn check_failure(&self, depth: i64, options: &str, status: i32, message: &str) {
        let output = self.run(1, depth, options);
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stderr).contains(message));
    }

    /// Streams, selectors and tail calls must all run in little space.
    fn check_space(&self) {
        self.check(3_000_000, 100, "-M4m -K1m");
    }
}

#[test]
fn optimised() {
    let built = Built::new(MACHINE, &["-O2"]);
    built.check_space();
    built.check(10, 10_000_000, "");
    built.check(20_000, 60_000, "-A32k --verify");
    built.check(300, 300, "--stress");
    built.check_failure(1_000_000, "-K1m", 2, "stack overflow");
    built.check_failure(1_000_000, "-M1m", 251, "heap exhausted");
    built.check_failure(1, "-Kbig", 1, "bad runtime option: -Kbig");
}

#[test]
fn unoptimised() {
    Built::new(MACHINE, &["-O0"]).check_space();
}

#[test]
fn sanitised() {
    Built::new(MACHINE, &["-O1", "-fsanitize=undefined", "-fno-sanitize-recover=all"]).check_space();
}

#[test]
fn a_function_that_cannot_collect_uses_no_frame() {
    let text = emit(MACHINE).whole();
    let (_, weigh) = text.rsplit_once("static Word weigh_").unwrap();
    assert!(!weigh[..weigh.find("\n}").unwrap()].contains("hs_sp"));
}

#[test]
fn an_interrupted_thunk_starts_again_and_a_weak_pointer_dies() {
    let output = Built::new(include_str!("programs/threads.yaml"), &["-O2"]).run(0, 0, "--verify");
    assert_eq!(String::from_utf8_lossy(&output.stdout), "7\n42\n1\n5\n");
}

#[test]
fn a_force_with_one_source_calls_its_code() {
    let is_direct = |sources: &str| {
        let program = format!(
            "stage: final
types: {{t8: 'lazy {{{sources}}} int'}}
globals:
- later:t8 = delay @l1: return 1
- main = lambda (world) @l0: ['thunk:t8 = close later()', value = force thunk, return 0]"
        );
        emit(&program).whole().contains("HS_ENTER_LIKELY(")
    };
    assert!(is_direct("l1") && !is_direct("l1, l2"));
}
