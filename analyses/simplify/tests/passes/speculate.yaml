# A lazy counter is added to at once when it is found to be evaluated.
# passes: speculate
# expect: is_evaluated(n)
# expect: delay
data:
  List: Nil | Cons(any, any)
globals:
- from = lambda (n):
  - next = delay: [m = force n, 'k = int_add(m, 1)', return k]
  - rest = delay: call from(next)
  - list = Cons(n, rest)
  - return list
- main = lambda (token): call from(1)
