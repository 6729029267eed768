#pragma once

#include <nlohmann/json.hpp>

#include "core/base/json.h"

namespace facewire {

// For reading JSON without building a tree. It lets each event pass, so that a reader overrides
// only those that it wants. Returning false stops the reading.
class JsonEvents : public nlohmann::json_sax<Json> {
public:
    // Of any kind.
    virtual bool number(double /*value*/) { return true; }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t value) final { return number(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) final {
        return number(static_cast<double>(value));
    }
    bool number_float(double value, const std::string& /*text*/) final { return number(value); }
    bool string(std::string& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) final { return true; }
    bool key(std::string& /*name*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }
};

}  // namespace facewire
