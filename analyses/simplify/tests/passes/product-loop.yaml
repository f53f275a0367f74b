# A pair that a recursion takes apart and builds again is passed and returned as its fields.
# passes: simplify worker-wrapper
# expect-not: Pair
# expect-not: delay
data:
  Pair: Pair(any, any)
globals:
- noinline fib = lambda (n, p):
  - m = force n
  - q = force p
  - a = field Pair 0 q
  - b = field Pair 1 q
  - x = force a
  - y = force b
  - case m:
      0: ['r = Pair(y, x)', return r]
      _:
      - k = delay: ['j = int_sub(m, 1)', return j]
      - s = int_add(x, y)
      - t = Pair(y, s)
      - call fib(k, t)
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - start = Pair(0, 1)
  - r = call fib(n, start)
  - first = field Pair 0 r
  - return first
