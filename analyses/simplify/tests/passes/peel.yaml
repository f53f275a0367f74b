# Each of a tree recursion's calls is guarded by the test for its base case. A linear recursion is left alone.
# passes: peel
# expect: int_lt(left, 2)
# expect: int_lt(right, 2)
# expect-not: int_lt(less, 1)
globals:
- tree = lambda (n:value):
  - is_leaf = int_lt(n, 2)
  - case is_leaf:
      0:
      - left = int_sub(n, 1)
      - right = int_sub(n, 2)
      - a = call tree(left)
      - b = call tree(right)
      - sum = int_add(a, b)
      - return sum
      _: return n
- line = lambda (n:value):
  - is_end = int_lt(n, 1)
  - case is_end:
      0:
      - less = int_sub(n, 1)
      - a = call line(less)
      - product = int_mul(a, n)
      - return product
      _: return 1
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - m = call tree(n)
  - call line(m)
