#include "cli/dump.h"

#include <format>
#include <map>

#include "cli/reflection.h"
#include "gesso/gesso.h"

namespace gesso::cli {
namespace {

using capture::Kind;

constexpr size_t kMostElements = 8;
constexpr size_t kMostLetters = 200;

/// Control characters are escaped, so that text cannot start a line or command the terminal.
std::string in_quotes(Bytes utf8) {
  std::string result = "\"";
  size_t at = 0;
  for (; at < utf8.size() && (at < kMostLetters || (utf8[at] & 0xC0) == 0x80); ++at) {
    const uint8_t byte = utf8[at];
    if (byte == '"' || byte == '\\') result += '\\';
    result += byte < ' ' || byte == 0x7F ? std::format("\\x{:02X}", byte) : std::string(1, static_cast<char>(byte));
  }
  return result + (at < utf8.size() ? "\"..." : "\"");
}

std::string in_quotes_from_utf16(Bytes bytes) {
  std::u16string units(bytes.size() / 2, 0);
  std::ranges::copy(bytes.first(2 * units.size()), reinterpret_cast<uint8_t*>(units.data()));
  try {
    const std::u8string utf8 = std::filesystem::path(units).u8string();
    return in_quotes({reinterpret_cast<const uint8_t*>(utf8.data()), utf8.size()});
  } catch (const std::filesystem::filesystem_error&) {
    return std::format("({} units with a lone surrogate)", units.size());
  }
}

std::string enum_name(std::string_view type, int64_t value) {
  const auto& values = enum_named(type).values;
  const auto found = std::ranges::find(values, value, &gen::Constant::value);
  return found == values.end() ? std::to_string(value) : found->name;
}

class Lister {
 public:
  explicit Lister(std::ostream& out) : out_(out) {}

  void list(const Entry& entry) {
    if (entry.call == "draw") return list(Draw(entry));
    out_ << entry.call;
    for (const Entry::Argument& argument : entry.arguments) out_ << ' ' << text_of(argument);
    out_ << '\n';
    for (const Entry::Argument& argument : entry.arguments) {
      if (argument.kind == Kind::bytes) list_roots(entry.call, argument.bytes);
    }
  }

 private:
  void list(const Draw& draw) {
    out_ << std::format("draw {}: {}x{} {}", ++draws_, draw.width, draw.height, enum_name("PixelFormat", draw.format));
    if (draw.earlier != 0) out_ << ", on the pixels of draw " << draw.earlier;
    out_ << (draw.start.empty() ? "\n" : ", with its starting pixels\n");
    list_roots("draw", draw.batch);
    if (draw.ends_frame) out_ << "end of frame " << ++frames_ << '\n';
  }

  void list_roots(std::string_view call, Bytes bytes) {
    bytes_ = bytes;
    size_t index = 0;
    visit_roots(call, bytes, [&](const gen::Struct& root, size_t at) {
      out_ << std::format("{:6} {}{}{}\n", index++, root.name, root.fields.empty() ? "" : " ", fields_of(root, at));
    });
  }

  std::string name_of(gesso_handle handle) {
    return handle == 0 ? "none" : std::format("#{}", names_.try_emplace(handle, names_.size() + 1).first->second);
  }

  std::string text_of(const Entry::Argument& argument) {
    if (argument.kind == Kind::number) return std::to_string(static_cast<int32_t>(argument.value));
    if (argument.kind == Kind::bytes) return std::format("({} bytes)", argument.value);
    if (argument.kind == Kind::text) return in_quotes(argument.bytes);
    return (argument.kind == Kind::new_handle ? "-> " : "") + name_of(argument.value);
  }

  std::string fields_of(const gen::Struct& type, size_t at) {
    std::string result;
    for (const gen::Field& field : type.fields)
      result += (result.empty() ? "" : " ") + field.name + '=' + text_of(field.type, at + field.offset);
    return result;
  }

  std::string text_of(const gen::Type& type, size_t at) {
    if (type.kind == gen::Kind::string) return in_quotes(slice_at(at));
    if (type.kind == gen::Kind::enumeration) return enum_name(type.name, unsigned_at(type, at));
    if (type.kind == gen::Kind::scalar) return scalar_of(type, at);
    if (type.kind != gen::Kind::structure) return list_of(type.element.front(), read_at<gesso_slice>(bytes_, at));
    if (type.name != "Text") return '(' + fields_of(struct_named(type.name), at) + ')';
    return read_at<gesso_text>(bytes_, at).is_utf16 != 0 ? in_quotes_from_utf16(slice_at(at)) : in_quotes(slice_at(at));
  }

  std::string scalar_of(const gen::Type& type, size_t at) {
    if (type.name == "handle") return name_of(read_at<gesso_handle>(bytes_, at));
    if (type.name == "f64") return std::format("{}", read_at<double>(bytes_, at));
    if (type.name == "f32") return std::format("{}", read_at<float>(bytes_, at));
    if (type.name == "i32") return std::to_string(read_at<int32_t>(bytes_, at));
    const uint32_t value = unsigned_at(type, at);
    if (type.name == "bool") return value == 0 ? "false" : "true";
    // Only a color is so large.
    return value > UINT16_MAX ? std::format("0x{:08X}", value) : std::to_string(value);
  }

  std::string list_of(const gen::Type& element, gesso_slice list) {
    std::string result = "[";
    for (size_t i = 0; i < std::min<size_t>(list.length, kMostElements); ++i)
      result += (i == 0 ? "" : ", ") + text_of(element, list.offset + i * element.size);
    return result + (list.length > kMostElements ? std::format(", ... {} in all]", list.length) : "]");
  }

  uint32_t unsigned_at(const gen::Type& type, size_t at) const {
    return type.size == 1 ? read_at<uint8_t>(bytes_, at) : read_at<uint32_t>(bytes_, at);
  }

  Bytes slice_at(size_t at) const {
    const auto slice = read_at<gesso_slice>(bytes_, at);
    if (uint64_t{slice.offset} + slice.length > bytes_.size()) refuse_message();
    return bytes_.subspan(slice.offset, slice.length);
  }

  std::ostream& out_;
  Bytes bytes_;
  std::map<gesso_handle, size_t> names_;
  size_t draws_ = 0;
  size_t frames_ = 0;
};

}  // namespace

void dump(CaptureReader& reader, std::ostream& out) {
  Lister lister(out);
  while (const std::optional<Entry> entry = reader.next()) lister.list(*entry);
}

}  // namespace gesso::cli
