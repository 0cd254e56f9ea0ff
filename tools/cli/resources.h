#pragma once

#include <map>
#include <tuple>

#include "cli/capture_reader.h"
#include "cli/reflection.h"
#include "gesso/handle.hpp"

namespace gesso::cli {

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
      const gesso_handle handle = translated(read_at<gesso_handle>(message, at));
      std::memcpy(&message[at], &handle, sizeof handle);
    }
  }

 private:
  using Kind = capture::Kind;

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

}  // namespace gesso::cli
