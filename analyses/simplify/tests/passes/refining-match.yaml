# Only the match on the witness shows that `x` is a pair, so it is not unboxed.
# passes: simplify worker-wrapper
# expect: = Pair(
data:
  Pair: Pair(any, any)
  refining boxed Tag: IsPair | IsInt
globals:
- noinline first = lambda (tag, x):
  - t = force tag
  - case t:
      IsPair: [p = force x, a = field Pair 0 p, v = force a, return v]
      IsInt: raise 0
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - p = Pair(n, n)
  - r = call first(IsPair, p)
  - s = call first(IsInt, 3)
  - return r
