# Copies for lists of two types have the same machine code. Two constants that look alike stay two.
# final: last~2
# shared: !last~2
# shared: other
stage: specialised
data:
  List: Nil | Cons(any, any)
  A: A(any) | B(any)
  C: C(any) | D(any)
globals:
- last = lambda (list, found):
  - case list:
      Nil: return found
      Cons: [head = field Cons 0 list, tail = field Cons 1 list, 'call last(tail, head)']
- one = delay: [cell = cell_new(1), return cell]
- other = delay: [cell = cell_new(1), return cell]
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - a = A(n)
  - c = C(n)
  - as = Cons(a, Nil)
  - cs = Cons(c, Nil)
  - a~2 = call last(as, a)
  - c~2 = call last(cs, c)
  - x = field A 0 a~2
  - y = field C 0 c~2
  - first = force one
  - second = force other
  - do cell_write(first, x)
  - z = cell_read(second)
  - sum = int_add(y, z)
  - do foreign perform "putchar" (i32) -> void (sum)
  - return 0
