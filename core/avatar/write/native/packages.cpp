#include "core/avatar/write/native/packages.h"

#include <QVersionNumber>

namespace facewire::avatar {

std::vector<Phrase> packagesInTheWay(const std::map<std::string, std::string>& versions) {
    const auto numberOf = [](const std::string& text) {
        return QVersionNumber::fromString(QString::fromStdString(text));
    };
    std::vector<Phrase> sentences;
    for (const LeastVersion& least : kLeastVersions) {
        const auto found = versions.find(least.package);
        const QVersionNumber has =
            found == versions.end() ? QVersionNumber() : numberOf(found->second);
        if (!has.isNull() && has < numberOf(least.version)) {
            sentences.push_back(
                Phrase::tr("The project has {0} {1}, and VRChat's own face tracking needs {2} or "
                           "later. Update it in the Creator Companion, or the upload will stop.")
                    .with(least.title, has.toString().toStdString(), least.version));
        }
    }
    if (versions.contains("d4rkpl4y3r.d4rkavataroptimizer")) {
        sentences.push_back(
            Phrase::tr("The project has d4rk's optimiser, which may delete the blendshapes of "
                       "VRChat's own face tracking. If the face stays still, upload without it."));
    }
    return sentences;
}

}  // namespace facewire::avatar
