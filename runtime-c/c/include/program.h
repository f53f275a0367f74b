/* What the emitted program defines for the runtime. */
#ifndef HS_PROGRAM_H
#define HS_PROGRAM_H
#include "value.h"

/* The code of each closure and thunk, by the id in its header. The table starts with HS_RUNTIME_CODE, and has gaps. */
typedef void (*HsCode)(void);
extern const HsCode hs_code[];
enum { HS_ID_BLACKHOLE, HS_ID_RAISE, HS_ID_STATIC, HS_ID_INDIRECTION, HS_ID_PARTIAL, HS_ID_FIRST };
HS_API Word hs_enter_blackhole(Word thunk);
HS_API Word hs_enter_raise(Word thunk);
HS_API Word hs_enter_static(Word thunk);
HS_API Word hs_enter_indirection(Word thunk);
#define HS_RUNTIME_CODE                                                                                                \
  (HsCode) hs_enter_blackhole, (HsCode)hs_enter_raise, (HsCode)hs_enter_static, (HsCode)hs_enter_indirection, 0

/* What else is known of that code. */
typedef struct {
  uint32_t arity;
  uint32_t reach; /* the set of constants that it may use */
  /* For a selector thunk: the constructor's index, the field's position in the object, and whether it is a raw Int. */
  uint32_t constructor, field, is_raw;
} HsCodeInfo;

/* Note [Collectable constants]
 * A top-level stream must be garbage once no code that may still run refers to it. The emitter numbers sets of such
 * constants: set 0 is empty, the next ones each hold one constant, and the rest are unions of earlier ones. A major
 * collection marks the set of every object flagged HS_REACHES: a heap object's is in its HsCodeInfo, and a static
 * object's follows its last field. A function that needs a set after a call keeps such a static object in its frame.
 * Constants of bounded size are not worth this, and are always roots. */
typedef struct {
  const HsCodeInfo *info;
  uint32_t constant_count, collectable_count; /* the collectable ones come first */
  const uint32_t (*unions)[2];
  uint32_t union_count;
  int has_restartable_thunks, has_callbacks;
  void (*main)(void);
} HsProgram;
extern const HsProgram hs_program;

/* A static value, by its array and its offset in bytes, with its tag; and a top-level thunk. */
extern Word hs_constants[][2];
#define HS_STATIC(array, offset) ((Word)(array) + (offset))
#define HS_CONSTANT(index) ((Word)hs_constants + 16 * (index))

/* Arguments past the sixth and results past the first, on their way between functions. Not a root. */
extern Word hs_extra[];

#endif
