/* Reads a value from bytes: first makes all its objects, and then fills their fields. */
#include "serial.h"

#include "natives.h"
#include "threads.h"

static struct {
  HsVmBytes bytes;
  HsVector objects, field_starts, modules, datas;
} reader;

static Word read_number_below(Word limit) { return vm_read_below(&reader.bytes, limit); }

/* Of fields, each of which takes a byte. */
static Word read_field_count(void) { return vm_read_count(&reader.bytes); }

static Word find_module(HsVmBytes hash) {
  VmModule *module = vm_find_module(hash);
  if (!module) vm_refuse("it needs code that this program lacks");
  return VM_ADDRESS(vm_open(module));
}

static Word read_mention(HsVector *mentioned, Word (*find)(HsVmBytes description)) {
  Word index = read_number_below(mentioned->count + 1);
  if (index == mentioned->count) hs_push(mentioned, find(vm_read_bytes(&reader.bytes)));
  return mentioned->items[index];
}

static const VmModule *read_module(void) { return VM_POINTER(read_mention(&reader.modules, find_module)); }

static Word read_text(void) {
  const VmModule *module = read_module();
  return vm_box(VM_BOX_TEXT, VM_ADDRESS(module->file.start) + read_number_below(module->file.length));
}

static Word read_box(void) {
  Word id = read_number_below(VM_BOX_TEXT);
  return vm_box(id, vm_read(&reader.bytes));
}

static Word read_constructor(void) {
  Word data = read_mention(&reader.datas, vm_data_number), index = vm_read_constructor_index(&reader.bytes, data);
  Word count = read_field_count();
  return vm_new_object(vm_constructor_shape(data, index, count), count);
}

static Word read_closure(void) {
  const VmCode *code = vm_read_code(read_module(), &reader.bytes);
  return vm_new_object(vm_code_shape(code), code->captures);
}

static Word read_partial(void) {
  Word count = read_field_count();
  vm_expect(count > 1, "a partial application has no arguments");
  return vm_new_object(vm_shape(HS_ID_PARTIAL, count, HS_TAG_ANY_ARITY), count);
}

static Word read_object(void) {
  switch (read_number_below(VM_SERIAL_KINDS)) {
  case VM_SERIAL_BOX: return read_box();
  case VM_SERIAL_TEXT: return read_text();
  case VM_SERIAL_INTEGER: return vm_read_integer(&reader.bytes);
  case VM_SERIAL_BYTES: return vm_new_bytes(vm_read_bytes(&reader.bytes));
  case VM_SERIAL_ARRAY: return hs_array_new(read_field_count(), HS_SMALL(0));
  case VM_SERIAL_CONSTRUCTOR: return read_constructor();
  case VM_SERIAL_CLOSURE: return read_closure();
  case VM_SERIAL_PARTIAL: return read_partial();
  default: return vm_new_object(vm_shape(HS_ID_RAISE, 1, 0), 1);
  }
}

static Word referent(Word reference) {
  Word number = hs_int_shr(reference, 1);
  if (reference & 1) return HS_SMALL(number);
  vm_expect(number < reader.objects.count, "a reference leads nowhere");
  return reader.objects.items[number];
}

static void fill_fields(Word object, HsVmBytes references) {
  for (HsSlots fields = vm_fields(object); fields.start < fields.end; fields.start++) {
    *fields.start = referent(vm_read_signed(&references));
    if (!HS_IS_YOUNG(object)) hs_remember(fields.start);
  }
}

Word vm_deserialise(HsVmBytes bytes) {
  if (vm_read(&bytes) != VM_SERIAL_VERSION) vm_refuse("it is not a value that this version of hsc wrote");
  Word checksum = vm_read(&bytes), count = vm_read_count(&bytes);
  vm_expect(checksum == (vm_checksum(bytes) ^ count), "its checksum is wrong");
  reader.bytes = bytes;
  reader.objects.count = reader.field_starts.count = reader.modules.count = reader.datas.count = 0;
  Word root = vm_read_signed(&reader.bytes);
  while (reader.objects.count < count) {
    Word object = read_object();
    hs_push(&reader.objects, object);
    hs_push(&reader.field_starts, bytes.length - reader.bytes.length);
    for (Word i = vm_field_count(object); i; i--) vm_read(&reader.bytes);
  }
  for (Word i = 0; i < count; i++) {
    HsVmBytes references = bytes;
    vm_take(&references, reader.field_starts.items[i]);
    fill_fields(reader.objects.items[i], references);
  }
  /* The modules that have been opened may have larger frames. */
  vm_make_room(0);
  return referent(root);
}

static void deserialise_content(void *cell) {
  hs_cell_write(*(Word *)cell, vm_deserialise(vm_bytes_within(vm_resolve(hs_cell_read(*(Word *)cell)))));
}

int64_t hs_vm_deserialise(Word cell) { return vm_attempt(deserialise_content, &cell); }
