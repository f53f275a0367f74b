# Nearly every sample is built from a raw double, but one holds a thunk. The two layouts meet where a sample is read.
# split hot=1: or {
# split hot=1: dispatch sample
# final hot=1: Tag0(double)
# split hot=1 data=uniform: !dispatch
# split hot=2: !dispatch
stage: specialised
data:
  Sample: Sample(any)
globals:
- measure = lambda (n) at "a.hs":1:1:
  - d = int_to_double(n)
  - sample = Sample(d)
  - return sample
- noinline show = lambda (sample) at "a.hs":2:1:
  - x = field Sample 0 sample
  - d = force x
  - n = double_to_int(d)
  - do foreign perform "putchar" (i32) -> void (n)
  - return 0
- constant = Sample(66.0)
- main = lambda (token):
  - n = foreign perform "getchar" () -> i32 ()
  - measured = call measure(n)
  - thunk = delay: [d = int_to_double(n), return d]
  - late = Sample(thunk)
  - a = perform show(measured)
  - b = perform show(constant)
  - perform show(late)
