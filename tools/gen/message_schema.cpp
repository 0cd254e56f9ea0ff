// Reads a user's schema, and refuses what would not compile in one of the languages.

#include <ranges>
#include <regex>

#include "gen/keywords.h"
#include "gen/names.h"
#include "gen/scalars.h"
#include "gen/type_parser.h"

namespace gesso::gen {
namespace {

class MessageParser : TypeParser {
 public:
  explicit MessageParser(const std::string& file_name) : TypeParser(file_name, {}) {}

  Messages read(std::string_view text) && {
    const toml::table root = parse(text);
    allow_keys(root, {"name", "java_package", "csharp_namespace", "enum", "struct", "call"});
    Messages result{lower_name(root), dotted(root, "java_package"), dotted(root, "csharp_namespace")};
    if (cpp_name(result.name) != result.name) fail(root["name"].node()->source(), "C++ keeps this name for itself");
    for (const auto part : std::views::split(result.java_package, '.')) {
      if (const std::string_view word(part); is_java_keyword(word))
        fail(root["java_package"].node()->source(), std::format("Java keeps the name '{}' for itself", word));
    }
    taken_.insert(pascal_case(result.name));
    for (const toml::table* table : tables(root, "enum")) add_checked_enum(*table);
    for (const toml::table* table : tables(root, "struct")) add_checked_struct(*table);
    for (const toml::table* table : tables(root, "call")) result.calls.push_back(call(*table));
    if (result.calls.empty()) fail(root.source(), "a schema needs a [[call]]");
    result.types = std::move(schema);
    return result;
  }

 private:
  std::string matching(const toml::table& table, std::string_view key, const char* pattern,
                       std::string_view form) const {
    const auto text = required<std::string>(table, key);
    if (!std::regex_match(text, std::regex(pattern)))
      fail(table[key].node()->source(), std::format("'{}' must be written like {}", text, form));
    return text;
  }

  std::string lower_name(const toml::table& table) const {
    return matching(table, "name", "[a-z][a-z0-9]*(_[a-z0-9]+)*", "frame_id");
  }

  std::string dotted(const toml::table& table, std::string_view key) const {
    return table.contains(key) ? matching(table, key, R"([A-Za-z]\w*(\.[A-Za-z]\w*)*)", "one.two") : "";
  }

  void take(const std::string& name, const toml::table& where, std::set<std::string>& names) const {
    if (!names.insert(name).second) fail(where.source(), std::format("the name '{}' is taken", name));
  }

  std::string take_type_name(const toml::table& table) {
    const std::string name = matching(table, "name", "[A-Z][A-Za-z0-9]*", "BoundingBox");
    if (std::regex_search(name, std::regex("^(List|Map)Of[A-Z]")))
      fail(table.source(), std::format("the name '{}' is kept for lists and maps", name));
    take(name, table, taken_);
    return name;
  }

  void add_checked_enum(const toml::table& table) {
    allow_keys(table, {"name", "doc", "values"});
    take_type_name(table);
    std::set<std::string> names{"Self"};
    for (const toml::table* value : tables(table, "values")) {
      allow_keys(*value, {"name", "value", "doc"});
      take(pascal_case(lower_name(*value)), *value, names);
    }
    add_enum(table);
  }

  void add_checked_struct(const toml::table& table) {
    allow_keys(table, {"name", "doc", "fields"});
    const std::string name = take_type_name(table);
    take(name + "View", table, taken_);
    add_struct(table);
    std::set<std::string> names;
    const std::vector<const toml::table*> fields = tables(table, "fields");
    for (size_t i = 0; i < fields.size(); ++i) {
      const std::string member = pascal_case(lower_name(*fields[i]));
      if (member == name || member == name + "View")
        fail(fields[i]->source(),
             std::format("in C# a field cannot be named for its struct, as '{}' is", lower_name(*fields[i])));
      take(member, *fields[i], names);
      check_type(schema.structs.back().fields[i].type, *fields[i]);
    }
  }

  void check_type(const Type& type, const toml::table& where) const {
    if (type.name == "handle" || type.name == "char")
      fail(where.source(), std::format("'{}' is only for Gesso's own schema", type.name));
    if (type.kind == Kind::list) check_type(type.element.front(), where);
    if (type.kind != Kind::map) return;
    const std::vector<Field>& entry = find_named(schema.structs, type.element.front().name)->fields;
    const Type& key = entry[0].type;
    if (key.kind == Kind::structure || key.name == "f32" || key.name == "f64" || key.name == "bool")
      fail(where.source(), "the key of a map is a string, a whole number or an enum");
    for (const Field& part : entry) check_type(part.type, where);
  }

  Call call(const toml::table& table) {
    allow_keys(table, {"name", "doc", "request", "reply"});
    const auto message = [&](std::string_view key) {
      const Type type = named_type(required<std::string>(table, key), table);
      if (type.kind != Kind::structure) fail(table[key].node()->source(), std::format("a {} is a struct", key));
      return type;
    };
    const std::string name = lower_name(table);
    if (!taken_.insert(pascal_case(name)).second)
      fail(table.source(), std::format("the call '{}' needs the name '{}', which is taken", name, pascal_case(name)));
    return {name, doc(table), message("request"), message("reply")};
  }

  // What the generated code names without qualifying it.
  std::set<std::string> taken_{"Boolean", "Bool",    "Byte", "Double", "F32",    "F64", "Float", "I32",
                               "I64",     "Integer", "Long", "Self",   "String", "U32", "U64",   "U8"};
};

}  // namespace

Messages parse_messages(std::string_view toml, const std::string& file_name) {
  return MessageParser(file_name).read(toml);
}

}  // namespace gesso::gen
