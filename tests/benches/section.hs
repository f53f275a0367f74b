
data Term_N
  = Literal_N Int
  | Variable_N String
  | Sum_N Term_N Term_N
  | Let_N {name_N :: String, bound_N :: Term_N, body_N :: Term_N}
  deriving (Eq, Show)

class Sized_N a where
  size_N :: a -> Int

instance Sized_N Term_N where
  size_N (Sum_N left right) = 1 + size_N left + size_N right
  size_N (Let_N _ bound body) = 1 + size_N bound + size_N body
  size_N _ = 1

instance Sized_N a => Sized_N [a] where
  size_N = sum . map size_N

simplify_N :: Term_N -> Term_N
simplify_N term = case term of
  Sum_N left right
    | left == zero -> simplify_N right
    | right == zero -> simplify_N left
    | otherwise -> Sum_N (simplify_N left) (simplify_N right)
  Let_N {} -> term {body_N = simplify_N (body_N term)}
  _ -> term
  where
    zero = Literal_N 0

evaluate_N :: Term_N -> StateT (Map.Map String Int) (Either String) Int
evaluate_N (Literal_N value) = pure value
evaluate_N (Variable_N name) = do
  found <- gets (Map.lookup name)
  maybe (lift (Left ("unbound: " ++ name))) pure found
evaluate_N (Sum_N left right) = (+) <$> evaluate_N left <*> evaluate_N right
evaluate_N (Let_N name bound body) = do
  value <- evaluate_N bound
  outer <- get
  modify (Map.insert name value)
  evaluate_N body <* put outer

report_N :: [Term_N] -> IO ()
report_N terms =
  forM_ (zip [1 :: Int ..] (sortOn size_N terms)) $ \(number, term) -> do
    let outcome = evalStateT (evaluate_N (simplify_N term)) Map.empty
        describe = either ("error: " ++) show
    when (size_N term > 2) $
      putStrLn (unwords [show number, show term, describe outcome])
