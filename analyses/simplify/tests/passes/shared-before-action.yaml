# Work outside a lambda that runs twice stays outside it.
# passes: specialise simplify worker-wrapper
# expect: delay
globals:
- noinline slow = lambda (n): [m = force n, 'r = int_mul(m, m)', return r]
- noinline twice = lambda (action, token): [a = force action, x = perform a(0), perform a(0)]
- report = lambda (n):
  - total = delay: call slow(n)
  - action = lambda (token):
    - t = force total
    - do foreign perform "putchar" (i32) -> void (t)
    - return 0
  - return action
- main = lambda (token):
  - n = foreign perform "rand" () -> i32 ()
  - action = call report(n)
  - perform twice(action, 0)
