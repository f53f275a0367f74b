# Of a selector that is sure to be needed, only the pair is evaluated early.
# passes: worker-wrapper
# expect-not: delay
data:
  Pair: Pair(any, any)
globals:
- noinline pick = lambda (box:value, work:value):
  - pair = field Pair 0 box
  - second = delay: [p = force pair, b = field Pair 1 p, y = force b, return y]
  - done = call work(0)
  - n = force second
  - sum = int_add(n, done)
  - return sum
- main = lambda (token): [box = force token, 'call pick(box, main)']
