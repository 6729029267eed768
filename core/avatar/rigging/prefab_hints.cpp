#include "core/avatar/rigging/prefab_hints.h"

namespace facewire::rigging {
namespace {

constexpr float kFullyResting = 0.9F;
constexpr std::size_t kSureSign = 25;
constexpr std::size_t kRankOfOtherName = 1000;  // After every shape that is called a blink.

// Some owners give the jaw flap any shape at all, and then it is no open mouth.
bool isBelieved(const project::Descriptor& descriptor, const ExpressionName& name) {
    return descriptor.visemes.size() > 1 || !name.isOfAnotherPart(slot::Aa);
}

void applyDescriptor(const project::Descriptor& descriptor, Movement& movement) {
    ExpressionName& name = movement.name;
    name.descriptorSign = 0;
    name.rank += name.isViseme() ? 1 : 0;
    for (const ShapeTarget& target : movement.targets) {
        const ShapeName shape(target.mesh, target.shape);
        if (const auto viseme = descriptor.visemes.find(shape);
            viseme != descriptor.visemes.end() && isBelieved(descriptor, name)) {
            name = readExpressionName(viseme->second);
            name.descriptorSign = 0;
        } else if (shape == descriptor.blink) {
            name.rank += name.role == slot::Blink ? 0 : kRankOfOtherName;
            name.role = slot::Blink;
            name.isDecoration = false;
            name.descriptorSign = kSureSign;
        }
    }
}

}  // namespace

void applyHints(const project::UnitySetup& setup, Movements& movements) {
    for (Movement& movement : movements) {
        const auto resting =
            setup.resting.find({movement.targets[0].mesh, movement.targets[0].shape});
        if (resting != setup.resting.end() && resting->second >= kFullyResting) {
            movement.name = {.isDecoration = true};
        }
        if (setup.descriptor && !movement.isClip) {
            applyDescriptor(*setup.descriptor, movement);
        }
    }
}

}  // namespace facewire::rigging
