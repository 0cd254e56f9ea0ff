#include "gen/schema.h"

#include <regex>

#include "gen/names.h"
#include "gen/type_parser.h"

namespace gesso::gen {
namespace {

constexpr int64_t kLargestTag = 0xFFFF;
constexpr uint32_t kLargestRecord = 0xFFFC;

class SchemaParser : TypeParser {
 public:
  using TypeParser::TypeParser;

  Schema read(std::string_view text) && {
    const toml::table root = parse(text);
    for (const Function& function : schema.functions) function_names_.insert(snake_case(function.name));
    allow_keys(root, {"protocol_version", "retired_tags", "constants", "enum", "struct", "record", "function"});
    if (schema.protocol_version == 0) schema.protocol_version = required<int64_t>(root, "protocol_version");
    if (const toml::array* retired = root["retired_tags"].as_array()) {
      for (const toml::node& tag : *retired) schema.taken_tags.insert(tag.value_or(int64_t{0}));
    }
    schema.constants.append_range(constants(root, "constants", INT32_MAX));
    for (const toml::table* table : tables(root, "enum")) add_enum(*table);
    for (const toml::table* table : tables(root, "struct")) add_struct(*table);
    for (const toml::table* table : tables(root, "record")) add_record(*table);
    for (const toml::table* table : tables(root, "function")) add_function(*table);
    return std::move(schema);
  }

 private:
  Type parameter_type(const std::string& text, const toml::table& where) const {
    if (text == "bytes") return {Kind::bytes, "", {}};
    if (text == "mutable_bytes") return {Kind::mutable_bytes, "", {}};
    if (text == "pinned_bytes") return {Kind::pinned_bytes, "", {}};
    if (text == "mutable_pinned_bytes") return {Kind::mutable_pinned_bytes, "", {}};
    if (text == "out_bytes") return {Kind::out_bytes, "", {}};
    if (text == "host") return {Kind::host, "", {}};
    static const std::regex kWrapped(R"((array|out)<(\w+)>)");
    std::smatch parts;
    const bool wrapped = std::regex_match(text, parts, kWrapped);
    const bool is_out = wrapped && parts[1] == "out";
    const Type inner = named_type(wrapped ? parts[2].str() : text, where);
    if (inner.kind == Kind::string || (inner.kind == Kind::structure && !is_out)) {
      fail(where.source(), std::format("'{}' cannot be a parameter", text));
    }
    return wrapped ? Type{is_out ? Kind::out : Kind::array, "", {inner}} : inner;
  }

  void add_record(const toml::table& table) {
    allow_keys(table, {"name", "doc", "tag", "group", "fields"});
    Struct result = body(table);
    const auto tag = required<int64_t>(table, "tag");
    if (tag < 1 || tag > kLargestTag) fail(table.source(), std::format("a tag is 1 to {}", kLargestTag));
    if (!schema.taken_tags.insert(tag).second) fail(table.source(), std::format("tag {} is in use or retired", tag));
    if (kRecordHeaderSize + result.size > kLargestRecord) fail(table.source(), "the record is too long");
    result.tag = static_cast<uint32_t>(tag);
    result.group = table["group"].value_or(std::string("drawing"));
    if (!std::set<std::string>{"drawing", "command", "mutation", "call", "event"}.contains(result.group))
      fail(table.source(), "a group is drawing, command, mutation, call or event");
    schema.records.push_back(std::move(result));
  }

  void add_function(const toml::table& table) {
    allow_keys(table, {"name", "doc", "parameters", "returns"});
    Function result{new_name(table, function_names_),
                    doc(table),
                    {},
                    named_type(table["returns"].value_or(std::string("Status")), table)};
    if (result.result.kind == Kind::structure) fail(table.source(), "a struct is returned through out<>");
    std::set<std::string> names;
    for (const toml::table* parameter : tables(table, "parameters")) {
      allow_keys(*parameter, {"name", "type"});
      const Type type = parameter_type(required<std::string>(*parameter, "type"), *parameter);
      result.parameters.push_back({new_name(*parameter, names), "", type});
    }
    schema.functions.push_back(std::move(result));
  }

  std::set<std::string> function_names_;
};

}  // namespace

Schema parse_schema(std::string_view toml, const std::string& file_name, Schema earlier) {
  return SchemaParser(file_name, std::move(earlier)).read(toml);
}

}  // namespace gesso::gen
