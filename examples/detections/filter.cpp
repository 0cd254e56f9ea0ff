// The C++ that the Kotlin example calls.

#include <algorithm>

#include "vision.hpp"

namespace {

constexpr float kLeastConfidence = 0.5F;
constexpr float kMostOverlap = 0.4F;

/// The area of their intersection over that of their union.
float overlap(const vision::Box& a, const vision::Box& b) {
  const float width = std::min(a.x + a.width, b.x + b.width) - std::max(a.x, b.x);
  const float height = std::min(a.y + a.height, b.y + b.height) - std::max(a.y, b.y);
  const float shared = std::max(width, 0.0F) * std::max(height, 0.0F);
  return shared / (a.width * a.height + b.width * b.height - shared);
}

}  // namespace

vision::Frame vision::filter(FrameView request) {
  std::vector<DetectionView> confident;
  for (const DetectionView detection : request.detections()) {
    if (detection.confidence() >= kLeastConfidence) confident.push_back(detection);
  }
  std::ranges::stable_sort(confident, std::greater(), &DetectionView::confidence);

  Frame reply{request.id(), {}, request.metadata().copy()};
  for (const DetectionView next : confident) {
    const auto hides_it = [&](const Detection& kept) {
      return kept.label == next.label() && overlap(kept.box, next.box().copy()) > kMostOverlap;
    };
    if (std::ranges::none_of(reply.detections, hides_it)) reply.detections.push_back(next.copy());
  }
  reply.metadata["dropped"] = std::to_string(request.detections().size() - reply.detections.size());
  return reply;
}
