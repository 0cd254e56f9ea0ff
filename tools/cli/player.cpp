#include "cli/player.h"

#include <format>

namespace gesso::cli {
namespace {

uint32_t last_draw(const CaptureIndex& index, std::optional<size_t> only) {
  if (only && (*only == 0 || *only > index.frame_count()))
    throw std::runtime_error(std::format("it has no frame {}; its frames are 1 to {}", *only, index.frame_count()));
  return index.frame_ends[only.value_or(index.frame_count()) - 1];
}

}  // namespace

CaptureIndex::CaptureIndex(std::filesystem::path file) : path(std::move(file)) {
  CaptureReader reader(path);
  while (const std::optional<Entry> entry = reader.next()) {
    if (entry->call != "draw") continue;
    const Draw draw(*entry);
    if (draw.earlier >= earlier.size()) throw std::runtime_error("it is damaged: a draw goes on from a later one");
    if (draw.ends_frame) frame_ends.push_back(earlier.size());
    earlier.push_back(draw.earlier);
  }
  is_cut_short = reader.is_cut_short();
  if (frame_ends.empty())
    throw std::runtime_error(is_cut_short ? "it is cut short before the end of its first frame" : "it holds no frame");
}

Player::Player(const CaptureIndex& index, const PlayOptions& options)
    : options_(options), last_(last_draw(index, options.only)), is_needed_(last_ + 1), reader_(index.path) {
  for (uint32_t number = last_; number > 0; --number) {
    if (number == last_ || !options.only || is_needed_[number]) is_needed_[index.earlier[number]] = true;
  }
  shake_hands();
}

Player::Frame Player::next() {
  while (true) {
    const Draw draw = read_up_to_draw();
    frames_ += draw.ends_frame ? 1 : 0;
    const bool is_given = ++draws_ == last_ || (draw.ends_frame && !options_.only);
    if (!is_given && !is_needed_[draws_]) continue;
    resources_.translate_handles("draw", draw.batch);
    Frame frame{frames_, draw.width, draw.height, nullptr, std::as_bytes(draw.batch)};
    if (options_.gives_batches && draw.earlier == 0 && draw.start.empty() && !is_needed_[draws_]) return frame;

    Target& target = target_for(draw);
    const auto stats = ask<FrameStats, gesso_frame_stats>(gesso_surface_submit, target.surface.handle(),
                                                          draw.batch.data(), draw.batch.size());
    frame.pixels = &target.surface;
    frame.stats = {target.stats.records + stats.records, target.stats.skipped_shapes + stats.skipped_shapes,
                   target.stats.nanoseconds + stats.nanoseconds};
    target.stats = draw.ends_frame ? FrameStats{} : frame.stats;
    if (is_given) return frame;
  }
}

Draw Player::read_up_to_draw() {
  for (entry_ = reader_.next(); entry_; entry_ = reader_.next()) {
    if (entry_->call == "draw") return Draw(*entry_);
    resources_.make_call(*entry_);
  }
  throw std::runtime_error("it changed while it was read");
}

Player::Target& Player::target_for(const Draw& draw) {
  const auto format = static_cast<PixelFormat>(draw.format);
  if (draw.earlier != 0) {
    auto kept = kept_.extract(draw.earlier);
    if (kept.empty()) throw std::runtime_error("it is damaged: two draws go on from one");
    spare_.emplace(std::move(kept.mapped()));
  } else if (!spare_ || spare_->format != format || spare_->surface.width() != draw.width ||
             spare_->surface.height() != draw.height) {
    Surface surface(draw.width, draw.height, format);
    surface.set_threads(options_.threads);
    surface.set_backend(options_.backend);
    spare_.emplace(std::move(surface), format);
  }
  const std::span<uint8_t> pixels = spare_->surface.pixels();
  if (!draw.start.empty() && draw.start.size() != pixels.size())
    throw std::runtime_error("it is damaged: starting pixels do not fit their target");
  std::ranges::copy(draw.start, pixels.begin());
  if (!is_needed_[draws_]) return *spare_;
  Target& kept = kept_.emplace(draws_, std::move(*spare_)).first->second;
  spare_.reset();
  return kept;
}

}  // namespace gesso::cli
