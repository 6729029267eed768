#include "core/avatar/read/project/assembly.h"

#include <algorithm>

#include "core/avatar/read/models/geometry_store.h"
#include "core/avatar/read/project/materials.h"
#include "core/base/text.h"

namespace facewire::project {
namespace {

// A model file, and where it goes in the whole.
struct Source {
    Model model;
    Placement placement{};
    std::size_t firstNode = 0;
    std::map<std::size_t, std::size_t> firstUse{};  // From its meshes to those of the whole.
};

std::optional<std::size_t> headOf(const Model& model) {
    const auto found = std::ranges::find_if(
        model.nodes, [](const ModelNode& node) { return equalsIgnoringCase(node.name, "head"); });
    return found == model.nodes.end() ? std::nullopt
                                      : std::optional<std::size_t>(found - model.nodes.begin());
}

class Assembler {
public:
    Assembler(const std::vector<Renderer>& renderers, ModelDetail detail, Project& project)
        : detail_(detail), project_(project) {
        for (const Renderer& renderer : renderers) {
            if (renderer.isShown) {
                shownShapes_.insert(renderer.shapes().begin(), renderer.shapes().end());
            }
        }
    }

    void add(const Renderer& renderer) {
        std::vector<std::size_t> kept;
        for (std::size_t shape = 0; shape < renderer.shapes().size(); ++shape) {
            if (shownShapes_.contains(renderer.shapes()[shape])) {
                kept.push_back(shape);
            }
        }
        if (kept.empty() && !renderer.isShown) {
            return;
        }
        Source& source = sourceOf(*renderer.asset);
        if (renderer.mesh >= source.model.meshes.size() ||
            source.model.meshes[renderer.mesh].shapes != renderer.shapes()) {
            return;  // The file was saved again meanwhile.
        }
        const bool isCopy =
            !source.firstUse.try_emplace(renderer.mesh, whole_.meshes.size()).second;
        ModelMesh& mesh = whole_.meshes.emplace_back(ModelMesh{renderer.path, {}});
        for (const std::size_t shape : kept) {
            mesh.shapes.push_back(renderer.shapes()[shape]);
        }
        whole_.surfaces.push_back({source.firstNode + source.model.surfaces[renderer.mesh].node});
        if (whole_.geometry) {
            addGeometry(source, renderer.mesh, kept, *whole_.geometry);
        }
        if (renderer.isShown && !isCopy && whole_.surfaces.back().pointCount > 0) {
            addSurface(source, renderer);
        }
    }

    Model finish(const Renderer& face) {
        const Source& source = sources_.at(face.asset);
        for (ModelClip clip : source.model.clips) {
            std::erase_if(clip.parts, [&](const ModelClip::Part& part) {
                const auto use = source.firstUse.find(part.mesh);
                return use == source.firstUse.end() ||
                       whole_.meshes[use->second].shapes != source.model.meshes[part.mesh].shapes;
            });
            for (ModelClip::Part& part : clip.parts) {
                part.mesh = source.firstUse.at(part.mesh);
            }
            whole_.clips.push_back(std::move(clip));
        }
        return std::move(whole_);
    }

private:
    Source& sourceOf(const ModelAsset& asset) {
        if (sources_.contains(&asset)) {
            return sources_.at(&asset);
        }
        Source& source = sources_[&asset] = {
            detail_ == ModelDetail::Names ? asset.model() : readModel(asset.model().file, detail_)};
        std::ranges::for_each(source.model.notes,
                              [this](const Phrase& note) { project_.note(note); });
        if (sources_.size() == 1) {
            whole_.whyNoGeometry = source.model.whyNoGeometry;
            whole_.geometry = source.model.geometry ? std::optional(ModelGeometry()) : std::nullopt;
        }
        addNodes(source);
        return source;
    }

    // Hair or clothes from another file are placed by the head bone that they share with the body.
    // Their units may differ by powers of ten.
    void addNodes(Source& source) {
        const std::optional<std::size_t> ownHead = headOf(source.model);
        const std::optional<std::size_t> bodysHead = headOf(whole_);
        if (ownHead && bodysHead) {
            const Vec3 from = source.model.nodes[*ownHead].place;
            const Vec3 to = whole_.nodes[*bodysHead].place;
            const float ratio = length(to) / length(from);
            const float scale =
                ratio > 1e-4F && ratio < 1e4F ? std::pow(10.F, std::round(std::log10(ratio))) : 1;
            source.placement =
                Placement::moved(to - from * scale) * Placement::scaled({scale, scale, scale});
        }
        source.firstNode = whole_.nodes.size();
        for (std::size_t index = 0; index < source.model.nodes.size(); ++index) {
            const ModelNode& node = source.model.nodes[index];
            const std::size_t parent = index == ownHead && bodysHead ? *bodysHead
                                       : index == 0                  ? 0
                                                    : source.firstNode + node.parent;
            whole_.nodes.push_back({node.name, parent, source.placement.point(node.place)});
        }
    }

    void addGeometry(const Source& source, std::size_t mesh, const std::vector<std::size_t>& kept,
                     ModelGeometry& geometry) {
        std::vector<Offsets>& shapes = geometry.shapesOfMesh.emplace_back(kept.size());
        const Surface& from = source.model.surfaces[mesh];
        if (!source.model.geometry ||
            geometry.points.size() + from.pointCount > kMaxModelVertices ||
            offsets_ > kMaxKeptOffsets) {
            return;
        }
        Surface& surface = whole_.surfaces.back();
        surface.firstPoint = static_cast<std::uint32_t>(geometry.points.size());
        surface.pointCount = from.pointCount;
        for (const Vec3& point :
             std::span(source.model.geometry->points).subspan(from.firstPoint, from.pointCount)) {
            geometry.points.push_back(source.placement.point(point));
        }
        for (std::size_t index = 0; index < kept.size(); ++index) {
            shapes[index] = source.model.geometry->shapesOfMesh[mesh][kept[index]];
            offsets_ += shapes[index].size();
            for (Offset& offset : shapes[index]) {
                offset = {offset.vertex - from.firstPoint + surface.firstPoint,
                          source.placement.direction(offset.by)};
            }
        }
    }

    void addSurface(Source& source, const Renderer& renderer) {
        Surface& from = source.model.surfaces[renderer.mesh];
        Surface& surface = whole_.surfaces.back();
        surface.triangles = std::move(from.triangles);
        surface.materials = std::move(from.materials);
        surface.influences = std::move(from.influences);
        for (Influence& influence : surface.influences) {
            influence.bone += static_cast<std::uint32_t>(source.firstNode);
        }
        dressMesh(surface, renderer.materials, *renderer.asset, project_);
    }

    ModelDetail detail_;
    Project& project_;
    std::set<std::string> shownShapes_;
    std::map<const ModelAsset*, Source> sources_;
    std::size_t offsets_ = 0;
    Model whole_;
};

}  // namespace

Model assembleModel(const std::vector<Renderer>& renderers, ModelDetail detail, Project& project) {
    Assembler assembler(renderers, detail, project);
    for (const Renderer& renderer : renderers) {
        assembler.add(renderer);
    }
    return assembler.finish(renderers.front());
}

}  // namespace facewire::project
