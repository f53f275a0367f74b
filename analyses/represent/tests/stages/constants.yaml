# Thunks that differ only in an int share one code, and each is still a thunk of its own.
# final: !close
# shared: = close
# shared: !show(49)
stage: specialised
globals:
- noinline show = lambda (n):
  - do foreign perform "putchar" (i32) -> void (n)
  - return n
- one = delay: perform show(49)
- two = delay: perform show(50)
- three = delay: perform show(51)
- four = delay: perform show(52)
- five = delay: perform show(53)
- six = delay: perform show(54)
- main = lambda (token):
  - x0 = force one
  - x1 = force two
  - x2 = force three
  - x3 = force four
  - x4 = force five
  - x5 = force six
  - x6 = force one
  - return 0
