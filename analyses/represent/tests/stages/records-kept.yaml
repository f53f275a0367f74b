# As in `records`, but the point is needed whole after each load. Those copies do not cancel, so it is not flattened.
# final: = Point(n, d)
stage: specialised
data:
  Point: Point(any, any)
  Shape: Dot(any, any) | Circle(any)
globals:
- make = lambda (n):
  - d = int_to_double(n)
  - point = Point(n, d)
  - dot = Dot(n, point)
  - return dot
- show = lambda (point):
  - x = field Point 0 point
  - y = field Point 1 point
  - z = double_to_int(y)
  - sum = int_add(x, z)
  - do foreign perform "putchar" (i32) -> void (sum)
  - return 0
- first = lambda (shape): [point = field Dot 1 shape, perform show(point)]
- second = lambda (shape): [point = field Dot 1 shape, do touch(point), return 0]
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - shape = call make(n)
  - done = perform first(shape)
  - perform second(shape)
