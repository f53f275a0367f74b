# A short call on numbers becomes its result. One that takes long, or is `noinline`, is left.
# passes: evaluate
# expect: = 1000000000
# expect: call power(1, 5000)
# expect: call hidden(3)
globals:
- power = lambda (x:value, n:value):
  - case n:
      0: return 1
      _: ['m = int_sub(n, 1)', 'y = call power(x, m)', 'z = int_mul(x, y)', return z]
- noinline hidden = lambda (x): return x
- main = lambda (token):
  - short = call power(10, 9)
  - long = call power(1, 5000)
  - call hidden(3)
