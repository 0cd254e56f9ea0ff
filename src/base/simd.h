// Chooses among the instruction sets that Highway compiled the kernels for.
//
// Highway's own chooser lives in libhwy, which comes only as a shared library that needs the system's libstdc++.
// Gesso ships as one self-contained file, so it uses Highway's headers alone and asks the compiler about the CPU.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gesso::engine {

/// Highway's bit for each target that is compiled in and that this CPU runs, best first.
std::vector<int64_t> simd_targets();

const char* simd_name(int64_t target);

/// The target in use: the one that GESSO_SIMD names, or else the best.
int64_t simd_target();

/// For tests. No frame may be in progress.
void use_simd_target(int64_t target);

size_t simd_table_index();

}  // namespace gesso::engine

/// The version of `kernel` for the target in use. For files that include <hwy/foreach_target.h>.
#define GESSO_DISPATCH(kernel)                                                                                   \
  ([] {                                                                                                          \
    static constexpr decltype(&HWY_STATIC_DISPATCH(kernel)) kTable[] = {nullptr, HWY_CHOOSE_TARGET_LIST(kernel), \
                                                                        HWY_CHOOSE_FALLBACK(kernel)};            \
    return kTable[::gesso::engine::simd_table_index()];                                                          \
  }())
