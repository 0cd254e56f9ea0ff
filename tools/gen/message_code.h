// The code that `gesso gen` writes for a user's schema.
#pragma once

#include "gen/outputs.h"
#include "gen/schema.h"

namespace gesso::gen {

/// Where each language's files go. One that is empty gets none.
struct MessageFolders {
  std::filesystem::path cpp;
  std::filesystem::path java;
  std::filesystem::path csharp;
  std::filesystem::path rust;
};

Outputs generate_messages(const Messages& messages, const MessageFolders& folders);

}  // namespace gesso::gen
