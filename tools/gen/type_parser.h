// Reads the enums and structs that Gesso's schema and users' schemas both have.
#pragma once

#include <format>
#include <initializer_list>

#include "gen/schema.h"
#include "gen/toml.h"

namespace gesso::gen {

class TypeParser {
 public:
  TypeParser(std::string file_name, Schema earlier);

  [[noreturn]] void fail(const toml::source_region& where, std::string_view problem) const;

  toml::table parse(std::string_view text) const;
  void allow_keys(const toml::table& table, std::initializer_list<std::string_view> keys) const;
  std::vector<const toml::table*> tables(const toml::table& parent, std::string_view key) const;

  template <class T>
  T required(const toml::table& table, std::string_view key) const {
    const std::optional<T> value = table[key].value_exact<T>();
    if (!value) fail(table.source(), std::format("'{}' is missing or has the wrong type", key));
    if constexpr (std::is_same_v<T, std::string>) {
      // Names and types are matched by patterns, which take stack for each letter.
      if (value->size() > kLongestWord)
        fail(table.source(), std::format("'{}' is over {} bytes long", key, kLongestWord));
    }
    return *value;
  }

  static std::string doc(const toml::table& table) { return table["doc"].value_or(std::string()); }

  std::string new_name(const toml::table& table, std::set<std::string>& taken) const;
  std::vector<Constant> constants(const toml::table& parent, std::string_view key, int64_t largest) const;
  Type named_type(const std::string& name, const toml::table& where) const;
  Struct body(const toml::table& table);
  void add_enum(const toml::table& table);
  void add_struct(const toml::table& table);

  Schema schema;

 private:
  static constexpr size_t kLongestWord = 255;

  Type map_type(const std::string& key, const std::string& value, const toml::table& where);
  Type field_type(const std::string& text, const toml::table& where);
  void append_field(Struct& parent, Field field, const toml::table& where) const;

  std::string file_name_;
  std::set<std::string> type_names_;
};

}  // namespace gesso::gen
