#define __HSC__ 1
#define __GLASGOW_HASKELL__ 910
#define __GLASGOW_HASKELL_PATCHLEVEL1__ 1
#define MIN_VERSION_GLASGOW_HASKELL(a, b, c, d) ((a) * 100 + (b) < 910 || (a) * 100 + (b) == 910 && (c) <= 1)
