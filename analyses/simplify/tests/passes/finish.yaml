# Equal functions merge, and constant data becomes a global.
# passes: finish
# expect: - first.box = Box(1)
# expect-not: second
data:
  Box: Box(any)
globals:
- first = lambda (a): [box = Box(1), return box]
- second = lambda (b): [other = Box(1), return other]
- main = lambda (token): [x = call first(0), call second(x)]
