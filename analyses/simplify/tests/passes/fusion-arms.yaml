# A fold moves into the arms that make its list. A short literal that is left over becomes a static list.
# passes: specialise simplify
# expect: Cons(104,
# expect-not: call unpack
# expect-not: Cons(n,
data:
  List: Nil | Cons(any, any)
globals:
- role build build = lambda (g): unreachable
- role fold fold = lambda (c, n, list):
  - rec:
    - go = lambda (xs):
      - ys = force xs
      - case ys:
          Nil: [end = force n, return end]
          Cons:
          - y = field Cons 0 ys
          - zs = field Cons 1 ys
          - rest = delay: call go(zs)
          - step = force c
          - call step(y, rest)
  - call go(list)
- role append append = lambda (xs, ys): [zs = force xs, return zs]
- role unpack unpack = lambda (text, rest): [end = force rest, return end]
- choose = lambda (n:value):
  - join folded(list):
    - step = lambda (x, rest): ['a = force x', 'b = int_mul(a, a)', 'c = int_mul(b, b)', 'd = int_mul(c, c)', return d]
    - end = delay: call unpack("hi", Nil)
    - call fold(step, end, list)
  - case n:
      0: jump folded(Nil)
      _: ['one = Cons(n, Nil)', jump folded(one)]
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - m = call choose(n)
  - pair = Cons(m, choose)
  - return pair
