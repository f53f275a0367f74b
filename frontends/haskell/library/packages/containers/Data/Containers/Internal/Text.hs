-- | Showing and reading containers as applications of @fromList@.
module Data.Containers.Internal.Text (showsAsList, readsAsList) where

showsAsList :: Show e => Int -> [e] -> ShowS
showsAsList precedence list = showParen (precedence > 10) (showString "fromList " . shows list)

readsAsList :: Read e => ([e] -> container) -> Int -> ReadS container
readsAsList fromList precedence = readParen (precedence > 10) $ \text ->
  [(fromList list, end) | ("fromList", rest) <- lex text, (list, end) <- readsPrec 11 rest]
