(* Characters and strings. A character is a byte. *)

fun ord (c : char) : int = _prim "identity" (c)
fun chr code : char = if Common.isBelow (code, 256) then _prim "identity" (code) else raise Chr
fun size (s : string) : int = _prim "bytes_length" (s)

structure Runtime = struct
  (* A call to C pays only for strings that start alike. This is small enough to be inlined. *)
  fun stringEqual a b =
    let fun first (s : string) : char = _prim "bytes_index8" (s, 0 : int)
    in
      size a = size b andalso
        (size a = 0 orelse first a = first b andalso
          (size a = 1 orelse _prim "same_object" (a, b)
           orelse _prim "bytes_compare" (a, 0 : int, b, 0 : int, size a) = (0 : int)))
    end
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

  fun toCString c =
    let fun digit place = chr (ord #"0" + ord c div place mod 8)
    in
      if contains "?'" c then implode [#"\\", c]
      else if isPrint c orelse #"\a" <= c andalso c <= #"\r" then toString c
      else implode [#"\\", digit 64, digit 8, digit 1]
    end

  fun digitValue c = if isDigit c then ord c - ord #"0" else if isHexDigit c then ord (toLower c) - 87 else 99

  (* What a backslash and one character stand for, in both notations. *)
  fun named (c, rest) =
    Option.map (fn (_, meant) => (meant, rest))
      (List.find (fn (key, _) => key = c) (ListPair.zip (explode "abtnvfr\\\"", explode "\a\b\t\n\v\f\r\\\"")))

  fun scanWith escape next state =
    case next state of
      SOME (#"\\", rest) => Option.mapPartial escape (next rest)
    | SOME (c, rest) => if isPrint c then SOME (c, rest) else NONE
    | NONE => NONE

  fun scanC next state =
    let
      fun code (radix, left : int, value) (c, rest) =
        if Int.>= (digitValue c, radix) then NONE
        else
          let val value = value * radix + digitValue c
          in
            if Int.> (value, 255) then NONE
            else case next rest of
              SOME (more as (d, _)) =>
                if left <> 1 andalso Int.< (digitValue d, radix) then code (radix, left - 1, value) more else SOME (chr value, rest)
            | NONE => SOME (chr value, rest)
          end
      fun escape (#"x", rest) = Option.mapPartial (code (16, 0, 0)) (next rest)
        | escape (c, rest) = if contains "?'" c then SOME (c, rest) else if isDigit c then code (8, 3, 0) (c, rest) else named (c, rest)
    in scanWith escape next state end

  fun scan next state =
    let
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
            else named (c, rest)
    in scanWith escape next state end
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
  fun fromCString s = StringCvt.scanString scanC s
end

structure String = struct
  open String
  fun toString s = translate Char.toString s
  fun toCString s = translate Char.toCString s

  local
    fun many one next state =
      let
        fun from (taken, state) =
          case one next state of
            SOME (c, rest) => from (c :: taken, rest)
          | NONE => if null taken andalso isSome (next state) then NONE else SOME (implode (rev taken), state)
      in from ([], state) end

    (* What follows a backslash, white space and another backslash. *)
    fun afterGap next state =
      case Option.mapPartial (Option.filter (fn (c, _) => c = #"\\")) (next state) of
        NONE => NONE
      | SOME (_, inside) =>
          case StringCvt.splitl Char.isSpace next inside of
            ("", _) => NONE
          | (_, rest) => case next rest of SOME (#"\\", rest) => SOME rest | _ => NONE
  in
    fun scan next state =
      case afterGap next state of
        SOME rest => SOME (getOpt (scan next rest, ("", rest)))
      | NONE => many Char.scan next state
    fun fromString s = StringCvt.scanString scan s
    fun fromCString s = StringCvt.scanString (many Char.scanC) s
  end
end

structure CharVector = struct
  val tabulate = String.tabulate and fromList = implode and length = size and sub = String.sub and map = String.map
  fun foldl f start s = List.foldl f start (explode s)
  fun foldr f start s = List.foldr f start (explode s)
  fun app f s = List.app f (explode s)
  fun exists fits s = List.exists fits (explode s)
  fun all fits s = List.all fits (explode s)
  fun find fits s = List.find fits (explode s)

  type vector = string and elem = char
  val maxLen = String.maxSize and concat = concat and collate = String.collate
  fun mapi f s = tabulate (size s, fn index => f (index, sub (s, index)))
  fun update (s, at, c) = (ignore (sub (s, at)); mapi (fn (index, old) => if index = at then c else old) s)
  fun foldli f start s = Vector.foldli f start (vector (explode s))
  fun foldri f start s = Vector.foldri f start (vector (explode s))
  fun appi f s = Vector.appi f (vector (explode s))
  fun findi fits s = Vector.findi fits (vector (explode s))
end

structure Bool = struct
  datatype bool = datatype bool
  val not = not
  fun toString b = if b then "true" else "false"
  fun scan next state =
    let
      fun after ([], state) = SOME state
        | after (wanted :: more, state) =
            case next state of SOME (c, rest) => if Char.toLower c = wanted then after (more, rest) else NONE | NONE => NONE
      fun spelled b = Option.map (fn rest => (b, rest)) (after (explode (toString b), StringCvt.skipWS next state))
    in case spelled false of NONE => spelled true | found => found end
  fun fromString s = StringCvt.scanString scan s
end
