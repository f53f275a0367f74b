{-# LANGUAGE GADTs, OverloadedStrings, PolyKinds, TypeApplications #-}

-- Parts of base, containers, text, transformers and process that the generated calls cannot reach.
import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Error
import Control.Monad.Trans.List
import Data.Dynamic
import Data.Foldable (toList)
import qualified Data.Map as Map
import Data.Map.Merge.Lazy
import qualified Data.Sequence as Seq
import qualified Data.Text.IO as Text
import Foreign.C.Error
import GHC.Fingerprint
import System.IO
import System.Process
import Type.Reflection

shape :: TypeRep a -> String
shape (Fun argument result) = "(" ++ shape argument ++ " to " ++ shape result ++ ")"
shape (App f x) = "(" ++ shape f ++ " of " ++ shape x ++ ")"
shape (Con name) = tyConName name

main :: IO ()
main = do
  putStrLn (shape (typeRep @(Maybe Int -> Either Bool Char)))
  print (fromDynamic @Bool <$> dynApply (toDyn not) (toDyn True), dynApply (toDyn not) (toDyn 'x'))
  print (fingerprintString "abc", fingerprintFingerprints [fingerprint0, fingerprintString (replicate 40 'x')])
  print (errnoToIOError "here" eHOSTDOWN Nothing Nothing, isValidErrno eDIRTY)
  runErrorT (lift (putStrLn "before") >> fail "failed" :: ErrorT String IO ()) >>= print
  runListT (ListT (return [1, 2 :: Int]) >>= \x -> lift (print x) >> ListT (return [x, -x])) >>= print
  let grown = foldl (\s i -> Seq.insertAt (i * 7 `mod` (i + 1) `div` 2) i s) Seq.empty [0 .. 299 :: Int]
  print (toList (foldl (\s i -> Seq.deleteAt (i * 13 `mod` length s) s) grown [1 .. 285]))
  let (left, right) = (Map.fromList (zip [1 :: Int ..] "abc"), Map.fromList (zip [3 ..] "xy"))
  print (merge (succ <$> preserveMissing) dropMissing (zipWithMatched (const max)) left right)
  let child = (proc "cat" []) {std_in = CreatePipe, std_out = CreatePipe, close_fds = True, new_session = True}
  (Just input, Just output, _, running) <- createProcess child
  mapM_ (`hSetEncoding` utf8) [input, output]
  Text.hPutStr input "\955x\n\119070 rest\n" >> hClose input
  Text.hGetLine output >>= print
  Text.hGetContents output >>= print
  waitForProcess running >>= print
