(* What the overloaded operators mean at each type. Later files extend these structures. *)

structure Int = struct
  type int = int

  fun (a : int) < (b : int) : bool = _prim "int_lt" (a, b)
  fun (a : int) <= (b : int) : bool = _prim "int_le" (a, b)
  fun a > b = b < a
  fun a >= b = b <= a

  fun (a : int) + (b : int) : int = if _prim "int_add_overflows" (a, b) then raise Overflow else _prim "int_add" (a, b)
  fun (a : int) - (b : int) : int = if _prim "int_sub_overflows" (a, b) then raise Overflow else _prim "int_sub" (a, b)
  fun (a : int) * (b : int) : int = if _prim "int_mul_overflows" (a, b) then raise Overflow else _prim "int_mul" (a, b)
  fun ~ a = 0 - a
  fun abs a = if a < 0 then ~ a else a

  (* The primitives may not divide the least int by ~1. *)
  fun a div (b : int) : int = case b of 0 => raise Div | ~1 => ~ a | _ => _prim "int_div" (a, b)
  fun (a : int) mod (b : int) : int = case b of 0 => raise Div | ~1 => 0 | _ => _prim "int_mod" (a, b)
  fun quot (a, b : int) : int = case b of 0 => raise Div | ~1 => ~ a | _ => _prim "int_quot" (a, b)
  fun rem (a : int, b : int) : int = case b of 0 => raise Div | ~1 => 0 | _ => _prim "int_rem" (a, b)
end

structure IntInf = struct
  type int = IntInf.int

  fun (a : int) < (b : int) : bool = _prim "integer_lt" (a, b)
  fun (a : int) <= (b : int) : bool = _prim "integer_le" (a, b)
  fun a > b = b < a
  fun a >= b = b <= a

  fun (a : int) + (b : int) : int = _prim "integer_add" (a, b)
  fun (a : int) - (b : int) : int = _prim "integer_sub" (a, b)
  fun (a : int) * (b : int) : int = _prim "integer_mul" (a, b)
  fun ~ a = 0 - a
  fun abs a = if a < 0 then ~ a else a

  fun (a : int) div (b : int) : int = if b = 0 then raise Div else _prim "integer_div" (a, b)
  fun (a : int) mod (b : int) : int = if b = 0 then raise Div else _prim "integer_mod" (a, b)
  fun quot (a : int, b : int) : int = if b = 0 then raise Div else _prim "integer_quot" (a, b)
  fun rem (a : int, b : int) : int = if b = 0 then raise Div else _prim "integer_rem" (a, b)
end

structure Word = struct
  type word = word

  fun (a : word) < (b : word) : bool = _prim "word_lt" (a, b)
  fun (a : word) <= (b : word) : bool = _prim "word_le" (a, b)
  fun a > b = b < a
  fun a >= b = b <= a

  fun (a : word) + (b : word) : word = _prim "int_add" (a, b)
  fun (a : word) - (b : word) : word = _prim "int_sub" (a, b)
  fun (a : word) * (b : word) : word = _prim "int_mul" (a, b)
  fun ~ a = 0w0 - a
  fun (a : word) div b : word = if b = 0w0 then raise Div else _prim "word_quot" (a, b)
  fun (a : word) mod b : word = if b = 0w0 then raise Div else _prim "word_rem" (a, b)
end

structure Real = struct
  type real = real

  fun (a : real) < (b : real) : bool = _prim "double_lt" (a, b)
  fun (a : real) <= (b : real) : bool = _prim "double_le" (a, b)
  fun a > b = b < a
  fun a >= b = b <= a

  fun (a : real) + (b : real) : real = _prim "double_add" (a, b)
  fun (a : real) - (b : real) : real = _prim "double_sub" (a, b)
  fun (a : real) * (b : real) : real = _prim "double_mul" (a, b)
  fun (a : real) / (b : real) : real = _prim "double_div" (a, b)
  fun ~ (a : real) : real = _prim "double_neg" (a)
  fun abs (a : real) : real = _prim "double_abs" (a)
end

val op / = Real./

structure Char = struct
  type char = char

  fun (a : char) < (b : char) : bool = _prim "int_lt" (a, b)
  fun (a : char) <= (b : char) : bool = _prim "int_le" (a, b)
  fun a > b = b < a
  fun a >= b = b <= a
end

(* Helpers for the rest of the Basis. *)
structure Common = struct
  fun compareBy less (a, b) = if less (a, b) then LESS else if less (b, a) then GREATER else EQUAL

  (* Whether 0 <= index < length, given that the length is not negative. *)
  fun isBelow (index : int, length : int) : bool = _prim "word_lt" (index, length)

  (* The number of elements in a slice that starts at `first` and has `count` of them, or else all the rest. *)
  fun sliceLength (length : int, first, count) =
    let val rest = if first < 0 orelse first > length then raise Subscript else length - first
    in case count of NONE => rest | SOME n => if n < 0 orelse n > rest then raise Subscript else n end

  fun for (first : int, limit, body) : unit = if first < limit then (body first : unit; for (first + 1, limit, body)) else ()
end
