#include "gen/outputs.h"

#include <fstream>
#include <inja/inja.hpp>
#include <sstream>

#include "gen/names.h"
#include "gen/schema.h"
#include "gen/template_data.h"

namespace gesso::gen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kJavaFolder = "hosts/java/src/generated/java/dev/gesso";

std::string read_file(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(text).str();
}

inja::Environment template_engine(const fs::path& root) {
  inja::Environment engine(root / "tools/gen/templates/");
  engine.set_trim_blocks(true);
  engine.set_lstrip_blocks(true);
  const auto add_case = [&](const std::string& name, std::string (*convert)(std::string_view)) {
    engine.add_callback(name, 1, [convert](inja::Arguments& text) { return convert(text[0]->get<std::string>()); });
  };
  add_case("snake", snake_case);
  add_case("constant", constant_case);
  add_case("camel", camel_case);
  add_case("pascal", pascal_case);
  return engine;
}

}  // namespace

Outputs generate(const fs::path& root) {
  Schema schema;
  for (const std::string file : {"schema/gesso.toml", "schema/widgets.toml"}) {
    if (!fs::exists(root / file)) throw SchemaError((root / file).string() + ": no such file");
    schema = parse_schema(read_file(root / file), file, std::move(schema));
  }
  nlohmann::json data = template_data(schema);
  data["notice"] = "Generated from schema/ by `./dev generate`. Do not edit.";
  inja::Environment engine = template_engine(root);
  Outputs outputs;
  const auto render = [&](const std::string& template_name, const fs::path& file) {
    outputs[file] = engine.render_file(template_name + ".inja", data);
  };

  for (const fs::path file :
       {"include/gesso/gesso.h", "include/gesso/wire.hpp", "include/gesso/events.hpp", "src/scene/generated/readers.h",
        "src/abi/generated/layout_table.h", "src/abi/generated/exports.map", "hosts/java/jni/generated/shims.cpp",
        "src/ui/generated/widget_table.h", "include/gesso/ui/generated/widgets.hpp"}) {
    render(file.filename().string(), file);
  }
  const fs::path java = kJavaFolder;
  for (const std::string file :
       {"Layout.java", "Encoder.java", "Native.java", "Event.java", "Events.java", "WidgetEvent.java"})
    render(file, java / file);
  for (const nlohmann::json& type : data["enums"]) {
    data["type"] = type;
    if (!type["internal"].get<bool>()) render("Enum.java", java / (type["name"].get<std::string>() + ".java"));
  }
  for (const nlohmann::json& type : data["structs"]) {
    data["type"] = type;
    if (type["is_result"].get<bool>()) render("Result.java", java / (type["name"].get<std::string>() + ".java"));
  }
  for (const nlohmann::json& type : data["events"]) {
    data["type"] = type;
    render("OneEvent.java", java / (type["name"].get<std::string>() + ".java"));
  }
  for (const std::string file : {"View.java", "Widgets.java"}) render(file, java / "ui" / file);
  for (const nlohmann::json& widget : data["ui"]["widgets"]) {
    data["widget"] = widget;
    render("OneView.java", java / "ui" / (pascal_case(widget["name"].get<std::string>()) + "View.java"));
  }
  return outputs;
}

std::vector<fs::path> stale_files(const fs::path& root, const Outputs& outputs) {
  std::vector<fs::path> stale;
  for (const auto& [file, text] : outputs) {
    if (read_file(root / file) != text) stale.push_back(file);
  }
  if (fs::exists(root / kJavaFolder)) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root / kJavaFolder)) {
      const fs::path file = kJavaFolder / entry.path().lexically_relative(root / kJavaFolder);
      if (!entry.is_directory() && !outputs.contains(file)) stale.push_back(file);
    }
  }
  return stale;
}

void update(const fs::path& root, const Outputs& outputs) {
  for (const fs::path& file : stale_files(root, outputs)) {
    if (!outputs.contains(file)) {
      fs::remove(root / file);
      continue;
    }
    fs::create_directories((root / file).parent_path());
    std::ofstream stream;
    stream.exceptions(std::ios::failbit | std::ios::badbit);
    stream.open(root / file, std::ios::binary);
    stream << outputs.at(file) << std::flush;
  }
}

}  // namespace gesso::gen
