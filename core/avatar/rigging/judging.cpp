#include "core/avatar/rigging/judging.h"

#include <algorithm>

namespace facewire::rigging {
namespace {

// A confidence is the clarity of the geometry, plus the support of all else.
constexpr float kSureConfidence = 0.75F;
constexpr float kConfidenceWorthAsking = 0.45F;
constexpr std::size_t kMostAsked = 3;

constexpr float kSupportOfWholeName = 0.6F;
constexpr float kSupportOfPartAndWord = 0.5F;
constexpr float kSupportOfWord = 0.35F;
constexpr float kSupportOfClips = 0.2F;
// Of another feeling, move or part. Only geometry that leaves no doubt makes up for it.
constexpr float kCostOfOtherName = 1 - kSureConfidence;
constexpr float kCostOfOtherMesh = 0.35F;

// What a name multiplies a shape's worth by. The first of a role's names gets up to half more.
constexpr float kFavourOfWholeName = 3;
constexpr float kFavourOfWord = 2;
constexpr float kFavourOfClips = 1.3F;
constexpr float kFavourOfWrongFeeling = 0.3F;

float supportFor(const Movement& movement, slot::Index role) {
    const ExpressionName& name = movement.name;
    float support = 0;
    if (name.role == role) {
        support = kSupportOfWholeName;
    } else if (name.hints[role]) {
        support = name.part.empty() ? kSupportOfWord : kSupportOfPartAndWord;
    }
    const bool isNamedOtherwise = support == 0 && (name.role || name.isOfAnotherPart(role));
    if (isNamedOtherwise || feelsWrongFor(movement, role)) {
        support = -kCostOfOtherName;
    } else if (goWith(movement.feelingsOfClips, role)) {
        support = std::min(support + kSupportOfClips, kSupportOfWholeName);
    }
    return support - (movement.isOfFaceMesh ? 0 : kCostOfOtherMesh);
}

float favour(const Movement& movement, slot::Index role) {
    if (feelsWrongFor(movement, role)) {
        return kFavourOfWrongFeeling;
    }
    if (movement.name.role == role) {
        return kFavourOfWholeName + kFavourOfWholeName / static_cast<float>(2 + movement.name.rank);
    }
    if (movement.name.suggests(role) || goWith(movement.name.feelings, role)) {
        return kFavourOfWord;
    }
    return goWith(movement.feelingsOfClips, role) ? kFavourOfClips : 1;
}

bool isCandidate(const Movement& movement, slot::Index role) {
    const ExpressionName& name = movement.name;
    // "Tongue" follows the jaw in "tongue_aa", and is the move itself in "tongue 2".
    const bool onlyFollows = name.isFollower && (role != slot::Tongue || name.isViseme());
    return !movement.isAvoided && !name.isDecoration && !onlyFollows;
}

// Empty if it would move one side alone. A tongue may well point to one.
ShapeChoice forBothSides(const Movement& movement, slot::Index role,
                         const std::vector<const Movement*>& candidates) {
    if (role == slot::Tongue || movement.is.isOn(Side::Both)) {
        return {&movement};
    }
    const Movement* mirror =
        movement.is.isOn(Side::Left) ? mirrorOf(movement, candidates) : nullptr;
    return mirror == nullptr ? ShapeChoice() : ShapeChoice{&movement, mirror};
}

// Copies of one shape would make a question with the same picture twice.
std::vector<ShapeChoice> likeliestOf(std::vector<ShapeChoice> choices) {
    std::ranges::stable_sort(choices, std::greater(), &ShapeChoice::confidence);
    std::vector<ShapeChoice> likeliest;
    for (const ShapeChoice& choice : choices) {
        const auto isCopy = [&](const ShapeChoice& kept) {
            return areSameOnASide(*kept.main, *choice.main);
        };
        if (likeliest.size() < kMostAsked && std::ranges::none_of(likeliest, isCopy)) {
            likeliest.push_back(choice);
        }
    }
    return likeliest;
}

}  // namespace

float clarityOf(float value, float faint, float plain) {
    return std::lerp(kRightWay, 1.F, std::clamp((value - faint) / (plain - faint), 0.F, 1.F));
}

ShapeTargets ShapeChoice::targets() const {
    ShapeTargets all = main->targets;
    if (mirror != nullptr) {
        all.insert(all.end(), mirror->targets.begin(), mirror->targets.end());
    }
    return all;
}

Verdict judge(const MeasuredFace& face, slot::Index role,
              const std::function<Fit(const Movement&)>& fitOf) {
    Verdict verdict;
    float highest = 0;
    const std::vector<const Movement*> candidates =
        those(face.movements, [&](const Movement& one) { return isCandidate(one, role); });
    for (const Movement* candidate : candidates) {
        const Movement& movement = *candidate;
        const Fit fit = fitOf(movement);
        ShapeChoice choice =
            fit.clarity > 0 ? forBothSides(movement, role, candidates) : ShapeChoice();
        if (!choice) {
            continue;
        }
        choice.confidence = fit.clarity + supportFor(movement, role);
        const float worth = fit.worth * favour(movement, role);
        if (choice.confidence >= kSureConfidence && beats(worth, highest)) {
            verdict.sure = choice;
            highest = worth;
        } else if (choice.confidence >= kConfidenceWorthAsking && !feelsWrongFor(movement, role)) {
            verdict.doubtful.push_back(choice);
        }
    }
    verdict.doubtful = likeliestOf(verdict.sure ? std::vector<ShapeChoice>() : verdict.doubtful);
    return verdict;
}

void settle(slot::Index role, const Verdict& verdict, Casting& casting,
            const std::function<ShapeTargets(const ShapeChoice&)>& targetsOf) {
    if (verdict.sure) {
        casting.moves[role] = targetsOf(verdict.sure);
    }
    for (const ShapeChoice& choice : verdict.doubtful) {
        casting.doubtful[role].push_back(targetsOf(choice));
    }
}

bool feelsWrongFor(const Movement& movement, slot::Index role) {
    const ExpressionName& name = movement.name;
    return goAgainst(name.feelings, role) ||
           (!name.suggests(role) && goAgainst(movement.feelingsOfClips, role));
}

}  // namespace facewire::rigging
