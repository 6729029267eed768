#pragma once

#include "core/avatar/making/lips.h"

namespace facewire::making {

// A made shape as it will show.
struct Look {
    Field made{};
    Field with{};   // What the avatar's own shapes do meanwhile.
    Field whole{};  // The own shape that it is cut from. What that does is the artist's wish.

    Look operator+(const Look& other) const {
        return {sumOf(made, other.made), sumOf(with, other.with), sumOf(whole, other.whole)};
    }
};

enum class Flaw { None, OpenSeam, Fold, CreasedNose, TeethThroughSkin };

// Finds what a made shape would spoil, beyond what the avatar's own shapes do.
class Inspector {
public:
    // All must outlive it. `open` parts the lips, and `lips` is null for a face with none.
    Inspector(const Head& head, const Lips* lips, const Field& open);

    // `leniency` multiplies the areas that are taken as too small to see.
    Flaw flawOf(const Look& look, float leniency = 1) const;

private:
    using Places = std::vector<Vec3>;

    void sortTriangles(const Lips& lips);
    bool opensASeam(const Look& look) const;
    float foldsInUnseenAreas(const Field& made, const Places& posed,
                             std::span<const Places> own) const;
    bool creasesNose(const Places& posed, std::span<const Places> own) const;
    float areaOfTeethThroughSkin(const Places& posed) const;

    const Head& head_;
    const Field& open_;
    std::vector<bool> isHidden_;  // At rest, for each triangle of the face.
    Scan::Window mouth_;
    std::vector<Corners> skin_;    // What is seen round the mouth,
    std::vector<Corners> inside_;  // and what lies well behind it.
    std::vector<Corners> nose_;
};

}  // namespace facewire::making
