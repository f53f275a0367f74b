# A repeated call whose result is a number reuses it. One whose result may be large goes through a cache.
# passes: share-calls
# expect-not: second:value = call
# expect: cache_write
data:
  List: Nil | Cons(any, any)
globals:
- count = lambda (n:value):
  - case n:
      0: return 0
      _: ['m = int_sub(n, 1)', call count(m)]
- repeat = lambda (n:value):
  - rest = delay: call repeat(n)
  - list = Cons(n, rest)
  - return list
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - first = call count(n)
  - second = call count(n)
  - product = int_mul(first, second)
  - list = call repeat(product)
  - case list:
      Nil: return 0
      _: call repeat(product)
