/* Looks at values without evaluating them. */
#include "modules.h"

Word vm_resolve(Word x) {
  while (!HS_TAG(x) && *HS_OBJECT(x) == VM_INDIRECTION_HEADER) x = HS_OBJECT(x)[1];
  return !HS_TAG(x) && HS_TAG(*HS_OBJECT(x)) ? *HS_OBJECT(x) : x;
}

HsVmKind vm_kind(Word x) {
  static const HsVmKind boxes[] = {[VM_BOX_INT] = HS_VM_INT,
                                   [VM_BOX_DOUBLE] = HS_VM_DOUBLE,
                                   [VM_BOX_FLOAT] = HS_VM_FLOAT,
                                   [VM_BOX_TEXT] = HS_VM_TEXT,
                                   [VM_BOX_LOCAL] = HS_VM_INT};
  if (HS_IS_SMALL(x)) return HS_VM_INT;
  if (!HS_TAG(x)) return HS_VM_THUNK;
  Word header = *HS_OBJECT(x), id = HS_ID(header), pointers = HS_POINTERS(header);
  if (id >= VM_FUNCTION_ID || id == HS_ID_PARTIAL) return HS_VM_FUNCTION;
  if (id >> VM_INDEX_BITS) return HS_VM_CONSTRUCTOR;
  if (HS_SIZE(header)) return pointers ? HS_VM_CELL : boxes[id];
  return pointers == HS_KIND_ARRAY ? HS_VM_ARRAY : pointers == HS_KIND_BYTES ? HS_VM_BYTES : HS_VM_INTEGER;
}

static void name_constructor(HsVmView *view) {
  HsVmBytes names = vm_data_description(HS_ID(*HS_OBJECT(view->word)) >> VM_INDEX_BITS);
  view->data = vm_read_bytes(&names);
  view->bits = vm_constructor_index(view->word);
  for (Word i = 0; i <= view->bits; i++) view->text = vm_read_bytes(&names);
}

HsVmView hs_vm_view(uint64_t word) {
  Word x = vm_resolve(word);
  HsVmView view = {.word = x, .kind = vm_kind(x)};
  if (HS_TAG(x) && !HS_IS_SMALL(x)) {
    view.fields = vm_fields(x).start;
    view.field_count = (size_t)vm_field_count(x);
  }
  switch (view.kind) {
  case HS_VM_INT:
  case HS_VM_DOUBLE:
  case HS_VM_FLOAT: view.bits = vm_unbox_int(x); break;
  case HS_VM_TEXT: view.text = vm_bytes_of(VM_POINTER(view.bits = vm_unbox_int(x))); break;
  case HS_VM_INTEGER: view.bits = hs_integer_bit_length(x); break;
  case HS_VM_BYTES: view.text = vm_bytes_within(x); break;
  case HS_VM_CONSTRUCTOR: name_constructor(&view); break;
  case HS_VM_FUNCTION: view.text = vm_code_of(HS_ID(*HS_OBJECT(x)) == HS_ID_PARTIAL ? *view.fields : x)->name; break;
  default: break;
  }
  return view;
}

HsVmBytes hs_vm_digits(uint64_t integer) { return vm_bytes_within(hs_integer_to_decimal(integer)); }
