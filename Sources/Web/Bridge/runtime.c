// All that the compiled Swift needs of a C library, so that the module imports nothing.
//
// wasi-libc's allocator would add 4 KB to the download. This one rounds each block up to a power of two and keeps a list
// of the free ones of each size. It never joins blocks, so memory stays at the most that each size has needed.
#include <stddef.h>
#include <stdint.h>

/// The header before each block, which keeps the block aligned as far as any Swift type is.
typedef struct __attribute__((aligned(16))) Block {
  struct Block *next;
  int order;
} Block;

enum { page_size = 65536 };

extern Block __heap_base;
static uintptr_t heap_end;
static Block *free_blocks[32];

static Block *new_block(int order) {
  if (heap_end == 0) heap_end = ((uintptr_t)&__heap_base + 15) & ~(uintptr_t)15;
  uint64_t end = (uint64_t)heap_end + ((uint64_t)1 << order);
  size_t pages = (size_t)(end / page_size + 1), present = __builtin_wasm_memory_size(0);
  if (pages > present && __builtin_wasm_memory_grow(0, pages - present) == (size_t)-1) __builtin_trap();

  Block *block = (Block *)heap_end;
  heap_end = (uintptr_t)end;
  *block = (Block){NULL, order};
  return block;
}

int posix_memalign(void **result, size_t alignment, size_t size) {
  if (size >= 1 << 30 || alignment > sizeof(Block)) __builtin_trap();
  int order = 32 - __builtin_clz(size + sizeof(Block) - 1);
  Block *block = free_blocks[order] != NULL ? free_blocks[order] : new_block(order);
  free_blocks[order] = block->next;
  *result = block + 1;
  return 0;
}

void free(void *memory) {
  if (memory == NULL) return;
  Block *block = (Block *)memory - 1;
  block->next = free_blocks[block->order];
  free_blocks[block->order] = block;
}

/// Seeds the hashing of ids. They are numbers of our own making, so nobody can choose them to collide.
void arc4random_buf(void *bytes, size_t count) { __builtin_memset(bytes, 0x5A, count); }
