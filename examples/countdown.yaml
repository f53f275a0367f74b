# A program written directly in the IL. Types and labels are left for hsc to infer.
globals:
- main = lambda (world):
  - join loop(n):
    - case n:
        0: perform say("Lift-off!")
        _:
        - digit = int_add(n, 48)
        - written = foreign perform "putchar" (i32) -> i32 (digit)
        - blank = perform say("")
        - next = int_sub(n, 1)
        - jump loop(next)
  - jump loop(3)

- say = lambda (line):
  - text = force line
  - status = foreign perform "puts" (pointer) -> i32 (text)
  - return 0
