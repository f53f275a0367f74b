# Closed functions that meet only each other are code pointers, unless a cell has to hold them.
# final closures=selective: call pointer f(
# final closures=selective: call closure g(
# final closures=uniform: !pointer
stage: specialised
globals:
- choose = lambda (n):
  - case n:
      0:
      - one = lambda (x): return x
      - return one
      _:
      - two = lambda (y): return 2
      - return two
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - f = call choose(n)
  - three = lambda (z): return 3
  - four = lambda (w): return 4
  - cell = cell_new(three)
  - do cell_write(cell, four)
  - g = cell_read(cell)
  - a = call f(n)
  - b = call g(a)
  - do foreign perform "putchar" (i32) -> void (b)
  - return 0
