#pragma once

#include "core/avatar/picture/portrait.h"
#include "core/avatar/picture/puppet.h"

namespace facewire::picture {

inline constexpr std::uint32_t kNotShown = UINT32_MAX;

// Finds the bones of the head and the eyes, and how far the puppet's points follow them. `numbers`
// has the puppet's point for each of the model's, or kNotShown.
void addSkeleton(const Model& model, const Portrait& portrait,
                 const std::vector<std::uint32_t>& numbers, Puppet& puppet);

}  // namespace facewire::picture
