#pragma once

#include "core/avatar/picture/skeleton.h"

namespace facewire::picture {

// Gives each of the puppet's parts the look of its material, which is the one at the same index.
// Textures that cannot be used are added to `notes`.
void dressParts(const std::vector<const Material*>& materials, const Portrait& portrait,
                const ImageReader& readImage, Puppet& puppet, std::vector<Phrase>& notes,
                const Progress& progress);

}  // namespace facewire::picture
