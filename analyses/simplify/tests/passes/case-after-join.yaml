# A jump that decides a case goes straight to its arm, also when the arms share a join point of their own.
# passes: simplify
# expect-not: = Just(
data:
  Maybe: Nothing | Just(value)
globals:
- noinline parse = lambda (n:value, next:value):
  - join parsed(result:value):
    - join rest(m:value): ['a = call next(m)', 'b = call next(a)', 'c = call next(b)', call next(c)]
    - case result:
        Nothing: jump rest(7)
        Just: [x = field Just 0 result, 'y = call next(x)', 'z = call next(y)', jump rest(z)]
  - case n:
      0: jump parsed(Nothing)
      1: [one = Just(n), jump parsed(one)]
      _: [other = call next(n), jump parsed(other)]
- main = lambda (token): [n = force token, 'call parse(n, main)']
