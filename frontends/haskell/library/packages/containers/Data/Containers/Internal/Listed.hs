-- | Containers as applications of @fromList@, for showing, reading and generic programming.
module Data.Containers.Internal.Listed (showsAsList, readsAsList, listedType, listedConstructor) where

import Data.Data

listedType :: String -> DataType
listedType name = described
  where described = mkDataType name [mkConstr described "fromList" [] Prefix]

listedConstructor :: Data container => container -> Constr
listedConstructor container = indexConstr (dataTypeOf container) 1

showsAsList :: Show e => Int -> [e] -> ShowS
showsAsList precedence list = showParen (precedence > 10) (showString "fromList " . shows list)

readsAsList :: Read e => ([e] -> container) -> Int -> ReadS container
readsAsList fromList precedence = readParen (precedence > 10) $ \text ->
  [(fromList list, end) | ("fromList", rest) <- lex text, (list, end) <- readsPrec 11 rest]
