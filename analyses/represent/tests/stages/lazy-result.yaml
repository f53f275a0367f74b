# One web has a pure call and an action that returns a thunk. A body must not take the place of the pure call.
# final closures=inline: call direct
stage: specialised
globals:
- pure = lambda (x): ['r = int_add(x, 1)', return r]
- action = lambda (x): ['later = delay': [return x], return later]
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - join chosen(f, g):
    - asked = delay: call f(n)
    - a = force asked
    - performed = perform g(a)
    - b = force performed
    - do foreign perform "putchar" (i32) -> void (b)
    - return 0
  - case n:
      0: jump chosen(action, pure)
      1: jump chosen(pure, pure)
      _: jump chosen(pure, action)
