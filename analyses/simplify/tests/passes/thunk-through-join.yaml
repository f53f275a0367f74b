# A thunk that one arm forces, and that a join point stores, is made only in the join point. The second test of
# `is_small` is decided by the first.
# passes: simplify
# expect: 0: call skip(less)
# expect-not: force
# expect-not: 99
data:
  List: Nil | Cons(any, any)
globals:
- skip = lambda (n:value):
  - less = int_sub(n, 1)
  - rest = delay: call skip(less)
  - join keep(x):
    - a = foreign call "abs" (i32) -> i32 (x)
    - b = foreign call "abs" (i32) -> i32 (a)
    - c = foreign call "abs" (i32) -> i32 (b)
    - cell = Cons(c, rest)
    - return cell
  - is_small = int_lt(n, 10)
  - case is_small:
      0: [later = force rest, return later]
      _:
      - case n:
          3: jump keep(less)
          _:
          - case is_small:
              0: jump keep(99)
              _: jump keep(n)
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - call skip(n)
