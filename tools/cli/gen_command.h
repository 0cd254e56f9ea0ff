#pragma once

#include "gen/message_code.h"

namespace gesso::cli {

struct GenOptions {
  std::filesystem::path schema;
  gen::MessageFolders folders;
};

/// Writes nothing if the schema has a mistake.
void generate_messages(const GenOptions& options);

}  // namespace gesso::cli
