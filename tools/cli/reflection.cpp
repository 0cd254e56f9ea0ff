#include "cli/reflection.h"

#include <algorithm>
#include <map>

#include "gen/scalars.h"
#include "gesso/gesso.h"

asm(".section .rodata; gesso_schema_text: .incbin \"" EMBEDDED_FILE "\"; .byte 0; .previous");
extern "C" [[gnu::visibility("hidden")]] const char gesso_schema_text[];  // NOLINT(readability-identifier-naming)

namespace gesso::cli {
namespace {

const gen::Schema& schema() {
  static const gen::Schema kSchema = gen::parse_schema(gesso_schema_text, "gesso.toml");
  return kSchema;
}

void visit_records(Bytes batch, const StructVisitor& visit) {
  for (size_t offset = 0; offset < batch.size();) {
    const auto header = read_at<gesso_record_header>(batch, offset);
    if (header.tag == GESSO_PAYLOAD_TAG) {
      offset += sizeof(gesso_payload) + read_at<gesso_payload>(batch, offset).size;
      continue;
    }
    const auto record = std::ranges::find(schema().records, header.tag, &gen::Struct::tag);
    if (record == schema().records.end())
      throw std::runtime_error("it has a record with tag " + std::to_string(header.tag) +
                               ", which needs a later Gesso");
    if (header.length < sizeof header) refuse_message();
    visit(*record, offset + sizeof header);
    offset += header.length;
  }
}

bool holds_handles(const gen::Type& type) {
  if (!type.element.empty()) return holds_handles(type.element.front());
  if (type.kind != gen::Kind::structure) return type.name == "handle";
  return std::ranges::any_of(struct_named(type.name).fields, holds_handles, &gen::Field::type);
}

void find_handles(const gen::Type& type, Bytes bytes, size_t at, std::vector<size_t>& found) {
  if (!holds_handles(type)) return;
  if (type.kind == gen::Kind::structure) {
    for (const gen::Field& field : struct_named(type.name).fields)
      find_handles(field.type, bytes, at + field.offset, found);
  } else if (!type.element.empty()) {
    const auto list = read_at<gesso_slice>(bytes, at);
    const gen::Type& element = type.element.front();
    for (size_t i = 0; i < list.length; ++i) find_handles(element, bytes, list.offset + i * element.size, found);
  } else if (read_at<gesso_handle>(bytes, at) != 0) {
    found.push_back(at);
  }
}

}  // namespace

const gen::Struct& struct_named(std::string_view name) { return *gen::find_named(schema().structs, name); }
const gen::Enum& enum_named(std::string_view name) { return *gen::find_named(schema().enums, name); }

void refuse_message() { throw std::runtime_error("it is damaged: a record runs past the end of its batch"); }

void visit_roots(std::string_view call, Bytes bytes, const StructVisitor& visit) {
  static const std::map<std::string_view, std::string_view> kMessages{
      {"font_derive", "FontOptions"}, {"paragraph_create", "ParagraphSpec"}, {"path_stroke_outline", "Pen"}};
  if (call == "draw" || call == "picture_create") return visit_records(bytes, visit);
  if (!kMessages.contains(call)) return;
  const gen::Struct& root = struct_named(kMessages.at(call));
  if (bytes.size() < root.size) refuse_message();
  visit(root, bytes.size() - root.size);
}

std::vector<size_t> handle_offsets(std::string_view call, Bytes bytes) {
  std::vector<size_t> found;
  visit_roots(call, bytes, [&](const gen::Struct& root, size_t at) {
    for (const gen::Field& field : root.fields) find_handles(field.type, bytes, at + field.offset, found);
  });
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

}  // namespace gesso::cli
