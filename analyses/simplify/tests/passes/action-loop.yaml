# A function that returns an action becomes a loop over an evaluated counter.
# passes: specialise simplify worker-wrapper
# expect: jump
# expect-not: delay
# expect-not: force
globals:
- done = lambda (token): return 0
- loop = lambda (n):
  - m = force n
  - case m:
      0: return done
      _:
      - next = delay: ['k = int_sub(m, 1)', call loop(k)]
      - action = lambda (token):
        - do foreign perform "putchar" (i32) -> void (m)
        - rest = force next
        - perform rest(0)
      - return action
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - action = call loop(n)
  - perform action(0)
