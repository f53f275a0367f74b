# What every generated program starts with.
data:
  List: Nil | Cons(any, any)
  Pair: Pair(any, any)
  Strict: Strict(value, any)
  Shape: Dot | Line(any) | Box(any, any)
  Bool: No | Yes
globals:
- print = lambda (n):
  - high = word_shr(n, 56)
  - a = foreign perform "putchar" (i32) -> i32 (high)
  - low = int_and(n, 255)
  - b = foreign perform "putchar" (i32) -> i32 (low)
  - return 0
