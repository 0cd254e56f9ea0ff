// A program of its own, as it counts every allocation.

#include <gtest/gtest.h>

#include "gesso/gesso.hpp"

namespace {
thread_local size_t allocations = 0;
}

void* operator new(size_t size) {
  ++allocations;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

TEST(Recording, AllocatesNothingOnceItHasMemory) {
  gesso::PathBuilder steps;
  const gesso::Path path = steps.circle(4, 4, 3).build();
  const gesso::Texture texture = gesso::Surface(1, 1).snapshot();
  const gesso::Stroke pen{.dashes = {1, 2}};
  gesso::Canvas canvas;
  const auto frame = [&] {
    const size_t before = allocations;
    for (int i = 0; i < 100; ++i)
      canvas.set_stroke(pen).fill_path(path).stroke_path(steps).draw_image(texture, 0, 0).draw_text("Hi", 0, 8);
    canvas.reset();
    return allocations - before;
  };
  EXPECT_NE(frame(), 0);
  EXPECT_EQ(frame(), 0);
}
