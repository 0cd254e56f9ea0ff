// Usage: gesso-fuzz --target=NAME [libFuzzer's options]

#include "fuzz/target.h"
#include "support/random.h"

namespace {
const gesso::test::Target* target = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  constexpr std::string_view kOption = "--target=";
  const std::string first = *count > 1 ? (*arguments)[1] : "";
  target = &gesso::test::target_named(first.starts_with(kOption) ? first.substr(kOption.size()) : "");
  gesso::test::shared_handles();
  gesso::set_work_budget(20'000'000);
  gesso::set_cache_budget(16 << 20);
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  gesso::test::Random random(int(seed >> 1));
  const auto given = std::as_bytes(std::span(data, size));
  gesso::test::Bytes input(given.begin(), given.end());
  if (size < 4 || random.below(100) == 0) {
    input = target->example(random);
  } else if (!target->shape.empty() && random.below(4) != 0) {
    change_by_schema(input, target->shape, random);
  } else {
    return LLVMFuzzerMutate(data, size, most);
  }
  if (input.size() > most) return size;
  std::ranges::copy(input, reinterpret_cast<std::byte*>(data));
  return input.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  target->run(std::as_bytes(std::span(data, size)));
  return 0;
}
// NOLINTEND(readability-identifier-naming)
