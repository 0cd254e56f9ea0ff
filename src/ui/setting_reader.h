#pragma once

#include <optional>

#include "scene/generated/readers.h"
#include "ui/settings.h"

namespace gesso::engine {

/// Checks the values in a host's message against the schema.
class SettingReader {
 public:
  /// With a place for the `mistake`, the first value that its setting cannot take is told there. Each such value gives
  /// the default.
  explicit SettingReader(const Message& message, std::optional<Error>* mistake = nullptr)
      : message_(message), mistake_(mistake) {}

  Setting read(Widget widget, const wire::PropSetting& prop);
  Setting read(Widget widget, const wire::ModifierSetting& modifier);

  template <class Source>
  void read_all(Widget widget, wire::List<Source> list, Settings& into) {
    check_limit(list.length, std::size(kSettingRules), "", "settings of one node");
    for (size_t i = 0; i < list.length; ++i) into.set(read(widget, message_.element(list, i, "")));
  }

  /// Valid UTF-8, with U+FFFD for what was not.
  std::string text(wire::String string, const char* field);

 private:
  Setting read_value(SettingName name, const wire::Value& value);
  Setting left_out(SettingName name, const std::string& problem);

  const Message& message_;
  std::optional<Error>* mistake_;
  uint64_t text_bytes_ = 0;  // Many values may name one string.
};

void check_has(Widget widget, Prop prop);

}  // namespace gesso::engine
