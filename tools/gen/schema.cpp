#include "gen/schema.h"

#include <toml++/toml.h>
#include <format>
#include <initializer_list>
#include <regex>
#include <set>

#include "gen/names.h"
#include "gen/scalars.h"

namespace gesso::gen {
namespace {

constexpr uint32_t kSliceSize = 8;
constexpr int64_t kLargestTag = 0xFFFF;
constexpr uint32_t kLargestRecord = 0xFFFC;

class Parser {
 public:
  Parser(std::string file_name, Schema earlier) : file_name_(std::move(file_name)), schema_(std::move(earlier)) {
    const auto take_names = [](const auto& items, std::set<std::string>& names) {
      for (const auto& item : items) names.insert(snake_case(item.name));
    };
    take_names(schema_.enums, type_names_);
    take_names(schema_.structs, type_names_);
    take_names(schema_.records, type_names_);
    take_names(schema_.functions, function_names_);
  }

  Schema parse(std::string_view text) && {
    toml::table root;
    try {
      root = toml::parse(text);
    } catch (const toml::parse_error& error) {
      fail(error.source(), error.description());
    }
    allow_keys(root, {"protocol_version", "retired_tags", "constants", "enum", "struct", "record", "function"});
    if (schema_.protocol_version == 0) schema_.protocol_version = required<int64_t>(root, "protocol_version");
    if (const toml::array* retired = root["retired_tags"].as_array()) {
      for (const toml::node& tag : *retired) schema_.taken_tags.insert(tag.value_or(int64_t{0}));
    }
    schema_.constants.append_range(constants(root, "constants", INT32_MAX));
    for (const toml::table* table : tables(root, "enum")) add_enum(*table);
    for (const toml::table* table : tables(root, "struct")) add_struct(*table);
    for (const toml::table* table : tables(root, "record")) add_record(*table);
    for (const toml::table* table : tables(root, "function")) add_function(*table);
    return std::move(schema_);
  }

 private:
  [[noreturn]] void fail(const toml::source_region& where, std::string_view problem) const {
    throw SchemaError(std::format("{}:{}: {}", file_name_, where.begin.line, problem));
  }

  void allow_keys(const toml::table& table, std::initializer_list<std::string_view> keys) const {
    for (const auto& [key, value] : table) {
      if (std::ranges::find(keys, key.str()) == keys.end()) {
        fail(key.source(), std::format("unknown key '{}'", key.str()));
      }
    }
  }

  template <class T>
  T required(const toml::table& table, std::string_view key) const {
    const std::optional<T> value = table[key].value_exact<T>();
    if (!value) fail(table.source(), std::format("'{}' is missing or has the wrong type", key));
    return *value;
  }

  std::vector<const toml::table*> tables(const toml::table& parent, std::string_view key) const {
    std::vector<const toml::table*> result;
    const toml::node* node = parent.get(key);
    if (node == nullptr) return result;
    if (!node->is_array_of_tables()) fail(node->source(), std::format("'{}' must be an array of tables", key));
    for (const toml::node& element : *node->as_array()) result.push_back(element.as_table());
    return result;
  }

  std::string new_name(const toml::table& table, std::set<std::string>& taken) const {
    const auto name = required<std::string>(table, "name");
    static const std::regex kIdentifier("[A-Za-z][A-Za-z0-9_]*");
    if (!std::regex_match(name, kIdentifier)) fail(table.source(), std::format("'{}' is not an identifier", name));
    if (!taken.insert(snake_case(name)).second) fail(table.source(), std::format("'{}' is defined twice", name));
    return name;
  }

  static std::string doc(const toml::table& table) { return table["doc"].value_or(std::string()); }

  static std::vector<std::string> strings(const toml::table& table, std::string_view key) {
    std::vector<std::string> result;
    if (const toml::array* array = table[key].as_array()) {
      for (const toml::node& element : *array) result.push_back(element.value_or(std::string()));
    }
    return result;
  }

  std::vector<Constant> constants(const toml::table& parent, std::string_view key, int64_t largest) const {
    std::vector<Constant> result;
    std::set<std::string> names;
    for (const toml::table* table : tables(parent, key)) {
      allow_keys(*table, {"name", "value", "doc", "type", "role", "takes", "has", "children", "internal"});
      const auto value = required<int64_t>(*table, "value");
      if (value < 0 || value > largest) fail(table->source(), std::format("the value must be 0 to {}", largest));
      result.push_back({new_name(*table, names), doc(*table), value, (*table)["type"].value_or(std::string()),
                        (*table)["role"].value_or(std::string()), strings(*table, "takes"), strings(*table, "has"),
                        (*table)["children"].value_or(false), (*table)["internal"].value_or(false)});
    }
    return result;
  }

  void add_enum(const toml::table& table) {
    allow_keys(table, {"name", "doc", "type", "internal", "values"});
    Enum result{new_name(table, type_names_),
                doc(table),
                table["type"].value_or(std::string("u32")),
                table["internal"].value_or(false),
                {}};
    if (result.scalar != "u8" && result.scalar != "u32") fail(table.source(), "an enum's type is u8 or u32");
    result.values = constants(table, "values", result.scalar == "u8" ? INT8_MAX : INT32_MAX);
    std::set<int64_t> seen;
    for (const Constant& value : result.values) {
      if (!seen.insert(value.value).second) fail(table.source(), std::format("value {} is used twice", value.value));
    }
    if (seen.empty()) fail(table.source(), "an enum needs a value");
    schema_.enums.push_back(std::move(result));
  }

  Type named_type(const std::string& name, const toml::table& where) const {
    if (name == "string") return {Kind::string, name, {}, kSliceSize};
    if (const Scalar* scalar = find_named(kScalars, name)) return {Kind::scalar, name, {}, scalar->size};
    if (const Struct* found = find_named(schema_.structs, name)) return {Kind::structure, name, {}, found->size};
    if (const Enum* found = find_named(schema_.enums, name)) {
      return {Kind::enumeration, name, {}, find_named(kScalars, found->scalar)->size};
    }
    fail(where.source(), std::format("unknown type '{}'; a type is defined before its first use", name));
  }

  /// A map is a list of entries, whose struct is made when the first such map is met.
  Type map_type(const std::string& key, const std::string& value, const toml::table& where) {
    const std::string name = pascal_case(key) + "To" + pascal_case(value);
    if (find_named(schema_.structs, name) == nullptr) {
      Struct entry{.name = name, .doc = "One entry of a map.", .is_map_entry = true};
      append_field(entry, {"key", "", named_type(key, where)}, where);
      append_field(entry, {"value", "", named_type(value, where)}, where);
      schema_.structs.push_back(std::move(entry));
    }
    return {Kind::map, "", {named_type(name, where)}, kSliceSize};
  }

  Type field_type(const std::string& text, const toml::table& where) {
    static const std::regex kList("list<(.+)>");
    static const std::regex kMap(R"(map<(\w+), *(\w+)>)");
    std::smatch parts;
    if (std::regex_match(text, parts, kList)) return {Kind::list, "", {field_type(parts[1], where)}, kSliceSize};
    if (std::regex_match(text, parts, kMap)) return map_type(parts[1], parts[2], where);
    return named_type(text, where);
  }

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

  void append_field(Struct& parent, Field field, const toml::table& where) const {
    if (field.type.size % 4 != 0) fail(where.source(), "one-byte types are allowed only inside lists");
    field.offset = parent.size;
    parent.size += field.type.size;
    parent.fields.push_back(std::move(field));
  }

  Struct body(const toml::table& table) {
    Struct result{.name = new_name(table, type_names_), .doc = doc(table)};
    std::set<std::string> names;
    for (const toml::table* field : tables(table, "fields")) {
      allow_keys(*field, {"name", "type", "doc"});
      const Type type = field_type(required<std::string>(*field, "type"), *field);
      append_field(result, {new_name(*field, names), doc(*field), type}, *field);
    }
    return result;
  }

  void add_struct(const toml::table& table) {
    allow_keys(table, {"name", "doc", "fields", "is_result"});
    Struct result = body(table);
    result.is_result = table["is_result"].value_or(false);
    if (result.fields.empty()) fail(table.source(), "a struct needs a field");
    schema_.structs.push_back(std::move(result));
  }

  void add_record(const toml::table& table) {
    allow_keys(table, {"name", "doc", "tag", "group", "fields"});
    Struct result = body(table);
    const auto tag = required<int64_t>(table, "tag");
    if (tag < 1 || tag > kLargestTag) fail(table.source(), std::format("a tag is 1 to {}", kLargestTag));
    if (!schema_.taken_tags.insert(tag).second) fail(table.source(), std::format("tag {} is in use or retired", tag));
    if (kRecordHeaderSize + result.size > kLargestRecord) fail(table.source(), "the record is too long");
    result.tag = static_cast<uint32_t>(tag);
    result.group = table["group"].value_or(std::string("drawing"));
    if (!std::set<std::string>{"drawing", "command", "mutation", "call", "event"}.contains(result.group))
      fail(table.source(), "a group is drawing, command, mutation, call or event");
    schema_.records.push_back(std::move(result));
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
    schema_.functions.push_back(std::move(result));
  }

  std::string file_name_;
  Schema schema_;
  std::set<std::string> type_names_;
  std::set<std::string> function_names_;
};

}  // namespace

Schema parse_schema(std::string_view toml, const std::string& file_name, Schema earlier) {
  return Parser(file_name, std::move(earlier)).parse(toml);
}

}  // namespace gesso::gen
