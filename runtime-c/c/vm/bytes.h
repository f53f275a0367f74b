/* Reading what cannot be trusted, writing, and tables keyed by bytes. */
#ifndef VM_BYTES_H
#define VM_BYTES_H
#include "objects.h"

/* Runs some work, and returns false if that is refused. */
int vm_attempt(void (*work)(void *), void *argument);
/* Ends the innermost attempt, with a reason in the manner of printf. */
HS_NORETURN void vm_refuse(const char *format, ...);
/* Refuses damaged input, unless the condition holds. */
void vm_expect(int condition, const char *what_is_wrong);

/* Each of these takes from the front of the bytes. A number has seven bits to a byte, the lowest first. */
Word vm_read(HsVmBytes *bytes);
Word vm_read_below(HsVmBytes *bytes, Word limit);
/* A count of things that follow, each of at least one byte. */
Word vm_read_count(HsVmBytes *bytes);
Word vm_read_signed(HsVmBytes *bytes);
HsVmBytes vm_take(HsVmBytes *bytes, Word length);
/* A length, and then as many bytes. */
HsVmBytes vm_read_bytes(HsVmBytes *bytes);
/* A signed count of limbs, and then the limbs of an integer that is no immediate. */
Word vm_read_integer(HsVmBytes *bytes);

typedef struct {
  uint8_t *start;
  size_t length, capacity;
} VmBuffer;

/* Returns where the new bytes go. */
uint8_t *vm_extend(VmBuffer *buffer, size_t length);
void vm_append(VmBuffer *buffer, HsVmBytes bytes);
void vm_write(VmBuffer *buffer, Word number);
void vm_write_signed(VmBuffer *buffer, Word number);
void vm_write_bytes(VmBuffer *buffer, HsVmBytes bytes);
HS_INLINE HsVmBytes vm_contents(const VmBuffer *buffer) { return (HsVmBytes){buffer->start, buffer->length}; }

HsVmBytes vm_bytes_of(const char *text);
/* These convert from and to a byte array in the heap. */
HsVmBytes vm_bytes_within(Word array);
Word vm_new_bytes(HsVmBytes bytes);
int vm_bytes_equal(HsVmBytes a, HsVmBytes b);
/* CRC-32, as in zlib. */
uint32_t vm_checksum(HsVmBytes bytes);

typedef struct {
  struct VmMapEntry *entries;
  size_t count, capacity;
} VmMap;

/* No value is 0, which stands for none. Keys are not copied. */
Word vm_map_get(const VmMap *map, HsVmBytes key);
void vm_map_put(VmMap *map, HsVmBytes key, Word value);
void vm_map_clear(VmMap *map);

#endif
