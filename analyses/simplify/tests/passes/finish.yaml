# Constant data becomes a global.
# passes: finish
# expect: - first.box = Box(1)
data:
  Box: Box(any)
globals:
- first = lambda (a): [box = Box(1), return box]
- main = lambda (token): call first(0)
