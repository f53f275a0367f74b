/* What `foreign import jscript` is translated to: it pushes the arguments, applies an expression to them, and takes the
 * result. vm/host.js has the other side. Haskell knows a JavaScript object by a number. */
#include <stdint.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#define IN_JAVASCRIPT(method, number) EM_ASM_DOUBLE({ return Module.haskell.method($0); }, (double)(number))
#else
#include <stdio.h>
#include <stdlib.h>
#define IN_JAVASCRIPT(method, number) lack_javascript((double)(number))

static double lack_javascript(double unused) {
  (void)unused;
  fputs("this program calls JavaScript, so it must be built with -t js\n", stderr);
  exit(1);
}
#endif

void hs_js_push_number(double number) { (void)IN_JAVASCRIPT(pushNumber, number); }

void hs_js_push_boolean(int64_t truth) { (void)IN_JAVASCRIPT(pushBoolean, truth); }

void hs_js_push_object(int64_t object) { (void)IN_JAVASCRIPT(pushObject, object); }

/* The expression calls its arguments `$`. */
void hs_js_apply(void *expression) { (void)IN_JAVASCRIPT(apply, (uintptr_t)expression); }

double hs_js_take_number(void) { return IN_JAVASCRIPT(takeNumber, 0); }

int64_t hs_js_take_boolean(void) { return (int64_t)IN_JAVASCRIPT(takeBoolean, 0); }

int64_t hs_js_take_object(void) { return (int64_t)IN_JAVASCRIPT(takeObject, 0); }
