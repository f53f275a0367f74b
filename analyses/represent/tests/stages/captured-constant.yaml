# Six thunks differ only in an int, and a seventh has a captured variable in its place. It is not of their family.
stage: specialised
globals:
- noinline show = lambda (x): ['v = force x', 'do foreign perform "putchar" (i32) -> void (v)', return 0]
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - m = int_and(n, 3)
  - t0 = delay: ['r = int_add(n, m)', return r]
  - s0 = perform show(t0)
  - t1 = delay: ['r = int_add(n, 1)', return r]
  - s1 = perform show(t1)
  - t2 = delay: ['r = int_add(n, 2)', return r]
  - s2 = perform show(t2)
  - t3 = delay: ['r = int_add(n, 3)', return r]
  - s3 = perform show(t3)
  - t4 = delay: ['r = int_add(n, 4)', return r]
  - s4 = perform show(t4)
  - t5 = delay: ['r = int_add(n, 5)', return r]
  - s5 = perform show(t5)
  - t6 = delay: ['r = int_add(n, 6)', return r]
  - s6 = perform show(t6)
  - return 0
