# The counter is never a thunk only if its delay runs at once, which it may only if the counter is never a thunk.
# refined: !next:value = delay
# refined: !next = delay
# refined: risky = delay
# refined: !force n
# explain: field 0 is given a thunk
stage: specialised
data:
  List: Nil | Cons(any, any)
globals:
- from = lambda (n):
  - rest = delay:
    - next = delay: [m = force n, 'k = int_add(m, 1)', return k]
    - call from(next)
  - risky = delay: [m~2 = force n, 'q = int_quot(1, m~2)', return q]
  - do touch(risky)
  - cell = Cons(n, rest)
  - return cell
- main = lambda (token):
  - first = call from(0)
  - tail = field Cons 1 first
  - second = force tail
  - head = field Cons 0 second
  - value = force head
  - do foreign perform "putchar" (i32) -> void (value)
  - return 0
