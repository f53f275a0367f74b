# A large thunk that each path forces at most once is not allocated.
# passes: simplify
# expect-not: delay
globals:
- noinline slow = lambda (n): [m = force n, 'r = int_mul(m, m)', return r]
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - t = delay:
    - a = call slow(n)
    - b = call slow(a)
    - c = call slow(b)
    - d = call slow(c)
    - e = call slow(d)
    - f = call slow(e)
    - call slow(f)
  - case n:
      0: [x = force t, return x]
      1: [y = force t, 'z = int_add(y, 1)', return z]
      _: return 0
