#pragma once

#include "text/placed_text.h"

namespace gesso::engine {

/// A host's string as a label: with no wrapping, and its first baseline through the origin, about which it is aligned.
/// One that was drawn lately is not laid out again. `bytes` may still be the host's.
std::shared_ptr<const PlacedText> cached_label(std::span<const std::byte> bytes, bool is_utf16, const SharedFont& font,
                                               double size, TextAlign align);

}  // namespace gesso::engine
