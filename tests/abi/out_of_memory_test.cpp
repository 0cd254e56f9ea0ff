// Running out of memory is an error like any other.

#include <atomic>
#include <thread>

#include "support/random_drawing.h"
#include "ui/model.h"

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

/// Draws a frame as a host that answers nothing would, so that only the engine allocates.
void tick(Driver& ui) {
  const gesso_host silent = [](void* /*context*/, const void* /*call*/, size_t /*size*/, gesso_answer* /*answer*/) {};
  uint32_t drew = 0;
  const gesso_status status = gesso_app_tick(ui.app().handle(), silent, nullptr, 1, ui.picture().handle(), 1, 0, &drew);
  if (status != GESSO_STATUS_OUT_OF_MEMORY) check(status);
}

TEST(OutOfMemory, RefusesMutationsWholeOrFinishesThemLater) {
  int allocations = 0;
  int refusals = 0;
  for_seeds(seeds(3), [&](Random& random) {
    Model model;
    const Mutations first = valid_mutations(random, model, 30, true);
    const size_t first_count = model.nodes.size();
    Mutations second = valid_mutations(random, model, 12, true);
    if (model.moves()) return;
    const auto start = [&](RawWindow& window) {
      window.ui.feed(FocusEvent{1, false});  // Then no caret blinks.
      window.apply(first);
    };
    RawWindow expected(200, 160);
    start(expected);
    expected.apply(second);
    allocations += fail_each_allocation([&](const auto& attempt) {
      RawWindow window(200, 160);
      start(window);
      engine::Tree& tree = tree_of(window.ui);
      bool was_refused = true;
      attempt([&] {
        try {
          tree.apply(second.message().encoder.bytes());
        } catch (const std::bad_alloc&) {
          return;
        }
        was_refused = false;
        tick(window.ui);
      });
      if (was_refused) {
        ++refusals;
        ASSERT_EQ(tree.node_count(), first_count);
        ASSERT_EQ(window.apply(second), "");
      } else {
        window.ui.settle();
      }
      ASSERT_EQ(tree.node_count(), model.nodes.size());
      expect_same_pixels(window.ui.picture(), expected.ui.picture(), "out-of-memory");
    });
  });
  EXPECT_GT(refusals, 50);
  EXPECT_GT(allocations - refusals, 50);
}

}  // namespace
}  // namespace gesso::test
