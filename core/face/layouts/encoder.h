#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "core/face/layouts/jaw_and_lips.h"
#include "core/face/layouts/pose_search.h"

namespace facewire {

// Turns faces into pose numbers. It keeps its own copy of the tables, and allocates only when
// built.
class Encoder {
public:
    // A pose stays until another is nearer by this much, which is too little to see.
    static constexpr float kHoldMargin = 0.02F;

    // The nearest pose may close the lips further than it opens the jaw, though the face does not.
    enum class Lips { Nearest, WithinJaw };

    explicit Encoder(const Layout& layout);

    // The nearest pose of each table, with no memory.
    PackedFace nearest(const Weights& face) const;

    // For a stream: holds on to the last poses, so that a resting face does not flicker.
    // A neutral face always gives zeros.
    // A table with a `moving` shape holds no pose, since it would only lag.
    PackedFace encode(const Weights& face, Lips lips = Lips::Nearest,
                      const std::bitset<kShapeCount>& moving = {});

    // Forgets the last poses.
    void reset() { last_.reset(); }

private:
    PackedFace choose(const Weights& face, const std::optional<PackedFace>& held, Lips lips,
                      const std::bitset<kShapeCount>& moving) const;
    void stayWithinShares(std::size_t table, std::span<const float> target,
                          PackedFace& packed) const;
    void stayWithinJaw(const Weights& face, JawAndLips places,
                       const std::optional<PackedFace>& held, PackedFace& packed) const;
    bool isWithinShares(const PackedFace& packed) const;

    Layout layout_;
    std::vector<PoseSearch> searches_;
    std::optional<JawAndLips> jawAndLips_;
    std::optional<PackedFace> last_;
};

}  // namespace facewire
