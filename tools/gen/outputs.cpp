#include "gen/outputs.h"

#include "gen/files.h"
#include "gen/names.h"
#include "gen/schema.h"
#include "gen/template_data.h"
#include "gen/templates.h"

namespace gesso::gen {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kJavaFolder = "hosts/java/src/generated/java/dev/gesso";

}  // namespace

Schema read_schema(const fs::path& root) {
  Schema schema;
  for (const std::string file : {"schema/gesso.toml", "schema/widgets.toml"}) {
    if (!fs::exists(root / file)) throw SchemaError((root / file).string() + ": no such file");
    schema = parse_schema(read_file(root / file), file, std::move(schema));
  }
  return schema;
}

Outputs generate(const fs::path& root) {
  nlohmann::json data = template_data(read_schema(root));
  data["notice"] = "Generated from schema/ by `./dev generate`. Do not edit.";
  Outputs outputs;
  const auto render = [&](const fs::path& template_name, const fs::path& file) {
    const fs::path source = root / "tools/gen/templates" / template_name += ".inja";
    outputs[file] = gen::render(read_file(source), data, source.parent_path());
  };

  for (const fs::path file :
       {"include/gesso/gesso.h", "include/gesso/wire.hpp", "include/gesso/events.hpp", "src/scene/generated/readers.h",
        "src/abi/generated/layout_table.h", "src/abi/generated/exports.map", "src/ui/generated/widget_table.h",
        "include/gesso/ui/generated/widgets.hpp"}) {
    render("cpp" / file.filename(), file);
  }
  for (const fs::path file : {"Enums.cs", "Events.cs", "Native.cs", "Structs.cs", "Views.cs"})
    render("dotnet" / file, "hosts/dotnet/Gesso/generated" / file);
  for (const fs::path file : {"enums.rs", "events.rs", "functions.rs", "layout.rs", "structs.rs", "widgets.rs"})
    render("rust" / file, "hosts/rust/src/generated" / file);
  render("java/Widgets.kt", "hosts/kotlin/src/generated/kotlin/Widgets.kt");
  render("java/shims.cpp", "hosts/java/jni/generated/shims.cpp");
  const fs::path java = kJavaFolder;
  for (const std::string file :
       {"Layout.java", "Encoder.java", "Native.java", "Event.java", "Events.java", "WidgetEvent.java"})
    render("java/" + file, java / file);
  for (const nlohmann::json& type : data["enums"]) {
    data["type"] = type;
    if (!type["internal"].get<bool>()) render("java/Enum.java", java / (type["name"].get<std::string>() + ".java"));
  }
  for (const nlohmann::json& type : data["structs"]) {
    data["type"] = type;
    if (type["is_result"].get<bool>()) render("java/Result.java", java / (type["name"].get<std::string>() + ".java"));
  }
  for (const nlohmann::json& type : data["events"]) {
    data["type"] = type;
    render("java/OneEvent.java", java / (type["name"].get<std::string>() + ".java"));
  }
  for (const std::string file : {"View.java", "Widgets.java"}) render("java/" + file, java / "ui" / file);
  for (const nlohmann::json& widget : data["ui"]["widgets"]) {
    data["widget"] = widget;
    render("java/OneView.java", java / "ui" / (pascal_case(widget["name"].get<std::string>()) + "View.java"));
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
    if (outputs.contains(file)) {
      write_file(root / file, outputs.at(file));
    } else {
      fs::remove(root / file);
    }
  }
}

}  // namespace gesso::gen
