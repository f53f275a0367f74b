/* How the VM lays out values. Every variable and field is a word, and a header's id says what its object is:
 *
 *   a thunk           the number of its code
 *   a function        VM_FUNCTION_ID plus the number of its code, or HS_ID_PARTIAL
 *   a constructor     the number of its data type, which is never 0, and then 16 bits of index
 *   a boxed scalar    one of the VM_BOX ids
 *
 * A constructor's tag is one more than its index, up to VM_LAST_TAG. Only those of enumerations are immediates. */
#ifndef VM_OBJECTS_H
#define VM_OBJECTS_H
#include "../heap/heap.h"
#include "vm.h"

#define VM_FUNCTION_ID ((Word)1 << 32)
#define VM_ADDRESS(pointer) ((Word)(pointer))
#define VM_POINTER(word) ((void *)(word))
enum { VM_INDEX_BITS = 16, VM_LAST_TAG = HS_TAG_ANY_ARITY };

/* An int that points into a text is boxed, and so is any other address and the number of a handle. They can then be
 * told from numbers when a value is sent to another process. */
enum { VM_BOX_INT, VM_BOX_DOUBLE, VM_BOX_FLOAT, VM_BOX_TEXT, VM_BOX_LOCAL = HS_ID_PARTIAL + 1 };
#define VM_BOX_HEADER(id) HS_HEADER(id, 0, 2)

/* A thunk that an asynchronous exception interrupted; see Note [Frozen thunks]. */
enum { VM_ID_FROZEN = HS_ID_STATIC };
#define VM_INDIRECTION_HEADER (HS_HEADER(HS_ID_INDIRECTION, 1, 2) | HS_REDUCIBLE)

/* A shape is a header with the tag of its object's pointers in its low bits. A thunk needs room for an exception. */
HS_INLINE Word vm_shape(Word id, Word fields, Word tag) {
  return tag | (fields < HS_MAX_SIZE ? HS_HEADER(id, fields, 1 + HS_MAX(fields, 1)) : HS_RECORD_HEADER(id));
}

HS_INLINE Word vm_constructor_shape(Word data, Word index, Word fields) {
  return vm_shape(data << VM_INDEX_BITS | index, fields, HS_MIN(index + 1, VM_LAST_TAG));
}

HS_INLINE HsSlots vm_fields(Word x) { return hs_traced_slots(HS_OBJECT(x)); }
HS_INLINE Word vm_field_count(Word x) { return (Word)(vm_fields(x).end - vm_fields(x).start); }

/* An object whose fields are all 0. */
HS_INLINE Word vm_new_object(Word shape, Word fields) {
  Word first = HS_SIZE(shape) ? 1 : 2, size = first + HS_MAX(fields, 1), *object = hs_allocate(size);
  object[0] = shape - HS_TAG(shape);
  object[1] = HS_RECORD_LAYOUT(fields, size);
  for (Word i = first; i < size; i++) object[i] = HS_SMALL(0);
  return VM_ADDRESS(object) + HS_TAG(shape);
}

HS_INLINE Word vm_box(Word id, Word bits) {
  Word *box = hs_allocate(2);
  box[0] = VM_BOX_HEADER(id);
  box[1] = bits;
  return VM_ADDRESS(box) + HS_TAG_OBJECT;
}

HS_INLINE Word vm_box_int(Word n) { return HS_BOX_INT(n); }
HS_INLINE Word vm_unbox_int(Word x) { return HS_UNBOX_INT(x); }
HS_INLINE Word vm_box_id(Word x) { return HS_IS_SMALL(x) ? VM_BOX_INT : HS_ID(HS_FIELD(x, 0)); }

/* The sum or difference of an address and a number is an address. */
HS_INLINE Word vm_box_offset(Word a, Word b, Word bits) {
  Word first = vm_box_id(a), second = vm_box_id(b);
  return !first == !second ? vm_box_int(bits) : vm_box(first | second, bits);
}

HS_INLINE Word vm_constructor_index(Word x) {
  return HS_TAG(x) < VM_LAST_TAG ? HS_TAG(x) - 1 : HS_ID(*HS_OBJECT(x)) & ((1 << VM_INDEX_BITS) - 1);
}

/* Makes a thunk that is being evaluated into one of the runtime's own, which have one field. */
HS_INLINE void vm_overwrite(Word thunk, Word header, Word field) {
  Word *object = HS_OBJECT(thunk);
  object[0] = header;
  object[1] = field;
  if (!HS_IS_YOUNG(thunk)) hs_remember(object + 1);
}

/* The value of a thunk that has one, or else the thunk that is to be evaluated in its place. */
Word vm_resolve(Word x);
/* Of a word that has been resolved. */
HsVmKind vm_kind(Word x);

#endif
