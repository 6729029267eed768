#include "core/avatar/read/models/model_reader.h"

#include <algorithm>

#include "core/avatar/read/models/model_formats.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr std::uint64_t kOpeningBytes = 4096;

// Drops blanks, byte order marks and the zeros of UTF-16.
std::string visibleAscii(std::string text) {
    std::erase_if(text, [](unsigned char c) { return c <= ' ' || c > '~'; });
    return text;
}

// Unity imports these too.
void refuseOtherFormats(const Path& model) {
    const std::string ending = lowerCase(utf8(model.extension()));
    if (ending == ".blend") {
        throw UserError(
            Phrase::tr("The mesh is in the .blend file {0}, which only Blender can read.")
                .with(describe(model)),
            Phrase::tr("In Blender, choose File > Export > FBX, and use that FBX for the avatar."));
    }
    if (ending == ".obj" || ending == ".dae") {
        throw UserError(
            Phrase::tr("{0} is not an FBX, VRM or GLB model.").with(describe(model)),
            Phrase::tr("If the face is in it, export it as FBX, and use that for the avatar."));
    }
}

SceneTree readScene(const Path& model, GeometryStore* store) {
    refuseOtherFormats(model);
    ModelFile file(model);
    const std::string opening = file.read(std::min(file.size(), kOpeningBytes));
    if (opening.starts_with(kBinaryFbxMagic)) {
        return readBinaryFbx(file, store);
    }
    if (opening.starts_with(kGlbMagic)) {
        return readGlb(file, store);
    }
    const std::string text = visibleAscii(opening);
    if (text.starts_with('{')) {
        return readGltf(model, store);
    }
    if (text.starts_with(";FBX") || text.find("FBXHeaderExtension:") != std::string::npos) {
        return readAsciiFbx(model, store);
    }
    throw UserError((opening.empty() ? Phrase::tr("{0} is empty.")
                                     : Phrase::tr("{0} is not an FBX, VRM or GLB model."))
                        .with(describe(model)),
                    Phrase::tr("Choose the avatar's .unity, .prefab, .unitypackage, .fbx, .vrm or "
                               ".glb file. If it came in a zip file, unzip that first."));
}

Model readGeometry(const TreeReader& read, const Path& file, bool withSurfaces) {
    GeometryStore store(file, withSurfaces);
    return flattened(read(&store), file, &store);
}

// A fault in what only the picture needs must not cost the face its recipe.
Model readForPicture(const TreeReader& read, const Path& file) {
    Phrase why;
    try {
        return readGeometry(read, file, true);
    } catch (const UnreadableGeometry& reason) {
        why = Phrase::tr("The model {0} {1}, so it cannot be drawn.")
                  .with(describe(file), reason.reason);
    } catch (const UserError& error) {
        why = error.phrase();
    }
    Model model = modelOfTree(read, file, ModelDetail::Geometry);
    model.notes.push_back(why);
    return model;
}

}  // namespace

Model modelOfTree(const TreeReader& read, const Path& file, ModelDetail detail) {
    if (detail == ModelDetail::Picture) {
        return readForPicture(read, file);
    }
    Phrase whyNoGeometry;
    if (detail == ModelDetail::Geometry) {
        try {
            return readGeometry(read, file, false);
        } catch (const UnreadableGeometry& reason) {
            whyNoGeometry = reason.reason;
        }
    }
    Model model = flattened(read(nullptr), file, nullptr);
    model.whyNoGeometry = whyNoGeometry;
    return model;
}

Model readModel(const Path& file, ModelDetail detail, TopNode topNode) {
    const auto read = [&](GeometryStore* store) {
        SceneTree tree = readScene(file, store);
        if (tree.hasSpareRoot && topNode == TopNode::BecomesRoot) {
            tree.root = tree.nodes[tree.root.children.front()];
        }
        return tree;
    };
    return modelOfTree(read, file, detail);
}

}  // namespace facewire
