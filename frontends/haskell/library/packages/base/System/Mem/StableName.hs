-- | Names by which objects can be compared and hashed, though the collector moves them.
module System.Mem.StableName (StableName, makeStableName, hashStableName, eqStableName) where

-- | Two are equal only if they were made of the same object.
newtype StableName a = StableName Int deriving (Eq)

foreign import prim "stable_name" stableNumber :: a -> IO Int

-- | Does not evaluate its argument, whose name may change when it is evaluated.
makeStableName :: a -> IO (StableName a)
makeStableName = fmap StableName . stableNumber

hashStableName :: StableName a -> Int
hashStableName (StableName number) = number

eqStableName :: StableName a -> StableName b -> Bool
eqStableName (StableName a) (StableName b) = a == b
