-- The instances of every kind of vector whose elements are evaluated.

#include "VectorInstances.inc"

instance NFData (Vector a) where rnf = rwhnf
instance NFData (MVector s a) where rnf = rwhnf
instance NFData1 Vector where liftRnf _ = rwhnf
instance NFData1 (MVector s) where liftRnf _ = rwhnf
