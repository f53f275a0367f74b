/* Verifies code, and turns it into cells. It checks that every opcode and primitive exists; that every register,
 * constant, string, code and label is in range; that calls, closures and primitives have the right number of
 * operands; and that control cannot run off the end. It does not check what a register holds. */
#include "link.h"

#include "builtins.h"
#include "constants.h"
#include "foreign.h"
#include <errno.h>
#include <string.h>

VmBuffer vm_wide_masks;

#define FILE_OPCODE(name, operands) FILE_##name,
#define FILE_OPERANDS(name, operands) operands,
enum { VM_FILE_INSTRUCTIONS(FILE_OPCODE) FILE_OPCODE_COUNT };
static const char *const operand_letters[] = {VM_FILE_INSTRUCTIONS(FILE_OPERANDS)};

#define PLAIN_OPCODE(name) [FILE_##name] = VM_##name,
static const Cell plain_opcodes[FILE_OPCODE_COUNT] = {VM_PLAIN_OPCODES(PLAIN_OPCODE)};

/* The opcodes of a primitive; or, for one that is invoked, its code. */
typedef struct {
  const char *name;
  Word operands;
  Cell primitive, unless, invoke;
} Primitive;

#define PRIMITIVE_ROW(prefix, name, result, operands, ...) {#name, operands, VM_PRIMITIVE_##name, 0, 0},
#define TEST_ROW(prefix, name, operands, ...) {#name, operands, VM_PRIMITIVE_##name, VM_UNLESS_##name, 0},
static const Primitive primitives[] = {{"try", 1, 0, 0, VM_CODE_TRY},
                                       {"collect_garbage", 0, 0, 0, VM_CODE_COLLECT},
                                       {"thread_switch", 1, 0, 0, VM_CODE_SWITCH_THREAD},
                                       {"thread_exit", 1, 0, 0, VM_CODE_EXIT_THREAD},
                                       VM_PRIMITIVES(PRIMITIVE_ROW) VM_TESTS(TEST_ROW)};

static struct {
  VmCode *code;
  int only_verifies;
  HsVmBytes input;
  Word instruction_count;
  HsVector cells;
  HsVector starts; /* the first cell of each instruction */
  HsVector labels; /* pairs of a cell that holds an instruction's index, and whether that must be a poll */
} linker;

static void put_cell(Word cell) { hs_push(&linker.cells, cell); }

static const Primitive *read_primitive(void) {
  static VmMap by_name;
  for (Word i = by_name.count; i < sizeof primitives / sizeof *primitives; i++)
    vm_map_put(&by_name, vm_bytes_of(primitives[i].name), 1 + i);
  HsVmBytes name = vm_read_string(linker.code->module, &linker.input);
  Word number = vm_map_get(&by_name, name);
  if (!number) vm_refuse("this VM has no primitive `%s`", (const char *)name.start);
  return &primitives[number - 1];
}

static void link_register(void) { put_cell(vm_read_below(&linker.input, linker.code->registers)); }
static void link_number(void) { put_cell(vm_read_below(&linker.input, VM_MOST_OPERANDS)); }

static void link_atom(void) {
  VmModule *module = linker.code->module;
  Word atom = vm_read(&linker.input), index = atom >> 1, is_constant = atom & 1;
  vm_expect(index < (is_constant ? module->constants.count : linker.code->registers), "an operand is out of range");
  put_cell(is_constant && !linker.only_verifies ? (Word)VM_POOL_ATOM(vm_link_constant(module, index)) : index);
}

static void link_label(int is_loop) {
  hs_push(&linker.labels, linker.cells.count);
  hs_push(&linker.labels, (Word)is_loop);
  put_cell(vm_read_below(&linker.input, linker.instruction_count));
}

/* A site that is not followed by a register for its result has that ignored. */
static void link_site(int has_result) {
  Word top = vm_read_below(&linker.input, linker.code->registers + 1), live = 0;
  HsVmBytes mask = vm_take(&linker.input, (top + 7) / 8);
  if (top <= VM_NARROW_MASK) {
    for (size_t i = 0; i < mask.length; i++) live |= (Word)mask.start[i] << 8 * i;
  } else if (!linker.only_verifies) {
    live = vm_wide_masks.length;
    vm_append(&vm_wide_masks, mask);
  }
  put_cell(live);
  put_cell(top);
  if (!has_result) put_cell(top);
}

static Word link_list(char letter) {
  Word count = vm_read_below(&linker.input, VM_MOST_OPERANDS);
  put_cell(count);
  for (Word i = 0; i < count; i++) {
    if (letter == 'L') link_label(0);
    if (letter == 'F') link_number();
    if (letter == 'A' || letter == 'M') link_atom();
    if (letter == 'F' || letter == 'M' || letter == 'R') link_register();
  }
  vm_expect(count || letter != 'L', "a switch has no targets");
  return count;
}

/* Returns the length of the list, if there is one. */
static Word link_operands(const char *letters, int is_loop) {
  Word length = 0;
  for (; *letters; letters++) switch (*letters) {
    case 'a': link_atom(); break;
    case 'r': link_register(); break;
    case 'n': link_number(); break;
    case 'l': link_label(is_loop); break;
    case 's': link_site(letters[1] == 'r'); break;
    default: length = link_list(*letters);
    }
  return length;
}

static Word peek_count(void) {
  HsVmBytes rest = linker.input;
  return vm_read(&rest);
}

static void expect_count(Word count) { vm_expect(peek_count() == count, "the number of operands is wrong"); }

static void put_wide(Word bits) {
  Cell halves[VM_SHAPE_CELLS];
  memcpy(halves, &bits, sizeof bits);
  for (int i = 0; i < VM_SHAPE_CELLS; i++) put_cell((Word)halves[i]);
}

static Cell by_length(Cell opcode, const char *letters) {
  Word length = link_operands(letters, opcode == VM_LOOP);
  return opcode + (Cell)HS_MIN(length, VM_SHORT_LIST + 1);
}

static Cell link_construct(const char *letters) {
  Word data = vm_read_data(linker.code->module, &linker.input), index = vm_read_constructor_index(&linker.input, data);
  put_wide(vm_constructor_shape(data, index, peek_count()));
  return by_length(VM_ALLOCATE, letters + 1);
}

static Cell link_close(const char *letters) {
  const VmCode *code = vm_read_code(linker.code->module, &linker.input);
  expect_count(code->captures);
  put_wide(vm_code_shape(code));
  return by_length(VM_ALLOCATE, letters + 1);
}

static Cell link_call(Cell opcode, const char *letters) {
  const VmCode *code = vm_read_code(linker.code->module, &linker.input);
  vm_expect(code->kind == VM_CODE_FUNCTION && !code->captures, "a call is not of a function");
  expect_count(code->arity);
  put_cell(code->number);
  return by_length(opcode, letters + 1);
}

/* A primitive's opcode says how many operands it has, so they are not a list. */
static Cell link_primitive(Word instruction, const char *letters) {
  const Primitive *row = read_primitive();
  Cell opcode = instruction == FILE_INVOKE ? row->invoke : instruction == FILE_UNLESS ? row->unless : row->primitive;
  vm_expect(opcode != 0, "a primitive is used in the wrong way");
  expect_count(row->operands);
  if (instruction == FILE_INVOKE) {
    put_cell((Word)opcode);
    return by_length(VM_CALL, letters + 1);
  }
  for (Word count = vm_read(&linker.input); count; count--) link_atom();
  link_operands(letters + 2, 0);
  return opcode;
}

static Cell link_foreign(const char *letters) {
  VmModule *module = linker.code->module;
  VmTarget target = (VmTarget)vm_read_below(&linker.input, VM_TARGET_COUNT);
  const char *name = (const char *)vm_read_string(module, &linker.input).start;
  const char *signature = (const char *)vm_read_string(module, &linker.input).start;
  expect_count(vm_parameter_count(target, signature));
  put_wide(linker.only_verifies ? 0 : VM_ADDRESS(vm_link_foreign(target, name, signature)));
  link_operands(letters + 3, 0);
  return VM_FOREIGN;
}

/* Links the operands, and returns the opcode. */
static Cell link_instruction(Word instruction) {
  const char *letters = operand_letters[instruction];
  switch (instruction) {
  case FILE_FIELDS: return by_length(VM_FIELDS, letters);
  case FILE_APPLY: return by_length(VM_APPLY, letters);
  case FILE_TAIL_APPLY: return by_length(VM_TAIL_APPLY, letters);
  case FILE_JUMP: return by_length(VM_JUMP, letters);
  case FILE_LOOP: return by_length(VM_LOOP, letters);
  case FILE_CHECKPOINT:
    link_operands(letters, 0);
    put_cell(VM_CHECKPOINT);
    return VM_POLL;
  case FILE_CONSTRUCT: return link_construct(letters);
  case FILE_CLOSE: return link_close(letters);
  case FILE_CALL: return link_call(VM_CALL, letters);
  case FILE_TAIL_CALL: return link_call(VM_TAIL_CALL, letters);
  case FILE_UNLESS:
  case FILE_PRIMITIVE:
  case FILE_INVOKE: return link_primitive(instruction, letters);
  case FILE_FOREIGN: return link_foreign(letters);
  default: link_operands(letters, 0); return plain_opcodes[instruction];
  }
}

static int ends_control(Word instruction) {
  static const char enders[] = {FILE_TAIL_CALL,   FILE_TAIL_APPLY, FILE_RETURN,     FILE_RETURN_FORCED,
                                FILE_RETURN_MANY, FILE_JUMP,       FILE_LOOP,       FILE_SWITCH_CONSTRUCTOR,
                                FILE_SWITCH_INT,  FILE_RAISE,      FILE_UNREACHABLE};
  return memchr(enders, (int)instruction, sizeof enders) != 0;
}

/* A loop polls by itself, and so goes to just after its target. */
static void resolve_labels(void) {
  for (Word i = 0; i < linker.labels.count; i += 2) {
    Word place = linker.labels.items[i], is_loop = linker.labels.items[i + 1];
    Word target = linker.starts.items[linker.cells.items[place]];
    vm_expect(!is_loop || linker.cells.items[target] == VM_POLL, "a loop does not poll");
    linker.cells.items[place] = target + (is_loop ? VM_POLL_CELLS : 0) - place;
  }
}

static void translate(VmCode *code, int only_verifies) {
  linker.code = code;
  linker.only_verifies = only_verifies;
  linker.input = code->instructions;
  linker.instruction_count = vm_read_count(&linker.input);
  linker.cells.count = linker.starts.count = linker.labels.count = 0;
  for (int i = 0; i < VM_POLL_CELLS; i++) put_cell((Word)code->stub[i]);
  Word instruction = FILE_FORCE;
  for (Word i = 0; i < linker.instruction_count; i++) {
    hs_push(&linker.starts, linker.cells.count);
    put_cell(0);
    Cell opcode = link_instruction(instruction = vm_read_below(&linker.input, FILE_OPCODE_COUNT));
    linker.cells.items[linker.starts.items[i]] = (Word)opcode;
  }
  vm_expect(ends_control(instruction) && !linker.input.length, "a function does not end properly");
  resolve_labels();
}

static void link_code(void *argument) {
  VmCode *code = argument;
  translate(code, 0);
  code->cells = hs_calloc(linker.cells.count, sizeof(Cell));
  for (Word i = 0; i < linker.cells.count; i++) code->cells[i] = (Cell)linker.cells.items[i];
  vm_entries[code->number] = code->cells + VM_POLL_CELLS;
}

int vm_link(VmCode *code) {
  /* The program may be about to read it. */
  int error = errno, is_linked = code->cells || vm_attempt(link_code, code);
  errno = error;
  return is_linked;
}

void vm_verify(VmModule *module) {
  vm_open(module);
  for (Word i = 0; i < module->codes.count; i++) translate(vm_codes[module->first_code + i], 1);
}
