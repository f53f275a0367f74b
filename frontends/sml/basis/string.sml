(* Characters and strings. A character is a byte. *)

fun ord (c : char) : int = _prim "identity" (c)
fun chr code : char = if Common.isBelow (code, 256) then _prim "identity" (code) else raise Chr
fun size (s : string) : int = _prim "bytes_length" (s)

structure Runtime = struct
  (* A call to C pays only for long strings that start alike. *)
  fun stringEqual a b =
    let
      fun byte (s : string, index : int) : char = _prim "bytes_index8" (s, index)
      fun agreeFrom index =
        if index = size a then true
        else if index = 8 then _prim "bytes_compare" (a, index, b, index, size a - index) = (0 : int)
        else byte (a, index) = byte (b, index) andalso agreeFrom (_prim "int_add" (index, 1 : int))
    in _prim "same_object" (a, b) orelse size a = size b andalso agreeFrom 0 end
end

structure String = struct
  type string = string
  type char = char

  val maxSize : int = 0x7FFFFFFF
  val size = size

  fun sub (s, index) : char = if Common.isBelow (index, size s) then _prim "bytes_index8" (s, index) else raise Subscript

  local
    fun build (length, fill : string -> unit) : string =
      let val buffer = if length < 0 orelse length > maxSize then raise Size else _prim "bytes_new" (length)
      in fill buffer; _prim "bytes_freeze" (buffer) end
    fun put (buffer : string, index : int, c : char) : unit = _prim "bytes_write8" (buffer, index, c)
    fun copy (from : string, first : int, count : int, buffer : string, at : int) : unit =
      _prim "bytes_copy" (from, first, buffer, at, count)
  in
    fun tabulate (length, f) = build (length, fn buffer => Common.for (0, length, fn index => put (buffer, index, f index)))

    fun implode chars =
      build (length chars, fn buffer => ignore (foldl (fn (c, at) => (put (buffer, at, c); at + 1)) 0 chars))

    fun extract (s, first, count) =
      let val length = Common.sliceLength (size s, first, count)
      in build (length, fn buffer => copy (s, first, length, buffer, 0)) end

    fun concat parts =
      let fun append buffer (part, at) = (copy (part, 0, size part, buffer, at); at + size part)
      in build (foldl (fn (part, sum) => sum + size part) 0 parts, fn buffer => ignore (foldl (append buffer) 0 parts)) end

    fun a ^ b = build (size a + size b, fn buffer => (copy (a, 0, size a, buffer, 0); copy (b, 0, size b, buffer, size a)))
  end

  fun substring (s, first, count) = extract (s, first, SOME count)
  fun str c = tabulate (1, fn _ => c)
  fun map f s = tabulate (size s, fn index => f (sub (s, index)))
  fun explode s =
    let fun from (index, rest) = if index < 0 then rest else from (index - 1, sub (s, index) :: rest)
    in from (size s - 1, []) end
  fun translate f s = concat (List.map f (explode s))
  fun concatWith _ [] = ""
    | concatWith separator (first :: rest) = concat (first :: foldr (fn (s, more) => separator :: s :: more) [] rest)

  fun fields isDelimiter s =
    let
      fun from (first, index) =
        if index = size s then [extract (s, first, NONE)]
        else if isDelimiter (sub (s, index)) then substring (s, first, index - first) :: from (index + 1, index + 1)
        else from (first, index + 1)
    in from (0, 0) end
  fun tokens isDelimiter s = List.filter (fn field => size field > 0) (fields isDelimiter s)

  local
    fun difference (a : string, b : string, at : int, count : int) : int = _prim "bytes_compare" (a, 0 : int, b, at, count)
    fun occursAt (part, s, at) = at >= 0 andalso at <= size s - size part andalso difference (part, s, at, size part) = 0
  in
    fun isPrefix part s = occursAt (part, s, 0)
    fun isSuffix part s = occursAt (part, s, size s - size part)
    fun isSubstring part s =
      let fun from at = at <= size s andalso (occursAt (part, s, at) orelse from (at + 1)) in from 0 end

    fun compare (a, b) =
      case difference (a, b, 0, if size a < size b then size a else size b) of
        0 => Common.compareBy Int.< (size a, size b)
      | sign => if sign < 0 then LESS else GREATER
  end

  fun collate compare (a, b) = List.collate compare (explode a, explode b)
  fun a < b = compare (a, b) = LESS
  fun a <= b = compare (a, b) <> GREATER
  fun a > b = b < a
  fun a >= b = b <= a
end

val op ^ = String.^ and concat = String.concat and explode = String.explode and implode = String.implode
and str = String.str and substring = String.substring

structure Char = struct
  open Char
  type string = string

  val ord = ord and chr = chr and minChar = #"\000" and maxChar = #"\255" and maxOrd : int = 255
  fun succ c = chr (ord c + 1)
  fun pred c = chr (ord c - 1)
  fun compare pair = Common.compareBy op < pair

  fun contains s c =
    let fun from index = index <> size s andalso (String.sub (s, index) = c orelse from (index + 1)) in from 0 end
  fun notContains s c = not (contains s c)

  fun isAscii c = c < #"\128"
  fun isDigit c = #"0" <= c andalso c <= #"9"
  fun isLower c = #"a" <= c andalso c <= #"z"
  fun isUpper c = #"A" <= c andalso c <= #"Z"
  fun isPrint c = #" " <= c andalso c <= #"~"
  fun isSpace c = c = #" " orelse #"\t" <= c andalso c <= #"\r"
  fun isAlpha c = isLower c orelse isUpper c
  fun isAlphaNum c = isAlpha c orelse isDigit c
  fun isCntrl c = isAscii c andalso not (isPrint c)
  fun isGraph c = isPrint c andalso c <> #" "
  fun isPunct c = isGraph c andalso not (isAlphaNum c)
  fun toLower c = if isUpper c then chr (ord c + 32) else c
  fun toUpper c = if isLower c then chr (ord c - 32) else c
  fun isHexDigit c = isDigit c orelse #"a" <= toLower c andalso toLower c <= #"f"

  fun toString c =
    let fun digit place = chr (ord #"0" + ord c div place mod 10)
    in
      if c = #"\\" orelse c = #"\"" then implode [#"\\", c]
      else if isPrint c then str c
      else if #"\a" <= c andalso c <= #"\r" then implode [#"\\", String.sub ("abtnvfr", ord c - ord #"\a")]
      else if c < #" " then implode [#"\\", #"^", chr (ord c + ord #"@")]
      else implode [#"\\", digit 100, digit 10, digit 1]
    end

  fun scan next state =
    let
      fun digitValue c = if isDigit c then ord c - ord #"0" else if isHexDigit c then ord (toLower c) - 87 else 99
      fun code (_, 0, value, state) = if Int.< (value, 256) then SOME (chr value, state) else NONE
        | code (radix, left : int, value, state) =
            case next state of
              SOME (c, rest) => if Int.< (digitValue c, radix) then code (radix, left - 1, value * radix + digitValue c, rest) else NONE
            | NONE => NONE
      fun control (c, rest) = if #"@" <= c andalso c <= #"_" then SOME (chr (ord c - ord #"@"), rest) else NONE
      fun gap (#"\\", rest) = scan next rest
        | gap (c, rest) = if isSpace c then Option.mapPartial gap (next rest) else NONE
      fun escape (#"u", rest) = code (16, 4, 0, rest)
        | escape (#"^", rest) = Option.mapPartial control (next rest)
        | escape (c, rest) =
            if isDigit c then code (10, 2, digitValue c, rest)
            else if isSpace c then gap (c, rest)
            else Option.map (fn (_, meant) => (meant, rest))
                   (List.find (fn (key, _) => key = c) (ListPair.zip (explode "abtnvfr\\\"", explode "\a\b\t\n\v\f\r\\\"")))
    in
      case next state of
        SOME (#"\\", rest) => Option.mapPartial escape (next rest)
      | SOME (c, rest) => if isPrint c then SOME (c, rest) else NONE
      | NONE => NONE
    end
end

structure StringCvt = struct
  open StringCvt

  fun padLeft c width s = if size s >= width then s else String.tabulate (width - size s, fn _ => c) ^ s
  fun padRight c width s = if size s >= width then s else s ^ String.tabulate (width - size s, fn _ => c)

  fun splitl fits next state =
    let
      fun from (taken, state) =
        case Option.mapPartial (Option.filter (fn (c, _) => fits c)) (next state) of
          SOME (c, rest) => from (c :: taken, rest)
        | NONE => (implode (rev taken), state)
    in from ([], state) end
  fun takel fits next state = #1 (splitl fits next state)
  fun dropl fits next state = #2 (splitl fits next state)
  fun skipWS next state = dropl Char.isSpace next state

  type cs = int
  fun scanString (scan : (char, cs) reader -> ('a, cs) reader) s =
    Option.map #1 (scan (fn at => if at < size s then SOME (String.sub (s, at), at + 1) else NONE) 0)
end

structure Char = struct
  open Char
  fun fromString s = StringCvt.scanString scan s
end

structure String = struct
  open String
  fun toString s = translate Char.toString s
  fun scan next state =
    let
      fun from (taken, state) =
        case Char.scan next state of
          SOME (c, rest) => from (c :: taken, rest)
        | NONE => if null taken andalso isSome (next state) then NONE else SOME (implode (rev taken), state)
    in from ([], state) end
  fun fromString s = StringCvt.scanString scan s
end

structure CharVector = struct
  val tabulate = String.tabulate and fromList = implode and length = size and sub = String.sub and map = String.map
  fun foldl f start s = List.foldl f start (explode s)
  fun foldr f start s = List.foldr f start (explode s)
  fun app f s = List.app f (explode s)
  fun exists fits s = List.exists fits (explode s)
  fun all fits s = List.all fits (explode s)
end

structure Bool = struct
  datatype bool = datatype bool
  val not = not
  fun toString b = if b then "true" else "false"
  fun fromString s =
    let val word = String.map Char.toLower (implode (StringCvt.skipWS List.getItem (explode s)))
    in List.find (fn b => String.isPrefix (toString b) word) [false, true] end
end
