// Running out of memory is an error like any other, and running for long takes no more of it.

#include <malloc.h>

#include <atomic>
#include <thread>

#include "support/random_drawing.h"
#include "ui/support.h"

namespace {

/// The allocation that takes this to 0 fails.
std::atomic<int64_t> countdown = 0;

void count_allocation() {
  if (countdown.load(std::memory_order_relaxed) > 0 && countdown.fetch_sub(1) == 1) throw std::bad_alloc();
}

}  // namespace

// The linker sends this program's calls of operator new here, which leaves a sanitizer's own in place.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
void* __real__Znwm(size_t size);
void* __real__Znam(size_t size);
void* __real__ZnwmSt11align_val_t(size_t size, std::align_val_t alignment);
void* __wrap__Znwm(size_t size) { return count_allocation(), __real__Znwm(size); }
void* __wrap__Znam(size_t size) { return count_allocation(), __real__Znam(size); }
void* __wrap__ZnwmSt11align_val_t(size_t size, std::align_val_t alignment) {
  return count_allocation(), __real__ZnwmSt11align_val_t(size, alignment);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace gesso::test {
namespace {

void empty_caches() {
  const uint64_t usual = stats().cache_budget;
  set_cache_budget(0);
  set_cache_budget(usual);
}

/// Runs `round` with each allocation of its call failing in turn, from cold. Returns how many there were.
/// It is given a function that makes the call, and tells whether memory ran out during it.
int fail_each_allocation(const auto& round) {
  int failing = 0;
  for (bool has_failed = true; has_failed && !testing::Test::HasFailure();) {
    SCOPED_TRACE(testing::Message() << "allocation " << ++failing);
    empty_caches();
    // A new thread has kept no memory from the round before.
    std::jthread([&] {
      round([&](const auto& call) {
        countdown = failing;
        call();
        return has_failed = countdown.exchange(0) <= 0;
      });
    }).join();
  }
  return failing - 1;
}

void fail_each_allocation_of_a_frame(int threads, bool tracks_damage) {
  const RandomDrawing drawing(false);
  Canvas canvas;
  canvas.clear(0xFFFFFFFF);
  for (int seed = 0; seed < 60; ++seed) drawing.draw(canvas, seed);
  const auto submit = [&](Surface& surface) {
    return gesso_surface_submit(surface.handle(), canvas.batch().data(), canvas.batch().size(), nullptr);
  };
  const auto new_surface = [&] {
    Surface surface(RandomDrawing::kWidth, RandomDrawing::kHeight);
    surface.set_threads(threads);
    surface.track_damage(tracks_damage);
    return surface;
  };
  const Image expected = [&] {
    Surface surface = new_surface();
    check(submit(surface));
    return Image::of(surface);
  }();
  empty_caches();
  const auto before = stats();

  const int allocations = fail_each_allocation([&](const auto& attempt) {
    Surface surface = new_surface();
    gesso_status status = GESSO_STATUS_OK;
    if (attempt([&] { status = submit(surface); })) {
      ASSERT_EQ(status, GESSO_STATUS_OUT_OF_MEMORY);
      ASSERT_EQ(std::ranges::count(surface.pixels(), 0), surface.pixels().size());
      status = submit(surface);
    }
    ASSERT_EQ(status, GESSO_STATUS_OK) << gesso_error_message();
    ASSERT_TRUE(Image::of(surface) == expected);
  });
  EXPECT_GT(allocations, 100);
  empty_caches();
  EXPECT_EQ(stats().live_handles, before.live_handles);
  EXPECT_LE(stats().native_bytes, before.native_bytes);
}

TEST(OutOfMemory, RefusesAFrameWholeAndTheNextIsRight) { fail_each_allocation_of_a_frame(1, false); }
TEST(OutOfMemory, DoesSoWithThreadsAndDamage) { fail_each_allocation_of_a_frame(4, true); }

#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)  // They replace the heap that it measures.
TEST(Soak, ChangingTextImagesAndWidgetsKeepMemoryFlat) {
  const int frames = std::getenv("GESSO_FRAMES") != nullptr ? std::stoi(std::getenv("GESSO_FRAMES")) : 20'000;
  set_cache_budget(1 << 20);  // So that the caches fill early on.
  const State<int> frame(0);
  Texture stream = Image::flat(16, 16, 0xFF000000).texture();
  Driver ui(160, 160, [&] {
    const int now = frame.get();
    ColumnView all;
    all.add(text("Frame " + std::to_string(now)).font_size(10 + now % 997 / 100.0));
    all.add(row(image(stream).width(20 + now % 9), image(Image::flat(8, 8, 0xFF000000 | now).texture())));
    for (int i = now; i < now + now % 3; ++i) all.add(button(std::to_string(i), [] {}).key(std::to_string(i)));
    return all;
  });
  const auto heap_after = [&](int count) {
    for (int i = 0; i < count; ++i) {
      const uint32_t pixel = 0xFF000000 | i;
      stream.upload({std::as_bytes(std::span(&pixel, 1)), 1, 1}, i % 16, 0);
      frame.set(frame.get() + 1);
      ui.settle();
    }
    return int64_t{mallinfo().uordblks} + mallinfo().hblkhd;
  };
  const int64_t warm = heap_after(5000);
  const int64_t growth = heap_after(frames) - warm;
  RecordProperty("growth", std::to_string(growth));
  EXPECT_LT(growth, 256 << 10);  // The smallest block, lost in each frame, would be twice that.
  EXPECT_TRUE(ui.has("Frame " + std::to_string(5000 + frames)));
}
#endif

}  // namespace
}  // namespace gesso::test
