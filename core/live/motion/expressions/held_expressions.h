#pragma once

#include <bitset>

#include "core/face/expressions/expression_blend.h"
#include "core/face/layouts/layout.h"
#include "core/live/motion/library/motion_player.h"
#include "core/live/motion/liveliness/fade.h"

namespace facewire {

// Each lets go only of its own hold, so that a smile that ends does not end a hotkey's.
enum class Holder : std::size_t { User, Menu, FirstTrigger };
inline constexpr std::size_t kHolderCount = 2 + kTriggerNames.size();

// The expressions that lie over the live face. Only construction and heldNames() allocate.
class HeldExpressions {
public:
    explicit HeldExpressions(MotionPlayer& motions);

    // After the motions or the layout have changed. It keeps a pointer to the layout. `own` are
    // those of its expressions that the worn avatar can show.
    void configure(const Layout& layout, std::span<const Expression> own, double blendSeconds);

    // These take whole names, and say whether there is such an expression.
    bool play(double now, std::string_view name);
    bool hold(double now, std::string_view name, Holder holder);

    // An empty name means all of them, and no holder means any.
    void release(std::string_view name, std::optional<Holder> holder = std::nullopt);

    std::vector<std::string> heldNames() const;

    // Lays them over the face, and gives the values of the recipe's extra moves.
    Weights apply(double now, Face& face);

    // After apply(): the one of the avatar's own that shows. The decoder lays it over the face.
    const ExpressionBlend& own() const { return ownBlend_; }

    // Not if that holds the mouth wide open, with shapes that cannot make way for the voice.
    bool leavesRoomForVisemes() const;

private:
    struct Look {
        Face pose{};
        Weights extras{};
        double seconds = 0;
        std::size_t ownNumber = 0;
    };
    struct Place {
        std::string name;
        Look look;
        std::bitset<kHolderCount> holders;
        double playsUntil = -HUGE_VAL;  // A played motion's extra shapes show until then.
        bool isPlayed = false;
        Fade fade;
        double askedAt = 0;

        bool isOn(double now) const { return holders.any() || now < playsUntil; }
    };

    std::optional<Look> lookOf(std::string_view name, const Motion* motion) const;
    Place& placeFor(double now, std::string_view name, bool isPlayed, const Look& look);
    std::size_t wantedOwn(double now) const;
    void keepOneEyeOpen(Weights& face) const;

    MotionPlayer& motions_;
    const Layout* layout_ = nullptr;
    std::string layoutId_;
    std::span<const Expression> own_;
    ExpressionFade ownFade_;
    ExpressionBlend ownBlend_;
    double blendSeconds_ = 1;
    std::array<Place, 16> places_;
};

}  // namespace facewire
