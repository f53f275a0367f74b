{-# LANGUAGE FunctionalDependencies, LambdaCase, UndecidableInstances #-}

-- | The parser type and its primitives (Leijen and Meijer, 2001). A parser that has consumed input does not backtrack.
module Text.Parsec.Prim
  ( ParsecT, Parsec, Stream (..), State (..), Consumed (..), Reply (..), runParsecT, mkPT
  , unknownError, sysUnExpectError, unexpected, parsecMap, parserReturn, parserBind, parserFail, parserZero, parserPlus
  , (<?>), (<|>), label, labels, lookAhead, try, token, tokenPrim, tokenPrimEx, tokens, tokens', many, many1, skipMany
  , manyAccum, runPT, runP, runParserT, runParser, parse, parseTest
  , getPosition, getInput, setPosition, setInput, getParserState, setParserState, updateParserState
  , getState, putState, modifyState, setState, updateState, mergeErrorReply
  ) where

import qualified Control.Applicative as Applicative
import Control.Monad
import Control.Monad.Cont.Class (MonadCont (..))
import Control.Monad.Error.Class (MonadError (..))
import Control.Monad.Reader.Class (MonadReader (..))
import Control.Monad.State.Class (MonadState (..))
import Control.Monad.Trans
import qualified Data.ByteString.Char8 as Bytes
import qualified Data.ByteString.Lazy.Char8 as LazyBytes
import Data.Functor.Identity
import qualified Data.List as List
import qualified Data.Text as Text
import qualified Data.Text.Lazy as LazyText
import Text.Parsec.Error
import Text.Parsec.Pos

infix 0 <?>
infixr 1 <|>

data State s u = State {stateInput :: s, statePos :: !SourcePos, stateUser :: !u}

-- | Whether input was consumed, and the result. A success remembers how else it might have gone on.
data Outcome s u a = Success !Bool a !(State s u) ParseError | Failure !Bool ParseError
  deriving (Functor)

-- | Passing the outcome to a continuation spares the instances any constraint on the underlying monad.
newtype ParsecT s u m a = ParsecT {attempt :: forall r. State s u -> (Outcome s u a -> m r) -> m r}

type Parsec s u = ParsecT s u Identity

data Consumed a = Consumed a | Empty !a deriving (Functor)
data Reply s u a = Ok a !(State s u) ParseError | Error ParseError deriving (Functor)

class Monad m => Stream s m t | s -> t where
  uncons :: s -> m (Maybe (t, s))

instance Monad m => Stream [t] m t where uncons = return . List.uncons
instance Monad m => Stream Text.Text m Char where uncons = return . Text.uncons
instance Monad m => Stream LazyText.Text m Char where uncons = return . LazyText.uncons
instance Monad m => Stream Bytes.ByteString m Char where uncons = return . Bytes.uncons
instance Monad m => Stream LazyBytes.ByteString m Char where uncons = return . LazyBytes.uncons

instance Functor (ParsecT s u m) where
  fmap = parsecMap

instance Applicative (ParsecT s u m) where
  pure = parserReturn
  (<*>) = ap
  p *> q = p >>= const q

instance Monad (ParsecT s u m) where (>>=) = parserBind
instance MonadFail (ParsecT s u m) where fail = parserFail

instance Applicative.Alternative (ParsecT s u m) where
  empty = parserZero
  (<|>) = parserPlus

instance MonadPlus (ParsecT s u m)
instance Semigroup a => Semigroup (ParsecT s u m a) where (<>) = liftM2 (<>)
instance Monoid a => Monoid (ParsecT s u m a) where mempty = pure mempty

instance MonadTrans (ParsecT s u) where
  lift action = ParsecT (\s next -> action >>= \x -> attempt (pure x) s next)

instance MonadIO m => MonadIO (ParsecT s u m) where
  liftIO = lift . liftIO

instance MonadState t m => MonadState t (ParsecT s u m) where
  state = lift . state

instance MonadReader r m => MonadReader r (ParsecT s u m) where
  ask = lift ask
  local f p = fromOutcome (local f . outcomeOf p)

instance MonadError e m => MonadError e (ParsecT s u m) where
  throwError = lift . throwError
  catchError p handler = fromOutcome (\s -> outcomeOf p s `catchError` \e -> outcomeOf (handler e) s)

instance MonadCont m => MonadCont (ParsecT s u m) where
  callCC body = fromOutcome $ \start -> callCC $ \escape ->
    outcomeOf (body (\x -> fromOutcome (\s -> escape (Success False x start (unknownError s))))) start

mergeErrorReply :: ParseError -> Reply s u a -> Reply s u a
mergeErrorReply earlier (Ok x s e) = Ok x s (mergeError earlier e)
mergeErrorReply earlier (Error e) = Error (mergeError earlier e)

outcomeOf :: Monad m => ParsecT s u m a -> State s u -> m (Outcome s u a)
outcomeOf p s = attempt p s return

fromOutcome :: Monad m => (State s u -> m (Outcome s u a)) -> ParsecT s u m a
fromOutcome run = ParsecT (\s next -> run s >>= next)

-- | A parser that does not look at its input.
immediate :: (State s u -> Outcome s u a) -> ParsecT s u m a
immediate run = ParsecT (\s next -> next $! run s)

revising :: (State s u -> Outcome s u a -> Outcome s u b) -> ParsecT s u m a -> ParsecT s u m b
revising revise p = ParsecT (\s next -> attempt p s (\outcome -> next $! revise s outcome))

runParsecT :: Monad m => ParsecT s u m a -> State s u -> m (Consumed (m (Reply s u a)))
runParsecT p s = attempt p s $ \outcome -> return $ case outcome of
  Success consumed x after e -> tagged consumed (return (Ok x after e))
  Failure consumed e -> tagged consumed (return (Error e))
  where tagged consumed = if consumed then Consumed else Empty

mkPT :: Monad m => (State s u -> m (Consumed (m (Reply s u a)))) -> ParsecT s u m a
mkPT run =
  fromOutcome (run >=> \tagged ->
    case tagged of Consumed reply -> outcome True <$> reply; Empty reply -> outcome False <$> reply)
  where
    outcome consumed (Ok x after e) = Success consumed x after e
    outcome consumed (Error e) = Failure consumed e

unknownError :: State s u -> ParseError
unknownError = newErrorUnknown . statePos

sysUnExpectError :: String -> SourcePos -> Reply s u a
sysUnExpectError found = Error . newErrorMessage (SysUnExpect found)

unexpected :: Stream s m t => String -> ParsecT s u m a
unexpected found = immediate (Failure False . newErrorMessage (UnExpect found) . statePos)

parsecMap :: (a -> b) -> ParsecT s u m a -> ParsecT s u m b
parsecMap f = revising (\_ -> fmap f)

parserReturn :: a -> ParsecT s u m a
parserReturn x = immediate (\s -> Success False x s (unknownError s))

parserFail :: String -> ParsecT s u m a
parserFail message = immediate (Failure False . newErrorMessage (Message message) . statePos)

parserZero :: ParsecT s u m a
parserZero = immediate (Failure False . unknownError)

-- | An outcome that has consumed nothing takes on what is known from before it.
following :: Bool -> ParseError -> Outcome s u a -> Outcome s u a
following consumed earlier (Success False x s e) = Success consumed x s (mergeError earlier e)
following consumed earlier (Failure False e) = Failure consumed (mergeError earlier e)
following _ _ outcome = outcome

parserBind :: ParsecT s u m a -> (a -> ParsecT s u m b) -> ParsecT s u m b
parserBind p k = ParsecT $ \s next -> attempt p s $ \case
  Success consumed x after e -> attempt (k x) after (\later -> next $! following consumed e later)
  Failure consumed e -> next (Failure consumed e)
{-# NOINLINE parserBind #-}

parserPlus, (<|>) :: ParsecT s u m a -> ParsecT s u m a -> ParsecT s u m a
parserPlus p q = ParsecT $ \s next -> attempt p s $ \outcome -> case outcome of
  Failure False e -> attempt q s (\later -> next $! following False e later)
  _ -> next outcome
{-# NOINLINE parserPlus #-}
(<|>) = parserPlus

(<?>), label :: ParsecT s u m a -> String -> ParsecT s u m a
(<?>) = label
label p name = labels p [name]

labels :: ParsecT s u m a -> [String] -> ParsecT s u m a
labels p names = flip revising p $ \_ outcome -> case outcome of
  Success False x s e -> Success False x s (if errorIsUnknown e then e else expecting e)
  Failure False e -> Failure False (expecting e)
  _ -> outcome
  where expecting e =
          foldr (addErrorMessage . Expect) (setErrorMessage (Expect (concat (take 1 names))) e) (drop 1 names)
{-# NOINLINE labels #-}

try :: ParsecT s u m a -> ParsecT s u m a
try = revising (\_ outcome -> case outcome of Failure _ e -> Failure False e; _ -> outcome)

lookAhead :: Stream s m t => ParsecT s u m a -> ParsecT s u m a
lookAhead = revising (\s outcome -> case outcome of Success _ x _ _ -> Success False x s (unknownError s); _ -> outcome)

token :: Stream s Identity t => (t -> String) -> (t -> SourcePos) -> (t -> Maybe a) -> Parsec s u a
token describe place = tokenPrim describe (\_ t rest -> place (maybe t fst (runIdentity (uncons rest))))

tokenPrim :: Stream s m t => (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> (t -> Maybe a) -> ParsecT s u m a
tokenPrim describe advance = tokenPrimEx describe advance Nothing

tokenPrimEx
  :: Stream s m t
  => (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> Maybe (SourcePos -> t -> s -> u -> u) -> (t -> Maybe a) ->
    ParsecT s u m a
tokenPrimEx describe advance update test = ParsecT $ \(State input position user) next -> do
  let refuse found = next (Failure False (newErrorMessage (SysUnExpect found) position))
      accept t rest x =
        let !after = State rest (advance position t rest) (maybe user (\f -> f position t rest user) update)
         in next (Success True x after (unknownError after))
  uncons input >>= maybe (refuse "") (\(t, rest) -> maybe (refuse (describe t)) (accept t rest) (test t))

tokens, tokens'
  :: (Stream s m t, Eq t) => ([t] -> String) -> (SourcePos -> [t] -> SourcePos) -> [t] -> ParsecT s u m [t]
tokens describe advance wanted = ParsecT $ \(State input position user) next ->
  let go consumed [] rest = let !after = State rest (advance position wanted) user
        in next (Success consumed wanted after (unknownError after))
      go consumed (t : ts) rest = uncons rest >>= \case
        Just (found, later) -> if found == t then go True ts later else refuse consumed (describe [found])
        Nothing -> refuse consumed ""
      refuse consumed found =
        next (Failure consumed
          (addErrorMessage (Expect (describe wanted)) (newErrorMessage (SysUnExpect found) position)))
   in go False wanted input
tokens' describe advance = try . tokens describe advance

many, many1 :: ParsecT s u m a -> ParsecT s u m [a]
many p = reverse <$> manyAccum (:) p
many1 p = liftM2 (:) p (many p)

skipMany :: ParsecT s u m a -> ParsecT s u m ()
skipMany = void . manyAccum (\_ _ -> [])

manyAccum :: (a -> [a] -> [a]) -> ParsecT s u m a -> ParsecT s u m [a]
manyAccum add p = ParsecT $ \start next ->
  let go consumed found s = attempt p s $ \case
        Success True x after _ -> go True (add x found) after
        Success {} ->
          errorWithoutStackTrace
            "Text.ParserCombinators.Parsec.Prim.many: combinator 'many' \
            \is applied to a parser that accepts an empty string."
        Failure False e -> next (Success consumed found s e)
        Failure True e -> next (Failure True e)
   in go False [] start

runPT, runParserT :: Stream s m t => ParsecT s u m a -> u -> SourceName -> s -> m (Either ParseError a)
runPT p user name input = attempt p (State input (initialPos name) user) $ \outcome -> return $ case outcome of
  Success _ x _ _ -> Right x
  Failure _ e -> Left e
runParserT = runPT

runP, runParser :: Stream s Identity t => Parsec s u a -> u -> SourceName -> s -> Either ParseError a
runP p user name = runIdentity . runPT p user name
runParser = runP

parse :: Stream s Identity t => Parsec s () a -> SourceName -> s -> Either ParseError a
parse p = runP p ()

parseTest :: (Stream s Identity t, Show a) => Parsec s () a -> s -> IO ()
parseTest p = either (\e -> putStr "parse error at " >> print e) print . parse p ""

updateParserState :: (State s u -> State s u) -> ParsecT s u m (State s u)
updateParserState f = immediate (\s -> let after = f s in Success False after after (unknownError after))

getParserState :: Monad m => ParsecT s u m (State s u)
getParserState = updateParserState id

setParserState :: Monad m => State s u -> ParsecT s u m (State s u)
setParserState = updateParserState . const

getPosition :: Monad m => ParsecT s u m SourcePos
getPosition = statePos <$> getParserState

getInput :: Monad m => ParsecT s u m s
getInput = stateInput <$> getParserState

getState :: Monad m => ParsecT s u m u
getState = stateUser <$> getParserState

setPosition :: Monad m => SourcePos -> ParsecT s u m ()
setPosition position = void (updateParserState (\s -> s {statePos = position}))

setInput :: Monad m => s -> ParsecT s u m ()
setInput input = void (updateParserState (\s -> s {stateInput = input}))

putState, setState :: Monad m => u -> ParsecT s u m ()
putState = modifyState . const
setState = putState

modifyState, updateState :: Monad m => (u -> u) -> ParsecT s u m ()
modifyState f = void (updateParserState (\s -> s {stateUser = f (stateUser s)}))
updateState = modifyState
