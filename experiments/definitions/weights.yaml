# What each counted operation costs, roughly in cycles. These are estimates, fixed before any strategy was measured.
# `experiments calibrate` fits others to a machine.
direct_calls: 3
indirect_calls: 8
dispatches: 2
closures: 2
thunks: 2
constructors: 2
words: 2
loads: 1
forces: 2
updates: 6
boxings: 1
injections: 2
projections: 1
primitives: 1
