/* Writes a value as bytes, breadth first, so that its depth takes no stack. */
#include "serial.h"

#include "../system/address_map.h"
#include "natives.h"

/* Data types whose arrays are written to. Nothing else tells those from arrays that are not. */
static const char *const mutable_types[] = {"STArray", "STUArray", "MVector", "MutableByteArray"};
static const char *const library_prefixes[] = {"Data.Array.", "Data.Vector.", "GHC.", "Hsc."};

static struct {
  VmBuffer bytes;
  HsVector objects;
  /* Each gives an index, plus one. */
  HsAddressMap object_numbers, module_numbers, data_numbers;
} writer;

static void clear_address_map(HsAddressMap *map) {
  free(map->entries);
  *map = (HsAddressMap){0, 0, 0};
}

static void clear_writer(void) {
  free(writer.bytes.start);
  free(writer.objects.items);
  writer.bytes = (VmBuffer){0, 0, 0};
  writer.objects = (HsVector){0, 0, 0};
  clear_address_map(&writer.object_numbers);
  clear_address_map(&writer.module_numbers);
  clear_address_map(&writer.data_numbers);
}

static void write_number(Word number) { vm_write(&writer.bytes, number); }

static void write_reference(Word word) {
  Word x = vm_resolve(word), *number = HS_IS_SMALL(x) ? 0 : hs_map_slot(&writer.object_numbers, x);
  if (number && !*number) {
    hs_push(&writer.objects, x);
    *number = writer.objects.count;
  }
  vm_write_signed(&writer.bytes, number ? 2 * (*number - 1) : 2 * HS_SMALL_VALUE(x) + 1);
}

static void write_mention(HsAddressMap *numbers, Word key, HsVmBytes description) {
  Word *number = hs_map_slot(numbers, key), is_first = !*number;
  if (is_first) *number = numbers->count;
  write_number(*number - 1);
  if (is_first) vm_write_bytes(&writer.bytes, description);
}

static void write_module(const VmModule *module) {
  write_mention(&writer.module_numbers, VM_ADDRESS(module), module->hash);
}

static HS_NORETURN void refuse_local(void) { vm_refuse("it holds a handle or a pointer"); }

static void write_text(Word address) {
  for (Word i = 0; i < vm_modules.count; i++) {
    const VmModule *module = vm_module_at(i);
    Word offset = address - VM_ADDRESS(module->file.start);
    if (offset >= module->file.length) continue;
    write_number(VM_SERIAL_TEXT);
    write_module(module);
    write_number(offset);
    return;
  }
  refuse_local();
}

static int has_part(HsVmBytes name, size_t from, const char *part) {
  return from <= name.length && strlen(part) <= name.length - from && !memcmp(name.start + from, part, strlen(part));
}

static int is_mutable_type(HsVmBytes name) {
  int is_from_library = 0, is_mutable = 0;
  for (size_t i = 0; i < sizeof library_prefixes / sizeof *library_prefixes; i++)
    is_from_library |= has_part(name, 0, library_prefixes[i]);
  for (size_t i = 0; i < sizeof mutable_types / sizeof *mutable_types; i++)
    is_mutable |= has_part(name, name.length - strlen(mutable_types[i]), mutable_types[i]);
  return is_from_library && is_mutable;
}

static void write_constructor(Word x) {
  Word data = HS_ID(*HS_OBJECT(x)) >> VM_INDEX_BITS;
  HsVmBytes names = vm_data_description(data);
  write_number(VM_SERIAL_CONSTRUCTOR);
  write_mention(&writer.data_numbers, data, names);
  write_number(vm_constructor_index(x));
  write_number(vm_field_count(x));
  if (is_mutable_type(vm_read_bytes(&names))) vm_refuse("it holds a mutable array");
}

static void write_closure(Word x) {
  Word id = HS_ID(*HS_OBJECT(x));
  if (id == HS_ID_BLACKHOLE || id == VM_ID_FROZEN) vm_refuse("it holds a thunk whose evaluation has begun");
  if (id == HS_ID_RAISE) {
    write_number(VM_SERIAL_RAISING);
  } else if (id == HS_ID_PARTIAL) {
    write_number(VM_SERIAL_PARTIAL);
    write_number(vm_field_count(x));
  } else {
    const VmCode *code = vm_code_of(x);
    write_number(VM_SERIAL_CLOSURE);
    write_module(code->module);
    write_number(code->number - code->module->first_code);
  }
}

static void write_box(Word x) {
  if (vm_box_id(x) == VM_BOX_LOCAL) refuse_local();
  write_number(VM_SERIAL_BOX);
  write_number(vm_box_id(x));
  write_number(HS_FIELD(x, 1));
}

static void write_integer(Word x) {
  write_number(VM_SERIAL_INTEGER);
  vm_write_signed(&writer.bytes, HS_FIELD(x, 1));
  for (Word i = 2; i < hs_object_size(HS_OBJECT(x)); i++) write_number(HS_OBJECT(x)[i]);
}

static void write_object(Word x) {
  switch (vm_kind(x)) {
  case HS_VM_CELL: vm_refuse("it holds a mutable cell, such as an IORef or an MVar");
  case HS_VM_TEXT: write_text(HS_FIELD(x, 1)); break;
  case HS_VM_INTEGER: write_integer(x); break;
  case HS_VM_CONSTRUCTOR: write_constructor(x); break;
  case HS_VM_THUNK:
  case HS_VM_FUNCTION: write_closure(x); break;
  case HS_VM_BYTES:
    write_number(VM_SERIAL_BYTES);
    vm_write_bytes(&writer.bytes, vm_bytes_within(x));
    break;
  case HS_VM_ARRAY:
    if (*HS_OBJECT(x) == HS_WEAK_HEADER) vm_refuse("it holds a weak pointer");
    write_number(VM_SERIAL_ARRAY);
    write_number(hs_array_length(x));
    break;
  default: write_box(x);
  }
  for (HsSlots fields = vm_fields(x); fields.start < fields.end; fields.start++) write_reference(*fields.start);
}

static Word vm_serialise(Word value) {
  static VmBuffer start;
  clear_writer();
  write_reference(value);
  for (Word i = 0; i < writer.objects.count; i++) write_object(writer.objects.items[i]);
  start.length = 0;
  vm_write(&start, VM_SERIAL_VERSION);
  vm_write(&start, vm_checksum(vm_contents(&writer.bytes)) ^ writer.objects.count);
  vm_write(&start, writer.objects.count);
  Word bytes = hs_bytes_new(start.length + writer.bytes.length);
  memcpy(HS_BYTES_AT(bytes, 0), start.start, start.length);
  memcpy(HS_BYTES_AT(bytes, start.length), writer.bytes.start, writer.bytes.length);
  clear_writer();
  return bytes;
}

static void serialise_content(void *cell) { hs_cell_write(*(Word *)cell, vm_serialise(hs_cell_read(*(Word *)cell))); }

int64_t hs_vm_serialise(Word cell) { return vm_attempt(serialise_content, &cell); }

const char *hs_vm_refusal(void) { return hs_vm_problem(); }

void hs_vm_module_hashes(Word cell) {
  Word hashes = hs_bytes_new(vm_modules.count * HS_VM_HASH_BYTES);
  for (Word i = 0; i < vm_modules.count; i++)
    memcpy(HS_BYTES_AT(hashes, i * HS_VM_HASH_BYTES), vm_module_at(i)->hash.start, HS_VM_HASH_BYTES);
  hs_cell_write(cell, hashes);
}

void hs_vm_module_bytes(Word cell) {
  const VmModule *module = vm_find_module(vm_bytes_within(vm_resolve(hs_cell_read(cell))));
  hs_cell_write(cell, module ? vm_new_bytes(module->file) : hs_bytes_new(0));
}
