(* Slices of strings. *)

structure Substring = struct
  type char = char and string = string

  abstype substring = Slice of string * int * int
  with
    fun extract (s, first, count) = Slice (s, first, Common.sliceLength (size s, first, count))
    fun base (Slice parts) = parts
  end

  fun substring (s, first, count) = extract (s, first, SOME count)
  fun full s = extract (s, 0, NONE)
  fun string part = String.substring (base part)
  fun size part = #3 (base part)
  fun isEmpty part = size part = 0

  fun slice (part, from, count) =
    let val (s, first, length) = base part
        val count = Common.sliceLength (length, from, count)
    in substring (s, first + from, count) end
  fun sub (part, index) =
    let val (s, first, length) = base part
    in if Common.isBelow (index, length) then String.sub (s, first + index) else raise Subscript end
  fun splitAt (part, index) = (slice (part, 0, SOME index), slice (part, index, NONE))

  fun first part = if isEmpty part then NONE else SOME (sub (part, 0))
  fun getc part = if isEmpty part then NONE else SOME (sub (part, 0), slice (part, 1, NONE))
  fun triml count part = slice (part, if count < size part then count else size part, NONE)
  fun trimr count part = slice (part, 0, SOME (if count < size part then size part - count else 0))

  fun splitl fits part =
    let fun from index = if index < size part andalso fits (sub (part, index)) then from (index + 1) else index
    in splitAt (part, from 0) end
  fun splitr fits part =
    let fun from index = if index > 0 andalso fits (sub (part, index - 1)) then from (index - 1) else index
    in splitAt (part, from (size part)) end
  fun takel fits part = #1 (splitl fits part)
  fun dropl fits part = #2 (splitl fits part)
  fun dropr fits part = #1 (splitr fits part)
  fun taker fits part = #2 (splitr fits part)

  fun fields isDelimiter part =
    let val (field, rest) = splitl (not o isDelimiter) part
    in field :: (if isEmpty rest then [] else fields isDelimiter (triml 1 rest)) end
  fun tokens isDelimiter part = List.filter (not o isEmpty) (fields isDelimiter part)

  fun isPrefix s part = String.size s <= size part andalso s = string (slice (part, 0, SOME (String.size s)))
  fun isSuffix s part = String.size s <= size part andalso s = string (triml (size part - String.size s) part)
  fun isSubstring s part = String.isSubstring s (string part)
  fun position s part =
    let fun from index = if index = size part orelse isPrefix s (triml index part) then index else from (index + 1)
    in splitAt (part, from 0) end

  fun span (left, right) =
    let val ((s, first, _), (other, start, length)) = (base left, base right)
    in if s <> other orelse start + length < first then raise Span else substring (s, first, start + length - first) end

  fun explode part = String.explode (string part)
  fun concat parts = String.concat (map string parts)
  fun concatWith separator parts = String.concatWith separator (map string parts)
  fun translate f part = String.translate f (string part)
  fun compare (a, b) = String.compare (string a, string b)
  fun collate order (a, b) = String.collate order (string a, string b)
  fun app f part = List.app f (explode part)
  fun foldl f start part = List.foldl f start (explode part)
  fun foldr f start part = List.foldr f start (explode part)
end

type substring = Substring.substring
