# A recursive function is copied for the lambda that it is given, which then needs no closure.
# passes: simplify
# expect: int_mul
# expect-not: call f
# expect-not: call g
data:
  List: Nil | Cons(any, any)
globals:
- map = lambda (f, xs):
  - list = force xs
  - case list:
      Nil: return Nil
      Cons:
      - x = field Cons 0 list
      - rest = field Cons 1 list
      - y = delay: [g = force f, call g(x)]
      - ys = delay: call map(f, rest)
      - r = Cons(y, ys)
      - return r
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - scale = lambda (a): [b = force a, 'c = int_mul(b, n)', return c]
  - rec:
    - ones = Cons(1, ones)
  - call map(scale, ones)
