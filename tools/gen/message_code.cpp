#include "gen/message_code.h"

#include <format>

#include "gen/keywords.h"
#include "gen/names.h"
#include "gen/scalars.h"
#include "gen/template_data.h"
#include "gen/templates.h"
#include "generated/message_templates.h"

namespace gesso::gen {
namespace {

using nlohmann::json;

/// How a value is spelled in each language, and how a view of it is where that differs.
struct Spelling {
  std::string cpp;
  std::string rust;
  std::string java;
  std::string csharp;
  std::string java_view = java;
  std::string csharp_view = csharp;
};

std::string boxed(const std::string& java) {
  if (java == "int") return "Integer";
  return std::ranges::contains(kScalars, java, &Scalar::java) ? pascal_case(java) : java;
}

/// A doc goes into one line of a comment, which in Java and C# is markup.
json describe_doc(std::string text) {
  std::ranges::replace_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
  text.erase(text.find_last_not_of("\\ ") + 1);
  std::string markup;
  for (const char letter : text)
    markup += std::string_view("<>&*@\\").contains(letter) ? std::format("&#{};", int{letter}) : std::string(1, letter);
  return {{"text", text}, {"markup", markup}};
}

class Describer {
 public:
  explicit Describer(const Messages& messages) : messages_(messages) {}

  json whole() {
    json result{{"notice", kMessageNotice},
                {"name", messages_.name},
                {"java_package", messages_.java_package},
                {"csharp_namespace", messages_.csharp_namespace},
                {"enums", json::array()}};
    for (const Enum& type : messages_.types.enums) {
      json values = json::array();
      for (const Constant& value : type.values) values.push_back(named(value, {{"value", value.value}}));
      result["enums"].push_back(named(type, {{"values", values}}));
    }
    for (const Struct& type : messages_.types.structs) {
      if (!type.is_map_entry) result["structs"].push_back(named(type, {{"fields", fields(type)}, {"size", type.size}}));
    }
    // The calls count towards the hash as functions do.
    Schema hashed = messages_.types;
    for (const Call& call : messages_.calls) {
      result["calls"].push_back(named(call, {{"request", describe(call.request)}, {"reply", describe(call.reply)}}));
      hashed.functions.push_back({call.name, "", {{"request", "", call.request}}, call.reply});
    }
    result["types"] = json::array();
    for (const auto& [id, type] : types_) result["types"].push_back(type);
    result["schema_hash"] = std::format("0x{:016X}", schema_hash(hashed));
    return result;
  }

 private:
  static json named(const auto& item, json rest) {
    rest.update({{"name", item.name}, {"doc", describe_doc(item.doc)}});
    return rest;
  }

  json fields(const Struct& type) {
    json result = json::array();
    for (const Field& field : type.fields)
      result.push_back(named(field, {{"offset", field.offset}, {"type", describe(field.type)}}));
    return result;
  }

  const Struct& entry_of(const Type& map) const { return *find_named(messages_.types.structs, map.element[0].name); }

  static bool is_number(const Type& type) { return type.kind == Kind::scalar && type.name != "bool"; }

  Spelling spell_list(const Type& element) const {
    const Spelling one = spell(element);
    const std::string cpp = std::format("std::vector<{}>", one.cpp);
    const std::string rust = std::format("std::vec::Vec<{}>", one.rust);
    if (is_number(element)) {
      return {cpp,
              rust,
              one.java + "[]",
              one.csharp + "[]",
              std::format("dev.gesso.messages.Numbers<{}, {}[]>", boxed(one.java), one.java),
              std::format("global::Gesso.Messages.Numbers<{}>", one.csharp)};
    }
    return {cpp,
            rust,
            std::format("java.util.List<{}>", boxed(one.java)),
            std::format("global::System.Collections.Generic.IReadOnlyList<{}>", one.csharp),
            std::format("java.util.List<{}>", boxed(one.java_view)),
            std::format("global::Gesso.Messages.ListView<{}>", one.csharp_view)};
  }

  Spelling spell_map(const Struct& entry) const {
    const Spelling key = spell(entry.fields[0].type);
    const Spelling value = spell(entry.fields[1].type);
    return {std::format("std::map<{}, {}>", key.cpp, value.cpp),
            std::format("std::collections::BTreeMap<{}, {}>", key.rust, value.rust),
            std::format("java.util.Map<{}, {}>", boxed(key.java), boxed(value.java)),
            std::format("global::System.Collections.Generic.IReadOnlyDictionary<{}, {}>", key.csharp, value.csharp),
            std::format("java.util.Map<{}, {}>", boxed(key.java), boxed(value.java_view)),
            std::format("global::Gesso.Messages.MapView<{}, {}>", key.csharp, value.csharp_view)};
  }

  Spelling spell(const Type& type) const {
    if (type.kind == Kind::list) return spell_list(type.element[0]);
    if (type.kind == Kind::map) return spell_map(entry_of(type));
    if (type.kind == Kind::string) return {"std::string", "String", "String", "string"};
    if (type.kind == Kind::scalar) {
      const Scalar& scalar = *find_named(kScalars, type.name);
      return {std::string(is_number(type) ? scalar.c : "bool"), std::string(scalar.rust), std::string(scalar.java),
              std::string(scalar.csharp)};
    }
    const std::string view = type.kind == Kind::structure ? type.name + "View" : type.name;
    return {std::format("::{}::{}", messages_.name, type.name), type.name, type.name, type.name, view, view};
  }

  /// An enum need not have a 0, so a field of one starts as its first value.
  std::string first_value(const Type& type, const Spelling& spelling) const {
    if (type.kind != Kind::enumeration) return "";
    return spelling.cpp + "::" + cpp_name(find_named(messages_.types.enums, type.name)->values.front().name);
  }

  json describe(const Type& type) {
    const Spelling spelling = spell(type);
    json result{{"id", type_id(type)},
                {"kind", is_number(type)             ? "number"
                         : type.kind == Kind::scalar ? "bool"
                                                     : kind_name(type.kind)},
                {"name", type.name},
                {"size", type.size},
                {"cpp", spelling.cpp},
                {"cpp_start", "{" + first_value(type, spelling) + "}"},
                {"rust", spelling.rust},
                {"java", spelling.java},
                {"java_view", spelling.java_view},
                {"csharp", spelling.csharp},
                {"csharp_view", spelling.csharp_view}};
    if (type.kind == Kind::list) result["element"] = describe(type.element[0]);
    if (type.kind == Kind::map) {
      const std::vector<Field>& entry = entry_of(type).fields;
      result.update({{"key", describe(entry[0].type)}, {"value", describe(entry[1].type)}});
    }
    return types_[type_id(type)] = result;
  }

  const Messages& messages_;
  std::map<std::string, json> types_;  // Each that is used, once.
};

}  // namespace

Outputs generate_messages(const Messages& messages, const MessageFolders& folders) {
  const json data = Describer(messages).whole();
  Outputs outputs;
  const auto add = [&](const std::filesystem::path& folder, const std::filesystem::path& file, std::string_view text) {
    if (!folder.empty()) outputs[folder / file] = render(text, data);
  };
  std::string package = messages.java_package;
  std::ranges::replace(package, '.', '/');
  add(folders.cpp, messages.name + ".hpp", templates::hpp);
  add(folders.cpp, messages.name + "_exports.cpp", templates::cpp);
  add(folders.java, std::filesystem::path(package) / (pascal_case(messages.name) + ".java"), templates::java);
  add(folders.csharp, pascal_case(messages.name) + ".cs", templates::cs);
  add(folders.rust, messages.name + ".rs", templates::rs);
  return outputs;
}

}  // namespace gesso::gen
