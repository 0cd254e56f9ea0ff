#include "cli/gen_command.h"

#include "gen/files.h"

namespace gesso::cli {

void generate_messages(const GenOptions& options) {
  const gen::Messages messages = gen::parse_messages(gen::read_file(options.schema), options.schema.string());
  for (const auto& [file, text] : gen::generate_messages(messages, options.folders)) gen::write_file(file, text);
}

}  // namespace gesso::cli
