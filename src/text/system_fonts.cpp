#include "text/system_fonts.h"

#include <atomic>
#include <format>
#include <map>
#include <mutex>
#include <optional>

#include "text/face_cache.h"
#include "text/fontconfig.h"

namespace gesso::engine {
namespace {

std::atomic<void (*)(const std::string&, const Face*)> the_watcher;

struct Presets {
  std::mutex mutex;
  std::map<std::string, SharedFace> answers;
};

std::atomic<bool> has_presets;

Presets& presets() {
  static auto* const instance = new Presets;  // A host's threads may still draw while the process exits.
  return *instance;
}

std::optional<SharedFace> preset_answer(const std::string& question, const FaceStyle& style) {
  const std::scoped_lock lock(presets().mutex);
  const auto found = presets().answers.find(question);
  if (found == presets().answers.end()) return std::nullopt;
  if (found->second == nullptr) return nullptr;
  const Face& face = *found->second;
  return cached_face(std::format("preset {}", face.id), style, [&] { return HbFace(hb_face_reference(face.file())); });
}

/// Captures store this text, so it must not change.
std::string question_of(const FontRequest& request, std::u16string_view cluster, bool wants_color) {
  std::string question = std::format("{}|{}|{}|{}|{}", request.family, request.language, request.style.weight,
                                     request.style.is_italic ? "italic" : "", wants_color ? "color" : "");
  for (const char16_t unit : cluster) question += std::format("|{:04X}", static_cast<unsigned>(unit));
  return question;
}

template <class Ask>
SharedFace answer(const FontRequest& request, std::u16string_view cluster, bool wants_color, const FaceStyle& style,
                  const Ask& ask) {
  if (the_watcher == nullptr && !has_presets) return ask();
  const std::string question = question_of(request, cluster, wants_color);
  const std::optional<SharedFace> preset = preset_answer(question, style);
  SharedFace face = preset ? *preset : ask();
  if (auto* const watcher = the_watcher.load()) watcher(question, face.get());
  return face;
}

}  // namespace

SharedFace match_system_face(const FontRequest& request) {
  return answer(request, {}, false, request.style, [&] { return match_in_fontconfig(request); });
}

SharedFace find_system_face(const FontRequest& request, std::u16string_view cluster, bool wants_color) {
  return answer(request, cluster, wants_color, {request.style.weight, request.style.is_italic},
                [&] { return find_in_fontconfig(request, cluster, wants_color); });
}

void watch_system_fonts(void (*watcher)(const std::string&, const Face*)) { the_watcher = watcher; }

void preset_system_font(const std::string& question, SharedFace answer) {
  const std::scoped_lock lock(presets().mutex);
  presets().answers[question] = std::move(answer);
  has_presets = true;
}

}  // namespace gesso::engine
