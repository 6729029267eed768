#include "core/avatar/write/native/key_plan.h"

#include <algorithm>

#include "core/avatar/write/native/native_moves.h"
#include "core/avatar/write/native/plain_keys.h"
#include "core/base/user_error.h"

namespace facewire::avatar {
namespace {

using KeySet = std::bitset<kNativeKeyCount>;

// Keys that ARKit has no shape for. Those that fewest other trackers send come first.
constexpr std::array<std::string_view, 32> kSpareKeys{
    "NeckFlexLeft",       "NeckFlexRight",       "ThroatSwallow",
    "SoftPalateClose",    "NasalConstrictRight", "NasalConstrictLeft",
    "NasalDilationRight", "NasalDilationLeft",   "JawClench",
    "JawMandibleRaise",   "JawBackward",         "LipSuckCornerRight",
    "LipSuckCornerLeft",  "TongueTwistRight",    "TongueTwistLeft",
    "TongueFlat",         "TongueSquish",        "TongueCurlUp",
    "TongueBendDown",     "TongueRoll",          "MouthTightenerRight",
    "MouthTightenerLeft", "CheekSuckRight",      "CheekSuckLeft",
    "TongueUp",           "TongueDown",          "TongueRight",
    "TongueLeft",         "EyeConstrictRight",   "EyeConstrictLeft",
    "EyeDilationRight",   "EyeDilationLeft"};

// Those of the shapes that count most in each of its sums.
std::vector<std::size_t> mainKeysOf(const Move& move) {
    std::vector<std::size_t> keys;
    for (const Sum& terms : move.from) {
        for (const Term& term : terms) {
            if (term.factor == std::ranges::max(terms, {}, &Term::factor).factor) {
                std::ranges::copy(keysOfShape(term.shape), std::back_inserter(keys));
            }
        }
    }
    return keys;
}

bool isDoneByOwnSets(const Move& move, const KeySet& own) {
    return std::ranges::any_of(mainKeysOf(move), [&](std::size_t key) { return own[key]; });
}

class KeyPool {
public:
    explicit KeyPool(const KeySet& taken) : taken_(taken) {}

    bool takeAll(const std::vector<std::size_t>& keys) {
        if (std::ranges::any_of(keys, [this](std::size_t key) { return taken_[key]; })) {
            return false;
        }
        for (const std::size_t key : keys) {
            taken_.set(key);
        }
        return true;
    }

    // The first of `wanted` that is free, or else any that does not move the eyes by itself.
    std::size_t takeOne(std::vector<std::size_t> wanted = {}) {
        for (const std::string_view name : kSpareKeys) {
            wanted.push_back(findNativeKey(name).value_or(kNativeKeyCount));
        }
        for (std::size_t key = kNativeKeyCount - 1; key > kLeftLidKey; --key) {
            wanted.push_back(key);
        }
        for (const std::size_t key : wanted) {
            if (takeAll({key})) {
                return key;
            }
        }
        throw UserError(
            Phrase::tr("The avatar's own face tracking leaves too few of VRChat's keys free."),
            Phrase::tr("Facewire can drive it as it is, with no export. Or delete some of its "
                       "expressions in Facewire, and export again."));
    }

private:
    KeySet taken_;
};

// The threes of numbers whose exclusive-or is 0 have at most one number in common.
std::vector<ExpressionKeys> keysOfExpressions(std::size_t count, KeyPool& pool) {
    std::vector<ExpressionKeys> all;
    std::vector<std::size_t> keys{0};  // The numbers start at 1.
    while (all.size() < count) {
        const std::size_t last = keys.size();
        keys.push_back(pool.takeOne());
        for (std::size_t first = 1; first < last && all.size() < count; ++first) {
            if (const std::size_t second = first ^ last; first < second && second < last) {
                all.push_back({keys[first], keys[second], keys[last]});
            }
        }
    }
    return all;
}

// The eyes' keys are also VRChat's, so only the blink of one eye may ride on them.
std::vector<std::size_t> keysWantedBy(const Move& move) {
    std::vector<std::size_t> keys = mainKeysOf(move);
    const bool isOneBlink = move.does == Feature::Blink && keys.size() == 1 && move.minus.empty();
    std::erase_if(keys, [&](std::size_t key) {
        return key < kGazeKeyCount || (key <= kLeftLidKey && !isOneBlink);
    });
    return keys;
}

}  // namespace

KeyPlan planKeys(const Layout& layout, const NativeAvatar& avatar) {
    const Recipe recipe = nativeMovesOf(layout, avatar);
    const KeySet own = avatar.descriptor ? avatar.descriptor->nativeKeysInUse : KeySet();
    KeyPool pool(own);
    NativeMapping mapping{pool.takeOne(), pool.takeOne(), pool.takeOne(),
                          avatar.descriptor && avatar.descriptor->hasLidBones};
    if (mapping.hasLidBones) {
        pool.takeAll({kRightLidKey, kLeftLidKey});
    }
    std::vector<std::string> leftToOwnSets;
    // A move that is simply one of ARKit's shapes keeps that shape's keys, so these choose first.
    for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
        const Move& move = recipe.moves[index];
        if (move.shapes.empty()) {
            continue;
        }
        if (isDoneByOwnSets(move, own)) {
            leftToOwnSets.push_back(move.name);
        } else {
            const std::vector<std::size_t> keys = mainKeysOf(move);
            const bool keepsThem =
                plainFormula(recipe, index) == meanOfKeys(keys) && pool.takeAll(keys);
            mapping.carriers.push_back({index, keepsThem ? keys : std::vector<std::size_t>()});
        }
    }
    mapping.expressions = keysOfExpressions(layout.expressions.size(), pool);
    for (Carrier& carrier : mapping.carriers) {
        if (carrier.keys.empty()) {
            carrier.keys = {pool.takeOne(keysWantedBy(recipe.moves[carrier.shape]))};
        }
    }
    return {std::move(mapping), std::move(leftToOwnSets)};
}

}  // namespace facewire::avatar
