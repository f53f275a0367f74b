{-# LANGUAGE GADTs #-}
{-# LANGUAGE ModalTypes #-}
-- Everything that may stand inside brackets, and the ways in and out of them.
import Data.IORef
import Language.HetMet (guestCharLiteral, guestIntegerLiteral, guestStringLiteral, persist, run)
import System.IO.Unsafe (unsafePerformIO)

data Expr = Lit Int | Name String | Add Expr Expr | Let String Expr Expr | IfZero Expr Expr Expr

-- Open code is passed around, and its variables are not captured.
compile :: [(String, <[ Int ]>@c)] -> Expr -> <[ Int ]>@c
compile _ (Lit n) = <[ %%n ]>
compile scope (Name name) = maybe <[ -1 ]> id (lookup name scope)
compile scope (Add a b) = <[ ~~(compile scope a) + ~~(compile scope b) ]>
compile scope (Let name a b) = <[ let v = ~~(compile scope a) in ~~(compile ((name, <[ v ]>) : scope) b) ]>
compile scope (IfZero c a b) = <[ if ~~(compile scope c) == 0 then ~~(compile scope a) else ~~(compile scope b) ]>

back :: (<[ a ]>@c -> <[ b ]>@c) -> <[ a -> b ]>@c
back f = <[\x->~~(f<[x]>)]>

forth :: <[ a -> b ]>@c -> <[ a ]>@c -> <[ b ]>@c
forth f x = <[ ~~f ~~x ]>

dot :: [Integer] -> <[ [Integer] -> Integer ]>@c
dot [] = <[ \_ -> 0 ]>
dot (a : as) = <[ \v -> case v of
                    [] -> 0
                    b : bs -> %%a*b+~~(dot as) bs ]>

-- Each depth has its own names.
double :: String
double = "host"

infixl 6 <[ (+++) ]>
<[ double ]> :: Num a => <[ a -> a ]>@c
<[ double ]> = <[ \x -> x + x ]>
<[ (+++) ]> = <[ \x y -> x * 10 + y :: Int ]>

class Sized a where
  <[ size ]> :: <[ a -> Int ]>@c

instance Sized Bool where
  <[ size ]> = <[ \b -> if b then 1 else 0 ]>

noShadow :: <[ Int ]>@c -> <[ Int -> Int ]>@c
noShadow x = <[ \x -> ~~x - x ]>

nested :: Int -> <[ Int -> <[ Int -> Int ]>@d ]>@c
nested k = <[ \x -> <[ \y -> %%%%k + %%x * y ]> ]>

twoOut :: (<[ <[ Int ]>@d ]>@c -> <[ <[ Int ]>@d ]>@c) -> <[ <[ Int -> Int ]>@d ]>@c
twoOut f = <[ <[ \y -> 1 + ~~(~~(f <[ <[ y ]> ]>)) ]> ]>

data Shown where Shown :: Show a => a -> Shown

generations :: IORef Int
generations = unsafePerformIO (newIORef 0)
{-# NOINLINE generations #-}

counted :: a -> a
counted code = unsafePerformIO (code <$ modifyIORef generations (+ 1))
{-# NOINLINE counted #-}

main :: IO ()
main = do
  let program = Let "a" (Add (Name "x") (Lit 1)) (Let "b" (Lit 10) (IfZero (Name "x") (Name "z") (Add (Name "a") (Name "b"))))
  print (map (run (back (\x -> compile [("x", x)] program))) [0, 5])
  print (run (forth (back (\x -> <[ (~~x, ~~x) ]>)) <[ 'a' ]>), run (dot [1, 2, 3]) [4, 5, 6])
  print (double, run <[ double 1.5 ]>, run <[ 1 +++ 2 * 2 +++ size True ]>, run (noShadow <[ 10 ]>) 3)
  print (let <[ seven ]> = <[ 7 ]> in run <[ seven * seven ]>)
  print (run (run (nested 100) 3) 4, run (run (twoOut (\y -> <[ <[ ~~(~~y) * 2 ]> ]>))) 20)
  print (run <[ let fact n | n <= 1 = 1 | otherwise = n * fact (n - 1); same x = x in (same (fact 20), same True) ]>)
  print (run <[ let isEven 0 = True; isEven n = isOdd (n - 1); isOdd n = n /= 0 && isEven (n - 1) in isEven 10 ]>)
  print (map (run <[ \e -> case e of { Left (a, b) -> a `div` b; Right c -> negate $ c ^ 2 } ]>) [Left (7, 2), Right 3])
  print (run <[ [(x, y) | x <- [1 .. 3], y <- "ab", odd x] ]>, run <[ %%map (+ 1) [1, 2] ]>, run (persist "x" 'x'))
  putStrLn (run <[ \(Shown x) -> ~~(forth <[ %%show ]> <[ x ]>) ]> (Shown (Just 1)))
  print (run <[ let add :: Num a => a -> a; add x = x + 1 in (add 1 :: Int, add 1.5 :: Double) ]>)
  print (run <[ (~~(guestIntegerLiteral 4) / 8, ~~(guestCharLiteral 'a') : ~~(guestStringLiteral "b")) ]>)
  -- A generator runs once, though it is under a lambda and mentions its variable.
  print (map (run <[ \x -> ~~(counted <[ x * x ]>) ]>) [1, 2, 3])
  print =<< readIORef generations
