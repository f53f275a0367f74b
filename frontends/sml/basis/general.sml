(* The top-level types, exceptions and operators.

   The compiler expects bool and list to be the first two datatypes. It finds everything else that it needs by name,
   taking the first declaration of that name. A primitive may have any type, so each use is annotated. *)

infix 7 * / div mod
infix 6 + - ^
infixr 5 :: @
infix 4 = <> > >= < <=
infix 3 := o
infix 0 before

type unit = {}
datatype bool = false | true
datatype 'a list = nil | op :: of 'a * 'a list
datatype 'a option = NONE | SOME of 'a
datatype order = LESS | EQUAL | GREATER

structure General = struct
  exception Bind and Match and Chr and Div and Domain and Overflow and Size and Span and Subscript
  exception Fail of string
  type unit = unit and exn = exn
  datatype order = datatype order

  fun ! (cell : 'a ref) : 'a = _prim "cell_read" (cell)
  fun (cell : 'a ref) := (value : 'a) : unit = _prim "cell_write" (cell, value)
  fun (f o g) x = f (g x)
  fun result before () = result
  fun ignore _ = ()
end
open General

fun not true = false
  | not false = true

structure Option = struct
  datatype option = datatype option
  exception Option

  fun getOpt (SOME x, _) = x
    | getOpt (NONE, default) = default
  fun isSome (SOME _) = true
    | isSome NONE = false
  fun valOf (SOME x) = x
    | valOf NONE = raise Option
  fun mapPartial f (SOME x) = f x
    | mapPartial _ NONE = NONE
  fun map f x = mapPartial (SOME o f) x
  fun app f x : unit = getOpt (map f x, ())
  fun filter keep x = if keep x then SOME x else NONE
  fun join x = getOpt (x, NONE)
  fun compose (f, g) x = map f (g x)
  fun composePartial (f, g) x = mapPartial f (g x)
end

exception Option = Option.Option
val getOpt = Option.getOpt and isSome = Option.isSome and valOf = Option.valOf

structure StringCvt = struct
  datatype radix = BIN | OCT | DEC | HEX
  datatype realfmt = SCI of int option | FIX of int option | GEN of int option | EXACT
  type ('a, 'state) reader = 'state -> ('a * 'state) option
end
