#include "ui/mutations.h"

#include "scene/records.h"
#include "ui/reconciler.h"
#include "ui/tree.h"

namespace gesso::engine {
namespace {

class Mutator {
 public:
  Mutator(Transaction& transaction, const Message& batch, std::optional<Error>& mistake)
      : transaction_(transaction), batch_(batch), reader_(batch, &mistake) {}

  void operator()(wire::Create record) {
    if (record.node == 0) refuse(Status::invalid_argument, "node", "0 is not an id");
    transaction_.create(record.node, record.widget);
  }

  void operator()(const wire::SetProp& record) { set(node(record.node), record.setting); }
  void operator()(const wire::SetModifier& record) { set(node(record.node), record.setting); }
  void operator()(wire::Insert record) {
    transaction_.insert(node(record.node), node(record.parent, "parent"), record.index);
  }
  void operator()(wire::Remove record) { transaction_.remove(node(record.node)); }
  void operator()(wire::SetText record) { transaction_.set_text(node(record.node), reader_.text(record.text, "text")); }
  void operator()(wire::AppendText record) {
    transaction_.append_text(node(record.node), reader_.text(record.text, "text"));
  }

  void operator()(wire::Move record) {
    transaction_.detach(node(record.node));
    (*this)(wire::Insert{record.node, record.parent, record.index});
  }

  void operator()(wire::Describe record) {
    // Many records may name one list.
    check_limit(elements_ += record.elements.length, GESSO_MAX_BATCH_RECORDS, "elements", "elements in a batch");
    spend_work(2000.0 * record.elements.length);
    reconcile(transaction_, reader_, batch_, node(record.node), record.elements);
  }

  void operator()(wire::Focus record) {
    transaction_.after_commit(node(record.node), [](Node& target) {
      target.tree.focus.request(target);
      target.tree.request_layout();
    });
  }

  void operator()(wire::Reveal record) {
    Node* found = transaction_.tree().find(record.node);  // The engine's own nodes too.
    transaction_.after_commit(found != nullptr ? *found : node(record.node), [item = record.index](Node& target) {
      if (item >= 0) target.reveal_item(item);
      target.tree.focus.request_reveal(target);
      target.tree.request_layout();
    });
  }

 private:
  Node& node(uint32_t id, const char* field = "node") const { return known_node(transaction_.tree(), id, field); }
  void set(Node& target, const auto& setting) { transaction_.set(target, reader_.read(target.widget, setting)); }

  Transaction& transaction_;
  const Message& batch_;
  SettingReader reader_;
  uint64_t elements_ = 0;
};

}  // namespace

void refuse_node(uint32_t id, const char* field) { refuse(Status::invalid_argument, field, "there is no node {}", id); }

Node& known_node(Tree& tree, uint32_t id, const char* field) {
  Node* found = tree.find(id);
  const Node* edit_menu = tree.edit_menu.get();
  if (found == nullptr || (edit_menu != nullptr && found->is_inside(*edit_menu))) refuse_node(id, field);
  return *found;
}

std::optional<Error> apply_mutations(Tree& tree, std::span<const std::byte> bytes) {
  check_batch_size(bytes.size());
  const Message batch(bytes);
  auto transaction = std::make_unique<Transaction>(tree);
  std::optional<Error> mistake;
  Mutator mutator(*transaction, batch, mistake);
  {
    const WorkMeter meter(bytes.size());  // It ends before the commit, which cannot be undone.
    each_record(batch, [&](size_t offset, gesso_record_header header, RecordOrigin origin) {
      visit_mutation(batch, offset, header, mutator);
      if (mistake && mistake->origin.index < 0) mistake->origin = origin;
    });
  }
  tree.commit(std::move(transaction));
  return mistake;
}

}  // namespace gesso::engine
