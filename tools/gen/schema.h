// A schema after parsing: every type resolved and every offset fixed.
#pragma once

#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gesso::gen {

/// A mistake in a schema. The message starts with the file and line.
struct SchemaError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class Kind : uint8_t {
  scalar,
  enumeration,
  structure,
  string,
  list,
  map,
  // The rest are for parameters only.
  array,
  bytes,
  mutable_bytes,
  pinned_bytes,  // Bytes that a host may hold in a movable array, because the call is brief.
  mutable_pinned_bytes,
  out,
  out_bytes,
  host,  // A callback.
};

struct Type {
  Kind kind = Kind::scalar;
  std::string name;           // Of a scalar, enum or struct.
  std::vector<Type> element;  // The one type inside a list, array or out. A map's is its entry struct.
  uint32_t size = 0;
};

struct Field {
  std::string name;
  std::string doc;
  Type type;
  uint32_t offset = 0;  // In a record, from the end of its header.
};

struct Constant {
  std::string name;
  std::string doc;
  int64_t value = 0;

  // Of a property or a modifier.
  std::string type{};
  std::string role{};

  // Of a widget.
  std::vector<std::string> takes{};
  std::vector<std::string> has{};
  bool has_children = false;
  bool is_internal = false;  // Hosts write its factory by hand, if it has one.
};

struct Enum {
  std::string name;
  std::string doc;
  std::string scalar;
  bool internal = false;  // Hosts keep it out of their public API.
  std::vector<Constant> values;
};

/// A struct, or the body of a record.
struct Struct {
  std::string name;
  std::string doc;
  std::vector<Field> fields;
  uint32_t size = 0;
  uint32_t tag = 0;   // Records only.
  std::string group;  // Records only: drawing, command, mutation, call or event.
  bool is_map_entry = false;
  bool is_result = false;  // It comes back in a buffer.
};

struct Function {
  std::string name;
  std::string doc;
  std::vector<Field> parameters;
  Type result;
};

struct Schema {
  int64_t protocol_version = 0;
  std::set<int64_t> taken_tags;  // Retired ones included.
  std::vector<Constant> constants;
  std::vector<Enum> enums;
  std::vector<Struct> structs;  // Each comes after the structs that it uses.
  std::vector<Struct> records;
  std::vector<Function> functions;
};

/// A function of a user's own C++.
struct Call {
  std::string name;
  std::string doc;
  Type request;
  Type reply;
};

/// A schema of a user's own, for `gesso gen`.
struct Messages {
  std::string name;
  std::string java_package;
  std::string csharp_namespace;
  Schema types;
  std::vector<Call> calls;
};

inline constexpr uint32_t kRecordHeaderSize = 4;

/// `file_name` is only for messages. A file may go on from an `earlier` one, and use its types.
Schema parse_schema(std::string_view toml, const std::string& file_name, Schema earlier = {});

Messages parse_messages(std::string_view toml, const std::string& file_name);

/// One word for a type, such as ListOfF32.
std::string type_id(const Type& type);

}  // namespace gesso::gen
