# Functions of two arities meet, one is applied partially, and an exception carries a closure.
# final: fun partial
# final: fun closure
# final: call known adder.f
# explain: it meets a function of another arity
stage: specialised
data:
  Box: Box(any)
globals:
- add = lambda (a, b): ['r = int_add(a, b)', return r]
- adder = lambda (a):
  - rec:
    - f = lambda (b):
      - case b:
          0: return a
          _: ['c = int_sub(b, 1)', call f(c)]
  - return f
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - join chosen(g):
    - partial = call g(n)
    - later = delay: call g(1, 2)
    - action = lambda (token~2): [box = Box(partial), throw box]
    - raised, result, exception = try action
    - h = field Box 0 exception
    - x = call h(3)
    - y = force later
    - z = call add(x, y)
    - do foreign perform "putchar" (i32) -> void (z)
    - return 0
  - case n:
      0: jump chosen(adder)
      _: jump chosen(add)
