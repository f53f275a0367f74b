/* Loads and indexes modules. See Note [Lazy linking]. */
#include "modules.h"

#include "builtins.h"
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1, MAGIC_BYTES = 4, CHECKED_FROM = 16, HEADER_BYTES = CHECKED_FROM + HS_VM_HASH_BYTES };

VmCode *vm_codes[VM_MOST_CODES];
const Cell *vm_entries[VM_MOST_CODES];
HsVector vm_modules;
Word vm_largest_frame;

/* The collector learns from this how to evaluate a selector. The VM has no constants outside the heap. */
static HsCodeInfo code_infos[VM_MOST_CODES];
const HsProgram hs_program = {.info = code_infos};
Word hs_constants[1][2];

static uint32_t code_count;
/* From a name to its module's index, plus one, above the index of its constant. */
static VmMap exports;

typedef struct {
  Word constructor_count;
  size_t length;
  uint8_t description[];
} DataType;
static HsVector data_types;
static VmMap data_numbers;

static void free_table(VmTable *table) {
  free(table->entries);
  free(table->numbers);
}

void vm_forget_modules(void) {
  for (; code_count > VM_FIRST_CODE; code_count--) {
    free(vm_codes[code_count - 1]->cells);
    free(vm_codes[code_count - 1]);
  }
  code_count = VM_FIRST_CODE;
  while (vm_modules.count) {
    VmModule *module = vm_module_at(--vm_modules.count);
    free_table(&module->strings);
    free_table(&module->datas);
    free_table(&module->constants);
    free_table(&module->codes);
    free(module);
  }
  while (data_types.count) free(VM_POINTER(data_types.items[--data_types.count]));
  vm_map_clear(&exports);
  vm_map_clear(&data_numbers);
  vm_largest_frame = 0;
}

static uint32_t read_four_bytes(HsVmBytes *bytes) {
  const uint8_t *at = vm_take(bytes, 4).start;
  return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* Takes a module from the front of the bytes, if it is whole. */
static HsVmBytes take_checked_file(HsVmBytes *files) {
  HsVmBytes header = *files;
  if (!header.length || memcmp(header.start, "\0HSB", HS_MIN(header.length, MAGIC_BYTES)))
    vm_refuse("it is not hsc's bytecode");
  if (header.length < HEADER_BYTES) vm_refuse("it is truncated");
  vm_take(&header, MAGIC_BYTES);
  uint32_t version = read_four_bytes(&header), length = read_four_bytes(&header), checksum = read_four_bytes(&header);
  if (version != FORMAT_VERSION)
    vm_refuse("it is bytecode of version %lu, and this VM runs version %d", (unsigned long)version, FORMAT_VERSION);
  if (length > files->length) vm_refuse("it is truncated");
  vm_expect(length >= HEADER_BYTES && checksum == vm_checksum((HsVmBytes){header.start, length - CHECKED_FROM}),
            "its checksum is wrong");
  return vm_take(files, length);
}

VmModule *vm_load_module(HsVmBytes *files) {
  HsVmBytes file = take_checked_file(files), body = file;
  VmModule *module = hs_calloc(1, sizeof *module);
  hs_push(&vm_modules, VM_ADDRESS(module));
  module->file = file;
  vm_take(&body, CHECKED_FROM);
  module->hash = vm_take(&body, HS_VM_HASH_BYTES);
  for (Word count = vm_read_count(&body); count; count--) {
    HsVmBytes export = vm_read_bytes(&body);
    Word constant = vm_read_below(&export, VM_MOST_CONSTANTS);
    vm_map_put(&exports, export, vm_modules.count << 32 | constant);
  }
  module->body = body;
  return module;
}

static void index_table(VmTable *table, HsVmBytes *body) {
  Word count = vm_read_count(body);
  free_table(table);
  *table = (VmTable){hs_calloc(count, sizeof *table->entries), hs_calloc(count, sizeof *table->numbers), count};
  for (Word i = 0; i < count; i++) table->entries[i] = vm_read_bytes(body);
}

HsVmBytes vm_read_string(const VmModule *module, HsVmBytes *bytes) {
  HsVmBytes string = module->strings.entries[vm_read_below(bytes, module->strings.count)];
  vm_expect(string.length && !string.start[--string.length], "a string has no end");
  return string;
}

VmCode *vm_read_code(const VmModule *module, HsVmBytes *bytes) {
  return vm_codes[module->first_code + vm_read_below(bytes, module->codes.count)];
}

static const DataType *data_type(Word number) { return VM_POINTER(data_types.items[number - 1]); }

HsVmBytes vm_data_description(Word number) {
  return (HsVmBytes){data_type(number)->description, data_type(number)->length};
}

Word vm_data_number(HsVmBytes description) {
  Word number = vm_map_get(&data_numbers, description), count = 0;
  if (number) return number;
  HsVmBytes names = description;
  for (vm_read_bytes(&names); names.length; count++) vm_read_bytes(&names);
  vm_expect(count <= 1 << VM_INDEX_BITS, "a data type has too many constructors");
  if ((data_types.count + 1) >> (32 - VM_INDEX_BITS)) vm_refuse("the program has too many data types for the VM");
  DataType *data = hs_calloc(1, sizeof *data + description.length);
  data->constructor_count = count;
  data->length = description.length;
  memcpy(data->description, description.start, description.length);
  hs_push(&data_types, VM_ADDRESS(data));
  vm_map_put(&data_numbers, vm_data_description(data_types.count), data_types.count);
  return data_types.count;
}

Word vm_read_data(VmModule *module, HsVmBytes *bytes) {
  VmTable *datas = &module->datas;
  Word index = vm_read_below(bytes, datas->count);
  if (!datas->numbers[index]) datas->numbers[index] = (uint32_t)vm_data_number(datas->entries[index]);
  return datas->numbers[index];
}

Word vm_read_constructor_index(HsVmBytes *bytes, Word data) {
  return vm_read_below(bytes, data_type(data)->constructor_count);
}

Word vm_code_shape(const VmCode *code) {
  if (code->kind != VM_CODE_FUNCTION)
    return vm_shape(code->number, code->captures, 0) | (code->kind == VM_CODE_SELECTOR ? HS_REDUCIBLE : 0);
  return vm_shape(VM_FUNCTION_ID + code->number, code->captures,
                  code->arity ? HS_MIN(code->arity, HS_TAG_ANY_ARITY) : HS_TAG_ANY_ARITY);
}

static void read_selector(VmCode *code, HsVmBytes *entry) {
  vm_expect(code->captures == 1, "a selector has the wrong captures");
  Word data = vm_read_data(code->module, entry), index = vm_read_constructor_index(entry, data);
  code_infos[code->number].constructor = (uint32_t)(data << VM_INDEX_BITS | index);
  code_infos[code->number].field = (uint32_t)vm_read_below(entry, VM_MOST_OPERANDS);
}

static void add_code(VmModule *module, HsVmBytes entry) {
  if (code_count == VM_MOST_CODES) vm_refuse("the program has too many functions for the VM");
  VmCode *code = vm_codes[code_count] = hs_calloc(1, sizeof *code);
  code->module = module;
  code->number = code_count++;
  code->name = vm_read_string(module, &entry);
  code->kind = (VmCodeKind)vm_read_below(&entry, VM_CODE_SELECTOR + 1);
  code->registers = (uint32_t)vm_read_below(&entry, VM_MOST_REGISTERS);
  code->arity = (uint32_t)vm_read_below(&entry, code->kind == VM_CODE_FUNCTION ? code->registers + 1 : 1);
  code->captures = (uint32_t)vm_read_below(&entry, code->registers - code->arity + 1);
  if (code->kind == VM_CODE_SELECTOR) read_selector(code, &entry);
  code->instructions = entry;
  Cell stub[] = {VM_ENTRY((Cell)(code->arity + code->captures)), VM_LINK, (Cell)code->number};
  memcpy(code->stub, stub, sizeof stub);
  vm_entries[code->number] = code->stub + VM_POLL_CELLS;
  vm_largest_frame = HS_MAX(vm_largest_frame, code->registers);
}

VmModule *vm_open(VmModule *module) {
  if (module->is_open) return module;
  HsVmBytes body = module->body;
  index_table(&module->strings, &body);
  index_table(&module->datas, &body);
  index_table(&module->constants, &body);
  index_table(&module->codes, &body);
  vm_expect(!body.length, "a module has bytes left over");
  module->first_code = code_count;
  for (Word i = 0; i < module->codes.count; i++) add_code(module, module->codes.entries[i]);
  module->is_open = 1;
  return module;
}

VmModule *vm_find_module(HsVmBytes hash) {
  for (Word i = 0; i < vm_modules.count; i++)
    if (vm_bytes_equal(vm_module_at(i)->hash, hash)) return vm_module_at(i);
  return 0;
}

Word vm_find_export(HsVmBytes name, VmModule **module) {
  Word export = vm_map_get(&exports, name), constant = (uint32_t) export;
  if (!export) vm_refuse("no module defines `%.*s`", (int)name.length, (const char *)name.start);
  *module = vm_open(vm_module_at((export >> 32) - 1));
  vm_expect(constant < (*module)->constants.count, "a name has no definition");
  return constant;
}
