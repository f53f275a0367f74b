# A call that may reach `unsafePerformIO` is made every time, even on constants.
# passes: cache-invariants
# expect-not: cache
globals:
- next = lambda (unused):
  - do sequence()
  - n = foreign perform "rand" () -> i32 ()
  - return n
- add = lambda (x): [n = call next(0), m = force x, 'r = int_add(n, m)', return r]
- main = lambda (token): [x = call add(1), call add(x)]
