# Two closed functions meet at one call, and go on to meet an open one at another.
# split closures=uniform: !pointer
# split closures=selective: !pointer
# split closures=sink-split: inject 1 open
# split closures=sink-split: call pointer
# split closures=source-split: bundle(double, double)
# split closures=source-split: project 1 f
# split closures=source-split: !dispatch
# split closures=defunc: !pointer
# final closures=defunc data=uniform: Tag1(Environment
# final closures=defunc: !call closure
# final closures=selective-defunc: call direct double(7)
# final closures=selective-defunc: !close make
# final closures=inline: !call direct double
# final closures=uniform layout=separate: Environment(n)
# final closures=uniform: close make.open(n)
# split closures=auto: !dispatch
# split closures=auto hot=1: dispatch f
# split closures=optimal hot=1: dispatch f
# explain closures=selective: double: closure; Some(("it meets a function that has free variables"
# explain closures=selective-defunc: double: tag;
stage: specialised
globals:
- double = lambda (x): ['r = int_add(x, x)', return r]
- square = lambda (x): ['r = int_mul(x, x)', return r]
- make = lambda (n):
  - open = lambda (y): ['s = int_sub(n, y)', return s]
  - return open
- main = lambda (token) at "a.hs":1:1:
  - n = foreign perform "getchar" () -> i32 ()
  - join any_of(g):
    - b = call g(7)
    - do foreign perform "putchar" (i32) -> void (b)
    - return 0
  - join closed(f):
    - a = call f(6)
    - do foreign perform "putchar" (i32) -> void (a)
    - case a:
        12: jump any_of(f)
        _:
        - third = call make(n)
        - jump any_of(third)
  - case n:
      0: jump closed(double)
      _: jump closed(square)
