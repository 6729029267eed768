#include "core/avatar/read/project/avatar_list.h"

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr std::size_t kMostNamesInMessage = 30;

}  // namespace

std::size_t chooseAvatar(const std::vector<ListedAvatar>& avatars, const AvatarSource& source) {
    if (source.name.empty()) {
        if (needsChoice(avatars)) {
            throw UserError(
                Phrase::tr("{0} holds {1} avatars.").with(describe(source.file), avatars.size()),
                howToChoose(avatars));
        }
        return 0;
    }
    auto found = std::ranges::find(avatars, source.name, &ListedAvatar::name);
    if (found == avatars.end()) {
        found = std::ranges::find_if(avatars, [&](const ListedAvatar& avatar) {
            return equalsIgnoringCase(trimmed(avatar.name), trimmed(source.name));
        });
    }
    if (found == avatars.end()) {
        throw UserError(Phrase::tr("{0} has no avatar named {1}.")
                            .with(describe(source.file), inQuotes(source.name)),
                        howToChoose(avatars));
    }
    return found - avatars.begin();
}

Phrase howToChoose(const std::vector<ListedAvatar>& avatars) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min(avatars.size(), kMostNamesInMessage); ++index) {
        names.push_back(inQuotes(avatars[index].name));
    }
    return Phrase::tr("Choose one in the window, or name it with --avatar: {0}.")
        .with(joined(names));
}

}  // namespace facewire::project
