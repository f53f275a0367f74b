{-# LANGUAGE DefaultSignatures #-}

-- | The classes of values that can be evaluated completely, with their generic defaults.
module Control.DeepSeq.Classes (NFData (..), NFData1 (..), NFData2 (..), deepseq, rwhnf, rnf1, rnf2) where

import Hsc.Generics

infixr 0 `deepseq`

class NFData a where
  rnf :: a -> ()
  default rnf :: (Generic a, GenericNFData (Rep a)) => a -> ()
  rnf x = genericRnf rwhnf (from x)

class NFData1 f where
  liftRnf :: (a -> ()) -> f a -> ()
  default liftRnf :: (Generic1 f, GenericNFData (Rep1 f)) => (a -> ()) -> f a -> ()
  liftRnf reduce x = genericRnf reduce (from1 x)

class NFData2 p where
  liftRnf2 :: (a -> ()) -> (b -> ()) -> p a b -> ()

class GenericNFData f where
  genericRnf :: (p -> ()) -> f p -> ()

instance GenericNFData V1 where genericRnf _ = rwhnf
instance GenericNFData U1 where genericRnf _ = rwhnf
instance GenericNFData Par1 where genericRnf reduce = reduce . unPar1
instance NFData a => GenericNFData (K1 i a) where genericRnf _ = rnf . unK1
instance NFData1 f => GenericNFData (Rec1 f) where genericRnf reduce = liftRnf reduce . unRec1
instance GenericNFData f => GenericNFData (M1 i c f) where genericRnf reduce = genericRnf reduce . unM1

instance (NFData1 f, GenericNFData g) => GenericNFData (f :.: g) where
  genericRnf reduce = liftRnf (genericRnf reduce) . unComp1

instance (GenericNFData f, GenericNFData g) => GenericNFData (f :*: g) where
  genericRnf reduce (a :*: b) = genericRnf reduce a `seq` genericRnf reduce b

instance (GenericNFData f, GenericNFData g) => GenericNFData (f :+: g) where
  genericRnf reduce (L1 a) = genericRnf reduce a
  genericRnf reduce (R1 b) = genericRnf reduce b

rwhnf :: a -> ()
rwhnf x = x `seq` ()

deepseq :: NFData a => a -> b -> b
deepseq x rest = rnf x `seq` rest

rnf1 :: (NFData1 f, NFData a) => f a -> ()
rnf1 = liftRnf rnf

rnf2 :: (NFData2 p, NFData a, NFData b) => p a b -> ()
rnf2 = liftRnf2 rnf rnf
