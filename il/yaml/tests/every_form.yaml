version: 1
stage: final
main: main
data:
  List: Nil | `:`(any, t8)
  dictionary Eq: Eq(value)
  refining boxed Witness: Refl
  Void: []
labels:
  s1: l1, l2, l3, l4, l5, l6, l7, l8, l9
types:
  t8: data List
  t9: fun closure s1 {l10} (int, t8) -> (t9)
  t10: lazy {} t8
  t11: word {int, t8}
  t12: and {t9, t9}
  t13: or {t9, never}
  t14: cell t10
  t15: array bytes
globals:
- main:t9 = lambda (_1:int) -> () @l1 at "a b.hs":3:4:
  - x = 1
  - 'x~2 = `:`("a: \"b\" #\n\u{ff}", Nil)'
  - force~1 = force x~2
  - _2 = field `:` 1 force~1
  - _3 = bundle(-1, 1.5, -0.0, 1e300, 2.5f, 0d7ff8000000000000, 0f7f800000, 5n, 99999999999999999999n)
  - _4 = project 0 _3
  - _5 = inject 1 _4
  - _6 = coerce _5
  - _7 = narrow _6
  - raised, result, exception = try main
  - do cell_write(x, x)
  - a = foreign call "sin" from "math.h" (double) -> double (1.0)
  - b = foreign perform address "errno" () -> pointer ()
  - do foreign perform dynamic (pointer, u8) -> void (b, 2)
  - exported = foreign call export "twice" "q:q" from "Main_stub.h" () -> pointer ()
  - do foreign perform declared "abort" from "stdlib.h" () -> void ()
  - eof = foreign call value "EOF" from "stdio.h" () -> i32 ()
  - rec:
    - c = close M.+(d)
    - d = delay [e] @l2: call known M.+ c(e) @l3
  - f = block: perform pointer c(0)
  - join k(): unreachable
  - joins:
    - join even(n:int): jump odd(n)
    - join odd(n~2):
      - case n~2: {}
  - case x:
      -1: raise x
      Nil: throw x
      '`:`':
      - dispatch _5:
          g:t9: call closure g()
      _: return

- noinline role fold M.+ = lambda [x] (y) dictionaries: call direct main(x, y)

- inline other = import
