# Polymorphic functions, in which unlike flows meet. Each copy of them has another suffix in place of the dollars.
- identity$ = lambda (x): [v = force x, return v]

- first$ = lambda (x, y): [v = force x, return v]

- twice$ = lambda (f, x):
  - g = force f
  - once = delay: call g(x)
  - call g(once)

- noinline apply$ = lambda (f, x): [g = force f, call g(x)]

- compose$ = lambda (f, g):
  - both = lambda (x):
    - inner = delay: [h = force g, call h(x)]
    - call apply$(f, inner)
  - return both

- map$ = lambda (f, list):
  - xs = force list
  - case xs:
      Nil: return Nil
      Cons:
      - x = field Cons 0 xs
      - rest = field Cons 1 xs
      - y = delay: call apply$(f, x)
      - ys = delay: call map$(f, rest)
      - result = Cons(y, ys)
      - return result

- fold$ = lambda (f, z, list):
  - xs = force list
  - case xs:
      Nil: [v = force z, return v]
      Cons:
      - x = field Cons 0 xs
      - rest = field Cons 1 xs
      - later = delay: call fold$(f, z, rest)
      - g = force f
      - call g(x, later)

- iterate$ = lambda (count, f, x):
  - given = force count
  - n = int_and(given, 3)
  - case n:
      0: return Nil
      _:
      - m = int_sub(n, 1)
      - next = delay: call apply$(f, x)
      - rest = delay: call iterate$(m, f, next)
      - result = Cons(x, rest)
      - return result
