#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/avatar/read/models/fbx_surface.h"
#include "core/avatar/read/models/fbx_transform.h"
#include "core/avatar/read/models/scene_tree.h"

namespace facewire {

// The first values of a record, numbers as decimal text. An object has its id, name and subtype;
// a connection has its kind, the child's id, the parent's, and perhaps a property of the parent.
using FbxValues = std::array<std::string, 4>;

// Gathers the records that the binary and the ASCII form share, and arranges them as Unity does.
class FbxScene {
public:
    // Without a store, geometry is not wanted.
    FbxScene(Path model, GeometryStore* store) : model_(std::move(model)), store_(store) {}

    void checkVersion(std::uint64_t version) const;

    // Call this for each record met, wanted or not: it enforces the limit.
    void countRecord();

    bool wantsObject(std::string_view type) const;
    // True if the object's own records are wanted too. Then give them, and call endObject().
    bool addObject(std::string_view type, const FbxValues& values);
    bool wantsArray(std::string_view name) const;
    void addArray(std::string_view name, std::vector<float> numbers);
    // Of the latest object, or of the GlobalSettings.
    bool wantsProperty(std::string_view name) const;
    void addProperty(std::string_view name, const Vec3& value);
    // A texture's file name, and the place in the model file of an image that is embedded.
    bool wantsText(std::string_view name) const;
    void addText(std::string text);
    bool wantsImage(std::string_view name) const;
    void addImage(std::uint64_t start, std::uint64_t size);
    void endObject();

    void addConnection(FbxValues values);

    SceneTree build() &&;

private:
    enum class Kind {
        Node,
        Mesh,
        BlendShape,
        Channel,
        Shape,
        Skin,
        Cluster,
        Material,
        Texture,
        Video
    };
    struct Look {
        std::vector<Triangle> triangles;
        std::vector<Influence> influences;
        Vec3 colour{1, 1, 1};
        ImageSource image;
    };
    struct Object {
        Kind kind;
        std::string name;
        std::unique_ptr<Look> look{};       // Only for a picture.
        std::optional<std::size_t> data{};  // A node's transform, or an id in the store.
    };
    // What has been read of the latest object.
    struct Content {
        FbxArrays arrays;
        FbxProperties properties;
    };
    class Builder;

    bool wantsSurfaces() const { return store_ != nullptr && store_->wantsSurfaces(); }

    Path model_;
    GeometryStore* store_;
    Content content_;
    FbxProperties settings_;
    std::vector<FbxTransform> transforms_;
    std::size_t records_ = 0;
    std::vector<Object> objects_;
    std::unordered_map<std::string, std::size_t> indexOfId_;
    std::vector<std::pair<std::string, std::string>> childAndParentIds_;
};

}  // namespace facewire
