#include "core/avatar/fitting/recipe_fit.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/avatar/fitting/face_variations.h"
#include "core/avatar/fitting/pose_order.h"
#include "core/avatar/fitting/table_fit.h"
#include "core/base/user_error.h"
#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/stock_layouts.h"

namespace facewire {
namespace {

constexpr std::size_t kFaceCount = 24'000;
constexpr int kRounds = 14;
constexpr double kPosedShare = 0.03;
constexpr double kVariedShare = 0.5;
constexpr double kStrengthSpread = 0.3;
constexpr double kStrongShare = 0.15;
constexpr double kHighestStrength = 3;

// With more of ARKit's own shapes than this, a model was made for tracking and gets more Ints.
constexpr std::size_t kStrayShapes = 5;
constexpr std::size_t kComfortableWidth = 4;
// Moves of different groups go on at once, so fewer of them fit one table.
constexpr std::size_t kMixedWidth = 3;

constexpr std::size_t kFieldsPerInt = 4;
constexpr std::array kFieldLevels{0.F, 0.333F, 0.667F, 1.F};

// Those of the lids and of the vowels. They come first, and take in no other moves.
constexpr std::size_t kOwnGroups = 2;

bool isExtra(const Move& move) {
    return move.does == Feature::Extra && move.from.empty();
}

void addAsField(std::vector<Region>& regions, std::size_t move) {
    if (regions.empty() || regions.back().size() == kFieldsPerInt) {
        regions.emplace_back();
    }
    regions.back().push_back(move);
}

// Any of them may show with any other, so each has bits of its own.
std::vector<Region> extraRegions(const Recipe& recipe) {
    std::vector<Region> regions;
    for (const std::size_t index : shownMoves(recipe)) {
        if (isExtra(recipe.moves[index])) {
            addAsField(regions, index);
        }
    }
    return regions;
}

// Moves that exclude each other go into one group, since one table holds them well.
std::size_t groupOf(const Move& move) {
    if (move.movesALid()) {
        return 0;
    }
    const bool isMadeJaw = move.does == Feature::Jaw && move.isMade();
    if ((move.shares[part::Mouth] && move.does != Feature::Smile) || isMadeJaw) {
        return 1;
    }
    const Regions& regions = fineRegions();
    const bool isArkit = move.from.size() == 1 && !move.from[0].empty() && move.start == 0;
    for (std::size_t index = 0; isArkit && index < regions.size(); ++index) {
        if (std::ranges::count(regions[index], move.from[0][0].shape) > 0) {
            return kOwnGroups + index;
        }
    }
    // What one side does alone is rare, so all of it can share a table.
    if (move.slot && isOfOneSide(*move.slot)) {
        return kOwnGroups + regions.size() + kFeatureNames.size() +
               (move.does == Feature::Lips ? 1 : 0);
    }
    const Feature feature = move.does == Feature::Frown ? Feature::Smile : move.does;
    return kOwnGroups + regions.size() + static_cast<std::size_t>(feature);
}

std::vector<Region> groupedMoves(const Recipe& recipe) {
    std::map<std::size_t, Region> groups;
    for (const std::size_t index : shownMoves(recipe)) {
        if (!isExtra(recipe.moves[index])) {
            groups[groupOf(recipe.moves[index])].push_back(index);
        }
    }
    std::vector<Region> regions;
    regions.reserve(groups.size());
    for (auto& entry : groups) {
        regions.push_back(std::move(entry.second));
    }
    return regions;
}

// "blinkLeft" and "blinkRight" are twins.
std::size_t twinOf(std::size_t move, const Recipe& recipe) {
    const std::string& name = recipe.moves[move].name;
    const std::string twin = name.ends_with("Left")    ? name.substr(0, name.size() - 4) + "Right"
                             : name.ends_with("Right") ? name.substr(0, name.size() - 5) + "Left"
                                                       : name;
    const auto found = std::ranges::find(recipe.moves, twin, &Move::name);
    return found == recipe.moves.end() ? move : found - recipe.moves.begin();
}

// Halves the groups of the lids and the mouth that are too wide, while Ints are left.
void splitWideParts(std::vector<Region>& regions, const Recipe& recipe, std::size_t most) {
    for (auto at = regions.end(); at != regions.begin() && regions.size() < most;) {
        Region& region = *--at;
        if (region.size() > kComfortableWidth && groupOf(recipe.moves[region[0]]) < kOwnGroups) {
            auto middle = region.begin() + (std::ssize(region) + 1) / 2;
            if (twinOf(*middle, recipe) == middle[-1]) {
                --middle;
            }
            Region second(middle, region.end());
            region.erase(middle, region.end());
            at = regions.insert(at + 1, std::move(second)) - 1;
        }
    }
}

// Joins the smallest groups. Those of the lids and the mouth, which come first, stay alone.
void joinNarrowGroups(std::vector<Region>& regions, const Recipe& recipe, std::size_t most) {
    const auto fixed = std::ranges::count_if(regions, [&](const Region& region) {
        return groupOf(recipe.moves[region[0]]) < kOwnGroups;
    });
    while (std::ssize(regions) >= fixed + 2) {
        std::stable_sort(regions.begin() + fixed, regions.end(),
                         [](const Region& a, const Region& b) { return a.size() > b.size(); });
        Region& kept = regions[regions.size() - 2];
        if (regions.size() <= most && kept.size() + regions.back().size() > kMixedWidth) {
            break;
        }
        kept.insert(kept.end(), regions.back().begin(), regions.back().end());
        regions.pop_back();
    }
}

std::vector<Region> poseRegions(const Recipe& recipe, std::size_t ordinaryInts) {
    const auto ofArkit = std::ranges::count_if(
        recipe.moves, [](const Move& move) { return move.start == 0 && !isExtra(move); });
    const std::size_t all = std::cmp_greater(ofArkit, kStrayShapes) ? kIntCount : ordinaryInts;
    const std::size_t most = all - std::min(all, extraRegions(recipe).size());
    std::vector<Region> regions = groupedMoves(recipe);
    joinNarrowGroups(regions, recipe, most);
    splitWideParts(regions, recipe, most);
    return regions;
}

std::vector<Region> fieldRegions(const Recipe& recipe) {
    std::vector<Region> regions;
    for (const Region& group : groupedMoves(recipe)) {
        for (const std::size_t move : group) {
            addAsField(regions, move);
        }
    }
    if (regions.size() > kIntCount) {
        throw UserError(Phrase::tr("The classic form holds {0} moves, and this recipe has more.")
                            .with(kIntCount * kFieldsPerInt),
                        Phrase::tr("Export with the layout fine."));
    }
    return regions;
}

PoseTable fieldTable(const Region& region) {
    PoseTable table{"", region, {}};
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        for (std::size_t field = 0; field < region.size(); ++field) {
            table.weights.push_back(
                kFieldLevels[(number >> (2 * (kFieldsPerInt - 1 - field))) & 3U]);
        }
    }
    return table;
}

// The stock tables were fitted to real people, so their poses stand in for recordings.
std::vector<Weights> likelyValues(const Recipe& recipe, Random& random) {
    const auto strength = [&] { return 1 + random.uniform(-kStrengthSpread, kStrengthSpread); };
    const bool hasMadeShapes = recipe.hasMadeShapes();
    std::vector<Weights> values(kFaceCount);
    for (Weights& value : values) {
        Weights face =
            random.chance(kPosedShare) ? posedFace(random) : anyFaceOf(fineLayout(), random);
        if (random.chance(kVariedShare)) {
            face = variedFace(face, {}, 1, random);
        }
        RecipeStrengths strengths{strength(), strength(), strength(), strength()};
        // More of a faint shape goes on growing up to the highest strength.
        if (hasMadeShapes && random.chance(kStrongShare)) {
            strengths.smile = strengths.brows = random.uniform(1, kHighestStrength);
        }
        value = recipe.valuesAsWritten(face, strengths);
    }
    return values;
}

// What the recipe makes of each shape alone, of both sides together, and of a wink.
std::vector<Weights> anchorsFor(const Recipe& recipe, const Region& region) {
    std::vector<Weights> anchors(1);
    const auto add = [&](const Weights& values) {
        Weights anchor{};
        for (const std::size_t move : region) {
            anchor[move] = roundedWeight(values[move]);
        }
        if (anchors.size() < kPoseCount / 2 && std::ranges::count(anchors, anchor) == 0) {
            anchors.push_back(anchor);
        }
    };
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        Weights face{};
        face[shape] = 1;
        add(recipe.valuesAsWritten(face));
        face[mirroredShape(shape)] = 1;
        add(recipe.valuesAsWritten(face));
        if (isLid(shape)) {
            for (const float other : {0.35F, 0.45F, 0.55F, 0.65F, 0.75F}) {
                face[mirroredShape(shape)] = other;
                add(recipe.valuesAsWritten(face));
            }
        }
    }
    for (const std::size_t move : region) {
        for (const float level : {0.5F, 1.F}) {
            Weights values{};
            values[move] = level;
            add(values);
        }
    }
    return anchors;
}

void keepWithinShares(PoseTable& table, const Recipe& recipe) {
    const std::size_t width = table.shapes.size();
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        Weights pose{};
        for (std::size_t column = 0; column < width; ++column) {
            pose[table.shapes[column]] = roundedWeight(table.pose(number)[column]);
        }
        pose = recipe.withinShares(pose);
        for (std::size_t column = 0; column < width; ++column) {
            table.weights[number * width + column] = pose[table.shapes[column]];
        }
    }
}

std::vector<PoseTable> poseTables(const Recipe& recipe, std::size_t ordinaryInts,
                                  const Progress& progress) {
    Random random(1);
    const std::vector<Weights> values = likelyValues(recipe, random);
    const std::vector<Region> regions = poseRegions(recipe, ordinaryInts);
    std::vector<PoseTable> tables;
    for (const Region& region : regions) {
        PoseTable table = fitTable(region, anchorsFor(recipe, region), values, kRounds, random);
        removeNoise(table, [&](std::size_t move) { return twinOf(move, recipe); });
        keepWithinShares(table, recipe);
        tables.push_back(withPosesOrdered(table, {}, 0, random));
        report(progress, static_cast<double>(tables.size()) / static_cast<double>(regions.size()));
    }
    return tables;
}

}  // namespace

Layout fitRecipeLayout(const Recipe& recipe, DecoderForm form, std::size_t ordinaryInts,
                       const Progress& progress) {
    if (intsFor(recipe, form, ordinaryInts) > kIntCount) {
        throw UserError(
            Phrase::tr("The recipe's extra shapes do not fit into {0} Ints.").with(kIntCount),
            Phrase::tr("Choose fewer of them."));
    }
    std::vector<PoseTable> tables;
    if (form == DecoderForm::States) {
        std::ranges::transform(fieldRegions(recipe), std::back_inserter(tables), fieldTable);
    } else {
        tables = poseTables(recipe, ordinaryInts, progress);
    }
    std::ranges::transform(extraRegions(recipe), std::back_inserter(tables), fieldTable);
    return identifiedLayout(std::move(tables), form, recipe);
}

std::size_t intsFor(const Recipe& recipe, DecoderForm form, std::size_t ordinaryInts) {
    return (form == DecoderForm::States ? fieldRegions(recipe) : poseRegions(recipe, ordinaryInts))
               .size() +
           extraRegions(recipe).size();
}

}  // namespace facewire
