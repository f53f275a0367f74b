# A selector moves to a use that comes at once, but not past a call, which could outlast the rest of the pair.
# passes: simplify
# expect: late = delay
# expect-not: prompt = delay
data:
  Pair: Pair(any, any)
globals:
- noinline pick = lambda (pair, other, flag:value, work:value):
  - prompt = delay: [p = force pair, a = field Pair 0 p, x = force a, return x]
  - late = delay: [q = force other, b = field Pair 1 q, y = force b, return y]
  - case flag:
      0: [first = force prompt, 'sum = int_add(first, 1)', return sum]
      1: [done = call work(0), second = force late, 'total = int_add(second, done)', return total]
      _: return 0
- main = lambda (token): call pick(token, token, 1, main)
