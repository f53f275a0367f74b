{-# LANGUAGE CPP #-}

-- | JavaScript's strings, for programs that are built with @-t js@.
module UHC.JScript (JSString, stringToJSString, jsStringToString) where

import Data.List (unfoldr)
import Hsc.Prim (runIO)

data JSString

data Characters

-- hlint does not know this calling convention.
#ifndef __HLINT__
foreign import jscript "[]" newCharacters :: IO Characters
foreign import jscript "%1.push(String.fromCodePoint(%*))" addCharacter :: Characters -> Char -> IO ()
foreign import jscript "%1.splice(0).join('')" takeCharacters :: Characters -> IO JSString
foreign import jscript "%1.length" unitCount :: JSString -> Int
foreign import jscript "%1.codePointAt(%*)" characterAt :: JSString -> Int -> Char
#endif

stringToJSString :: String -> JSString
stringToJSString text = runIO (newCharacters >>= \array -> mapM_ (addCharacter array) text >> takeCharacters array)

jsStringToString :: JSString -> String
jsStringToString text = unfoldr next 0
  where
    next index
      | index >= unitCount text = Nothing
      | otherwise = let c = characterAt text index in Just (c, index + if c > '\xFFFF' then 2 else 1)
