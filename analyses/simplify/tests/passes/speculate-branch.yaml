# A thunk that branches is tried at once, and made only where it would fail. One that needs a new thunk is not tried.
# passes: speculate
# expect: is_evaluated(n)
# expect: int_lt(0, by)
# expect-not: is_evaluated(slow)
data:
  Box: Box(any, any)
globals:
- step = lambda (n, by:value):
  - next = delay:
    - m = force n
    - case m:
        0: raise 1
        _: ['k = int_quot(m, by)', return k]
  - slow = delay: call step(n, by)
  - later = delay: [s = force slow, first = field Box 0 s, f = force first, return f]
  - box = Box(next, later)
  - return box
- main = lambda (token): call step(1, 2)
