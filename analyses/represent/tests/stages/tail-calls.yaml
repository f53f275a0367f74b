# A loop runs through a function that must return a word, so one that always returns an int does so too.
# The evaluator allows far fewer unfinished calls than the loop has trips.
stage: specialised
globals:
- count = lambda (n, k):
  - case n:
      0: return 33
      _: ['m = int_sub(n, 1)', call k(m)]
- again = lambda (n): call count(n, again)
- main = lambda (token):
  - raised, result, exception = try again
  - r = call count(1000, again)
  - do foreign perform "putchar" (i32) -> void (r)
  - return 0
