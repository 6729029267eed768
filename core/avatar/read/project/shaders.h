#pragma once

#include <set>

#include "core/avatar/read/models/surface.h"
#include "core/avatar/read/project/unity_yaml.h"

namespace facewire::project {

inline constexpr std::size_t kMaxShaderBytes = std::size_t{4} << 20U;

// Unity draws in the order of these numbers.
inline constexpr float kSolidQueue = 2000;
inline constexpr float kCutOutQueue = 2450;
inline constexpr float kTransparentQueue = 3000;

// What a shader says of itself. Its programs are never read.
struct ShaderFacts {
    // A material keeps the values of every shader that it ever had, and only these count.
    std::set<std::string, std::less<>> properties{};
    float queue = kSolidQueue;
    std::string renderType{};
    Material::Blend blend = Material::Blend::Hide;  // Unless a property chooses it.
    bool showsBack = false;                         // The same.
    bool takesPointColours = false;                 // The same.
};

// Unity's own shaders have no file, and a copied project often lacks VRChat's and lilToon's.
std::optional<ShaderFacts> wellKnownShader(const Reference& shader);

// Of the text of a .shader file. Nothing if it is none.
std::optional<ShaderFacts> scanShader(std::string_view text);

// By Unity's numbers for the factors of the new colour and of the one behind it.
Material::Blend blendOfFactors(int source, int destination);

}  // namespace facewire::project
