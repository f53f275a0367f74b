(* Math, and the rest of Real. *)

structure Math = struct
  type real = real

  val pi = 3.141592653589793 and e = 2.718281828459045

  fun sqrt (x : real) : real = _prim "double_sqrt" (x)
  fun sin (x : real) : real = _prim "math.h sin d:d" (x)
  fun cos (x : real) : real = _prim "math.h cos d:d" (x)
  fun tan (x : real) : real = _prim "math.h tan d:d" (x)
  fun asin (x : real) : real = _prim "math.h asin d:d" (x)
  fun acos (x : real) : real = _prim "math.h acos d:d" (x)
  fun atan (x : real) : real = _prim "math.h atan d:d" (x)
  fun atan2 (y : real, x : real) : real = _prim "math.h atan2 dd:d" (y, x)
  fun sinh (x : real) : real = _prim "math.h sinh d:d" (x)
  fun cosh (x : real) : real = _prim "math.h cosh d:d" (x)
  fun tanh (x : real) : real = _prim "math.h tanh d:d" (x)
  fun exp (x : real) : real = _prim "math.h exp d:d" (x)
  fun ln (x : real) : real = _prim "math.h log d:d" (x)
  fun log10 (x : real) : real = _prim "math.h log10 d:d" (x)
  fun pow (x : real, y : real) : real = if _prim "double_eq" (y, y) then _prim "math.h pow dd:d" (x, y) else y
end

structure IEEEReal = struct
  exception Unordered
  datatype rounding_mode = TO_NEAREST | TO_NEGINF | TO_POSINF | TO_ZERO
  datatype real_order = LESS | EQUAL | GREATER | UNORDERED
  datatype float_class = NAN | INF | ZERO | NORMAL | SUBNORMAL
  type decimal_approx = {class : float_class, sign : bool, digits : int list, exp : int}
end

(* Decimal notation, exact to the last digit shown. The numbers are finite and not negative. *)
structure Decimal = struct
  (* x * 10^places, rounded to the nearest whole number, or to the even one of two. *)
  fun scaled (x : real, places) =
    let
      val bits = _prim "double_to_bits" (x)
      val (biased, fraction) = (Word.toInt (Word.>> (bits, 0w52)), Word.andb (bits, 0wxFFFFFFFFFFFFF))
      val mantissa = Word.toLargeInt (if biased = 0 then fraction else fraction + 0wx10000000000000)
      val exponent = Int.max (biased, 1) - 1075
      fun powers (twos, tens) = IntInf.pow (2, Int.max (twos, 0)) * IntInf.pow (10, Int.max (tens, 0))
      val divisor = powers (~exponent, ~places)
      val (whole, rest) = IntInf.divMod (mantissa * powers (exponent, places), divisor)
    in if 2 * rest + whole mod 2 > divisor then whole + 1 else whole end

  (* The first `count` digits, and the power of ten of the first. *)
  fun significant (x, count) =
    let
      fun from exponent =
        let val digits = IntInf.toString (scaled (x, count - 1 - exponent))
        in if size digits > count then from (exponent + 1) else (digits, exponent) end
    in
      if x > 0.0 then from (_prim "double_to_int" (Math.log10 x) - 2) else (StringCvt.padLeft #"0" count "", 0)
    end

  fun withPoint (digits, whole) =
    if whole = size digits then digits else substring (digits, 0, whole) ^ "." ^ String.extract (digits, whole, NONE)

  fun fixed (x, places) =
    let val digits = StringCvt.padLeft #"0" (places + 1) (IntInf.toString (scaled (x, places)))
    in withPoint (digits, size digits - places) end

  fun scientific (digits, exponent) = withPoint (digits, 1) ^ "E" ^ Int.toString exponent

  fun trimmed (x, count) =
    let val (digits, exponent) = significant (x, count)
    in (Substring.string (Substring.dropr (fn c => c = #"0") (Substring.full digits)), exponent) end

  fun general (x, count) =
    let val (digits, exponent) = trimmed (x, count)
    in
      if exponent < ~6 orelse exponent >= count then scientific (digits, exponent)
      else if exponent < 0 then "0." ^ StringCvt.padLeft #"0" (size digits - exponent - 1) digits
      else withPoint (StringCvt.padRight #"0" (exponent + 2) digits, exponent + 1)
    end

  fun read text : real = _prim "stdlib.h strtod bp:d" (String.map (fn #"~" => #"-" | c => c) text ^ "\000", 0 : int)

  (* Digits that all follow the point, times a power of ten. *)
  fun fraction ("", _) = "0.0"
    | fraction (digits, exponent) = "0." ^ digits ^ (if exponent = 0 then "" else "E" ^ Int.toString exponent)

  (* The fraction of the fewest digits, from `count` on, that reads back as x. *)
  fun shortest (x : real, count) =
    case trimmed (x, count) of
      ("", _) => ("", 0)
    | (digits, exponent) =>
        if _prim "double_eq" (read (fraction (digits, exponent + 1)), x) then (digits, exponent + 1) else shortest (x, count + 1)
end

structure Real = struct
  open Real

  val radix : int = 2 and precision : int = 53
  val maxFinite = 1.7976931348623157E308 and minPos = 5E~324 and minNormalPos = 2.2250738585072014E~308
  val posInf = 1E999 and negInf = ~1E999

  fun == (a : real, b : real) : bool = _prim "double_eq" (a, b)
  fun != pair = not (== pair)
  fun isNan x = != (x, x)
  fun isFinite x = abs x < posInf
  fun isNormal x = isFinite x andalso abs x >= minNormalPos
  fun unordered (a, b) = isNan a orelse isNan b
  fun ?= pair = == pair orelse unordered pair
  fun signBit (x : real) = Int.< (_prim "double_to_bits" (x), 0)
  fun sameSign (a, b) = signBit a = signBit b
  fun copySign (a, b) = if sameSign (a, b) then a else ~ a
  fun sign x : int = if isNan x then raise Domain else if x < 0.0 then ~1 else if x > 0.0 then 1 else 0
  fun compare pair = if unordered pair then raise IEEEReal.Unordered else Common.compareBy op < pair
  fun min (a, b) = if a < b orelse isNan b then a else b
  fun max (a, b) = if a > b orelse isNan b then a else b
  fun checkFloat x = if isFinite x then x else if isNan x then raise Div else raise Overflow
  fun rem (a : real, b : real) : real = _prim "math.h fmod dd:d" (a, b)

  fun *+ (a, b, c) = a * b + c
  fun *- (a, b, c) = a * b - c
  fun nextAfter (x : real, towards : real) : real = _prim "math.h nextafter dd:d" (x, towards)

  fun compareReal (a, b) =
    if a < b then IEEEReal.LESS else if a > b then IEEEReal.GREATER else if == (a, b) then IEEEReal.EQUAL else IEEEReal.UNORDERED
  fun class x =
    if isNan x then IEEEReal.NAN
    else if not (isFinite x) then IEEEReal.INF
    else if isNormal x then IEEEReal.NORMAL
    else if == (x, 0.0) then IEEEReal.ZERO
    else IEEEReal.SUBNORMAL

  (* Any exponent beyond these gives the same result, and they fit C's long. *)
  fun fromManExp {man : real, exp} : real = _prim "math.h scalbln di:d" (man, Int.max (~9999, Int.min (exp, 9999)))
  fun toManExp x =
    let val exp = if isFinite x andalso != (x, 0.0) then Int.+ (_prim "double_to_int" (_prim "math.h logb d:d" (x) : real), 1) else 0
    in {man = fromManExp {man = x, exp = Int.~ exp}, exp = exp} end

  fun realFloor (x : real) : real = _prim "double_floor" (x)
  fun realCeil (x : real) : real = _prim "double_ceiling" (x)
  fun realRound (x : real) : real = _prim "double_round" (x)
  fun realTrunc x = if x < 0.0 then realCeil x else realFloor x
  fun realMod x = if isFinite x orelse isNan x then x - realTrunc x else copySign (0.0, x)
  fun split x = {whole = realTrunc x, frac = realMod x}

  local
    fun outOfRange x = if isNan x then raise Domain else raise Overflow
    fun toWhole x : int = if x >= ~9223372036854775808.0 andalso x < 9223372036854775808.0 then _prim "double_to_int" (x) else outOfRange x
    fun rounded IEEEReal.TO_NEAREST x = realRound x
      | rounded IEEEReal.TO_NEGINF x = realFloor x
      | rounded IEEEReal.TO_POSINF x = realCeil x
      | rounded IEEEReal.TO_ZERO x = realTrunc x
  in
    fun floor x = toWhole (realFloor x)
    fun ceil x = toWhole (realCeil x)
    fun round x = toWhole (realRound x)
    val trunc = toWhole
    fun toInt mode x = toWhole (rounded mode x)
    fun toLargeInt mode x : IntInf.int = if isFinite x then _prim "double_to_integer" (rounded mode x) else outOfRange x
  end

  fun fromInt (n : int) : real = _prim "int_to_double" (n)
  fun fromLargeInt (n : IntInf.int) : real = _prim "integer_to_double" (n)
  fun toLarge (x : real) = x
  fun fromLarge (_ : IEEEReal.rounding_mode) (x : real) = x

  fun fmt format =
    let
      fun atLeast (least, count, default) = if Int.< (getOpt (count, default), least) then raise Size else getOpt (count, default)
      fun by (write, count) x = write (x, count)
      val magnitude =
        case format of
          StringCvt.FIX places => by (Decimal.fixed, atLeast (0, places, 6))
        | StringCvt.SCI places => by (Decimal.scientific o Decimal.significant, Int.+ (atLeast (0, places, 6), 1))
        | StringCvt.GEN count => by (Decimal.general, atLeast (1, count, 12))
        | StringCvt.EXACT => by (Decimal.fraction o Decimal.shortest, 1)
    in
      fn x => if isNan x then "nan" else (if signBit x then "~" else "") ^ (if isFinite x then magnitude (abs x) else "inf")
    end
  fun toString x = fmt (StringCvt.GEN NONE) x

  fun scan next state =
    let
      (* Each part yields its text, or else the empty string without moving on. *)
      fun oneOf chars state =
        case next state of
          SOME (c, rest) => if Char.contains chars c then (str c, rest) else ("", state)
        | NONE => ("", state)
      fun digits state = StringCvt.splitl Char.isDigit next state
      fun signed part state =
        let val (sign, rest) = oneOf "+-~" state
        in case part rest of ("", _) => ("", state) | (text, rest) => (sign ^ text, rest) end
      fun after chars part state =
        case oneOf chars state of
          ("", _) => ("", state)
        | (mark, rest) => case part rest of ("", _) => ("", state) | (text, rest) => (mark ^ text, rest)
      fun word [] state = ("", state)
        | word [last] state = oneOf (implode [last, Char.toUpper last]) state
        | word (c :: more) state = after (implode [c, Char.toUpper c]) (word more) state
      fun named [] state = ("", state)
        | named (name :: others) state = case word (explode name) state of ("", _) => named others state | found => found
      fun magnitude state =
        let
          val (whole, rest) = digits state
          val (fraction, rest) = after "." digits rest
          val (exponent, rest) = after "eE" (signed digits) rest
        in if whole ^ fraction = "" then named ["infinity", "inf", "nan"] state else (whole ^ fraction ^ exponent, rest) end
    in
      case signed magnitude (StringCvt.skipWS next state) of ("", _) => NONE | (text, rest) => SOME (Decimal.read text, rest)
    end
  fun fromString s = StringCvt.scanString scan s

  fun toDecimal x : IEEEReal.decimal_approx =
    let val (digits, exponent) = if isFinite x then Decimal.shortest (abs x, 1) else ("", 0)
    in {class = class x, sign = signBit x, digits = map (fn c => Int.- (ord c, ord #"0")) (explode digits), exp = exponent} end

  fun fromDecimal ({class, sign, digits, exp} : IEEEReal.decimal_approx) =
    let
      fun magnitude IEEEReal.NAN = posInf - posInf
        | magnitude IEEEReal.INF = posInf
        | magnitude IEEEReal.ZERO = 0.0
        | magnitude _ = Decimal.read (Decimal.fraction (concat (map Int.toString digits), exp))
    in
      if List.all (fn digit => Common.isBelow (digit, 10)) digits then SOME (copySign (magnitude class, if sign then ~1.0 else 1.0)) else NONE
    end

  structure Math = struct open Math end
end

structure LargeReal = struct open Real end

val real = Real.fromInt and floor = Real.floor and ceil = Real.ceil and round = Real.round and trunc = Real.trunc
