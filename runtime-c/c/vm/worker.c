/* A worker, which has no code of its own. A message is a letter, a length in four bytes with the lowest first, and then
 * as many bytes. The library's Control.Remote is the sender's side:
 *
 *   worker  H  a greeting that has the version
 *   sender  M  the hashes of its modules, in order
 *   worker  W  a hash that it lacks              sender  C  that module            (as often as need be)
 *   worker  R  nothing                           sender  A  an action that yields bytes
 *   worker  R  those bytes                                                         (and then M again) */
#include "builtins.h"
#include "control.h"
#include "natives.h"
#include "serial.h"
#include <fcntl.h>

enum { MESSAGE_HEAD = 5, MESSAGE_STEP = 1 << 16 };

static FILE *from_sender, *to_sender;

/* The program gets an empty input, and its output goes with its errors. */
static void take_standard_streams(void) {
  int nothing = open("/dev/null", O_RDONLY);
  from_sender = fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3), "rb");
  to_sender = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3), "wb");
  if (!from_sender || !to_sender || dup2(nothing, STDIN_FILENO) < 0 || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
    vm_refuse("its standard streams are not open");
  close(nothing);
}

static void send_message(char letter, HsVmBytes content) {
  if ((Word)content.length >> 32) vm_refuse("a message is over 4 GB");
  putc(letter, to_sender);
  for (int i = 0; i < MESSAGE_HEAD - 1; i++) putc((int)(content.length >> 8 * i & 255), to_sender);
  if (content.length) fwrite(content.start, 1, content.length, to_sender);
  if (fflush(to_sender) || ferror(to_sender)) vm_refuse("the sender has gone");
}

static void receive_exactly(uint8_t *bytes, size_t length) {
  if (fread(bytes, 1, length, from_sender) != length) vm_refuse("its input ends within a message");
}

/* Memory is taken only as the bytes arrive. */
static VmBuffer receive_message(char letter) {
  uint8_t head[MESSAGE_HEAD];
  VmBuffer content = {0, 0, 0};
  size_t length = 0;
  receive_exactly(head, 1);
  if (head[0] != letter) vm_refuse("its input is not what a sender writes");
  receive_exactly(head + 1, sizeof head - 1);
  for (int i = MESSAGE_HEAD - 1; i; i--) length = length << 8 | head[i];
  for (size_t step; (step = HS_MIN(length - content.length, MESSAGE_STEP));)
    receive_exactly(vm_extend(&content, step), step);
  return content;
}

static void obtain_module(HsVmBytes hash, const HsVmStore *store) {
  HsVmBytes file = store ? store->fetch(hash.start) : (HsVmBytes){0, 0};
  int is_new = !file.length;
  if (is_new) {
    send_message('W', hash);
    VmBuffer received = receive_message('C');
    file = vm_contents(&received);
  }
  VmModule *module = vm_load_module(&file);
  vm_expect(vm_bytes_equal(module->hash, hash), "a module is not the one that was asked for");
  if (is_new && store) store->keep(module->file);
}

static void serve_request(const HsVmStore *store) {
  VmBuffer message = receive_message('M');
  for (HsVmBytes hashes = vm_contents(&message); hashes.length;) {
    HsVmBytes hash = vm_take(&hashes, HS_VM_HASH_BYTES);
    if (!vm_find_module(hash)) obtain_module(hash, store);
  }
  free(message.start);
  send_message('R', vm_bytes_of(""));
  message = receive_message('A');
  Word word = vm_deserialise(vm_contents(&message));
  free(message.start);
  HsVmEnding ending = vm_interpret(vm_builtins.force_action, &word);
  if (ending == HS_VM_FAILED) hs_abort(HS_EXIT_FAILURE, hs_vm_problem());
  if (ending == HS_VM_RAISED || vm_kind(word = vm_resolve(word)) != HS_VM_BYTES) vm_refuse("an action gave no answer");
  send_message('R', vm_bytes_within(word));
}

static void serve_requests(void *store) {
  take_standard_streams();
  send_message('H', vm_bytes_of("hsc worker 1"));
  for (int next; (next = getc(from_sender)) != EOF;) {
    ungetc(next, from_sender);
    serve_request(*(const HsVmStore **)store);
  }
}

int hs_vm_serve(const HsVmStore *store) { return vm_attempt(serve_requests, &store); }
