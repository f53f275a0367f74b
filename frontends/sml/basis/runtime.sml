(* What compiled code calls. *)

(* The address of the name is in the exception's tag. *)
fun exnName (e : exn) =
  let val ((_ : int, name), _) = _prim "identity" (e) in Native.stringAt name end

fun exnMessage (Fail reason) = "Fail \"" ^ String.toString reason ^ "\""
  | exnMessage (IO.Io {name, function, cause}) = concat ["Io: ", function, " on \"", name, "\": ", exnMessage cause]
  | exnMessage (OS.SysErr (reason, _)) = reason
  | exnMessage other = exnName other

structure General = struct
  open General
  val exnName = exnName and exnMessage = exnMessage
end

structure Runtime = struct
  (* The tags of top-level exceptions are not negative. *)
  local val lastTag = ref 0
  in fun freshTag () : int = (lastTag := !lastTag - 1; !lastTag) end

  fun vectorEqual (v : ''a vector) w =
    Vector.length v = Vector.length w andalso not (isSome (Vector.findi (fn (index, x) => x <> Vector.sub (w, index)) v))

  fun run program : unit =
    program ()
    handle e =>
      (TextIO.output (TextIO.stdErr, "uncaught exception " ^ exnMessage e ^ "\n"); OS.Process.exit OS.Process.failure)
end
