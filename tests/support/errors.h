#pragma once

#include <gmock/gmock.h>

#include <string>

#include "gesso/error.hpp"

namespace gesso::test {

/// Matches a function that throws an Error with this status and these words in its message.
inline auto IsRefused(Status status, const std::string& words) {  // NOLINT(readability-identifier-naming): a matcher.
  return testing::Throws<Error>(testing::AllOf(testing::Property(&Error::status, status),
                                               testing::Property(&Error::what, testing::HasSubstr(words))));
}

}  // namespace gesso::test
