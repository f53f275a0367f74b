/* Makes the objects that constants stand for. */
#include "constants.h"

#include "../system/stack.h"

enum {
  CONSTANT_INT,
  CONSTANT_DOUBLE,
  CONSTANT_FLOAT,
  CONSTANT_INTEGER,
  CONSTANT_TEXT,
  CONSTANT_CODE,
  CONSTANT_CONSTRUCTOR,
  CONSTANT_IMPORT,
  CONSTANT_KINDS
};
enum { LONGEST_IMPORT_CHAIN = 1000 };

Word vm_pool[VM_MOST_CONSTANTS];
static HsStack pool_stack;
/* Constructors may be cyclic or deep, so their fields are linked later. These are pairs of a module and an index. */
static HsVector unfilled_constructors;

static Word add_to_pool(Word value) {
  if (pool_stack.top == vm_pool + VM_MOST_CONSTANTS) vm_refuse("the program has too many constants for the VM");
  hs_activate_stack(&pool_stack);
  *pool_stack.top = value;
  return (Word)(pool_stack.top++ - vm_pool);
}

void vm_start_constants(void) {
  pool_stack = (HsStack){.base = vm_pool, .watermark = vm_pool, .top = vm_pool};
  hs_push(&hs_stacks, VM_ADDRESS(&pool_stack));
  unfilled_constructors.count = 0;
  for (int root = 0; root < VM_ROOT_COUNT; root++) add_to_pool(HS_SMALL(root == VM_ROOT_ONE));
}

void vm_set_root(VmRoot root, Word value) {
  vm_pool[root] = value;
  pool_stack.watermark = vm_pool;
  hs_activate_stack(&pool_stack);
}

static Word make_closure(const VmCode *code) {
  vm_expect(!code->captures, "a constant has captures");
  return vm_new_object(vm_code_shape(code), 0);
}

/* Leaves the indices of the fields in the entry. */
static Word read_constructor_shape(VmModule *module, HsVmBytes *entry, Word *count) {
  Word data = vm_read_data(module, entry), index = vm_read_constructor_index(entry, data);
  *count = vm_read_count(entry);
  return vm_constructor_shape(data, index, *count);
}

static Word make_constructor(VmModule *module, Word index, HsVmBytes *entry) {
  Word count, shape = read_constructor_shape(module, entry, &count);
  hs_push(&unfilled_constructors, VM_ADDRESS(module));
  hs_push(&unfilled_constructors, index);
  return vm_new_object(shape, count);
}

static Word make_constant(VmModule *module, Word index, Word kind, HsVmBytes *entry) {
  switch (kind) {
  case CONSTANT_INT: return vm_box_int(vm_read_signed(entry));
  case CONSTANT_DOUBLE: return vm_box(VM_BOX_DOUBLE, vm_read(entry));
  case CONSTANT_FLOAT: return vm_box(VM_BOX_FLOAT, vm_read(entry));
  case CONSTANT_INTEGER: return vm_read_integer(entry);
  case CONSTANT_TEXT: return vm_box(VM_BOX_TEXT, VM_ADDRESS(vm_read_string(module, entry).start));
  case CONSTANT_CODE: return make_closure(vm_read_code(module, entry));
  default: return make_constructor(module, index, entry);
  }
}

/* Imports that lead back to themselves mean a value that needs itself. */
static Word place_of(VmModule *module, Word index, int imports) {
  uint32_t *place = &module->constants.numbers[index];
  if (*place) return *place;
  HsVmBytes entry = module->constants.entries[index];
  Word kind = vm_read_below(&entry, CONSTANT_KINDS);
  if (kind != CONSTANT_IMPORT) return *place = (uint32_t)add_to_pool(make_constant(module, index, kind, &entry));
  if (imports == LONGEST_IMPORT_CHAIN) return add_to_pool(vm_new_object(HS_BLACKHOLE_HEADER, 0));
  index = vm_find_export(entry, &module);
  return *place = (uint32_t)place_of(module, index, imports + 1);
}

static void fill_constructor(VmModule *module, Word index) {
  HsVmBytes entry = module->constants.entries[index];
  Word count, *fields = vm_fields(vm_pool[module->constants.numbers[index]]).start;
  vm_read(&entry);
  read_constructor_shape(module, &entry, &count);
  for (Word i = 0; i < count; i++) {
    fields[i] = vm_pool[place_of(module, vm_read_below(&entry, module->constants.count), 0)];
    if (!HS_IS_YOUNG(VM_ADDRESS(fields))) hs_remember(fields + i);
  }
}

Word vm_link_constant(VmModule *module, Word index) {
  Word place = place_of(module, index, 0);
  for (Word i = 0; i < unfilled_constructors.count; i += 2)
    fill_constructor(VM_POINTER(unfilled_constructors.items[i]), unfilled_constructors.items[i + 1]);
  unfilled_constructors.count = 0;
  return place;
}

Word vm_link_global(const char *name) {
  VmModule *module;
  Word index = vm_find_export(vm_bytes_of(name), &module);
  return vm_link_constant(module, index);
}
