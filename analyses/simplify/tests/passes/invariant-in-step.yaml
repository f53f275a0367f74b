# A lambda that another function's recursion calls remembers a call that does not depend on its parameter.
# passes: cache-invariants
# expect: cache_write
globals:
- count = lambda (n:value):
  - case n:
      0: return 0
      _: ['m = int_sub(n, 1)', call count(m)]
- repeat = lambda (step:value, n:value):
  - case n:
      0: return 0
      _: ['m = call step(n)', 'call repeat(step, m)']
- work = lambda (size:value):
  - step = lambda (i):
    - total = call count(size)
    - j = force i
    - sum = int_sub(j, total)
    - return sum
  - call repeat(step, size)
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - call work(n)
