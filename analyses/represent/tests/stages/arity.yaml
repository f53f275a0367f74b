# Every call of `scaled` has two arguments, but the work in `shared` is done once for two calls.
# refined flow=subset: scaled = lambda (a:value, _
# refined flow=subset: shared = lambda (a:value):
stage: specialised
globals:
- scaled = lambda (a):
  - square = int_mul(a, a)
  - f = lambda (b): ['r = int_add(square, b)', return r]
  - return f
- shared = lambda (a):
  - square = int_mul(a, a)
  - f = lambda (b): ['r = int_sub(square, b)', return r]
  - return f
- through = lambda (a): call scaled(a)
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - x = call through(n, 1)
  - g = call shared(x)
  - y = call g(n)
  - z = call g(y)
  - do foreign perform "putchar" (i32) -> void (z)
  - return 0
