// Draws a display list on the CPU. Threads first take chunks of items and bin them, then take bands and paint them.
//
// Bins hold coverage, so a frame of many long paths could fill memory. Past a budget, what is binned so far is painted
// as one "wave" into bands that are kept aside, and only the last wave writes to the target. An item that reads back
// also ends a wave. Neither waves nor threads change any pixel.
#pragma once

#include <vector>

#include "image/pixmap.h"
#include "raster/band_painter.h"
#include "raster/bins.h"
#include "scene/display_list.h"

namespace gesso::engine {

/// Holds memory from one frame to the next, so that steady frames allocate nothing.
class Rasterizer {
 public:
  static constexpr size_t kUsualWaveBytes = size_t{32} << 20;

  explicit Rasterizer(size_t wave_bytes = kUsualWaveBytes) : bins_(wave_bytes) {}

  /// While this lasts, helpers bin a list as it is built. The next `draw` must be of all that list.
  class HeadStart final : ItemListener {
   public:
    HeadStart(Rasterizer& rasterizer, DisplayList& list, const Pixmap& target, int most_workers);
    HeadStart(const HeadStart&) = delete;
    HeadStart& operator=(const HeadStart&) = delete;
    ~HeadStart();

   private:
    void on_settled(std::span<const Item> items) override;
    void on_starting_over() override { rasterizer_.drop_head_start(); }

    Rasterizer& rasterizer_;
    DisplayList& list_;
    int band_count_;
    int most_workers_;
    bool has_begun_ = false;  // There is only one, which bounds the work that is thrown away.
  };

  /// If this throws, the target is untouched. With `damage`, only its cells are written.
  void draw(const DisplayList& list, const Pixmap& target, int most_workers, const Damage* damage = nullptr);

  size_t reserved_bytes() const;

 private:
  struct alignas(kVectorBytes) Painter {
    Band band;
    PodVector<CommandSlice> slices;
  };

  void drop_head_start();

  void draw_items(const DisplayList& list, std::span<const Item> items, const Target& target, const Damage* damage);
  void draw_waves(const DisplayList& list, std::span<const Item> items, Wave wave);
  void paint_wave(const Wave& wave, int workers);
  static Target target_of(const Pass& pass, PodVector<uint32_t>& spare);
  void run_blurs(const Pass& pass, const Pixmap& pixels, bool mirrors);

  Bins bins_;
  bool has_head_start_ = false;
  int most_workers_ = 1;
  int band_count_ = 0;
  std::vector<Painter> painters_;
  std::vector<Band> kept_bands_;
  bool keeps_bands_ = false;

  // For pixels that only a blur reads.
  PodVector<uint32_t> pass_pixels_;
  PodVector<uint32_t> read_pixels_;
  FilterScratch filter_;
};

}  // namespace gesso::engine
