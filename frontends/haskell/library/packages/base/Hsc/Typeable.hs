{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | Run-time representations of types. The compiler makes the instances of 'Typeable'.
module Hsc.Typeable where

import Hsc.Pure

-- | Two representations are equal when their hashes are, however large the types.
data SomeTypeRep
  = ConstructorRep !Int TyCon
  | ApplicationRep !Int TypeRep TypeRep

type TypeRep = SomeTypeRep

data TyCon = TyCon {tyConModule :: String, tyConName :: String}
  deriving (Eq, Ord)

newtype TypeRepOf a = TypeRepOf TypeRep

class Typeable a where
  typeRep# :: TypeRepOf a

typeHash :: TypeRep -> Int
typeHash (ConstructorRep hash _) = hash
typeHash (ApplicationRep hash _ _) = hash

mixHash :: Int -> Int -> Int
mixHash hash next = intXor product64 (intShrLogical product64 29)
  where product64 = (hash * 0x2545F4914F6CDD1D + next) * 0x5851F42D4C957F2D

mkTyConRep :: String -> String -> TypeRep
mkTyConRep home name = ConstructorRep (hashText (hashText 1 home) name) (TyCon home name)
  where
    hashText :: Int -> String -> Int
    hashText !hash [] = mixHash hash 0
    hashText hash (c : cs) = hashText (mixHash hash (ord c)) cs
{-# NOINLINE mkTyConRep #-}

mkAppRep :: TypeRep -> TypeRep -> TypeRep
mkAppRep function argument = ApplicationRep (mixHash (typeHash function) (typeHash argument)) function argument
{-# NOINLINE mkAppRep #-}

instance Eq TypeRep where
  a == b = typeHash a == typeHash b

instance Ord TypeRep where
  compare a b = compare (typeHash a) (typeHash b)

instance Show TyCon where
  showsPrec _ = showString . tyConName

instance Show TypeRep where
  showsPrec precedence rep = case (tyConName constructor, arguments) of
    ("[]", [element]) -> showChar '[' . shows element . showChar ']'
    (_, [from, to]) | isArrow constructor ->
      showParen (precedence > 8) (showsPrec 9 from . showString " -> " . showsPrec 8 to)
    ('(' : commas@(',' : _), _) | length commas == length arguments ->
      showParen True (showString (intercalate "," [showsPrec 10 a "" | a <- arguments]))
    ("Type", []) | tyConModule constructor == "Hsc.Prim" -> showChar '*'
    (name, []) -> showName name
    (name, _) ->
      showParen (precedence > 9) (showName name . foldr (\a rest -> showChar ' ' . showsPrec 10 a . rest) id arguments)
    where
      (constructor, arguments) = splitTyConApp rep
      showName name
        | isArrow constructor = showString "FUN"
        | otherwise = showParen (all (`elem` "!#$%&*+./<=>?@\\^|-~:") name) (showString name)

isArrow :: TyCon -> Bool
isArrow constructor = tyConName constructor `elem` ["->", "(->)"]

splitTyConApp :: TypeRep -> (TyCon, [TypeRep])
splitTyConApp = go []
  where
    go arguments (ConstructorRep _ constructor) = (constructor, arguments)
    go arguments (ApplicationRep _ function argument) = go (argument : arguments) function

typeRep :: forall proxy a. Typeable a => proxy a -> TypeRep
typeRep _ = case typeRep# :: TypeRepOf a of TypeRepOf rep -> rep

typeOf :: forall a. Typeable a => a -> TypeRep
typeOf _ = typeRep ([] :: [a])

cast :: forall a b. (Typeable a, Typeable b) => a -> Maybe b
cast x = if typeOf x == typeRep ([] :: [b]) then Just (unsafeCoerce x) else Nothing
