# A function and an int each flow into a variable that also holds others. Only unification lets that flow back.
# final flow=unify: !call direct
# final flow=subset: call direct double(
# final flow=unify: !keep:int
# final flow=subset: keep:int
stage: specialised
data:
  Box: Box(any)
globals:
- double = lambda (x): ['r = int_add(x, x)', return r]
- square = lambda (x): ['r = int_mul(x, x)', return r]
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - join both(g, anything):
    - do touch(anything)
    - b = call g(7)
    - do foreign perform "putchar" (i32) -> void (b)
    - return 0
  - join one(f, keep):
    - a = call f(n)
    - jump both(f, keep)
  - case n:
      0: [box = Box(n), 'jump both(square, box)']
      _: jump one(double, n)
