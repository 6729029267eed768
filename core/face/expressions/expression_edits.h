#pragma once

#include <map>
#include <set>

#include "core/face/expressions/expression.h"

namespace facewire {

// By the blendshapes' names, on any mesh.
using NamedWeights = std::map<std::string, float>;

// What the user has changed among an avatar's expressions. Each is known by its first name.
struct ExpressionEdits {
    std::map<std::string, NamedWeights> made{};  // One may take the place of the artist's.
    std::map<std::string, std::string> titles{};
    std::set<std::string> deleted{};

    // The name that the user sees.
    const std::string& titleOf(const Expression& expression) const;
    bool isDeleted(const Expression& expression) const { return deleted.contains(expression.name); }

    // These take the expressions that the avatar has with these edits. A title that is empty or
    // taken is a UserError.
    void add(std::string_view title, NamedWeights weights, std::span<const Expression> all);
    void rename(const Expression& expression, std::string_view title,
                std::span<const Expression> all);

    // By its first name. Too few or too many shapes are a UserError.
    void reshape(const std::string& name, NamedWeights weights);
    void remove(const Expression& expression);

    bool operator==(const ExpressionEdits&) const = default;
};

// The text of the setting avatar.expressions. Text of another form is a UserError.
ExpressionEdits parseExpressionEdits(const std::string& text);
std::string formatExpressionEdits(const ExpressionEdits& edits);

// By its title, its first name or its whole name, in any letter case. Null if there is none.
const Expression* findExpression(std::string_view given, std::span<const Expression> all,
                                 const ExpressionEdits& edits);

// By the last words of its name, as "joy" finds "face_joy". Null unless exactly one ends so.
const Expression* findExpressionByEnding(std::string_view given, std::span<const Expression> all,
                                         const ExpressionEdits& edits);

}  // namespace facewire
