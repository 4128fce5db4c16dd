// What the compiled Swift asks of a C library, and wasi-libc either lacks or would import from the page.
#include <stddef.h>

// The stack protector compares with this. A random one would need an import, so it is made of the bytes that end a string.
unsigned long __stack_chk_guard = 0x000AFF0D;

void __stack_chk_fail(void) { __builtin_trap(); }

// Seeds Swift's hashing. What is hashed is numbers of our own making, so nobody can choose them to collide.
void arc4random_buf(void *bytes, size_t count) { __builtin_memset(bytes, 0x5A, count); }
