#include "base/handles.h"

#include <hwy/cache_control.h>

#include <array>
#include <atomic>
#include <mutex>

namespace gesso::engine {

struct HandleSlot {
  // The generation in the high half, then kLive, then the number of pins.
  std::atomic<uint64_t> state = 0;
  std::atomic<Object*> object = nullptr;
  HandleSlot* next_free = nullptr;
  uint32_t index = 0;
};

namespace {

constexpr uint64_t kGenerationStep = uint64_t{1} << 32;
constexpr uint64_t kGenerationBits = ~(kGenerationStep - 1);
constexpr uint64_t kLive = uint64_t{1} << 31;
constexpr uint64_t kPinBits = kLive - 1;
constexpr uint32_t kPageSlots = 4096;

// Never destroyed, because a host's threads may still call in while the process exits.
struct Table {
  std::array<std::atomic<HandleSlot*>, GESSO_MAX_HANDLES / kPageSlots> pages{};
  std::mutex mutex;
  HandleSlot* first_free = nullptr;
  uint32_t slot_count = 0;
  size_t live_count = 0;
};

Table& table() {
  static auto* const instance = new Table;
  return *instance;
}

/// Differs between copies of the library in one process, so that one refuses the other's handles. It is never 0.
uint64_t first_generation() {
  constexpr uint64_t kMixer = 0x9E3779B97F4A7C15;
  return (reinterpret_cast<uintptr_t>(&table()) * kMixer & kGenerationBits) | kGenerationStep;
}

HandleSlot& take_free_slot(Table& slots) {
  if (slots.first_free != nullptr) return *std::exchange(slots.first_free, slots.first_free->next_free);
  check_limit(slots.slot_count + 1, GESSO_MAX_HANDLES, "", "live handles");
  std::atomic<HandleSlot*>& page = slots.pages[slots.slot_count / kPageSlots];
  if (page.load() == nullptr) page = new HandleSlot[kPageSlots];
  HandleSlot& slot = page.load()[slots.slot_count % kPageSlots];
  slot.index = slots.slot_count++;
  slot.state = first_generation();
  return slot;
}

void destroy(HandleSlot& slot) {
  delete slot.object.exchange(nullptr);
  const uint64_t next_generation = slot.state + kGenerationStep;
  slot.state = next_generation == 0 ? kGenerationStep : next_generation;
  Table& slots = table();
  const std::scoped_lock lock(slots.mutex);
  slot.next_free = std::exchange(slots.first_free, &slot);
  --slots.live_count;
}

/// Adds `change` to the state of a live handle's slot. Returns the slot and its new state.
std::pair<HandleSlot*, uint64_t> change_state(gesso_handle handle, uint64_t change, const char* field) {
  const auto index = static_cast<uint32_t>(handle);
  HandleSlot* page = index < GESSO_MAX_HANDLES ? table().pages[index / kPageSlots].load() : nullptr;
  if (page != nullptr) {
    HandleSlot& slot = page[index % kPageSlots];
    uint64_t state = slot.state.load();
    while ((state & ~kPinBits) == ((handle & kGenerationBits) | kLive)) {
      if (change == 1) check_limit((state & kPinBits) + 1, kPinBits, field, "uses of one handle at once");
      if (slot.state.compare_exchange_weak(state, state + change)) return {&slot, state + change};
    }
  }
  refuse(Status::invalid_handle, field, "handle {:#x} was released or never issued", handle);
}

bool is_unused(uint64_t state) { return (state & ~kGenerationBits) == 0; }

}  // namespace

gesso_handle issue_handle(std::unique_ptr<Object> object) {
  Table& slots = table();
  const std::scoped_lock lock(slots.mutex);
  HandleSlot& slot = take_free_slot(slots);
  slot.object = object.release();
  ++slots.live_count;
  return slot.state.fetch_or(kLive) | slot.index;
}

void release_handle(gesso_handle handle, const char* field) {
  const auto [slot, state] = change_state(handle, -kLive, field);
  if (is_unused(state)) destroy(*slot);
}

size_t live_handle_count() {
  const std::scoped_lock lock(table().mutex);
  return table().live_count;
}

Pin::Pin(gesso_handle handle, const char* field) : slot_(change_state(handle, 1, field).first), object_(slot_->object) {
  // Paths are mostly drawn in the order that they were made in, and waiting for each was most of its lowering.
  constexpr uint32_t kAhead = 6;
  if (slot_->index % kPageSlots + kAhead >= kPageSlots) return;
  const auto* coming = reinterpret_cast<const char*>(slot_[kAhead].object.load(std::memory_order_relaxed));
  if (coming == nullptr) return;
  for (const int offset : {0, 64, 128}) hwy::Prefetch(coming + offset);
}

Pin::~Pin() {
  if (slot_ != nullptr && is_unused(--slot_->state)) destroy(*slot_);
}

}  // namespace gesso::engine
