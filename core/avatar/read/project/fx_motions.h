#pragma once

#include "core/avatar/read/project/fx_controller.h"
#include "core/avatar/read/project/project.h"

namespace facewire::project {

// Reads the clips and blend trees of a controller whose parameters are known, each once.
class FxMotionReader {
public:
    FxMotionReader(FxController& controller, Project& project);

    // 0 for one that is missing or damaged.
    std::size_t motionAt(const Yaml& reference, const UnityFile& from, int depth = 0);
    std::size_t parameter(const Yaml& name) const;

    // As an override controller asks.
    void replace(const Reference& clip, const Reference& with) { replacements_[clip] = with; }

    // How often a motion was not in the project.
    std::size_t misses() const { return misses_; }

private:
    FxMotion clipOf(const UnityFile& file, ObjectId id);
    FxMotion treeOf(const Yaml& fields, const UnityFile& file, int depth);
    const UnityFile* fileOf(const std::string& guid);

    FxController& controller_;
    Project& project_;
    std::map<std::string, std::size_t> parameters_;
    std::map<ShapeName, std::size_t> shapes_;
    std::map<std::pair<const UnityFile*, ObjectId>, std::size_t> motions_;
    std::map<Reference, Reference> replacements_;
    std::size_t misses_ = 0;
};

}  // namespace facewire::project
