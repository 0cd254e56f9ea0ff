// From the text that records and messages carry to the engine's own, with the checks that the schema cannot state.
#pragma once

#include "scene/message.h"
#include "text/paragraph.h"

namespace gesso::engine {

/// A handle of 0 stands for the built-in font.
SharedFont font_of(gesso_handle font, const char* field);

double checked_font_size(double size, const char* field);

/// Its bytes, which are still the host's.
std::span<const std::byte> checked_text(const Message& message, const wire::Text& text);

ParagraphSpec checked_paragraph(const Message& message, const wire::ParagraphSpec& source);

}  // namespace gesso::engine
