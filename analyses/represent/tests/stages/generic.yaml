# One function reverses a list of ints and a list of doubles.
# flow: bundle(reverse
# flow: and {
# final: (double, t
# final flow=subset: !(double, t
# final flow=subset: word {int, double}
# final data=uniform: !(double, t
# refined: !force
# explain flow=subset: field 0 holds values of several types
stage: specialised
data:
  List: Nil | Cons(any, any)
globals:
- reverse = lambda (list, done):
  - cell = force list
  - case cell:
      Nil: return done
      Cons:
      - head = field Cons 0 cell
      - tail = field Cons 1 cell
      - longer = Cons(head, done)
      - call reverse(tail, longer)
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - d = int_to_double(n)
  - ints = Cons(n, Nil)
  - doubles = Cons(d, Nil)
  - is = call reverse(ints, Nil)
  - ds = call reverse(doubles, Nil)
  - i = field Cons 0 is
  - e = field Cons 0 ds
  - j = double_to_int(e)
  - sum = int_add(i, j)
  - do foreign perform "putchar" (i32) -> void (sum)
  - return 0
