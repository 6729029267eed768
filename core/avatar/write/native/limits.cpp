#include "core/avatar/write/native/limits.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "core/base/text.h"
#include "core/face/layouts/lip_sync.h"

namespace facewire::avatar {
namespace {

constexpr std::size_t kMostCharacters = 1024;
constexpr int kMostTokens = 256;  // As many instructions are allowed, and each is a token.
constexpr int kDeepestNesting = 16;
constexpr double kLargestNumber = 10000;
constexpr int kMostInstructions = 2048;

struct FormulaSize {
    int tokens = 0;
    int instructions = 0;
    int numbers = 0;
    int nesting = 0;
    double largestNumber = 0;
};

FormulaSize sizeOf(std::string_view formula) {
    const auto isOfWord = [](unsigned char c) { return std::isalnum(c) || c == '_' || c == '.'; };
    FormulaSize size;
    int depth = 0;
    for (formula = trimmed(formula); !formula.empty(); formula = trimmed(formula)) {
        const auto length = std::ranges::find_if_not(formula, isOfWord) - formula.begin();
        const std::string_view token = formula.substr(0, std::max<std::size_t>(1, length));
        formula.remove_prefix(token.size());
        ++size.tokens;
        if (token == "(") {
            size.nesting = std::max(size.nesting, ++depth);
        } else if (token == ")") {
            --depth;
        } else if (token != ",") {
            ++size.instructions;
        }
        if (const std::optional<double> number = parseNumber(token)) {
            ++size.numbers;
            size.largestNumber = std::max(size.largestNumber, *number);
        }
    }
    return size;
}

bool isWithinLimits(const std::string& formula) {
    const FormulaSize size = sizeOf(formula);
    return formula.size() <= kMostCharacters && size.tokens <= kMostTokens &&
           size.nesting <= kDeepestNesting && size.largestNumber <= kLargestNumber;
}

void addCost(const std::string& formula, NativeCost& cost) {
    const FormulaSize size = sizeOf(formula);
    cost.instructions += size.instructions;
    cost.operations += size.instructions - size.numbers;
}

void addMeshes(const NativeShape& shape, std::set<std::string>& meshes) {
    for (const NativeShape::Part& part : shape.parts) {
        meshes.insert(part.mesh);
    }
}

std::size_t meshCountOf(const NativeFace& face) {
    std::set<std::string> meshes;
    for (const NativeShape& shape : face.shapes) {
        addMeshes(shape, meshes);
    }
    return meshes.size();
}

}  // namespace

NativeCost costOf(const NativeFace& face) {
    NativeCost cost;
    for (const NativeShape& shape : face.shapes) {
        addCost(shape.formula, cost);
        std::set<std::string> meshes;
        addMeshes(shape, meshes);
        cost.operations += std::max(1, static_cast<int>(meshes.size()));
    }
    for (const ForwardedParameter& parameter : face.forwarded) {
        addCost(parameter.formula, cost);
    }
    if (face.takesVisemes) {
        // Any of the meshes may have them too.
        cost.operations += static_cast<int>(kVisemeNames.size() * (1 + meshCountOf(face)));
    }
    return cost;
}

Phrase limitPassedBy(const NativeFace& face, const std::vector<std::string>& ownFormulas) {
    for (const NativeShape& shape : face.shapes) {
        if (!isWithinLimits(shape.formula)) {
            return Phrase::tr("The formula for {0} is more than VRChat's own face tracking takes.")
                .with(inQuotes(shape.name));
        }
    }
    if (meshCountOf(face) > kMostNativeMeshes) {
        return Phrase::tr("The face has {0} meshes, and VRChat's own face tracking moves {1}.")
            .with(meshCountOf(face), kMostNativeMeshes);
    }
    NativeCost cost = costOf(face);
    for (const std::string& formula : ownFormulas) {
        addCost(formula, cost);
    }
    if (face.shapes.size() + face.forwarded.size() + ownFormulas.size() > kMostBehaviours ||
        cost.instructions > kMostInstructions || cost.operations > kMostOperations) {
        return Phrase::tr(
            "The face has more moves and expressions than VRChat's own face tracking takes at the "
            "Excellent rank.");
    }
    return {};
}

}  // namespace facewire::avatar
