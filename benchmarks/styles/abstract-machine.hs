-- A CEK machine: a loop over a sum of states, with lazy numbers in its values.
import System.Environment (getArgs)

data Term = Var Int | Lam Term | App Term Term | Lit Int | Op Char Term Term | If Term Term Term | Fix Term

data Value = Number Int | Closure Term [Value] | Recursive Term [Value]

data Frames
  = Done
  | Argument Term [Value] Frames
  | Function Value Frames
  | LeftOf Char Term [Value] Frames
  | RightOf Char Int Frames
  | Branch Term Term [Value] Frames

data State = Eval Term [Value] Frames | Return Value Frames

step :: State -> Either Value State
step (Eval term env frames) = Right $ case term of
  Var index -> case env !! index of
    Recursive body outer -> Eval (Fix body) outer frames
    value -> Return value frames
  Lam body -> Return (Closure body env) frames
  App function argument -> Eval function env (Argument argument env frames)
  Lit n -> Return (Number n) frames
  Op operator left right -> Eval left env (LeftOf operator right env frames)
  If condition yes no -> Eval condition env (Branch yes no env frames)
  Fix body -> Eval body (Recursive body env : env) frames
step (Return value frames) = case (value, frames) of
  (_, Done) -> Left value
  (_, Argument argument env rest) -> Right (Eval argument env (Function value rest))
  (_, Function (Closure body env) rest) -> Right (Eval body (value : env) rest)
  (Number n, LeftOf operator right env rest) -> Right (Eval right env (RightOf operator n rest))
  (Number m, RightOf operator n rest) -> Right (Return (Number (operate operator n m)) rest)
  (Number n, Branch yes no env rest) -> Right (Eval (if n /= 0 then yes else no) env rest)
  _ -> error "ill-typed term"

operate :: Char -> Int -> Int -> Int
operate '+' n m = n + m
operate '-' n m = n - m
operate '<' n m = fromEnum (n < m)
operate operator _ _ = error ("unknown operator " ++ [operator])

run :: State -> Value
run = either id run . step

fibonacci :: Term
fibonacci = Fix (Lam (If (Op '<' (Var 0) (Lit 2)) (Var 0) (Op '+' (earlier 1) (earlier 2))))
  where earlier distance = App (Var 1) (Op '-' (Var 0) (Lit distance))

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  case run (Eval (App fibonacci (Lit n)) [] Done) of
    Number result -> print result
    _ -> putStrLn "a function"
