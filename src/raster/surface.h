#pragma once

#include <atomic>
#include <span>

#include "base/handles.h"
#include "gesso/wire.hpp"
#include "raster/repainter.h"
#include "scene/scene.h"

namespace gesso::engine {

/// Draws in place of the rasterizer.
class Renderer {
 public:
  virtual ~Renderer() = default;

  /// Returns false, having done nothing, to leave a frame to the rasterizer.
  virtual bool draw(const DisplayList& list, const Pixmap& target, int workers) = 0;
};

/// Borrowed pixels that one thread at a time draws on.
class Surface final : public Object {
 public:
  static constexpr char kKind[] = "surface";

  explicit Surface(const Pixmap& target) : Object(kKind), target_(target) {}

  size_t native_bytes() const override { return sizeof *this; }

  /// One thread's turn with the surface. Making a second at the same time is an error.
  class Turn {
   public:
    explicit Turn(Surface& surface);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { surface_.in_use_ = false; }

    const Pixmap& pixels() const { return surface_.target_; }
    void set_threads(int threads);
    void set_renderer(std::unique_ptr<Renderer> renderer) { surface_.renderer_ = std::move(renderer); }
    void track_damage(bool enabled);

    /// What the latest frame repainted.
    std::span<const PixelBox> damage() const { return surface_.damage_; }

    wire::FrameStats submit(std::span<const std::byte> batch);

    /// No other drawing has had the same `author`.
    void submit(const Drawing& drawing, uint64_t author);

    /// Whether the latest batch hid all that was there before.
    bool was_covered() const { return was_covered_; }

    /// Keeps the surface from any further use, so that its owner may free the pixels.
    void retire() { surface_.is_retired_ = true; }

   private:
    template <class Record>
    wire::FrameStats draw_frame(const Record& record);

    Surface& surface_;
    bool was_covered_ = false;
  };

 private:
  void draw(const DisplayList& list, Rasterizer& rasterizer, int workers);

  Pixmap target_;
  int threads_ = 0;
  uint64_t last_author_ = 0;  // Of the drawing that the pixels are known to hold.
  std::unique_ptr<Renderer> renderer_;
  std::unique_ptr<Repainter> repainter_;
  std::span<const PixelBox> damage_;
  PixelBox whole_ = target_.bounds();
  bool is_retired_ = false;
  std::atomic<bool> in_use_ = false;
};

}  // namespace gesso::engine
