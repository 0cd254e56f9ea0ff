#pragma once

#include "ui/setting_reader.h"
#include "ui/transaction.h"

namespace gesso::engine {

/// Makes the children of a node what a description says. A node that matches an element, by its id or else by its
/// widget and key, is kept with all its state.
void reconcile(Transaction& transaction, SettingReader& reader, const Message& batch, Node& node,
               wire::List<wire::Element> elements);

}  // namespace gesso::engine
