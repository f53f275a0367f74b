-- Written by frontends/haskell/library/tools/compare_calls.py.
module Main (main) where

import Calls.Base
import Calls.Containers ()
import Calls.Monads
import Calls.Others ()
import Calls.Packed ()
import Data.Fixed (E2)
import Data.Functor.Identity (Identity)
import Data.Int (Int8)
import Data.Time (Day, LocalTime, TimeOfDay, UTCTime, ZonedTime)
import Data.Word (Word64)
import Prelude
import System.Random (StdGen)
import qualified Control.Monad.Trans.Except
import qualified Control.Monad.Trans.RWS.Lazy
import qualified Control.Monad.Trans.State.Strict
import qualified Data.Bits
import qualified Data.ByteString
import qualified Data.ByteString.Char8
import qualified Data.ByteString.Lazy
import qualified Data.ByteString.Lazy.Char8
import qualified Data.Char
import qualified Data.Fixed
import qualified Data.Graph
import qualified Data.IntMap.Lazy
import qualified Data.IntSet
import qualified Data.List
import qualified Data.Map.Lazy
import qualified Data.Map.Strict
import qualified Data.Sequence
import qualified Data.Set
import qualified Data.Text
import qualified Data.Text.Lazy
import qualified Data.Text.Lazy.Builder
import qualified Data.Text.Lazy.Encoding
import qualified Data.Time.Calendar
import qualified Data.Time.Calendar.OrdinalDate
import qualified Data.Vector
import qualified Data.Vector.Unboxed
import qualified Data.Word
import qualified Prelude
import qualified System.FilePath.Posix
import qualified System.Random
import qualified Text.Parsec
import qualified Text.Parsec.Char
import qualified Text.Parsec.Combinator
import qualified Text.Parsec.Prim
import qualified Text.PrettyPrint

main :: IO ()
main = runCalls $
  call "Prelude: foldl1 @[]" (Prelude.foldl1 :: ((Value) -> (Value) -> (Value)) -> ([]) (Value) -> (Value)) :
  call "Data.List: zipWith5" (Data.List.zipWith5 :: ((Value) -> (Value) -> (Value) -> (Value) -> (Value) -> (Value)) -> [(Value)] -> [(Value)] -> [(Value)] -> [(Value)] -> [(Value)] -> [(Value)]) :
  call "Prelude: ^ @Double @Int" ((Prelude.^) :: (Double) -> (Int) -> (Double)) :
  call "Prelude: scaleFloat @Double" (Prelude.scaleFloat :: Prelude.Int -> (Double) -> (Double)) :
  call "Prelude: enumFromTo @Double" (Prelude.enumFromTo :: (Double) -> (Double) -> [(Double)]) :
  call "Data.Fixed: mod'" (Data.Fixed.mod' :: (Int) -> (Int) -> (Int)) :
  call "Data.Bits: testBit @Word64" (Data.Bits.testBit :: (Word64) -> Prelude.Int -> Prelude.Bool) :
  call "Data.Char: SpacingCombiningMark" (Data.Char.SpacingCombiningMark :: Data.Char.GeneralCategory) :
  call "Data.Map.Strict: insertWith" (Data.Map.Strict.insertWith :: ((Value) -> (Value) -> (Value)) -> (Key) -> (Value) -> Data.Map.Lazy.Map (Key) (Value) -> Data.Map.Lazy.Map (Key) (Value)) :
  call "Data.Set: notMember" (Data.Set.notMember :: (Key) -> Data.Set.Set (Key) -> Prelude.Bool) :
  call "Data.Graph: path" (Data.Graph.path :: Data.Graph.Graph -> Data.Graph.Vertex -> Data.Graph.Vertex -> Prelude.Bool) :
  call "Data.Sequence: zipWith3" (Data.Sequence.zipWith3 :: ((Value) -> (Value) -> (Value) -> (Value)) -> Data.Sequence.Seq (Value) -> Data.Sequence.Seq (Value) -> Data.Sequence.Seq (Value) -> Data.Sequence.Seq (Value)) :
  call "Data.Sequence: sortBy" (Data.Sequence.sortBy :: ((Value) -> (Value) -> Prelude.Ordering) -> Data.Sequence.Seq (Value) -> Data.Sequence.Seq (Value)) :
  call "Data.Map.Lazy: lookupLE" (Data.Map.Lazy.lookupLE :: (Key) -> Data.Map.Lazy.Map (Key) (Value) -> Prelude.Maybe ((Key), (Value))) :
  call "Data.IntMap.Lazy: fromSet" (Data.IntMap.Lazy.fromSet :: (Data.IntMap.Lazy.Key -> (Value)) -> Data.IntSet.IntSet -> Data.IntMap.Lazy.IntMap (Value)) :
  call "Data.Map.Strict: disjoint" (Data.Map.Strict.disjoint :: Data.Map.Lazy.Map (Key) (Value) -> Data.Map.Lazy.Map (Key) (Value) -> Prelude.Bool) :
  call "Data.ByteString: tail" (Data.ByteString.tail :: Data.ByteString.ByteString -> Data.ByteString.ByteString) :
  call "Data.ByteString.Lazy.Char8: intercalate" (Data.ByteString.Lazy.Char8.intercalate :: Data.ByteString.Lazy.ByteString -> [Data.ByteString.Lazy.ByteString] -> Data.ByteString.Lazy.ByteString) :
  call "Data.ByteString: group" (Data.ByteString.group :: Data.ByteString.ByteString -> [Data.ByteString.ByteString]) :
  call "Data.ByteString.Char8: unwords" (Data.ByteString.Char8.unwords :: [Data.ByteString.ByteString] -> Data.ByteString.ByteString) :
  call "Data.ByteString: sort" (Data.ByteString.sort :: Data.ByteString.ByteString -> Data.ByteString.ByteString) :
  call "Data.ByteString.Lazy.Char8: head" (Data.ByteString.Lazy.Char8.head :: Data.ByteString.Lazy.ByteString -> Prelude.Char) :
  call "Data.ByteString.Lazy: unsnoc" (Data.ByteString.Lazy.unsnoc :: Data.ByteString.Lazy.ByteString -> Prelude.Maybe (Data.ByteString.Lazy.ByteString, Data.Word.Word8)) :
  call "Data.ByteString.Lazy.Char8: dropWhile" (Data.ByteString.Lazy.Char8.dropWhile :: (Prelude.Char -> Prelude.Bool) -> Data.ByteString.Lazy.ByteString -> Data.ByteString.Lazy.ByteString) :
  call "Data.Text: index" (Data.Text.index :: Data.Text.Text -> Prelude.Int -> Prelude.Char) :
  call "Data.Text.Lazy: inits" (Data.Text.Lazy.inits :: Data.Text.Lazy.Text -> [Data.Text.Lazy.Text]) :
  call "Data.Text.Lazy.Builder: flush" (Data.Text.Lazy.Builder.flush :: Data.Text.Lazy.Builder.Builder) :
  call "Data.Text.Lazy.Encoding: decodeUtf16LE" (Data.Text.Lazy.Encoding.decodeUtf16LE :: Data.ByteString.Lazy.ByteString -> Data.Text.Lazy.Text) :
  call "Data.Text.Lazy: unlines" (Data.Text.Lazy.unlines :: [Data.Text.Lazy.Text] -> Data.Text.Lazy.Text) :
  call "Data.Text: drop" (Data.Text.drop :: Prelude.Int -> Data.Text.Text -> Data.Text.Text) :
  call "Data.Text: strip" (Data.Text.strip :: Data.Text.Text -> Data.Text.Text) :
  call "Data.Text: foldr1" (Data.Text.foldr1 :: (Prelude.Char -> Prelude.Char -> Prelude.Char) -> Data.Text.Text -> Prelude.Char) :
  call "Data.Vector: ifoldr" (Data.Vector.ifoldr :: (Prelude.Int -> (Value) -> (Value) -> (Value)) -> (Value) -> Data.Vector.Vector (Value) -> (Value)) :
  call "Data.Vector.Unboxed: unfoldrNM" (Data.Vector.Unboxed.unfoldrNM :: Prelude.Int -> ((Value) -> (Logged) (Prelude.Maybe ((Int), (Value)))) -> (Value) -> (Logged) (Data.Vector.Unboxed.Vector (Int))) :
  call "Data.Vector: findIndex" (Data.Vector.findIndex :: ((Value) -> Prelude.Bool) -> Data.Vector.Vector (Value) -> Prelude.Maybe Prelude.Int) :
  call "Data.Vector: tail" (Data.Vector.tail :: Data.Vector.Vector (Value) -> Data.Vector.Vector (Value)) :
  call "Data.Vector: headM" (Data.Vector.headM :: Data.Vector.Vector (Value) -> (Logged) (Value)) :
  call "Data.Vector.Unboxed: mapMaybeM" (Data.Vector.Unboxed.mapMaybeM :: ((Int) -> (Logged) (Prelude.Maybe (Int))) -> Data.Vector.Unboxed.Vector (Int) -> (Logged) (Data.Vector.Unboxed.Vector (Int))) :
  call "Data.Vector.Unboxed: imapMaybe" (Data.Vector.Unboxed.imapMaybe :: (Prelude.Int -> (Int) -> Prelude.Maybe (Int)) -> Data.Vector.Unboxed.Vector (Int) -> Data.Vector.Unboxed.Vector (Int)) :
  call "Data.Vector.Unboxed: izipWith4" (Data.Vector.Unboxed.izipWith4 :: (Prelude.Int -> (Int) -> (Int) -> (Int) -> (Int) -> (Int)) -> Data.Vector.Unboxed.Vector (Int) -> Data.Vector.Unboxed.Vector (Int) -> Data.Vector.Unboxed.Vector (Int) -> Data.Vector.Unboxed.Vector (Int) -> Data.Vector.Unboxed.Vector (Int)) :
  call "Control.Monad.Trans.RWS.Lazy: listen" (Control.Monad.Trans.RWS.Lazy.listen :: Control.Monad.Trans.RWS.Lazy.RWST (Value) (Value) (Value) (Logged) (Value) -> Control.Monad.Trans.RWS.Lazy.RWST (Value) (Value) (Value) (Logged) ((Value), (Value))) :
  call "Control.Monad.Trans.Except: ExceptT" (Control.Monad.Trans.Except.ExceptT :: (Logged) (Prelude.Either (Value) (Value)) -> Control.Monad.Trans.Except.ExceptT (Value) (Logged) (Value)) :
  call "Control.Monad.Trans.State.Strict: evalState" (Control.Monad.Trans.State.Strict.evalState :: Control.Monad.Trans.State.Strict.State (Value) (Value) -> (Value) -> (Value)) :
  call "Control.Monad.Trans.RWS.Lazy: asks" (Control.Monad.Trans.RWS.Lazy.asks :: ((Value) -> (Value)) -> Control.Monad.Trans.RWS.Lazy.RWST (Value) (String) (Value) (Logged) (Value)) :
  call "Text.Parsec.Prim: runParser" (Text.Parsec.Prim.runParser :: Text.Parsec.Prim.Parsec (String) (()) (Value) -> (()) -> Text.Parsec.SourceName -> (String) -> Prelude.Either Text.Parsec.ParseError (Value)) :
  call "Text.Parsec.Combinator: sepEndBy1" (Text.Parsec.Combinator.sepEndBy1 :: Text.Parsec.Prim.ParsecT (String) (()) (Identity) (Value) -> Text.Parsec.Prim.ParsecT (String) (()) (Identity) (Value) -> Text.Parsec.Prim.ParsecT (String) (()) (Identity) [(Value)]) :
  call "Text.Parsec.Prim: many" (Text.Parsec.Prim.many :: Text.Parsec.Prim.ParsecT (String) (()) (Identity) (Value) -> Text.Parsec.Prim.ParsecT (String) (()) (Identity) [(Value)]) :
  call "Text.Parsec.Char: crlf" (Text.Parsec.Char.crlf :: Text.Parsec.Prim.ParsecT (String) (()) (Identity) Prelude.Char) :
  call "System.Random: random @Int @StdGen" (System.Random.random :: (StdGen) -> ((Int), (StdGen))) :
  call "Data.Time.Calendar.OrdinalDate: mondayStartWeek" (Data.Time.Calendar.OrdinalDate.mondayStartWeek :: Data.Time.Calendar.Day -> (Prelude.Int, Prelude.Int)) :
  call "Text.PrettyPrint: doubleQuotes" (Text.PrettyPrint.doubleQuotes :: Text.PrettyPrint.Doc -> Text.PrettyPrint.Doc) :
  call "System.FilePath.Posix: dropExtension" (System.FilePath.Posix.dropExtension :: Prelude.FilePath -> Prelude.FilePath) :
  call "Text.PrettyPrint: semi" (Text.PrettyPrint.semi :: Text.PrettyPrint.Doc) :
  call "Data.Time.Calendar: gregorianMonthLength" (Data.Time.Calendar.gregorianMonthLength :: Prelude.Integer -> Prelude.Int -> Prelude.Int) :
  call "Data.Time.Calendar: Sunday" (Data.Time.Calendar.Sunday :: Data.Time.Calendar.DayOfWeek) :
  call "Data.Time.Calendar: calendarDay" (Data.Time.Calendar.calendarDay :: Data.Time.Calendar.CalendarDiffDays) :
  []
