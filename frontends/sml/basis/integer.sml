(* The rest of IntInf, Int and Word. Text is converted by way of IntInf. *)

structure IntInf = struct
  open IntInf

  val precision : Int.int option = NONE and minInt : int option = NONE and maxInt : int option = NONE

  fun fromInt (n : Int.int) : int = _prim "int_to_integer" (n)
  fun toInt (n : int) : Int.int =
    let val low = _prim "integer_to_int" (n) in if fromInt low = n then low else raise Overflow end
  fun toLarge (n : int) = n
  val fromLarge = toLarge

  fun compare pair = Common.compareBy op < pair
  fun min (a, b) = if a < b then a else b
  fun max (a, b) = if a < b then b else a
  fun sign n : Int.int = if n < 0 then ~1 else if n = 0 then 0 else 1
  fun sameSign (a, b) = sign a = sign b
  fun divMod (a, b) = (a div b, a mod b)
  fun quotRem pair = (quot pair, rem pair)

  fun pow (base, exponent) : int =
    if exponent = 0 then 1
    else if Int.< (exponent, 0) then (if base = 0 then raise Div else if abs base = 1 then pow (base, Int.mod (exponent, 2)) else 0)
    else let val half = pow (base, Int.div (exponent, 2)) in if Int.mod (exponent, 2) = 0 then half * half else half * half * base end
  fun log2 n = if n <= 0 then raise Domain else Int.- (_prim "integer_bit_length" (n), 1)

  fun andb (a : int, b : int) : int = _prim "integer_and" (a, b)
  fun orb (a : int, b : int) : int = _prim "integer_or" (a, b)
  fun xorb (a : int, b : int) : int = _prim "integer_xor" (a, b)
  fun notb a = ~1 - a
  fun << (a : int, count) : int = if Word.> (count, 0wx7FFFFFFF) then raise Overflow else _prim "integer_shl" (a, count)
  fun ~>> (a : int, count) : int = _prim "integer_shr" (a, if Word.> (count, 0wx7FFFFFFFFF) then 0wx7FFFFFFFFF else count)

  fun toString n : string = if n < 0 then "~" ^ toString (~ n) else _prim "integer_to_decimal" (n)

  local
    fun base radix : int = case radix of StringCvt.BIN => 2 | StringCvt.OCT => 8 | StringCvt.DEC => 10 | StringCvt.HEX => 16
    fun digitValue c =
      if Char.isDigit c then fromInt (ord c) - 48 else if Char.isHexDigit c then fromInt (ord (Char.toLower c)) - 87 else 16
  in
    fun fmt radix n =
      let
        fun digits (n, rest) =
          let val all = String.sub ("0123456789ABCDEF", toInt (n mod base radix)) :: rest
          in if n < base radix then all else digits (n div base radix, all) end
      in implode (if n < 0 then #"~" :: digits (~ n, []) else digits (n, [])) end

    (* One or more digits, after the first of the prefixes that they follow, if any. *)
    fun scanDigits (radix, prefixes) next state =
      let
        fun after ([], state) =
              (case StringCvt.splitl (fn c => digitValue c < base radix) next state of
                 ("", _) => NONE
               | (digits, rest) => SOME (CharVector.foldl (fn (c, n) => n * base radix + digitValue c) 0 digits, rest))
          | after (wanted :: more, state) =
              case next state of SOME (c, rest) => if Char.toLower c = wanted then after (more, rest) else NONE | NONE => NONE
        fun first [] = after ([], state)
          | first (prefix :: others) = case after (explode prefix, state) of NONE => first others | found => found
      in first prefixes end
  end

  fun scan radix next state =
    let
      val start = StringCvt.skipWS next state
      val magnitude = scanDigits (radix, if radix = StringCvt.HEX then ["0x"] else []) next
    in
      case next start of
        SOME (#"+", rest) => magnitude rest
      | SOME (c, rest) => if Char.contains "~-" c then Option.map (fn (n, rest) => (~ n, rest)) (magnitude rest) else magnitude start
      | NONE => NONE
    end
  fun fromString s = StringCvt.scanString (scan StringCvt.DEC) s
end

structure LargeInt = struct open IntInf end

structure Int = struct
  open Int

  val precision : int option = SOME 64
  val minInt : int option = SOME ~0x8000000000000000 and maxInt : int option = SOME 0x7FFFFFFFFFFFFFFF

  val toLarge = IntInf.fromInt and fromLarge = IntInf.toInt
  fun toInt (n : int) = n
  val fromInt = toInt

  fun compare (a, b) = if a < b then LESS else if a = b then EQUAL else GREATER
  fun min (a, b) = if a < b then a else b
  fun max (a, b) = if a < b then b else a
  fun sign n : int = if n < 0 then ~1 else if n = 0 then 0 else 1
  fun sameSign (a, b) = sign a = sign b

  fun toString n = IntInf.toString (toLarge n)
  fun fmt radix n = IntInf.fmt radix (toLarge n)
  fun scan radix next state = Option.map (fn (n, rest) => (fromLarge n, rest)) (IntInf.scan radix next state)
  fun fromString s = StringCvt.scanString (scan StringCvt.DEC) s
end

structure Word = struct
  open Word

  val wordSize : int = 64

  fun fromInt (n : int) : word = _prim "identity" (n)
  fun toIntX (w : word) : int = _prim "identity" (w)
  fun toInt w = if Int.< (toIntX w, 0) then raise Overflow else toIntX w
  fun fromLargeInt (n : IntInf.int) : word = _prim "integer_to_int" (n)
  fun toLargeInt (w : word) : IntInf.int = _prim "word_to_integer" (w)
  fun toLargeIntX w = IntInf.fromInt (toIntX w)
  fun toLarge (w : word) = w
  val toLargeX = toLarge and fromLarge = toLarge
  val toLargeWord = toLarge and toLargeWordX = toLarge and fromLargeWord = toLarge

  fun andb (a : word, b : word) : word = _prim "int_and" (a, b)
  fun orb (a : word, b : word) : word = _prim "int_or" (a, b)
  fun xorb (a : word, b : word) : word = _prim "int_xor" (a, b)
  fun notb a = xorb (a, 0wxFFFFFFFFFFFFFFFF)

  fun compare (a, b) = if a < b then LESS else if a = b then EQUAL else GREATER
  fun min (a, b) = if a < b then a else b
  fun max (a, b) = if a < b then b else a

  fun << (a : word, count) : word = if count < 0w64 then _prim "int_shl" (a, count) else 0w0
  fun >> (a : word, count) : word = if count < 0w64 then _prim "word_shr" (a, count) else 0w0
  fun ~>> (a : word, count) : word = _prim "int_shr" (a, min (count, 0w63))

  fun fmt radix w = IntInf.fmt radix (toLargeInt w)
  fun toString w = fmt StringCvt.HEX w
  fun scan radix next state =
    let
      val prefixes = if radix = StringCvt.HEX then ["0wx", "0x"] else ["0w"]
      fun convert (n, rest) = if toLargeInt (fromLargeInt n) = n then (fromLargeInt n, rest) else raise Overflow
    in Option.map convert (IntInf.scanDigits (radix, prefixes) next (StringCvt.skipWS next state)) end
  fun fromString s = StringCvt.scanString (scan StringCvt.HEX) s
end

structure LargeWord = struct open Word end
