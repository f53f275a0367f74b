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

  local
    (* The runtime's kind for an error such as a closed pipe. *)
    val vanished = 17
    fun hasLostReader (IO.Io {name = "stdOut", cause = OS.SysErr (_, SOME number), ...}) =
          _prim "hs_error_kind i:i" (number) = vanished
      | hasLostReader _ = false
    fun report e = TextIO.output (TextIO.stdErr, "uncaught exception " ^ exnMessage e ^ "\n")
  in
    fun run program : unit =
      program ()
      handle e => OS.Process.exit (if hasLostReader e then OS.Process.success else (report e; OS.Process.failure))
  end
end
