#include "core/avatar/making/head.h"

#include <numeric>

namespace facewire::making {
namespace {

constexpr std::uint32_t kNotInHead = UINT32_MAX;
constexpr float kReachOfHead = 2.2F;  // In the distance from the mouth to an eye.
constexpr float kSamePlace = 0.0005F;
constexpr float kReachOfJoin = 0.5F;

// The build script finds a mesh's points by its own shapes, and gives up on all if it cannot.
bool hasAWitness(const Model& model, std::size_t mesh) {
    return model.geometry &&
           !std::ranges::all_of(model.geometry->shapesOfMesh[mesh], &Offsets::empty);
}

}  // namespace

const Offsets* offsetsOf(const Model& model, const ShapeName& shape) {
    const auto mesh = std::ranges::find(model.meshes, shape.first, &ModelMesh::path);
    if (mesh == model.meshes.end() || !model.geometry) {
        return nullptr;
    }
    const auto name = std::ranges::find(mesh->shapes, shape.second);
    if (name == mesh->shapes.end()) {
        return nullptr;
    }
    return &model.geometry->shapesOfMesh[mesh - model.meshes.begin()][name - mesh->shapes.begin()];
}

Head::Head(const Model& model, const OwnFace& face) : model_(model), toFace_(face.toFace) {
    for (std::size_t mesh = 0; mesh < model.surfaces.size(); ++mesh) {
        const bool isOfFace =
            face.meshes.contains(model.meshes[mesh].path) && hasAWitness(model, mesh);
        addSurface(model.surfaces[mesh], isOfFace, face);
    }
    ShapeTargets resting;
    for (const auto& [shape, weight] : face.resting) {
        resting.push_back({shape.first, shape.second, weight});
    }
    places = sumOf(std::move(places), fieldOf(resting));
    findTwins();
    findIslands();
}

void Head::addSurface(const Surface& surface, bool isOfFace, const OwnFace& face) {
    if (!model_.geometry) {
        return;
    }
    const std::vector<Vec3>& all = model_.geometry->points;
    numbers_.resize(all.size(), kNotInHead);
    const Vec3 middle{0, face.eyeHeight / 2, face.eyeDepth / 2};
    const float reach = kReachOfHead * length({1, face.eyeHeight, face.eyeDepth});
    const auto isNear = [&](std::uint32_t point) {
        return length(toFace_.point(all[surface.firstPoint + point]) - middle) < reach;
    };
    for (const Triangle& triangle : surface.triangles) {
        if (std::ranges::none_of(triangle.points, isNear)) {
            continue;
        }
        Corners& corners = triangles.emplace_back();
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const std::uint32_t inModel = surface.firstPoint + triangle.points[corner];
            if (numbers_[inModel] == kNotInHead) {
                numbers_[inModel] = static_cast<std::uint32_t>(points.size());
                points.push_back({.inModel = inModel, .isOfFace = isOfFace});
                places.push_back(toFace_.point(all[inModel]));
            }
            corners[corner] = numbers_[inModel];
        }
        if (isOfFace) {
            trianglesOfFace.push_back(corners);
        }
    }
}

void Head::findTwins() {
    using Cell = std::array<float, 3>;
    std::map<Cell, std::uint32_t> firstIn;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        const Vec3 place = places[point] * (1 / kSamePlace);
        const Cell cell{std::round(place.x), std::round(place.y), std::round(place.z)};
        points[point].twin = firstIn.try_emplace(cell, point).first->second;
    }
}

void Head::findIslands() {
    std::vector<std::uint32_t> leaders(points.size());
    std::ranges::transform(points, leaders.begin(), &Point::twin);
    const auto leaderOf = [&](std::uint32_t point) {
        while (leaders[point] != point) {
            leaders[point] = leaders[leaders[point]];
            point = leaders[point];
        }
        return point;
    };
    for (const Corners& corners : triangles) {
        for (const std::uint32_t other : {corners[1], corners[2]}) {
            const std::uint32_t one = leaderOf(corners[0]);
            const std::uint32_t two = leaderOf(other);
            leaders[std::max(one, two)] = std::min(one, two);
        }
    }
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        const std::uint32_t leader = leaderOf(point);
        if (leader == point) {
            points[point].island = static_cast<std::uint32_t>(islands.size());
            islands.emplace_back();
        }
        points[point].island = points[leader].island;
        Island& island = islands[points[point].island];
        for (float Vec3::*axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            island.low.*axis = std::min(island.low.*axis, places[point].*axis);
            island.high.*axis = std::max(island.high.*axis, places[point].*axis);
        }
    }
}

Field Head::fieldOf(const ShapeTargets& targets) const {
    Field field(points.size());
    for (const ShapeTarget& target : targets) {
        const Offsets* offsets = offsetsOf(model_, {target.mesh, target.shape});
        if (offsets == nullptr) {
            continue;
        }
        for (const auto& [vertex, by] : *offsets) {
            if (vertex < numbers_.size() && numbers_[vertex] != kNotInHead) {
                field[numbers_[vertex]] += toFace_.direction(by) * target.weight;
            }
        }
    }
    return field;
}

std::vector<bool> Head::islandsMovedBy(const Field& field, float share) const {
    const float least = share * longestIn(field);
    std::vector<bool> moved(islands.size());
    for (std::size_t point = 0; point < field.size(); ++point) {
        if (length(field[point]) > least) {
            moved[points[point].island] = true;
        }
    }
    return moved;
}

Field Head::heldAtJoins(Field field) const {
    std::vector<Vec3> joins;
    for (std::size_t point = 0; point < points.size(); ++point) {
        const std::uint32_t twin = points[point].twin;
        if (points[point].isOfFace != points[twin].isOfFace &&
            field[point] + field[twin] != Vec3()) {
            joins.push_back(places[point]);
        }
    }
    for (std::size_t point = 0; point < points.size(); ++point) {
        if (field[point] == Vec3()) {
            continue;
        }
        float nearest = kReachOfJoin * kReachOfJoin;
        for (const Vec3& join : joins) {
            nearest = std::min(nearest, dot(places[point] - join, places[point] - join));
        }
        field[point] = field[point] * ramp(std::sqrt(nearest), 2 * kSamePlace, kReachOfJoin);
    }
    return field;
}

}  // namespace facewire::making
