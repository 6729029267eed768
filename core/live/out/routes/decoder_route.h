#pragma once

#include <vector>

#include "core/live/out/routes/route.h"

namespace facewire {

// For an avatar that has Facewire's exported decoder.
class DecoderRoute : public Route {
public:
    explicit DecoderRoute(const Layout& layout, bool gazesByShapes = false);

    std::span<const Message> messages(const PipelineOutput& output,
                                      const RouteState& state) override;

private:
    std::size_t intCount_;
    bool hasRecipe_;
    bool hasExpressions_;
    bool playsBlinks_;
    bool hasBlink_;
    bool voiceOpensMouth_;
    bool gazesByShapes_;
    std::vector<std::size_t> shapes_;
    std::vector<Message> messages_;
};

}  // namespace facewire
