# An argument that is forced only after output stays lazy.
# passes: simplify worker-wrapper
# expect: delay
globals:
- noinline slow = lambda (n): [m = force n, 'r = int_mul(m, m)', return r]
- noinline show = lambda (x, token):
  - do foreign perform "putchar" (i32) -> void (65)
  - v = force x
  - return v
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - t = delay: call slow(n)
  - perform show(t, 0)
