#pragma once

#include <stdexcept>
#include <string_view>

#include "gesso/wire.hpp"

namespace gesso {

/// A call that the library refused. It changed nothing.
class Error : public std::runtime_error {
 public:
  /// Takes the details of this thread's latest failure.
  explicit Error(gesso_status code)
      : std::runtime_error(gesso_error_message()),
        status_(static_cast<Status>(code)),
        record_index_(gesso_error_record_index()),
        record_name_(gesso_error_record_name()),
        field_name_(gesso_error_field_name()) {}

  Status status() const { return status_; }

  /// The position of the record at fault, from 0, or -1.
  int record_index() const { return record_index_; }
  std::string_view record_name() const { return record_name_; }
  std::string_view field_name() const { return field_name_; }

 private:
  Status status_;
  int record_index_;
  std::string_view record_name_;
  std::string_view field_name_;
};

inline void check(gesso_status status) {
  if (status != GESSO_STATUS_OK) throw Error(status);
}

}  // namespace gesso
