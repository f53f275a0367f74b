# Jumps that pass a known constructor go straight to its arm.
# passes: simplify
# expect-not: Just
data:
  Maybe: Nothing | Just(any)
globals:
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - m = block:
    - case n:
        0: return Nothing
        1: [a = Just(7), return a]
        _: [b = Just(n), return b]
  - case m:
      Nothing: return 0
      Just:
      - x = field Just 0 m
      - v = force x
      - do foreign perform "putchar" (i32) -> void (v)
      - do foreign perform "putchar" (i32) -> void (v)
      - do foreign perform "putchar" (i32) -> void (v)
      - return v
