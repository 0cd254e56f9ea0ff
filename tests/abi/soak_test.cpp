// Running for long takes no more memory.

#include "support/heap.h"
#include "ui/support.h"

namespace gesso::test {
namespace {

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
    return heap_bytes();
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
