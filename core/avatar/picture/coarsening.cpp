#include "core/avatar/picture/coarsening.h"

#include <numeric>

#include "core/base/random.h"

namespace facewire::picture {
namespace {

constexpr float kPixelsOfSmallEdge = 2.2F;
constexpr std::size_t kPointsWorthIt = 8000;
constexpr std::size_t kMostPercentKept = 75;  // More would not be worth a copy's memory.
constexpr std::array kHeightsOfCopies{720, 400, 240};

using Numbers = std::vector<std::uint32_t>;

// A random blend of all shapes. Points that part in any one of them are hardly ever alike in it.
std::vector<Vec3> blendOfShapes(const Puppet& puppet) {
    std::vector<Vec3> blend(puppet.points.size());
    Random random(1);
    for (const auto& [name, shape] : puppet.shapes) {
        const auto weight =
            static_cast<float>(random.uniform(0.5, 1) * (random.chance(0.5) ? 1 : -1));
        for (const Puppet::Change& change : shape.changes) {
            blend[change.point] += change.by.place * weight;
        }
    }
    return blend;
}

// The point that stands for each. Only triangles that are small all round lose an edge, so a thin
// lash stays.
Numbers keepersOf(const Puppet& puppet, float small) {
    const std::vector<Vec3> blend = blendOfShapes(puppet);
    const auto areNear = [&](std::uint32_t one, std::uint32_t other) {
        return length(puppet.points[one].place - puppet.points[other].place) < small &&
               length(blend[one] - blend[other]) < 2 * small;
    };
    Numbers keepers(puppet.points.size());
    std::iota(keepers.begin(), keepers.end(), 0);
    std::vector<bool> standsForOthers(keepers.size());
    for (const Puppet::Part& part : puppet.parts) {
        for (const auto& triangle : part.triangles) {
            const std::uint32_t keeper = keepers[triangle[0]];
            if (!std::ranges::all_of(triangle,
                                     [&](std::uint32_t point) { return areNear(keeper, point); })) {
                continue;
            }
            standsForOthers[keeper] = true;
            for (const std::uint32_t point : triangle) {
                keepers[point] =
                    keepers[point] == point && !standsForOthers[point] ? keeper : keepers[point];
            }
        }
    }
    return keepers;
}

void renumber(Puppet::Part& part, const Numbers& numbers) {
    const Puppet::Part whole = part;
    part.triangles.clear();
    part.uvs.clear();
    part.colours.clear();
    part.firstCutOut = 0;
    for (std::size_t index = 0; index < whole.triangles.size(); ++index) {
        const auto [a, b, c] = whole.triangles[index];
        if (numbers[a] != numbers[b] && numbers[b] != numbers[c] && numbers[a] != numbers[c]) {
            part.triangles.push_back({numbers[a], numbers[b], numbers[c]});
            if (part.texture) {
                part.uvs.push_back(whole.uvs[index]);
            }
            if (!whole.colours.empty()) {
                part.colours.push_back(whole.colours[index]);
            }
            part.firstCutOut += index < whole.firstCutOut ? 1 : 0;
        }
    }
}

Puppet merged(Puppet puppet, const Numbers& keepers) {
    Numbers numbers(keepers.size());
    std::uint32_t count = 0;
    for (std::uint32_t point = 0; point < keepers.size(); ++point) {
        if (keepers[point] == point) {
            puppet.points[count] = puppet.points[point];
            puppet.headShares[count] = puppet.headShares[point];
            numbers[point] = count++;
        }
    }
    puppet.points.resize(count);
    puppet.headShares.resize(count);
    for (std::uint32_t point = 0; point < keepers.size(); ++point) {
        numbers[point] = numbers[keepers[point]];
    }
    const auto keepOwn = [&](auto& entries, auto pointOf) {
        std::erase_if(entries,
                      [&](auto entry) { return keepers[entry.*pointOf] != entry.*pointOf; });
        for (auto& entry : entries) {
            entry.*pointOf = numbers[entry.*pointOf];
        }
    };
    for (auto& [name, shape] : puppet.shapes) {
        keepOwn(shape.changes, &Puppet::Change::point);
        shape.changes.shrink_to_fit();
    }
    for (Puppet::Eye& eye : puppet.eyes) {
        keepOwn(eye.points, &std::pair<std::uint32_t, float>::first);
    }
    for (Puppet::Part& part : puppet.parts) {
        renumber(part, numbers);
    }
    return puppet;
}

}  // namespace

void addCoarserCopies(Puppet& puppet) {
    Puppet* finer = &puppet;
    for (const int height : kHeightsOfCopies) {
        if (finer->points.size() < kPointsWorthIt) {
            return;
        }
        const Numbers keepers =
            keepersOf(*finer, kPixelsOfSmallEdge * 2 / static_cast<float>(height));
        std::size_t kept = 0;
        for (std::uint32_t point = 0; point < keepers.size(); ++point) {
            kept += keepers[point] == point ? 1 : 0;
        }
        if (100 * kept <= kMostPercentKept * keepers.size()) {
            const auto copy = std::make_shared<Puppet>(merged(*finer, keepers));
            finer->coarser = copy;
            finer->coarserUpTo = height;
            finer = copy.get();
        }
    }
}

const Puppet& coarsestFor(const Puppet& puppet, float pixelsHigh) {
    const Puppet* chosen = &puppet;
    while (chosen->coarser && pixelsHigh <= static_cast<float>(chosen->coarserUpTo)) {
        chosen = chosen->coarser.get();
    }
    return *chosen;
}

}  // namespace facewire::picture
