# Two threads need one slow thunk. The first is interrupted in it, and later is killed there; the second finishes it.
stage: final
data:
  Box: Box(int)
globals:
- spin = lambda (n:int, box) -> (any):
  - stop:int = foreign perform "should_stop" () -> i64 ()
  - case stop:
      1: return box
      _:
      - kept:int = field Box 0 box
      - next = Box(kept)
      - call direct spin(n, next)
- slow = delay [box]: call direct spin(0, box)
- forcing = lambda [thunk] (token) -> (any):
  - box = force thunk
  - n:int = field Box 0 box
  - do foreign perform "print_number" (i64) -> void (n)
  - return 0

- second = lambda [action, first:int] (token) -> (any):
  - was:int = allow_interrupt(1)
  - done = perform action(0)
  - do thread_exit(first)
  - return 0

# The first interrupt starts the second thread, which waits for the thunk and so is interrupted too. Back in the
# first thread, that raises.
- interrupt = lambda [state, first:int] (token) -> (any):
  - self:int = thread_self()
  - is_first:int = int_eq(self, first)
  - case is_first:
      0:
      - do thread_switch(first)
      - return 0
      _:
      - other = cell_read(state)
      - do thread_switch(other)
      - throw 7

- main = lambda (token) -> (any):
  - box = Box(42)
  - thunk = close slow(box)
  - action = close forcing(thunk)
  - first:int = thread_self()
  - body = close second(action, first)
  - other:int = thread_new(body)
  - state = cell_new(other)
  - handler = close interrupt(state, first)
  - do set_interrupt(handler)
  - do expect_resumption()
  - was:int = allow_interrupt(1)
  - raised:int, result, exception = try action
  - do foreign perform "print_number" (i64) -> void (exception)
  - do foreign perform "stop" () -> void ()
  - do thread_switch(other)

  - key = cell_new(0)
  - contents = array_new(2, key)
  - do array_write(contents, 1, 5)
  - weak = weak_new(key, contents)
  - do collect_garbage()
  - alive = array_read(weak, 0)
  - same:int = same_object(alive, key)
  - do foreign perform "print_number" (i64) -> void (same)
  - do collect_garbage()
  - dead = array_read(weak, 0)
  - do foreign perform "print_number" (i64) -> void (dead)
  - return 0
