#include "cli/player.h"

#include <format>
#include <map>
#include <tuple>

#include "cli/reflection.h"

namespace gesso::cli {
namespace {

using capture::Kind;

/// What the handles of a capture stand for in this process.
class Resources {
 public:
  void make_call(const Entry& entry) {
    if (entry.call == "release") return static_cast<void>(handles_.erase(entry.at(0, Kind::handle).value));
#define REPLAY(name) \
  if (entry.call == #name) return call(gesso_##name, entry)
    REPLAY(font_decode);
    REPLAY(font_derive);
    REPLAY(font_find);
    REPLAY(font_preset);
    REPLAY(mask_set_add);
    REPLAY(mask_set_create);
    REPLAY(paragraph_create);
    REPLAY(paragraph_font);
    REPLAY(paragraph_outline);
    REPLAY(path_create);
    REPLAY(path_from_svg);
    REPLAY(path_stroke_outline);
    REPLAY(picture_create);
    REPLAY(texture_create);
    REPLAY(texture_decode);
    REPLAY(texture_fork);
    REPLAY(texture_upload);
#undef REPLAY
    throw std::runtime_error("it has a call to " + entry.call + ", which needs a later Gesso");
  }

  void translate_handles(std::string_view call, std::span<uint8_t> message) const {
    for (const size_t at : handle_offsets(call, message)) {
      const gesso_handle handle = translated(value_at<gesso_handle>(message, at));
      std::memcpy(&message[at], &handle, sizeof handle);
    }
  }

 private:
  struct Cursor {
    const Entry& entry;
    size_t index = 0;
    std::optional<size_t> count{};  // Of the array that was the last parameter.
    std::optional<gesso_handle> made_name{};
    gesso_handle made = 0;
    uint32_t unwanted = 0;

    const Entry::Argument& take(Kind kind) { return entry.at(index++, kind); }
  };

  /// The types of the function's parameters say how to read the entry.
  template <class... Parameters>
  void call(gesso_status (*function)(Parameters...), const Entry& entry) {
    Cursor cursor{entry};
    check(std::apply(function, std::tuple<Parameters...>{take<Parameters>(cursor)...}));
    if (cursor.made_name) handles_[*cursor.made_name] = Handle::owning(cursor.made);
  }

  template <class T>
  T take(Cursor& cursor) const {
    if constexpr (std::is_same_v<T, gesso_handle*>) {
      cursor.made_name = cursor.take(Kind::new_handle).value;
      return &cursor.made;
    } else if constexpr (std::is_same_v<T, uint32_t*>) {
      return &cursor.unwanted;
    } else if constexpr (std::is_pointer_v<T>) {
      const std::span<uint8_t> bytes = cursor.take(std::is_same_v<T, const char*> ? Kind::text : Kind::bytes).bytes;
      translate_handles(cursor.entry.call, bytes);
      cursor.count = bytes.size() / (std::is_same_v<T, const double*> ? sizeof(double) : 1);
      return reinterpret_cast<T>(bytes.data());
    } else if (const std::optional<size_t> count = std::exchange(cursor.count, {})) {
      return *count;
    } else {
      return sizeof(T) == sizeof(gesso_handle) ? translated(cursor.take(Kind::handle).value)
                                               : cursor.take(Kind::number).value;
    }
  }

  gesso_handle translated(gesso_handle name) const {
    if (name == 0) return 0;
    const auto found = handles_.find(name);
    if (found == handles_.end()) throw std::runtime_error("it is damaged: it uses a resource that it does not hold");
    return found->second.get();
  }

  std::map<gesso_handle, Handle> handles_;
};

/// A target that a later draw goes on with.
struct Unfinished {
  Surface surface;
  FrameStats stats{};
};

Unfinished new_target(const Draw& draw) {
  Unfinished target{Surface(draw.width, draw.height, static_cast<PixelFormat>(draw.format))};
  if (!draw.start.empty() && draw.start.size() != target.surface.pixels().size())
    throw std::runtime_error("it is damaged: starting pixels do not fit their target");
  std::ranges::copy(draw.start, target.surface.pixels().begin());
  return target;
}

}  // namespace

Player::Player(std::filesystem::path path) : path_(std::move(path)) {
  CaptureReader reader(path_);
  while (const std::optional<Entry> entry = reader.next()) {
    if (entry->call != "draw") continue;
    const Draw draw(*entry);
    if (draw.earlier >= earlier_.size()) throw std::runtime_error("it is damaged: a draw goes on from a later one");
    if (draw.ends_frame) frame_ends_.push_back(earlier_.size());
    earlier_.push_back(draw.earlier);
  }
  is_cut_short_ = reader.is_cut_short();
  if (frame_ends_.empty())
    throw std::runtime_error(is_cut_short_ ? "it is cut short before the end of its first frame" : "it holds no frame");
}

void Player::play(std::optional<size_t> only, int threads, const std::function<void(const Frame&)>& look) const {
  if (only && (*only == 0 || *only > frame_count()))
    throw std::runtime_error(std::format("it has no frame {}; its frames are 1 to {}", *only, frame_count()));
  const uint32_t last = frame_ends_[only.value_or(frame_count()) - 1];
  std::vector<bool> is_needed(last + 1);
  for (uint32_t number = last; number > 0; --number) {
    if (number == last || !only || is_needed[number]) is_needed[earlier_[number]] = true;
  }

  shake_hands();
  Resources resources;
  std::map<uint32_t, Unfinished> targets;
  CaptureReader reader(path_);
  size_t frames = 0;
  for (uint32_t number = 0; number < last;) {
    const std::optional<Entry> entry = reader.next();
    if (!entry) throw std::runtime_error("it changed while it was read");
    if (entry->call != "draw") {
      resources.make_call(*entry);
      continue;
    }
    const Draw draw(*entry);
    frames += draw.ends_frame ? 1 : 0;
    const bool is_shown = ++number == last || (draw.ends_frame && !only);
    if (!is_shown && !is_needed[number]) continue;

    auto kept = targets.extract(draw.earlier);
    if (draw.earlier != 0 && kept.empty()) throw std::runtime_error("it is damaged: two draws go on from one");
    Unfinished target = kept.empty() ? new_target(draw) : std::move(kept.mapped());
    target.surface.set_threads(threads);
    resources.translate_handles("draw", draw.batch);
    const auto stats = ask<FrameStats, gesso_frame_stats>(gesso_surface_submit, target.surface.handle(),
                                                          draw.batch.data(), draw.batch.size());
    target.stats = {target.stats.records + stats.records, target.stats.skipped_shapes + stats.skipped_shapes,
                    target.stats.nanoseconds + stats.nanoseconds};
    if (is_shown) look({frames, target.surface, target.stats});
    if (draw.ends_frame) target.stats = {};
    if (is_needed[number]) targets.emplace(number, std::move(target));
  }
}

}  // namespace gesso::cli
