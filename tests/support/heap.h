#pragma once

#include <malloc.h>

#include <cstdint>

namespace gesso::test {

/// In use, of the C library's heap.
inline int64_t heap_bytes() { return int64_t{mallinfo().uordblks} + mallinfo().hblkhd; }

}  // namespace gesso::test
