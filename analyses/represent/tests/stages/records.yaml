# A point is built only to be stored, and loaded only to be read. Nothing reads a label, or builds a circle.
# final: Shape: Dot(int, double)
# final: !delay
# final: !Circle
# final data=uniform: = Point(
# refined: Dot(0, point)
stage: specialised
data:
  Point: Point(any, any)
  Shape: Dot(any, any) | Circle(any)
globals:
- make = lambda (n):
  - d = int_to_double(n)
  - point = Point(n, d)
  - label = delay: call make(n)
  - dot = Dot(label, point)
  - return dot
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - shape = call make(n)
  - case shape:
      Circle: return 1
      Dot:
      - point = field Dot 1 shape
      - x = field Point 0 point
      - y = field Point 1 point
      - z = double_to_int(y)
      - sum = int_add(x, z)
      - do foreign perform "putchar" (i32) -> void (sum)
      - return 0
