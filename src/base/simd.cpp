#include "base/simd.h"

#include <hwy/targets.h>
#include <strings.h>

#include <cstdlib>
#include <string>

#include "base/error.h"

namespace gesso::engine {
namespace {

bool cpu_runs(int64_t target) {
#if HWY_ARCH_X86
  if (target == HWY_AVX3) return __builtin_cpu_supports("x86-64-v4");
  if (target == HWY_AVX2) return __builtin_cpu_supports("x86-64-v3");
  if (target == HWY_SSE4) return __builtin_cpu_supports("x86-64-v2");
#endif
  return target == HWY_STATIC_TARGET;
}

struct Choice {
  explicit Choice(int64_t chosen) : target(chosen) {
    hwy::ChosenTarget table;
    table.Update(chosen);
    table_index = table.GetIndex();
  }

  int64_t target;
  size_t table_index;
};

int64_t configured_target() {
  const std::vector<int64_t> targets = simd_targets();
  const char* setting = std::getenv("GESSO_SIMD");
  if (setting == nullptr || *setting == '\0') return targets.front();
  std::string names;
  for (const int64_t target : targets) {
    if (strcasecmp(setting, simd_name(target)) == 0) return target;
    names += std::string(" ") + simd_name(target);
  }
  refuse(Status::invalid_argument, "", "GESSO_SIMD is '{}', but this CPU offers only{}", setting, names);
}

Choice& choice() {
  static Choice current(configured_target());
  return current;
}

}  // namespace

std::vector<int64_t> simd_targets() {
  std::vector<int64_t> targets;
  for (int64_t rest = HWY_TARGETS; rest != 0; rest &= rest - 1) {
    if (cpu_runs(rest & -rest)) targets.push_back(rest & -rest);
  }
  return targets;
}

const char* simd_name(int64_t target) { return target == HWY_AVX3 ? "AVX512" : hwy::TargetName(target); }
int64_t simd_target() { return choice().target; }
void use_simd_target(int64_t target) { choice() = Choice(target); }
size_t simd_table_index() { return choice().table_index; }

}  // namespace gesso::engine
