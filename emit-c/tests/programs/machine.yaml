# Exercises the runtime. `length` says how far the long loops go, and `depth` how deep the recursion.
stage: final
data:
  List: Nil | Cons(int, any)
  Pair: Pair(any, any)
  Many: A | B(int) | C(double, any) | D(int) | E(int) | F(int) | G(int) | H
  Wide: Wide(any, any, any, any, any, any, any, any, any, any, any, any, any, any, any, any, any, any, any, any, any,
    any, any, any, any, any, any, any, any, any, any, any, int)
globals:
- print = lambda (n:int) -> ():
  - do foreign perform "print_number" (i64) -> void (n)
  - return

- from = lambda (n:int, last:int) -> (any):
  - over:int = int_lt(last, n)
  - case over:
      1: return Nil
      _:
      - rest = close from_rest(n, last)
      - cell = Cons(n, rest)
      - return cell
- from_rest = delay [n:int, last:int]:
  - next:int = int_add(n, 1)
  - call direct from(next, last)
- sum = lambda (total:int, xs) -> (int):
  - list = force xs
  - case list:
      Nil: return total
      Cons:
      - x:int = field Cons 0 list
      - rest = field Cons 1 list
      - more:int = int_add(total, x)
      - call direct sum(more, rest)

# Keeps a young object in every frame of a deep recursion.
- deep = lambda (n:int) -> (int):
  - case n:
      0: return 0
      _:
      - cell = Cons(n, Nil)
      - less:int = int_sub(n, 1)
      - below:int = call direct deep(less)
      - again = Cons(below, cell)
      - call direct sum(0, again)

# The two halves of a lazy pair, as `span` makes them.
- split = lambda (xs) -> (any):
  - list = force xs
  - case list:
      Nil:
      - last = Cons(7, Nil)
      - ends = Pair(Nil, last)
      - return ends
      Cons:
      - x:int = field Cons 0 list
      - rest = field Cons 1 list
      - later = close split_rest(rest)
      - front = close first(later)
      - back = close second(later)
      - cell = Cons(x, front)
      - pair = Pair(cell, back)
      - return pair
- split_rest = delay [xs]: call direct split(xs)
- first = delay [pair]:
  - value = force pair
  - half = field Pair 0 value
  - result = force half
  - return result
- second = delay [pair]:
  - value = force pair
  - half = field Pair 1 value
  - result = force half
  - return result

- ping = lambda (n:int, x:double) -> (double, int):
  - case n:
      0: return x, 3
      _: call direct pong(n, 1, 2, 3, 4, 5, x, 1.0)
- pong = lambda (n:int, a:int, b:int, c:int, d:int, e:int, x:double, step:double) -> (double, int):
  - less:int = int_sub(n, a)
  - y:double = double_add(x, step)
  - call direct ping(less, y)

# Counts down by unknown tail calls, through a partial application.
- bounce = lambda (self, a, b, c, d, e, count) -> (any):
  - n:int = coerce count
  - case n:
      0: return e
      _:
      - less:int = int_sub(n, 1)
      - boxed = coerce less
      - partial = call self(self, a)
      - call partial(b, c, d, e, boxed)
- adder = lambda (a) -> (any):
  - add = close add(a)
  - return add
- add = lambda [a] (b) -> (any):
  - sum:int = int_add(a, b)
  - return sum

- stream = delay:
  - n:int = foreign call "length" () -> i64 ()
  - call direct from(1, n)
- table = delay: call direct from(1, 10)
- holder = Pair(table, 2.5)
- use_holder = lambda (token) -> (any):
  - xs = field Pair 0 holder
  - total:int = call direct sum(0, xs)
  - return total

- failing = delay [exception]: raise exception
- looping = delay [self]:
  - value = force self
  - return value
- forcing = lambda [thunk] (token) -> (any):
  - value = force thunk
  - return value

- weigh = lambda (it) -> (int):
  - case it:
      A: return 1
      B: return 10
      C:
      - x:double = field C 0 it
      - n:int = double_to_int(x)
      - return n
      H: return 1000
      _: return 10000

# Fills an old array and an old cell with young lists.
- mutate = lambda (size:int) -> (int):
  - array = array_new(size, Nil)
  - cell = cell_new(Nil)
  - do collect_garbage()
  - do collect_garbage()
  - join add_up(at:int, total:int):
    - case at:
        -1:
        - last = cell_read(cell)
        - call direct sum(total, last)
        _:
        - xs = array_read(array, at)
        - more:int = call direct sum(total, xs)
        - before:int = int_sub(at, 1)
        - jump add_up(before, more)
  - join fill(i:int):
    - case i:
        -1: jump add_up(4999, 0)
        _:
        - list = call direct from(1, 20)
        - do array_write(array, i, list)
        - do cell_write(cell, list)
        - next:int = int_sub(i, 1)
        - jump fill(next)
  - jump fill(4999)

- main = lambda (token) -> (any):
  - n:int = foreign call "length" () -> i64 ()
  - before = perform use_holder(0)
  - streamed:int = call direct sum(0, stream)
  - do perform direct print(streamed)
  - xs = call direct from(1, n)
  - pair = call direct split(xs)
  - front = field Pair 0 pair
  - back = field Pair 1 pair
  - front_sum:int = call direct sum(0, front)
  - both:int = call direct sum(front_sum, back)
  - do perform direct print(both)
  - x:double, three:int = call direct ping(n, 0.5)
  - whole:int = double_to_int(x)
  - pinged:int = int_add(whole, three)
  - do perform direct print(pinged)
  - landed = call bounce(bounce, 1, 2, 3, 4, 4611686018427387904, n)
  - added = call adder(landed, 1)
  - do perform direct print(added)
  - depth:int = foreign call "depth" () -> i64 ()
  - deep_sum:int = call direct deep(depth)
  - do perform direct print(deep_sum)
  - exception = Cons(42, Nil)
  - thunk = close failing(exception)
  - action = close forcing(thunk)
  - raised:int, result, caught = try action
  - raised_again:int, result_again, caught_again = try action
  - code:int = call direct sum(raised_again, caught_again)
  - do perform direct print(code)
  - rec:
    - knot = close looping(knot)
  - tying = close forcing(knot)
  - looped:int, no_result, no_exception = try tying
  - fault:int = foreign perform "hs_take_fault" () -> i64 ()
  - do perform direct print(fault)
  - wide = Wide(Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil,
    Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, Nil, exception, 8)
  - c = C(100.5, wide)
  - mutated:int = call direct mutate(5000)
  - do perform direct print(mutated)
  - weight:int = call direct weigh(c)
  - other:int = call direct weigh(H)
  - weights:int = int_add(weight, other)
  - inner = field C 1 c
  - kept = field Wide 31 inner
  - total:int = call direct sum(weights, kept)
  - do perform direct print(total)
  - after = perform use_holder(0)
  - do perform direct print(after)
  - return 0
