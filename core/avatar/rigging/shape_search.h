#pragma once

#include <string>

// Finding a shape by its name or by what it does, in English or Japanese.
namespace facewire {

// The words that find one of ARKit's shapes, and one of an avatar's own.
std::string wordsForArkitShape(std::size_t shape);
std::string wordsForBlendshape(const std::string& name);

// Whether a blendshape's name suggests the part of the face that a slot moves.
bool soundsLikeSlot(const std::string& name, std::size_t slot);

// Whether each word of `query` is within `words`, whatever their case or width.
bool matchesSearch(const std::string& words, const std::string& query);

}  // namespace facewire
