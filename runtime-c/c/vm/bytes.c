/* Reading what cannot be trusted, writing, and tables keyed by bytes. */
#include "bytes.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static jmp_buf *innermost_attempt;
static char latest_problem[512];

const char *hs_vm_problem(void) { return latest_problem; }

int vm_attempt(void (*work)(void *), void *argument) {
  jmp_buf attempt, *volatile outer = innermost_attempt;
  innermost_attempt = &attempt;
  if (setjmp(attempt)) {
    innermost_attempt = outer;
    return 0;
  }
  work(argument);
  innermost_attempt = outer;
  return 1;
}

void vm_refuse(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(latest_problem, sizeof latest_problem, format, arguments);
  va_end(arguments);
  if (!innermost_attempt) hs_abort(HS_EXIT_FAILURE, latest_problem);
  longjmp(*innermost_attempt, 1);
}

void vm_expect(int condition, const char *what_is_wrong) {
  if (!condition) vm_refuse("it is damaged: %s", what_is_wrong);
}

HsVmBytes vm_take(HsVmBytes *bytes, Word length) {
  vm_expect(length <= bytes->length, "a part ends too soon");
  HsVmBytes taken = {bytes->start, (size_t)length};
  bytes->start += taken.length;
  bytes->length -= taken.length;
  return taken;
}

Word vm_read(HsVmBytes *bytes) {
  Word number = 0;
  for (int shift = 0;; shift += 7) {
    vm_expect(shift < 64, "a number is too long");
    uint8_t byte = *vm_take(bytes, 1).start;
    number |= (Word)(byte & 127) << shift;
    if (byte < 128) return number;
  }
}

Word vm_read_below(HsVmBytes *bytes, Word limit) {
  Word number = vm_read(bytes);
  vm_expect(number < limit, "a number is out of range");
  return number;
}

Word vm_read_count(HsVmBytes *bytes) { return vm_read_below(bytes, bytes->length); }
HsVmBytes vm_read_bytes(HsVmBytes *bytes) { return vm_take(bytes, vm_read(bytes)); }

Word vm_read_signed(HsVmBytes *bytes) {
  Word number = vm_read(bytes);
  return number >> 1 ^ -(number & 1);
}

Word vm_read_integer(HsVmBytes *bytes) {
  Word signed_count = vm_read_signed(bytes), count = (Signed)signed_count < 0 ? -signed_count : signed_count;
  vm_expect(count && count <= bytes->length, "an integer has the wrong length");
  Word *integer = hs_allocate(2 + count);
  integer[0] = HS_INTEGER_HEADER;
  integer[1] = signed_count;
  for (Word i = 0; i < count; i++) integer[2 + i] = vm_read(bytes);
  vm_expect(integer[1 + count] != 0, "an integer starts with 0");
  return VM_ADDRESS(integer) + HS_TAG_OBJECT;
}

uint8_t *vm_extend(VmBuffer *buffer, size_t length) {
  if (length >= buffer->capacity - buffer->length) {
    if (length > SIZE_MAX / 4 - buffer->length) hs_heap_overflow();
    buffer->capacity = 2 * (buffer->length + length) + 64;
    if (!(buffer->start = realloc(buffer->start, buffer->capacity))) hs_heap_overflow();
  }
  buffer->length += length;
  return buffer->start + buffer->length - length;
}

void vm_append(VmBuffer *buffer, HsVmBytes bytes) {
  if (bytes.length) memcpy(vm_extend(buffer, bytes.length), bytes.start, bytes.length);
}

void vm_write(VmBuffer *buffer, Word number) {
  for (; number >= 128; number >>= 7) *vm_extend(buffer, 1) = (uint8_t)(number | 128);
  *vm_extend(buffer, 1) = (uint8_t)number;
}

void vm_write_signed(VmBuffer *buffer, Word number) { vm_write(buffer, number << 1 ^ -(number >> 63)); }

void vm_write_bytes(VmBuffer *buffer, HsVmBytes bytes) {
  vm_write(buffer, bytes.length);
  vm_append(buffer, bytes);
}

HsVmBytes vm_bytes_of(const char *text) { return (HsVmBytes){(const uint8_t *)text, strlen(text)}; }

HsVmBytes vm_bytes_within(Word array) { return (HsVmBytes){HS_BYTES_AT(array, 0), (size_t)hs_bytes_length(array)}; }

Word vm_new_bytes(HsVmBytes bytes) {
  Word array = hs_bytes_new(bytes.length);
  hs_bytes_copy_from_address(VM_ADDRESS(bytes.start), array, 0, bytes.length);
  return array;
}

int vm_bytes_equal(HsVmBytes a, HsVmBytes b) {
  return a.length == b.length && (!a.length || !memcmp(a.start, b.start, a.length));
}

uint32_t vm_checksum(HsVmBytes bytes) {
  static uint32_t remainders[256];
  for (uint32_t byte = 1; !remainders[255]; byte++) {
    uint32_t remainder = byte;
    for (int bit = 0; bit < 8; bit++) remainder = remainder >> 1 ^ (remainder & 1 ? 0xedb88320u : 0);
    remainders[byte] = remainder;
  }
  uint32_t sum = UINT32_MAX;
  for (size_t i = 0; i < bytes.length; i++) sum = sum >> 8 ^ remainders[(sum ^ bytes.start[i]) & 255];
  return ~sum;
}

typedef struct VmMapEntry {
  HsVmBytes key;
  Word value;
} VmMapEntry;

/* Open addressing, in a table whose size is a power of two. The hash is FNV-1a. */
static VmMapEntry *map_entry(const VmMap *map, HsVmBytes key) {
  uint32_t hash = 2166136261u;
  for (size_t i = 0; i < key.length; i++) hash = (hash ^ key.start[i]) * 16777619u;
  for (size_t place = hash;; place++) {
    VmMapEntry *entry = &map->entries[place & (map->capacity - 1)];
    if (!entry->value || vm_bytes_equal(entry->key, key)) return entry;
  }
}

Word vm_map_get(const VmMap *map, HsVmBytes key) { return map->count ? map_entry(map, key)->value : 0; }

void vm_map_put(VmMap *map, HsVmBytes key, Word value) {
  if (2 * map->count >= map->capacity) {
    size_t capacity = HS_MAX(4 * map->capacity, 256);
    VmMap bigger = {hs_calloc(capacity, sizeof(VmMapEntry)), map->count, capacity};
    for (size_t i = 0; i < map->capacity; i++)
      if (map->entries[i].value) *map_entry(&bigger, map->entries[i].key) = map->entries[i];
    free(map->entries);
    *map = bigger;
  }
  VmMapEntry *entry = map_entry(map, key);
  map->count += !entry->value;
  *entry = (VmMapEntry){key, value};
}

void vm_map_clear(VmMap *map) {
  free(map->entries);
  *map = (VmMap){0, 0, 0};
}
