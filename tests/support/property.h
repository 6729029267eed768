#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace facewire::test {

// A RapidCheck property with a fixed seed, so that a failure repeats.
template <typename Property>
void checkProperty(Property property, int runs = 200) {
    rc::detail::TestParams parameters;
    parameters.seed = 52;
    parameters.maxSuccess = runs;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    if (!result.template is<rc::detail::SuccessResult>()) {
        std::ostringstream message;
        rc::detail::printResultMessage(result, message);
        ADD_FAILURE() << message.str();
    }
}

}  // namespace facewire::test
