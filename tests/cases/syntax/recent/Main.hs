{-# LANGUAGE GHC2024, OverloadedRecordDot #-}
-- What GHC gained after 9.0. The output is by its manual.
import Account

data Shown where Shown :: Show a => a -> Shown

twice :: Shown -> String
twice (Shown @a x) = show ([x, x] :: [a])

sign :: Int -> Char
sign n = \cases
  | n < 0 -> '-'
  | otherwise -> '+'

both :: Maybe a -> Maybe a -> Int
both = \cases
  Nothing Nothing -> 0
  (Just _) (Just _) -> 2
  _ _ -> 1

main :: IO ()
main = do
  print (twice (Shown 'a'), map sign [-1, 1], both Nothing (Just ()), map (.balance) [Account 3], balance)
  greet True
