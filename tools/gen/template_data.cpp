#include "gen/template_data.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <format>

#include "gen/names.h"
#include "gen/scalars.h"
#include "gen/widget_data.h"

namespace gesso::gen {
namespace {

using nlohmann::json;

constexpr std::array kKindNames{"scalar",
                                "enum",
                                "struct",
                                "string",
                                "list",
                                "map",
                                "array",
                                "bytes",
                                "mutable_bytes",
                                "pinned_bytes",
                                "mutable_pinned_bytes",
                                "out",
                                "out_bytes",
                                "host"};

class Describer {
 public:
  explicit Describer(const Schema& schema) : schema_(schema) {}

  json whole() const {
    return {{"protocol_version", schema_.protocol_version},
            {"header_size", kRecordHeaderSize},
            {"constants", each(schema_.constants)},
            {"enums", each(schema_.enums)},
            {"structs", each(schema_.structs)},
            {"records", each(schema_.records)},
            {"events", events()},
            {"functions", each(schema_.functions)},
            {"ui", widget_data(schema_)}};
  }

 private:
  template <class T>
  json each(const std::vector<T>& items) const {
    json result = json::array();
    for (const T& item : items) result.push_back(describe(item));
    return result;
  }

  json events() const {
    json result = json::array();
    for (const Struct& record : schema_.records) {
      if (record.group == "event") result.push_back(describe(record));
    }
    return result;
  }

  static json spell(std::string_view scalar_name) {
    const Scalar& scalar = *find_named(kScalars, scalar_name);
    return {{"c", scalar.c},           {"cpp", scalar.c},    {"java", scalar.java}, {"accessor", scalar.java_accessor},
            {"csharp", scalar.csharp}, {"rust", scalar.rust}};
  }

  json describe(const Type& type) const {
    json result = json::object();
    if (type.kind == Kind::scalar) result = spell(type.name);
    if (type.kind == Kind::enumeration) result = spell(find_named(schema_.enums, type.name)->scalar);
    if (type.kind == Kind::enumeration || type.kind == Kind::structure) {
      result["c"] = "gesso_" + snake_case(type.name);
      result["cpp"] = result["rust"] = type.name;
      result["csharp"] = csharp_type(type.name);
    }
    if (!type.element.empty()) result["element"] = describe(type.element.front());
    if (type.kind == Kind::string || type.kind == Kind::list || type.kind == Kind::map) {
      result = result.empty() ? json{{"cpp", "String"}}
                              : json{{"cpp", "List<" + result["element"]["cpp"].get<std::string>() + ">"},
                                     {"element", result["element"]}};
      // Java holds a slice in a long, with the offset in its low half.
      result.update(
          {{"c", "gesso_slice"}, {"java", "long"}, {"accessor", "Long"}, {"csharp", "Slice"}, {"rust", "Slice"}});
    }
    result.update({{"kind", kind_name(type.kind)}, {"name", type.name}, {"size", type.size}});
    return result;
  }

  json describe(const Field& field) const {
    return {{"name", field.name}, {"doc", field.doc}, {"type", describe(field.type)}, {"offset", field.offset}};
  }

  static json describe(const Constant& constant) {
    return {{"name", constant.name}, {"doc", constant.doc}, {"value", constant.value}};
  }

  json describe(const Enum& type) const {
    return {{"name", type.name},
            {"doc", type.doc},
            {"scalar", spell(type.scalar)},
            {"internal", type.internal},
            {"values", each(type.values)}};
  }

  /// The fields of `parent` with nested structs opened out, for hosts that pass no struct by value.
  void add_leaves(json& leaves, const Struct& parent, const std::string& prefix, const std::string& offset) const {
    for (const Field& field : parent.fields) {
      const std::string name = prefix + field.name;
      const std::string field_offset = offset + " + " + constant_case(parent.name + "_" + field.name + "_at");
      if (field.type.kind == Kind::structure) {
        add_leaves(leaves, *find_named(schema_.structs, field.type.name), name + "_", field_offset);
      } else {
        leaves.push_back({{"name", name}, {"type", describe(field.type)}, {"offset", field_offset}});
      }
    }
  }

  bool is_result(const Struct& type) const {
    return type.is_result || std::ranges::any_of(schema_.functions, [&](const Function& function) {
             return std::ranges::any_of(function.parameters, [&](const Field& parameter) {
               return parameter.type.kind == Kind::out && parameter.type.element.front().name == type.name;
             });
           });
  }

  json describe(const Struct& type) const {
    json leaves = json::array();
    add_leaves(leaves, type, "", "at");
    const json first = leaves.empty() ? json() : leaves.front()["type"];
    const bool is_uniform = !leaves.empty() && first["kind"] == "scalar" && first["name"] != "bool" &&
                            std::ranges::all_of(leaves, [&](const json& leaf) { return leaf["type"] == first; });
    return {{"name", type.name},
            {"doc", type.doc},
            {"fields", each(type.fields)},
            {"leaves", leaves},
            {"size", type.size},
            {"tag", type.tag},
            {"group", type.group},
            {"is_uniform", is_uniform},  // A list of these is a plain array of one scalar.
            {"is_result", is_result(type)},
            {"is_for_handler", find_named(type.fields, "handler") != nullptr},
            {"is_map_entry", type.is_map_entry}};
  }

  json describe(const Function& function) const {
    return {{"name", function.name},
            {"doc", function.doc},
            {"parameters", each(function.parameters)},
            {"result", describe(function.result)}};
  }

  const Schema& schema_;
};

void erase_wording(json& node) {
  if (node.is_object()) {
    for (const char* key : {"doc", "c", "cpp", "java", "accessor", "csharp", "rust"}) node.erase(key);
  }
  if (node.is_structured()) {
    for (json& child : node) erase_wording(child);
  }
}

}  // namespace

const char* kind_name(Kind kind) { return kKindNames.at(static_cast<size_t>(kind)); }

uint64_t schema_hash(const Schema& schema) {
  json data = Describer(schema).whole();
  erase_wording(data);
  const std::string text = data.dump();
  return XXH3_64bits(text.data(), text.size());
}

json template_data(const Schema& schema) {
  json data = Describer(schema).whole();
  data["schema_hash"] = std::format("0x{:016X}", schema_hash(schema));
  return data;
}

}  // namespace gesso::gen
