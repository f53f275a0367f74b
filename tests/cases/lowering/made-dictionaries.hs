import GHC.TypeLits

main :: IO ()
main = do
  mapM_ (maybe (putStrLn "negative") (\(SomeNat n) -> print (natVal n)) . someNatVal . read) ["11", "-1"]
  case someSymbolVal (show 'x') of SomeSymbol s -> putStrLn (symbolVal s)
