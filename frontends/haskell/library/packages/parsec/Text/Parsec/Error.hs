-- | Parse errors: a position, with what was found and expected there.
module Text.Parsec.Error
  ( Message (..), messageString, ParseError, errorPos, errorMessages, errorIsUnknown, showErrorMessages
  , newErrorMessage, newErrorUnknown, addErrorMessage, setErrorPos, setErrorMessage, mergeError
  ) where

import Control.Exception (Exception)
import Data.List (intercalate, nub, sort)
import Text.Parsec.Pos

-- | Messages compare by their kind alone.
data Message = SysUnExpect !String | UnExpect !String | Expect !String | Message !String

instance Enum Message where
  fromEnum message = case message of SysUnExpect _ -> 0; UnExpect _ -> 1; Expect _ -> 2; Message _ -> 3
  toEnum _ = errorWithoutStackTrace "toEnum is undefined for Message"

instance Eq Message where a == b = fromEnum a == fromEnum b
instance Ord Message where compare a b = compare (fromEnum a) (fromEnum b)

messageString :: Message -> String
messageString message =
  case message of SysUnExpect text -> text; UnExpect text -> text; Expect text -> text; Message text -> text

data ParseError = ParseError {errorPos :: !SourcePos, unsorted :: [Message]}

instance Show ParseError where
  show e =
    show (errorPos e) ++ ":"
      ++ showErrorMessages "or" "unknown parse error" "expecting" "unexpected" "end of input" (errorMessages e)

instance Eq ParseError where
  a == b = errorPos a == errorPos b && map messageString (errorMessages a) == map messageString (errorMessages b)

instance Exception ParseError

errorMessages :: ParseError -> [Message]
errorMessages = sort . unsorted

errorIsUnknown :: ParseError -> Bool
errorIsUnknown = null . unsorted

newErrorUnknown :: SourcePos -> ParseError
newErrorUnknown position = ParseError position []

newErrorMessage :: Message -> SourcePos -> ParseError
newErrorMessage message position = ParseError position [message]

addErrorMessage, setErrorMessage :: Message -> ParseError -> ParseError
addErrorMessage message e = e {unsorted = message : unsorted e}
setErrorMessage message e = e {unsorted = message : filter (/= message) (unsorted e)}

setErrorPos :: SourcePos -> ParseError -> ParseError
setErrorPos position e = e {errorPos = position}

-- | Keeps the error that says something, or else the one that got further.
mergeError :: ParseError -> ParseError -> ParseError
mergeError a b
  | errorIsUnknown a /= errorIsUnknown b = if errorIsUnknown a then b else a
  | otherwise = case compare (place a) (place b) of
      LT -> b
      GT -> a
      EQ -> a {unsorted = unsorted a ++ unsorted b}
  where place e = (sourceLine (errorPos e), sourceColumn (errorPos e))

showErrorMessages :: String -> String -> String -> String -> String -> [Message] -> String
showErrorMessages orWord unknown expecting unexpected endOfInput messages
  | null messages = unknown
  | otherwise =
      concatMap ('\n' :)
        (distinct [found, listed unexpected unwanted, listed expecting [text | Expect text <- messages], others])
  where
    unwanted = [text | UnExpect text <- messages]
    others = alternatives (distinct [text | Message text <- messages])
    found = case [text | null unwanted, SysUnExpect text <- messages] of
      [] -> ""
      text : _ -> unexpected ++ " " ++ if null text then endOfInput else text
    distinct = nub . filter (not . null)
    listed heading texts = if null (distinct texts) then "" else heading ++ " " ++ alternatives (distinct texts)
    alternatives texts@(_ : _ : _) = intercalate ", " (init texts) ++ " " ++ orWord ++ " " ++ last texts
    alternatives texts = concat texts
