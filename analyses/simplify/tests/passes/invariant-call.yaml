# A call that a local recursion repeats with the same operand gets a cache, made before the recursion.
# passes: cache-invariants
# expect: cache_new
# expect-not: .cache
globals:
- slow = lambda (n): [m = force n, 'r = int_mul(m, m)', return r]
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - rec:
    - go = lambda (i):
      - s = call slow(n)
      - j = force i
      - k = int_add(j, s)
      - call go(k)
  - call go(0)
