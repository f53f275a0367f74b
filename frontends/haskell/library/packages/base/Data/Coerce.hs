-- | Free conversions between types of one representation.
module Data.Coerce (Coercible, coerce) where

import Hsc.Prim

coerce :: forall a b. Coercible a b => a -> b
coerce = unsafeCoerce
