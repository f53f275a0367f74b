# A function called on a constant dictionary is copied for it, and the method is inlined.
# passes: specialise
# expect: int_add
# expect-not: field
# expect-not: int_mul
data:
  dictionary Num: Num(any, any)
globals:
- plus = lambda (a, b): [x = force a, y = force b, 'z = int_add(x, y)', return z]
- times = lambda (a, b): [x = force a, y = force b, 'z = int_mul(x, y)', return z]
- numInt = Num(plus, times)
- double = lambda (d) dictionaries:
  - f = lambda (x):
    - e = force d
    - m = field Num 0 e
    - g = force m
    - call g(x, x)
  - return f
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - f = call double(numInt)
  - r = call f(n)
  - return r
