# A fold with an accumulator over a built range is a loop, with no list, thunk or closure.
# passes: specialise simplify worker-wrapper
# expect: jump
# expect-not: Cons
# expect-not: delay
data:
  List: Nil | Cons(any, any)
globals:
- role build build = lambda (g):
  - cons = lambda (x, xs): ['cell = Cons(x, xs)', return cell]
  - h = force g
  - call h(cons, Nil)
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
- role append append = lambda (xs, ys): unreachable
- role unpack unpack = lambda (text, rest): unreachable
- downFrom = lambda (top):
  - g = lambda (c, n):
    - rec:
      - go = lambda (i):
        - j = force i
        - case j:
            0: [end = force n, return end]
            _:
            - rest = delay: ['k = int_sub(j, 1)', call go(k)]
            - step = force c
            - call step(j, rest)
    - call go(top)
  - call build(g)
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - list = delay: call downFrom(n)
  - add = lambda (x, next, sum):
    - a = force x
    - b = force sum
    - more = force next
    - total = int_add(a, b)
    - call more(total)
  - done = lambda (sum): [result = force sum, return result]
  - call fold(add, done, list, 0)
