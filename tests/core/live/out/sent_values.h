#pragma once

#include <map>

#include <gtest/gtest.h>

#include "core/base/text.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/routes/route_choice.h"
#include "tests/support/avatars.h"

// What a route sends for a face.
namespace facewire::test {

using Value = Message::Value;
using Sent = std::map<std::string, Value>;  // By parameter name, or else by address.

inline Sent byName(std::span<const Message> messages) {
    Sent sent;
    for (const Message& message : messages) {
        const bool isParameter = message.address.starts_with(kParameterPrefix);
        sent[message.address.substr(isParameter ? kParameterPrefix.size() : 0)] = message.value;
    }
    return sent;
}

inline Sent sentBy(Route& route, const Face& face, double time = 0, bool tracked = true) {
    PipelineOutput output;
    output.time = time;
    output.face = face;
    output.synced = face.weights;
    output.tracked = tracked;
    return byName(route.messages(output, {}));
}

inline Sent sentTo(const AvatarInfo& avatar, const Face& face, RouteKind wanted = RouteKind::Auto) {
    static const auto layout = std::make_shared<const Layout>(fineLayout());
    return sentBy(*makeRoute(chooseRoute(wanted, avatar, layout, nullptr), avatar), face);
}

// The names are of Floats, or of Bools after a question mark.
inline Sent sentToAvatarWith(std::string_view names, const Face& face) {
    AvatarInfo avatar = plainAvatar();
    while (!names.empty()) {
        const std::string name(takeUntil(names, ' '));
        avatar.inputs.value().push_back(name.starts_with('?')
                                            ? inputNamed(name.substr(1), AvatarInput::Type::Bool)
                                            : inputNamed(name, AvatarInput::Type::Float));
    }
    return sentTo(avatar, face);
}

inline std::string trueBools(const Sent& sent) {
    std::vector<std::string> names;
    for (const auto& [name, value] : sent) {
        if (value == Value(true)) {
            names.push_back(name);
        }
    }
    return joined(names, " ");
}

inline void expectFloats(const Sent& sent, const std::map<std::string, float>& expected) {
    for (const auto& [name, value] : expected) {
        ASSERT_TRUE(sent.contains(name)) << name;
        EXPECT_NEAR(std::get<float>(sent.at(name)), value, 0.002) << name;
    }
}

}  // namespace facewire::test
