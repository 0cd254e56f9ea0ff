#include "cli/gen_command.h"

#include "gen/files.h"

namespace gesso::cli {

void generate_messages(const GenOptions& options) {
  const gen::Messages messages = gen::parse_messages(gen::read_file(options.schema), options.schema.string());
  const auto files = gen::generate_messages(messages, options.folders);
  for (const auto& [file, text] : files) {
    if (const std::string old = gen::read_file(file); !old.empty() && !old.contains(gen::kMessageNotice))
      throw std::runtime_error(file.string() + " would be replaced, and this command did not write it");
  }
  for (const auto& [file, text] : files) gen::write_file(file, text);
}

}  // namespace gesso::cli
