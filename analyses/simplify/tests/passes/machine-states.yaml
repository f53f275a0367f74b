# A loop that builds its own state jumps to a copy for each constructor.
# passes: simplify
# expect-not: = Up(
# expect-not: = Down(
data:
  State: Up(value) | Down(value, value)
globals:
- noinline run = lambda (state:value):
  - case state:
      Up: [n = field Up 0 state, 'down = Down(n, n)', call run(down)]
      Down:
      - left = field Down 0 state
      - total = field Down 1 state
      - case left:
          0: return total
          _: ['less = int_sub(left, 1)', up = Up(less), call run(up)]
- main = lambda (token): [state = force token, call run(state)]
