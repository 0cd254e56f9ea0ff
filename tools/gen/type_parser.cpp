#include "gen/type_parser.h"

#include <regex>

#include "gen/names.h"
#include "gen/scalars.h"

namespace gesso::gen {
namespace {

constexpr uint32_t kSliceSize = 8;
constexpr uint32_t kLargestStruct = 1 << 20;

std::vector<std::string> strings(const toml::table& table, std::string_view key) {
  std::vector<std::string> result;
  if (const toml::array* array = table[key].as_array()) {
    for (const toml::node& element : *array) result.push_back(element.value_or(std::string()));
  }
  return result;
}

}  // namespace

std::string type_id(const Type& type) {
  if (type.kind == Kind::list) return "ListOf" + type_id(type.element.front());
  if (type.kind == Kind::map) return "MapOf" + type.element.front().name;
  return pascal_case(type.name);
}

TypeParser::TypeParser(std::string file_name, Schema earlier)
    : schema(std::move(earlier)), file_name_(std::move(file_name)) {
  const auto take_names = [&](const auto& items) {
    for (const auto& item : items) type_names_.insert(snake_case(item.name));
  };
  take_names(schema.enums);
  take_names(schema.structs);
  take_names(schema.records);
}

toml::table TypeParser::parse(std::string_view text) const {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    fail(error.source(), error.description());
  }
}

void TypeParser::fail(const toml::source_region& where, std::string_view problem) const {
  throw SchemaError(std::format("{}:{}: {}", file_name_, where.begin.line, problem));
}

void TypeParser::allow_keys(const toml::table& table, std::initializer_list<std::string_view> keys) const {
  for (const auto& [key, value] : table) {
    if (std::ranges::find(keys, key.str()) == keys.end()) {
      fail(key.source(), std::format("unknown key '{}'", key.str()));
    }
  }
}

std::vector<const toml::table*> TypeParser::tables(const toml::table& parent, std::string_view key) const {
  std::vector<const toml::table*> result;
  const toml::node* node = parent.get(key);
  if (node == nullptr) return result;
  if (!node->is_array_of_tables()) fail(node->source(), std::format("'{}' must be an array of tables", key));
  for (const toml::node& element : *node->as_array()) result.push_back(element.as_table());
  return result;
}

std::string TypeParser::new_name(const toml::table& table, std::set<std::string>& taken) const {
  const auto name = required<std::string>(table, "name");
  static const std::regex kIdentifier("[A-Za-z][A-Za-z0-9_]*");
  if (!std::regex_match(name, kIdentifier)) fail(table.source(), std::format("'{}' is not an identifier", name));
  if (!taken.insert(snake_case(name)).second) fail(table.source(), std::format("'{}' is defined twice", name));
  return name;
}

std::vector<Constant> TypeParser::constants(const toml::table& parent, std::string_view key, int64_t largest) const {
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

void TypeParser::add_enum(const toml::table& table) {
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
  schema.enums.push_back(std::move(result));
}

Type TypeParser::named_type(const std::string& name, const toml::table& where) const {
  if (name == "string") return {Kind::string, name, {}, kSliceSize};
  if (const Scalar* scalar = find_named(kScalars, name)) return {Kind::scalar, name, {}, scalar->size};
  if (const Struct* found = find_named(schema.structs, name)) return {Kind::structure, name, {}, found->size};
  if (const Enum* found = find_named(schema.enums, name)) {
    return {Kind::enumeration, name, {}, find_named(kScalars, found->scalar)->size};
  }
  fail(where.source(), std::format("unknown type '{}'; a type is defined before its first use", name));
}

/// A map is a list of entries, whose struct is made when the first such map is met.
Type TypeParser::map_type(const std::string& key, const std::string& value, const toml::table& where) {
  const Type value_type = field_type(value, where);
  const std::string name = pascal_case(key) + "To" + type_id(value_type);
  if (const Struct* known = find_named(schema.structs, name); known == nullptr || !known->is_map_entry) {
    if (!type_names_.insert(snake_case(name)).second)
      fail(where.source(), std::format("this map's entry needs the name '{}'", name));
    Struct entry{.name = name, .doc = "One entry of a map.", .is_map_entry = true};
    append_field(entry, {"key", "", named_type(key, where)}, where);
    append_field(entry, {"value", "", value_type}, where);
    schema.structs.push_back(std::move(entry));
  }
  return {Kind::map, "", {named_type(name, where)}, kSliceSize};
}

Type TypeParser::field_type(const std::string& text, const toml::table& where) {
  static const std::regex kList("list< *(.*[^ ]) *>");
  static const std::regex kMap(R"(map< *(\w+) *, *(.*[^ ]) *>)");
  std::smatch parts;
  if (std::regex_match(text, parts, kList)) return {Kind::list, "", {field_type(parts[1], where)}, kSliceSize};
  if (std::regex_match(text, parts, kMap)) return map_type(parts[1], parts[2], where);
  return named_type(text, where);
}

void TypeParser::append_field(Struct& parent, Field field, const toml::table& where) const {
  if (field.type.size % 4 != 0) fail(where.source(), "one-byte types are allowed only inside lists");
  field.offset = parent.size;
  parent.size += field.type.size;
  if (parent.size > kLargestStruct) fail(where.source(), "the fields of a struct may take at most 1 MiB");
  parent.fields.push_back(std::move(field));
}

Struct TypeParser::body(const toml::table& table) {
  Struct result{.name = new_name(table, type_names_), .doc = doc(table)};
  std::set<std::string> names;
  for (const toml::table* field : tables(table, "fields")) {
    allow_keys(*field, {"name", "type", "doc"});
    const Type type = field_type(required<std::string>(*field, "type"), *field);
    append_field(result, {new_name(*field, names), doc(*field), type}, *field);
  }
  return result;
}

void TypeParser::add_struct(const toml::table& table) {
  allow_keys(table, {"name", "doc", "fields", "is_result"});
  Struct result = body(table);
  result.is_result = table["is_result"].value_or(false);
  if (result.fields.empty()) fail(table.source(), "a struct needs a field");
  schema.structs.push_back(std::move(result));
}

}  // namespace gesso::gen
