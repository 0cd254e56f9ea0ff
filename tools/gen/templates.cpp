#include "gen/templates.h"

#include <inja/inja.hpp>

#include "gen/keywords.h"
#include "gen/names.h"

namespace gesso::gen {

std::string render(std::string_view text, const nlohmann::json& data, const std::filesystem::path& folder) {
  inja::Environment engine(folder / "");
  engine.set_trim_blocks(true);
  engine.set_lstrip_blocks(true);
  const auto add_case = [&](const std::string& name, std::string (*convert)(std::string_view)) {
    engine.add_callback(name, 1, [convert](inja::Arguments& given) { return convert(given[0]->get<std::string>()); });
  };
  add_case("snake", snake_case);
  add_case("constant", constant_case);
  add_case("camel", camel_case);
  add_case("pascal", pascal_case);
  add_case("cpp_name", cpp_name);
  add_case("java_name", java_name);
  add_case("csharp_name", csharp_name);
  add_case("csharp_type", csharp_type);
  add_case("rust_name", rust_name);
  // What follows an item of a list. It takes loop.is_last.
  engine.add_callback("comma", 1, [](inja::Arguments& is_last) { return is_last[0]->get<bool>() ? "" : ", "; });
  return engine.render(text, data);
}

}  // namespace gesso::gen
