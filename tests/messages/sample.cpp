#include "sample.hpp"

sample::Everything sample::echo(EverythingView request) { return request.copy(); }

sample::Everything sample::known(LeafView request) {
  if (!request.class_().empty()) throw std::runtime_error(std::string(request.class_()));
  const Leaf leaf{Mood::very_glad, "żółw 🐢", true};
  return {-7,
          -(int64_t{1} << 40),
          uint64_t{1} << 62,
          0.1,
          leaf,
          {1, 2, 3},
          {true, false},
          {{1.5, 2.5}, {}},
          {leaf, {Mood::default_, "", false}},
          {{"a", {0.25F}}, {"b", {}}},
          {{Mood::default_, {{9, leaf}}}}};
}
