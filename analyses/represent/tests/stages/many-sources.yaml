# Seven functions meet at a call, which is hot only because an unknown call in a nest of loops reaches its lambda.
# split closures=auto: dispatch f
# final closures=auto: !close choose
# split closures=optimal: dispatch f
# split closures=auto hot=9: !dispatch
stage: specialised
globals:
- f1 = lambda (x): ['r = int_add(x, 1)', return r]
- f2 = lambda (x): ['r = int_add(x, 2)', return r]
- f3 = lambda (x): ['r = int_add(x, 3)', return r]
- f4 = lambda (x): ['r = int_add(x, 4)', return r]
- f5 = lambda (x): ['r = int_add(x, 5)', return r]
- f6 = lambda (x): ['r = int_add(x, 6)', return r]
- choose = lambda (n):
  - open = lambda (x): ['r = int_sub(n, x)', return r]
  - case n: {1: return f1, 2: return f2, 3: return f3, 4: return f4, 5: return f5, 6: return f6, _: return open}
- noinline inner = lambda (g, n):
  - case n:
      0: return 0
      _: ['m = int_sub(n, 1)', 'done = perform g(n)', 'perform inner(g, m)']
- noinline middle = lambda (g, n):
  - case n:
      0: return 0
      _: ['m = int_sub(n, 1)', 'done = perform inner(g, n)', 'perform middle(g, m)']
- noinline outer = lambda (g, n):
  - case n:
      0: return 0
      _: ['m = int_sub(n, 1)', 'done = perform middle(g, n)', 'perform outer(g, m)']
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - f = call choose(n)
  - step = lambda (start):
    - join loop(i):
      - case i:
          0: return 0
          _:
          - a = call f(i)
          - do foreign perform "putchar" (i32) -> void (a)
          - j = int_sub(i, 1)
          - jump loop(j)
    - jump loop(start)
  - perform outer(step, 2)
