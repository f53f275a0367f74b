module Main (main) where

import Control.DeepSeq
import Control.Monad
import Control.Monad.Cont
import Control.Monad.Except
import Control.Monad.RWS.Strict (RWS, execRWS)
import Control.Monad.Reader
import qualified Control.Monad.State.Lazy as Lazy
import Control.Monad.State.Strict
import Control.Monad.Trans.Maybe
import Control.Monad.Writer.Strict
import Data.List (unfoldr)
import Data.List.Split (chunksOf, splitOn, wordsBy)
import qualified Data.Text as T
import Data.Time
import System.FilePath
import System.Random
import qualified System.Random.SplitMix as SplitMix
import Text.Parsec
import Text.Parsec.Expr
import Text.Parsec.Language (haskell)
import qualified Text.Parsec.Token as Token
import qualified Text.PrettyPrint as Pretty
import Timing

numbers, few :: [Int]
numbers = scrambled 20000
few = scrambled 1000

monads :: IO ()
monads = do
  timed "State" numbers (\xs -> execState (mapM_ (modify' . (+)) xs) 0)
  timed "lazy State" numbers (\xs -> sum (Lazy.evalState (mapM (\x -> state (\s -> (s, s + x))) xs) 0))
  timed "Writer" numbers (sum . execWriter . mapM_ (tell . pure @[]))
  timed "RWS" numbers $ \xs ->
    fst (execRWS (forM_ xs (\x -> ask >>= modify' . (+) . (* x) >> tell (Sum x)) :: RWS Int (Sum Int) Int ()) 3 0)
  timed "ReaderT, ExceptT, State" numbers $ \xs ->
    let step x = (when (odd x) (throwError x) >> ask >>= put) `catchError` (modify' . (+))
     in execState (runExceptT (runReaderT (mapM_ step xs) 1)) 0
  timed "Cont" numbers (\xs -> runCont (foldM (\ !a x -> callCC (\leave -> a + x <$ when (odd x) (leave a))) 0 xs) id)
  timedIO "MaybeT, StateT, IO" numbers $ \xs ->
    execStateT (forM_ xs (\x -> runMaybeT ((guard (odd x) >> put x) `mplus` modify' (+ x)))) 0
  timed "deepseq" (map (\n -> (n, Just [n])) numbers) (\xs -> rnf xs `seq` 0)

arithmetic :: Parsec String () Integer
arithmetic = buildExpressionParser [[operator "*" (*)], [operator "+" (+)]] term
  where
    operator name f = Infix (f <$ Token.reservedOp haskell name) AssocLeft
    term = Token.parens haskell arithmetic <|> Token.natural haskell

table :: Stream s m Char => ParsecT s () m [[String]]
table = (many1 letter `sepBy` char ' ') `endBy` newline <* eof

textual :: IO ()
textual = do
  let text = prose 10000
  timed "parsec table" text (either (const 0) length . parse table "")
  timed "parsec table of Text" (T.pack text) (either (const 0) length . parse table "")
  timed "parsec expression" (concatMap (\n -> "(" ++ show n ++ " + 1) * 2 + ") few ++ "0") $
    either (const 0) fromInteger . parse arithmetic ""
  timed "pretty fsep" (words text) (length . Pretty.render . Pretty.fsep . map Pretty.text)
  timed "pretty nested" (10 :: Int) $
    let tree d =
          if d == 0 then Pretty.int d
          else Pretty.parens (Pretty.hang (Pretty.text "node") 2 (Pretty.sep [tree (d - 1), tree (d - 1)]))
     in length . Pretty.render . tree
  timed "splitOn" text (sum . map length . splitOn " ")
  timed "chunksOf, wordsBy" text (\s -> length (chunksOf 7 s) + length (wordsBy (== ' ') s))
  timed "filepath" (take 2000 (words text)) $
    sum . map (\w -> length (splitDirectories (normalise ("/usr" </> w </> "." </> takeBaseName (w <.> "hs")))))

times :: IO ()
times = do
  let moments = [UTCTime (ModifiedJulianDay (toInteger n `mod` 90000)) (fromIntegral (n `mod` 86400)) | n <- few]
      written = formatTime defaultTimeLocale "%Y-%m-%d %H:%M:%S"
  timed "toGregorian" few (sum . map (\n -> let (_, m, d) = toGregorian (addGregorianMonthsClip 3 (toEnum n)) in m + d))
  timed "diffUTCTime" moments (\ts -> round (sum (zipWith diffUTCTime ts (map (addUTCTime 90) (drop 1 ts)))))
  timed "formatTime" moments (length . concatMap written)
  timed "parseTimeM" (map written moments)
    (length . concatMap (parseTimeM @[] @UTCTime True defaultTimeLocale "%Y-%m-%d %H:%M:%S"))

main :: IO ()
main = do
  monads >> textual >> times
  timed "randomR Int" (1 :: Int) (sum . take 20000 . unfoldr (Just . randomR (1, 6)) . mkStdGen)
  timed "randoms Double" (1 :: Int) (round @Double . sum . take 20000 . randoms . mkStdGen)
  timed "randomR Integer" (1 :: Int) (fromInteger . sum . take 20000 . randomRs (0, 1000000) . mkStdGen)
  timedIO "randomRIO" (20000 :: Int) (\n -> setStdGen (mkStdGen 1) >> sum <$> replicateM n (randomRIO (1, 6)))
  timed "splitmix" (1 :: Int) $
    fromIntegral . sum . take 20000 . unfoldr (Just . SplitMix.nextWord64) . SplitMix.mkSMGen . fromIntegral
