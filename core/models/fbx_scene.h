#pragma once

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/models/scene_tree.h"

namespace facewire {

// The first values of a record, numbers as decimal text. An object has its id, name and subtype;
// a connection has its kind, the child's id and the parent's.
using FbxValues = std::array<std::string, 3>;

// Gathers the records that the binary and the ASCII form share, and arranges them as Unity does.
class FbxScene {
public:
    explicit FbxScene(Path model) : model_(std::move(model)) {}

    void checkVersion(std::uint64_t version) const;

    // Call this for each record met, wanted or not: it enforces the limit.
    void countRecord();

    static bool wantsObject(std::string_view type);
    void addObject(std::string_view type, const FbxValues& values);
    void addConnection(FbxValues values);

    SceneTree build() const;

private:
    enum class Kind { Node, Mesh, BlendShape, Channel, Cluster };
    struct Object {
        Kind kind;
        std::string name;
    };
    class Builder;

    Path model_;
    std::size_t records_ = 0;
    std::vector<Object> objects_;
    std::unordered_map<std::string, std::size_t> indexOfId_;
    std::vector<std::pair<std::string, std::string>> childAndParentIds_;
};

}  // namespace facewire
