# A closed thunk that can only fail is made once. One that yields a value would then be kept for ever.
# passes: finish
# expect: - pair.failure = delay
# expect-not: pair.work
data:
  Pair: Pair(any, any)
globals:
- pair = lambda (a):
  - failure = delay: raise 1
  - work = delay: call pair(0)
  - both = Pair(failure, work)
  - return both
- main = lambda (token): call pair(0)
